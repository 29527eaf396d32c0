"""Evaluates the knowledge base over rows, for one GPU and one set of settings."""

import weakref
from collections.abc import Mapping

import numpy as np
from msgspec import Struct

from diagnose.knowledge.devices import Device
from diagnose.knowledge.model import Derivation, Knowledge, Metric
from diagnose.knowledge.table import MetricTable
from diagnose.measure.totals import Adder, value_of
from diagnose.read.capture import Samples
from diagnose.support.arrays import Floats, Integers, Quantity


class Meter(Struct):
    knowledge: Knowledge
    device: Device
    settings: Mapping[str, float]
    assumed: dict[str, Derivation] = {}  # by all the rows that it has seen

    def rows(self, samples: Samples) -> MetricTable:
        def column(metric: Metric) -> Quantity | None:
            if metric.in_traces and "is_trace" not in samples.values:
                return None
            if metric.named and metric.name not in samples.values and "name" in samples.labels:
                return samples.labels["name"].spread(metric.values_by_name(samples.labels["name"].names))
            return samples.values.get(metric.name)

        table = MetricTable(self.knowledge, self.device, len(samples), column, self.settings)
        table.assumed = self.assumed
        return table

    def blocks(self, rows: MetricTable, starts: Integers, ends: Integers) -> MetricTable:
        """The metrics of runs of rows, in order and apart, each taken as a capture of its own."""
        adder = _RunAdder(rows, starts, ends)

        def total(metric: Metric) -> Floats | None:
            if metric.name in self.settings:
                return np.full(len(starts), self.settings[metric.name])
            tally = adder.tally(metric)
            return None if tally is None else value_of(tally, adder.counts, metric.aggregate)

        table = MetricTable(self.knowledge, self.device, len(starts), total, self.settings, of_regions=True)
        # A cycle would keep the rows in memory until the collector ran.
        table.prefixes = dict.fromkeys(("capture", "overall"), weakref.proxy(table))
        return table

    def of_values(self, values: Mapping[str, Quantity | float], size: int = 1) -> MetricTable:
        """What follows from values that are already known."""
        known = {**self.settings, **values}
        return MetricTable(self.knowledge, self.device, size, lambda metric: None, known, of_regions=True)


class _RunAdder(Adder):
    def __init__(self, rows: MetricTable, starts: Integers, ends: Integers) -> None:
        self.rows, self.size, self.counts = rows, len(starts), (ends - starts).astype(float)
        edges = np.column_stack([starts, ends]).ravel()
        self._edges = edges[:-1] if edges[-1] == rows.size else edges

    def combined(self, join: np.ufunc, column: Floats) -> Floats:
        return join.reduceat(column, self._edges)[::2].astype(float)
