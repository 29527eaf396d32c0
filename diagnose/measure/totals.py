"""Sums, weights and coverage for cells of rows. Those of one batch can be merged with those of the next."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct

from diagnose.formula.functions import nowhere_known
from diagnose.knowledge.model import Aggregate, Metric
from diagnose.knowledge.table import MetricTable
from diagnose.support.arrays import Floats, Integers, Quantity

FOLDS = 4  # each cell is kept as this many interleaved shares, whose differences are the noise
EXTREMES = {"max": np.fmax, "min": np.fmin}


def source_column(rows: MetricTable, metric: Metric) -> Quantity:
    """What is added up: a column of the capture, or a formula that is computed for each row."""
    return rows(metric.name) if metric.per_row else rows.measured(metric)


class Adder:
    """Adds up the rows of each group. A tally is three sums: weighted values, weights, and rows that are known."""

    def __init__(self, rows: MetricTable, groups: Integers, size: int) -> None:
        self.rows, self.groups, self.size = rows, groups, size
        self.counts = np.bincount(groups, None, size).astype(float)

    def sums(self, column: Quantity) -> Floats:
        return self.combined(np.add, np.asarray(column)) if np.ndim(column) else self.counts * column

    def combined(self, join: np.ufunc, column: Floats) -> Floats:
        if join is np.add:
            return np.bincount(self.groups, column, self.size).astype(float, copy=False)
        extremes = np.full(self.size, np.nan)
        join.at(extremes, self.groups, column.astype(float))
        return extremes

    def tally(self, metric: Metric) -> Floats | None:
        column = source_column(self.rows, metric)
        if nowhere_known(column):
            return None
        weights = self._weights(metric) if metric.aggregate == "mean" and np.ndim(column) else None
        with np.errstate(all="ignore"):
            if metric.aggregate in EXTREMES:
                return self._extreme(EXTREMES[metric.aggregate], column)
            if not np.isnan(top := self.sums(column if weights is None else column * weights)).any():
                return np.array([top, self.counts if weights is None else self.sums(weights), self.counts])
            known = ~np.isnan(column)
            weights = known.astype(float) if weights is None else known * weights
            return np.array(
                [self.sums(np.where(known, column, 0) * weights), self.sums(weights), self.sums(known * 1.0)]
            )

    def _extreme(self, choose: np.ufunc, column: Quantity) -> Floats:
        known = self.sums(1.0 * ~np.isnan(column))
        return np.array([self.combined(choose, np.broadcast_to(column, self.rows.size)), known, known])

    def _weights(self, metric: Metric) -> Floats | None:
        options = [*([metric.weight(self.rows)] if metric.weight else []), self.rows("duration_s")]
        for weights in (np.asarray(option, float) for option in options if np.ndim(option)):
            if not (gaps := np.isnan(weights)).all():
                return np.where(gaps, np.nanmean(weights), weights) if gaps.any() else weights
        return None


def value_of(tally: Floats, counts: Floats, aggregate: Aggregate) -> Floats:
    """A missing cell is taken to be like its region's others, never as zero."""
    top, weight, known = tally
    with np.errstate(all="ignore"):
        values: Floats = top * (counts / known) if aggregate == "sum" else top / weight if aggregate == "mean" else top
    if (
        aggregate == "mean"
    ):  # the mean of equal launch sizes must be that size exactly, for rules compare it with a floor
        values = np.where(np.abs(values - values.round()) <= 1e-11 * values, values.round(), values)
    return np.where(known > 0, values, np.nan)


class Totals(Struct):
    """Arrays end in [cell, fold]. `spent_s` is a cell's true time, where its own rows are only the pure part of it."""

    counts: Floats
    spent_s: Floats
    tallies: dict[str, Floats]
    aggregates: dict[str, Aggregate]

    @classmethod
    def of(cls, rows: MetricTable, cells: Integers, size: int, turns: Integers | int = 0) -> "Totals":
        """`turns` numbers the frames or launches, which are dealt to the folds in turn."""
        adder, metrics = Adder(rows, cells * FOLDS + turns % FOLDS, size * FOLDS), rows.knowledge.metrics
        tallies = {name: tally for name, metric in metrics.items() if (tally := adder.tally(metric)) is not None}
        return cls(
            adder.counts.reshape(size, FOLDS),
            np.zeros((size, FOLDS)),
            {name: tally.reshape(3, size, FOLDS) for name, tally in tallies.items()},
            {name: metrics[name].aggregate for name in tallies},
        )

    @classmethod
    def stacked(cls, batches: Sequence["Totals"]) -> "Totals":
        """The cells of one batch after those of another."""
        aggregates = {name: aggregate for batch in batches for name, aggregate in batch.aggregates.items()}
        tallies = {
            name: np.concatenate([b.tallies.get(name, _nothing(aggregate, len(b.counts))) for b in batches], axis=1)
            for name, aggregate in aggregates.items()
        }
        counts, spent = (np.concatenate([getattr(batch, key) for batch in batches]) for key in ("counts", "spent_s"))
        return cls(counts, spent, tallies, aggregates)

    def merged(self, cells: Integers, into: Integers, size: int) -> "Totals":
        """Each of `cells` added to the new cell `into`. A cell may be named more than once."""

        def gathered(values: Floats, join: np.ufunc = np.add) -> Floats:
            joined = np.full((size, FOLDS), 0.0 if join is np.add else np.nan)
            join.at(joined, into, values[cells])
            return joined

        tallies = {
            name: np.array(
                [gathered(top, EXTREMES.get(self.aggregates[name], np.add)), gathered(weight), gathered(known)]
            )
            for name, (top, weight, known) in self.tallies.items()
        }
        return Totals(gathered(self.counts), gathered(self.spent_s), tallies, self.aggregates)


def _nothing(aggregate: Aggregate, cells: int) -> Floats:
    tally = np.zeros((3, cells, FOLDS))
    tally[0] = np.nan if aggregate in EXTREMES else 0
    return tally


def folded(tally: Floats, aggregate: Aggregate) -> Floats:
    """The folds together."""
    join: Callable[..., Floats] = EXTREMES.get(aggregate, np.add).reduce
    return np.array([join(tally[0], axis=-1), *tally[1:].sum(axis=-1)])
