"""Leaves out the rows that the user did not ask for, those that are no measurements, and values that cannot be true."""

from collections.abc import Callable

import numpy as np

from diagnose.errors import DiagnoseError
from diagnose.knowledge.table import MetricTable
from diagnose.measure.kernel_names import without_parameters
from diagnose.options import Options
from diagnose.read.capture import NESTED, Samples
from diagnose.read.context import Omissions
from diagnose.read.tables.summary_rows import summary_rows
from diagnose.support.arrays import Floats, Mask
from diagnose.support.patterns import NamePattern
from diagnose.support.texts import groups_of


def without_repeats(samples: Samples, omissions: Omissions) -> Samples:
    """Rows that are the same in every value and in the profiler's own number for them. Without one, all count."""
    if samples.ids is None or np.diff(np.sort(samples.ids)).all():
        return samples
    texts = (label.codes for label in samples.labels.values())
    _, firsts = groups_of(
        [samples.ids, *texts, *samples.values.values(), *([] if samples.time_s is None else [samples.time_s])]
    )
    omissions.add(len(samples) - len(firsts), "repeated row", "")
    return samples[firsts]


def without_summaries(samples: Samples, omissions: Omissions) -> Samples:
    """A spreadsheet's row of totals is no kernel, and neither is a line of text with no number beside it."""
    if "name" not in samples.labels:
        return samples
    totals, bare = summary_rows(samples), np.ones(len(samples), bool)
    for name, column in samples.values.items():
        bare &= np.isnan(column) | (name == "is_transfer")
    # Between rows that have numbers, it is a kernel whose time is missing.
    names = samples.labels["name"]
    bare &= names.where(lambda name: " " in name.strip() and "(" not in name or name == "unnamed")
    if not (totals | bare).any() or (totals | bare).all():
        return samples
    omissions.add(totals.sum(), "row", "of totals")
    omissions.add((bare & ~totals).sum(), "row", "without any number")
    return samples[~(totals | bare)]


def within_times(times: Floats, options: Options) -> Mask:
    first = -np.inf if options.start is None else options.start - 1e-9
    return (times >= first) & (times < (np.inf if options.end is None else options.end - 1e-9))


def nothing_within(first_s: float, last_s: float) -> DiagnoseError:
    return DiagnoseError(
        f"nothing lies between --from and --to; the capture runs from {first_s:g} to {last_s:g} seconds"
    )


def selected(samples: Samples, options: Options, shown_as: Callable[[Samples, str], Mask]) -> Samples:
    """`shown_as` finds a name that was copied from a report, which shortens names and adds their ranges."""
    if options.start is not None or options.end is not None:
        if samples.time_s is None or np.isnan(times := samples.time_s).all():
            raise DiagnoseError("--from and --to need times, and this capture has none")
        samples = samples[within_times(times, options)]
        if not len(samples):
            raise nothing_within(float(np.nanmin(times)), float(np.nanmax(times)))
    if options.kernel is not None:
        if "name" not in samples.labels:
            raise DiagnoseError("--kernel needs named kernels or passes, and this capture has none")
        pattern = NamePattern(options.kernel)
        kept = samples.labels["name"].where(lambda name: pattern.fits(name, without_parameters(name)))
        if "range" in samples.labels:
            kept |= samples.labels["range"].where(lambda path: any(map(pattern.fits, path.split(NESTED))))
        samples = samples[kept if kept.any() else shown_as(samples, options.kernel)]
        if not len(samples):
            raise DiagnoseError(f"no kernel matches '{options.kernel}'; diagnose inspect lists them")
    return samples


def drop_impossible(samples: Samples, raw: MetricTable, omissions: Omissions) -> None:
    """Puts unknown in place of negative values and those that break their metric's limits."""
    screened, most_events = {}, raw("most_events")
    fewest_events = float(np.min(most_events)) if np.ndim(most_events) else np.inf
    for name, column in samples.values.items():
        metric = raw.knowledge.metrics[name]
        highest = metric.maximum or float(np.finfo(np.float32).max)
        is_count = metric.aggregate == "sum" and np.ndim(most_events)
        invalid = metric.valid(raw) == 0 if metric.valid else np.False_
        if (
            column.min() >= metric.minimum
            and column.max() <= min(highest, fewest_events if is_count else highest)
            and not invalid.any()
        ):
            continue
        negative = column < min(0, metric.minimum)
        impossible = invalid | (column < metric.minimum) | (column > highest) | (is_count and column > most_events)
        omissions.add(negative.sum(), "negative value", "that no counter can have", metric.title)
        omissions.add((impossible & ~negative).sum(), "value", "that cannot be true", metric.title)
        screened[name] = np.where(impossible, np.nan, column)
    samples.values.update(screened)
