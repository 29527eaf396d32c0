"""Divides a trace into regions: each GPU, the operators and ranges that launched its work, and their kernels."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from diagnose.diagnosis import VARIANT, Frames, Region
from diagnose.errors import DiagnoseError
from diagnose.job_data import PlaceInJob
from diagnose.measure import screening
from diagnose.measure.dispatches import group_rows, rows_shown_as
from diagnose.measure.meter import Meter
from diagnose.measure.ranks.in_trace import ranks_in_trace
from diagnose.measure.segments import Segmentation
from diagnose.measure.trace.breakdown import Breakdown
from diagnose.measure.trace.chart import step_chart
from diagnose.measure.trace.graphs import with_unseen_graphs
from diagnose.measure.trace.meanings import Meanings
from diagnose.measure.trace.model import Model
from diagnose.measure.trace.remedies import Remedies
from diagnose.measure.trace.table import SpanTable
from diagnose.measure.trace.timing import Timing
from diagnose.measure.trace.words import Words
from diagnose.measure.trace.work import work_by_gpu
from diagnose.read.capture import Samples, Spans
from diagnose.read.context import ReadContext
from diagnose.support.arrays import Mask
from diagnose.support.texts import Texts, groups_of
from diagnose.support.units import count, listing, moment, with_unit

OTHER_KERNELS = "other kernels"
_MOST_REGIONS = 200
_LEAST_SHARE = 0.01  # of a summary's time is always left, so that a gain stays finite


def divide_summary(meter: Meter, samples: Samples, context: ReadContext) -> Segmentation:
    """Kernels without the time between them."""
    if not len(samples):
        raise DiagnoseError("there are no complete rows under the header")
    samples.values["is_trace"] = np.ones(len(samples))
    samples = screening.selected(samples, context.options, partial(_shown_as, meter))
    samples = screening.without_summaries(samples, context.omissions)
    segmentation, metrics = _grouped(meter, samples), meter.rows(samples)
    whole, remedies = segmentation.regions[0], Remedies(metrics)

    def total_s(names: Collection[str]) -> float:
        changes = remedies.changes(remedies.named(names))
        traced_s = np.nansum(samples.values["duration_s"] * (metrics.column("is_transfer") != 1))
        saved_s = 0 if changes.duration_s is None else np.nansum(samples.values["duration_s"] - changes.duration_s)
        return float(max(traced_s - saved_s, traced_s * _LEAST_SHARE))

    whole.words, segmentation.replays[whole.id] = Words(samples, metrics).all(), total_s
    on_the_gpu = (remedy for remedy in remedies.known.values() if remedy.gives and not remedy.removes)
    segmentation.facts[whole.id] = {remedy.gives: total_s([remedy.name]) for remedy in on_the_gpu}
    return segmentation


def divide_trace(meter: Meter, spans: Spans, place: PlaceInJob, context: ReadContext) -> Segmentation:
    """Each GPU, and each kind of a served model's steps, is diagnosed by itself. One GPU stands for the whole."""
    meanings, timing = Meanings(meter.knowledge), Timing.of(meter)
    work = work_by_gpu(SpanTable(with_unseen_graphs(spans, meanings, timing), meanings), timing, context)
    gpus = {gpu: Breakdown(own, meter).by_kind() for gpu, own in work.items()}
    lead_gpu, ranks = ranks_in_trace({gpu: _longest_first(kinds)[0] for gpu, kinds in gpus.items()}, place, meter)
    leading = gpus[lead_gpu]
    breakdowns = {_name(gpu, own, gpus): own for gpu, kinds in gpus.items() for own in _longest_first(kinds)}
    rows = {name: breakdown.launches.samples() for name, breakdown in breakdowns.items()}
    _note_assumptions(leading[0], context)
    if context.options.kernel is not None:
        chosen = replace(context, options=replace(context.options, start=None, end=None))
        return divide_summary(meter, Samples.joined(rows.values()), chosen)
    for name, own in rows.items() if len(rows) > 1 else []:
        own.labels["variant"] = Texts.repeated(name, len(own))
    segmentation = _grouped(meter, Samples.joined(rows.values()))
    segmentation.ranks = ranks
    whole, variants = segmentation.regions[0], {r.name: r for r in segmentation.regions if r.kind == VARIANT}
    regions = {breakdown: variants.get(name, whole) for name, breakdown in breakdowns.items()}
    for breakdown, region in (*regions.items(), *[(leading[0], whole)] * bool(variants)):
        _describe(region, breakdown, segmentation)
        kinds = next(kinds for kinds in gpus.values() if breakdown in kinds)
        segmentation.facts[region.id] |= _beside_its_kinds(breakdown, kinds, leads=kinds is leading)
    segmentation.facts[whole.id]["wall_s"] = sum(own.facts["wall_s"] for own in leading)
    chart, *others = (step_chart(own, regions[own].id) for own in _longest_first(leading))
    segmentation.step_chart = replace(chart, others=others)
    if (lead := leading[0]).steps.source:
        frames = lead.frames
        segmentation.frames = Frames(len(frames), lead.steps.source, frames.worst([regions[lead].id] * len(frames)))
        segmentation.frame_chart = frames.chart() if len(frames) > 1 else None
    return segmentation


