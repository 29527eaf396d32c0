"""From a file to its `Measurement`. Each kind of capture is divided into regions in its own way."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

import numpy as np
from msgspec.structs import replace

from diagnose.diagnosis import WHOLE, CaptureKind
from diagnose.errors import DiagnoseError
from diagnose.knowledge.devices import Device
from diagnose.knowledge.model import Knowledge
from diagnose.measure import screening
from diagnose.measure.dispatches import group_rows, rows_shown_as
from diagnose.measure.identify import Identifier
from diagnose.measure.measurement import Measurement
from diagnose.measure.meter import Meter
from diagnose.measure.segments import Segmentation
from diagnose.measure.slow_samples import divide_samples, has_slow_samples
from diagnose.measure.timeline import windows
from diagnose.measure.timeline.regions import divide_timeline
from diagnose.options import Options
from diagnose.read.capture import Capture, Samples
from diagnose.read.context import ReadContext
from diagnose.read.formats import read_capture
from diagnose.read.source import Source
from diagnose.support.read_ahead import read_ahead

_BATCHES_AHEAD = 12  # about one window
Divider = Callable[[Capture, ReadContext], tuple[Meter, Segmentation]]


def measure(source: Source, knowledge: Knowledge, options: Options) -> Measurement:
    try:
        return _measure(source, ReadContext(knowledge, options), DIVIDERS)
    except windows.OutOfOrder:
        return _measure(source, ReadContext(knowledge, options), {"timeline": partial(_timeline, rows=math.inf)})


def _measure(source: Source, context: ReadContext, dividers: dict[CaptureKind, Divider]) -> Measurement:
    capture = read_capture(source, context)
    try:
        meter, segmentation = dividers[capture.kind](capture, context)
    except DiagnoseError as error:
        raise (error if str(error).startswith(source.name) else source.error(str(error))) from None
    return Measurement(source.name, replace(capture, samples=()), context, meter, segmentation)


def screened(samples: Samples, capture: Capture, context: ReadContext) -> Samples:
    """With unknown in place of what cannot be true."""
    screening.drop_impossible(samples, _meter(Device(""), capture, context).rows(samples), context.omissions)
    return samples


def meter_for(samples: Samples, capture: Capture, context: ReadContext) -> Meter:
    """For the GPU that the capture and these, its first rows, show."""
    is_timeline = capture.kind == "timeline"
    if all(np.isnan(c).all() for name, c in samples.values.items() if not (is_timeline and name == "duration_s")):
        raise DiagnoseError(" ".join(["no counter that diagnose knows has a value.", *context.all_warnings()]))
    identifier = Identifier(capture, context, lambda gpu: _meter(gpu, capture, context).rows(samples).at("cores", 0))
    return _meter(identifier.identify(), capture, context)


def _meter(device: Device, capture: Capture, context: ReadContext) -> Meter:
    return Meter(
        context.knowledge, device, {**context.options.settings, "is_timeline": float(capture.kind == "timeline")}
    )


def _named_rows(capture: Capture, context: ReadContext) -> tuple[Meter, Segmentation]:
    samples = Samples.joined(capture.samples)
    if not len(samples):
        raise DiagnoseError("there are no complete rows under the header")
    samples = screening.without_summaries(screening.without_repeats(samples, context.omissions), context.omissions)
    shown_as = partial(rows_shown_as, _meter(Device(""), capture, context), kernels=capture.kind == "kernels")
    samples = screened(screening.selected(samples, context.options, shown_as), capture, context)
    meter = meter_for(samples, capture, context)
    segmentation = group_rows(meter, samples, kernels=capture.kind == "kernels")
    segmentation.facts.setdefault(WHOLE, {}).update(capture.of_the_whole)
    return meter, segmentation


def _trace(capture: Capture, context: ReadContext) -> tuple[Meter, Segmentation]:
    from diagnose.measure.trace.regions import divide_summary, divide_trace  # many modules, which counters do not need

    meter = _meter(Identifier(capture, context, lambda gpu: math.nan).identify(), capture, context)
    if capture.spans is None:
        return meter, divide_summary(meter, Samples.joined(capture.samples), context)
    return meter, divide_trace(meter, capture.spans, capture.place, context)


def _timeline(capture: Capture, context: ReadContext, rows: float | None = None) -> tuple[Meter, Segmentation]:
    later = _screened_windows(capture, context, rows or windows.WINDOW_ROWS)
    first = next(later)
    meter = meter_for(first.samples, capture, context)
    is_log, in_turn = has_slow_samples(meter, first), chain(iter([first]), later)
    del first  # so that its memory is freed once it is used, like that of the others
    if is_log:
        return meter, divide_samples(meter, in_turn, context)
    return meter, divide_timeline(meter, in_turn, capture, context)


def _screened_windows(capture: Capture, context: ReadContext, rows: float) -> Iterator[windows.Window]:
    chosen = replace(capture, samples=_selected_batches(capture, context.options))
    for window in windows.windows_of(chosen, context.omissions, rows):
        screened(window.samples, capture, context)
        yield window


def _selected_batches(capture: Capture, options: Options) -> Iterator[Samples]:
    if options.kernel is not None:
        raise DiagnoseError("--kernel needs named kernels or passes, and this capture has none")
    first, last, found = math.inf, -math.inf, False
    for batch in filter(len, read_ahead(capture.samples, _BATCHES_AHEAD)):
        assert batch.time_s is not None
        first, last = min(first, batch.time_s.min()), max(last, batch.time_s.max())
        if (within := screening.within_times(batch.time_s, options)).any():
            found = True
            yield batch if within.all() else batch[within]
    if not found:
        raise screening.nothing_within(first, last) if first <= last else DiagnoseError("no row has a time")


DIVIDERS: dict[CaptureKind, Divider] = {
    "timeline": _timeline,
    "kernels": _named_rows,
    "passes": _named_rows,
    "totals": _named_rows,
    "trace": _trace,
}
