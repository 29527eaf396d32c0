"""A capture's regions with their metrics, and what had to be assumed for them."""

import warnings
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from diagnose.diagnosis import STRETCHES, TRANSFER, VARIANT, CaptureInfo, Region
from diagnose.knowledge.model import Metric
from diagnose.knowledge.table import MetricTable
from diagnose.measure.meter import Meter
from diagnose.measure.rollup import Rollup
from diagnose.measure.segments import Segmentation
from diagnose.measure.thinning import significant
from diagnose.measure.totals import FOLDS
from diagnose.measure.tree import CAPTURE, RegionTree
from diagnose.read.capture import Capture
from diagnose.read.context import ReadContext
from diagnose.rulebook.text import Amount, render_text
from diagnose.support.arrays import Quantity
from diagnose.support.units import listing, with_unit

_WHOLE_COVERAGE = 0.95  # a counter that is known for less of the time is known only in part


class Measurement:
    def __init__(
        self, name: str, capture: Capture, context: ReadContext, meter: Meter, segmentation: Segmentation
    ) -> None:
        self.name, self.capture, self.context, self.meter, self.segmentation = (
            name,
            capture,
            context,
            meter,
            segmentation,
        )
        self.regions: list[Region] = segmentation.regions
        self.tree = RegionTree(self.regions)
        self.table = self._table(self._rollup())
        self._fill_regions()

    def add_noise(self, names: Iterable[str]) -> None:
        """Standard errors, from how a metric differs between interleaved shares of the frames or launches."""
        names = [name for name in names if not self.table.absent(name)]
        # A trace has its noise already, from its steps.
        if not names or self.capture.kind == "trace" or (self.segmentation.totals.counts[:, 1:] == 0).all():
            return
        folds = [self._table(self._rollup(fold)) for fold in range(FOLDS)]
        samples = np.array([[fold.column(name) for name in names] for fold in folds], float)
        known = (~np.isnan(samples)).sum(axis=0)
        with warnings.catch_warnings(action="ignore"):
            errors = np.nanstd(samples, axis=0, ddof=1) / np.sqrt(known)
            # A ratio that some folds lack rests on a few stray samples, and may be anything.
            errors = np.where(known < known.max(axis=0), np.nanmax(samples, axis=0), errors)
        # The folds of several kernels hold different kernels, so they say nothing of the region that holds them.
        mixed = set(self.tree.parents) if self.capture.kind in ("kernels", "passes") else set()
        for index, (region, row) in enumerate(zip(self.regions, significant(errors, 3).T.tolist(), strict=True)):
            if index not in mixed:
                own = zip(names, row, strict=True)
                region.noise = {name: error for name, error in own if error > 1e-9 * region.metrics.get(name, np.inf)}

    @cached_property
    def info(self) -> CaptureInfo:
        table, device = self.table, self.meter.device
        metrics, (partial, thin) = table.knowledge.metrics, self._partly_known()
        lines = self.context.all_warnings()
        if thin := [name for name in thin if not (metrics[name].named or name in self.capture.occasional)]:
            lines.append(f"Only part of the capture has values for {listing([metrics[name].title for name in thin])}.")
        if impossible := [f"{metrics[n].title} ({with_unit(v, metrics[n].unit)})" for n, v in table.impossible.items()]:
            lines.append(f"Impossible results were not reasoned from: {listing(impossible)}. Check --gpu and --set.")
        return CaptureInfo(
            name=self.name,
            format=self.capture.format,
            gpu=device.title,
            kind=self.capture.kind,
            rows=self.segmentation.rows,
            warnings=lines,
            assumptions=self._assumptions(),
            gpu_ids=[gpu.id for gpu in device.candidates],
            counters=[
                name
                for name in {**self.segmentation.totals.tallies, **self.capture.of_the_whole}
                if not metrics[name].per_row
            ],
            partial=partial,
            averaged=[name for name, metric in metrics.items() if metric.may_be_level and metric.aggregate == "mean"],
        )

    def _rollup(self, fold: int | None = None) -> Rollup:
        copies = np.array([region.kind == TRANSFER for region in self.regions])
        return Rollup(self.segmentation.totals, self.tree.parents, copies, fold)

    def _table(self, rollup: Rollup, without: Iterable[str] = ()) -> MetricTable:
        meter, facts, hidden = self.meter, self.segmentation.facts, set(without)
        stated = {name for own in facts.values() for name in own}

        def measured(metric: Metric) -> Quantity | None:
            if metric.name in meter.settings:
                return np.float64(meter.settings[metric.name])
            if metric.name in hidden:
                return None
            if metric.name in stated:
                own = np.array([facts.get(region.id, {}).get(metric.name, np.nan) for region in self.regions])
                of_rows = rollup(metric) if metric.name in self.capture.of_the_whole else None
                return own if of_rows is None else np.where(np.isnan(own), of_rows, own)
            return rollup(metric)

        settings: dict[str, Quantity | float] = {**self.tree.structure(), **meter.settings}
        table = MetricTable(meter.knowledge, meter.device, len(self.regions), measured, settings, of_regions=True)
        self.tree.link(table)
        return table

    def _fill_regions(self) -> None:
        table = self.table
        names = [name for name, m in table.knowledge.metrics.items() if not (m.comparative or table.absent(name))]
        rows = significant(np.array([table.column(name) for name in names], float), 7).T.tolist()
        for region, row in zip(self.regions, rows, strict=True):
            region.metrics = {name: value for name, value in zip(names, row, strict=True) if value == value}
        whole = self.regions[CAPTURE]
        whole.time_share = 1.0
        for region, stretch in zip(self.regions[1:], self.tree.neighbours.stretch[1:], strict=True):
            is_apart = self.regions[stretch].kind == VARIANT and self.capture.kind != "kernels"
            region.time_share = _share(region, whole, is_apart or stretch == CAPTURE)

    def _partly_known(self) -> tuple[list[str], list[str]]:
        """The metrics of the whole that rest on a counter that part of it lacks, and those counters."""
        rollup, metrics = self._rollup(), self.table.knowledge.metrics
        counters = (name for name in self.segmentation.totals.tallies if not metrics[name].per_row)
        thin = [
            name for name in counters if rollup.has_gaps(name) and 0 < rollup.coverage(name)[CAPTURE] < _WHOLE_COVERAGE
        ]
        lacking = {*thin, *self._frame_facts_from(thin)}
        if self.capture.untimed_share > 1 - _WHOLE_COVERAGE:
            lacking = {*self.segmentation.totals.tallies, *self._frame_facts_from(["frame_s"])}
        if not lacking or self.capture.kind == "trace":  # its columns describe launches, and no counter is among them
            return [], []
        strict, known = self._table(rollup, without=lacking), self.regions[CAPTURE].metrics
        return [n for n in known if not np.isclose(strict.at(n, CAPTURE), self.table.at(n, CAPTURE))], thin

    def _frame_facts_from(self, counters: list[str]) -> list[str]:
        """What was found of single frames is no column of the capture, but rests on those that time the frames."""
        load = self.meter.device.timeline(self.meter.knowledge).signals[:1]
        if {"frame_s", "frames", *load}.intersection(counters):
            return ["frames_found", "framed_s", *self.segmentation.facts.get(self.regions[CAPTURE].id, {})]
        return ["gpu_frame_p50_s"] if "gpu_frame_s" in counters else []

    def _assumptions(self) -> list[str]:
        table, metrics = self.table, self.table.knowledge.metrics

        def value_of(name: str) -> object:
            metric = table.knowledge.find(name)
            return Amount(table.at(name, CAPTURE), metric.unit) if metric else table.device.title

        used = {name: way for name, way in self.meter.assumed.items() if metrics[name].per_row} | table.assumed
        assumed = [render_text(used[name].assumes, value_of) for name in metrics if name in used]
        own = self.context.assumptions
        return list(dict.fromkeys(filter(None, [*own[:1], *assumed, *own[1:]])))


def _share(region: Region, whole: Region, of_its_stretch: bool) -> float | None:
    """Of the capture's time, but variants whose times do not add up are each a whole."""
    if of_its_stretch:
        return None if region.kind in STRETCHES else region.metrics.get("time_share")
    own, total = region.metrics.get("duration_s"), whole.metrics.get("duration_s")
    return round(own / total, 7) if own and total else None