def _longest_first(kinds: list[Breakdown]) -> list[Breakdown]:
    return sorted(kinds, key=lambda breakdown: -breakdown.facts["wall_s"])


def _name(gpu: str, breakdown: Breakdown, gpus: Mapping[str, list[Breakdown]]) -> str:
    if len(gpus[gpu]) == 1:
        return gpu
    return f"{breakdown.kind} steps" + f" on {gpu}" * (len(gpus) > 1)


def _beside_its_kinds(breakdown: Breakdown, kinds: list[Breakdown], *, leads: bool) -> dict[str, float]:
    """`kinds` are those of its GPU, which `leads` if it stands for the whole."""
    facts = {"trace_share": leads * breakdown.facts["wall_s"] / sum(own.facts["wall_s"] for own in kinds)}
    return facts | {f"{own.kind}_step_s": own.facts["step_s"] for own in kinds if own.kind}


def _grouped(meter: Meter, samples: Samples) -> Segmentation:
    return group_rows(meter, _with_few_regions(samples, meter), kernels=True)


def _shown_as(meter: Meter, samples: Samples, name: str) -> Mask:
    return rows_shown_as(meter, _with_few_regions(samples, meter), name, kernels=True)


def _describe(region: Region, breakdown: Breakdown, segmentation: Segmentation) -> None:
    segmentation.facts[region.id] = dict(breakdown.facts)
    segmentation.replays[region.id] = breakdown.replayed_s
    region.words = Words(breakdown.launches.kinds, breakdown.launches.metrics, breakdown).all()
    segmentation.models[region.id] = Model(breakdown.launches, region.id)
    region.words |= {"step_kind": breakdown.kind} if breakdown.kind else {}
    region.spans = np.column_stack([breakdown.window.start_s, breakdown.window.end_s]).round(9).tolist()
    if breakdown.step_error_s:
        region.noise = dict.fromkeys(("work_s", "step_s", "frame_p50_s"), float(f"{breakdown.step_error_s:.3g}"))


def _note_assumptions(breakdown: Breakdown, context: ReadContext) -> None:
    steps = breakdown.steps
    left_out = [count(steps.warm_up, "warm-up step")] if steps.warm_up else []
    left_out += ["the one slow step"] if (breakdown.chosen & ~breakdown.typical).any() else []
    if steps.source == "kernels" and len(steps) + steps.warm_up == 1:
        context.assumptions.append("The kernels repeat as a model's layers do, so the trace is taken as one step.")
    elif steps.source == "kernels":
        context.assumptions.append(f"Steps are found from how the kernels repeat, from {moment(steps.edges_s[0])} s.")
    if left_out:
        context.assumptions.append(f"The typical step leaves out {listing(left_out)} (--set warmup_steps=N).")
    if waits_s := steps.length_s[np.diff(steps.cuts) == 0].sum():
        context.assumptions.append(f"Pauses of {with_unit(waits_s, 's')} in all are taken as waits for requests.")
    if not steps.source:
        warm_up = f" from {moment(steps.edges_s[0])} s, after its warm-up" if steps.cuts[0] else ", with any warm-up"
        context.assumptions.append(
            f"No repeated step was found, so the trace is taken as a whole{warm_up} (--from, --to)."
        )
    if breakdown.facts.get("unseen_graphs"):
        context.warnings.append(
            "The trace lacks the kernels of some graphs. Each is taken to last until the work or the wait after it "
            "shows that it has ended; where neither does, the GPU is less idle than it seems."
        )


def _with_few_regions(samples: Samples, meter: Meter) -> Samples:
    """The kernels that take least time become one, once all that follows from their names and shapes is known."""
    table = meter.rows(samples)
    shapes = [table.column("threads"), table.column("group_size")]
    groups, firsts = groups_of([*(texts.codes for texts in samples.labels.values()), *shapes])
    if len(firsts) <= _MOST_REGIONS:
        return samples
    ranks = np.argsort(np.argsort(-np.bincount(groups, np.nan_to_num(samples.values["duration_s"])), kind="stable"))
    is_minor = (ranks[groups] >= _MOST_REGIONS) & (table.column("is_transfer") != 1)
    summed = [name for name, metric in meter.knowledge.metrics.items() if metric.per_row and not table.absent(name)]
    values = {name: np.where(is_minor, np.nan, column) for name, column in samples.values.items()}
    values |= {name: table.column(name) for name in (*summed, "duration_s", "is_transfer", "is_trace")}

    def replaced(texts: Texts, name: str | None) -> Texts:
        both = Texts.joined([texts, Texts.of([name])])
        return both[np.where(is_minor, len(texts), np.arange(len(texts)))]

    labels = dict(samples.labels)
    labels["name"] = replaced(labels["name"], OTHER_KERNELS)
    if "range" in labels:
        labels["range"] = replaced(labels["range"], None)
    return Samples(values, labels, samples.time_s)
