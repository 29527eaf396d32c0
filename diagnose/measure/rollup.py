"""The values of every region of a tree, from the totals of the rows that each holds itself."""

from collections.abc import Sequence

import numpy as np

from diagnose.knowledge.model import Metric
from diagnose.measure.totals import EXTREMES, Totals, folded, value_of
from diagnose.support.arrays import Floats, Integers, Mask

# A total is unknown where regions without it hold more than this share of the time. Our own estimate.
_MOST_UNMEASURED = 0.05


class Rollup:
    """With `fold`, only that share of the rows counts. `apart` marks copies, which have counters of their own."""

    def __init__(self, totals: Totals, parents: Sequence[int], apart: Mask, fold: int | None = None) -> None:
        self.totals, self.fold, self.apart = totals, fold, apart
        self._cells, self._holders = _ancestry(parents)
        self._counts = self._share(totals.counts)
        own_s = self._own("duration_s")
        spent_s = self._share(totals.spent_s)
        with np.errstate(all="ignore"):
            self._scale = np.where((spent_s > 0) & (own_s > 0), spent_s / own_s, 1)
        # A region of unknown length is taken to be as long as the others.
        usual_s = np.nansum(own_s) / max(1, self._counts[~np.isnan(own_s)].sum()) or 1
        self._time = np.where(np.isnan(own_s), self._counts * usual_s, own_s)

    def __call__(self, metric: Metric) -> Floats | None:
        if metric.name not in self.totals.tallies:
            return None
        if metric.aggregate == "sum":
            return self._sum(metric)
        top, weight, known = self._tally(metric.name)
        extreme = EXTREMES.get(metric.aggregate)
        tops = np.full(len(top), np.nan) if extreme else self._up(top)
        if extreme:
            extreme.at(tops, self._holders, top[self._cells])
        return value_of(np.array([tops, self._up(weight), self._up(known)]), self._up(self._counts), metric.aggregate)

    def has_gaps(self, name: str) -> bool:
        return bool((self.totals.tallies[name][2] != self.totals.counts).any())

    def coverage(self, name: str) -> Floats:
        """The share of each region's time in which a column has values."""
        with np.errstate(all="ignore"):
            return self._covered(np.nan_to_num(self._tally(name)[2] / self._counts))

    def _covered(self, shares: Floats | Mask) -> Floats:
        having = self.apart[shares > 0]
        counted = np.where(self.apart, having.any(), not having.all())
        with np.errstate(all="ignore"):
            return self._up(shares * self._time) / self._up(np.where(counted, self._time, 0))

    def _sum(self, metric: Metric) -> Floats:
        own = self._own(metric.name)
        known = ~np.isnan(own)
        unknown = self._up(known) == 0
        if not metric.per_row and metric.name != "duration_s" and self._counts[~known].any():
            unknown |= self._covered(known) < 1 - _MOST_UNMEASURED
        return np.where(unknown, np.nan, self._up(np.where(known, own, 0)) * self._scale)

    def _own(self, name: str) -> Floats:
        if name not in self.totals.tallies:
            return np.full(len(self._counts), np.nan)
        return value_of(self._tally(name), self._counts, "sum")

    def _tally(self, name: str) -> Floats:
        tally = self.totals.tallies[name]
        return folded(tally, self.totals.aggregates[name]) if self.fold is None else tally[..., self.fold]

    def _share(self, values: Floats) -> Floats:
        share: Floats = values.sum(axis=-1) if self.fold is None else values[:, self.fold]
        return share

    def _up(self, own: Floats | Mask) -> Floats:
        return np.bincount(self._holders, own[self._cells], len(own)).astype(float, copy=False)


def _ancestry(parents: Sequence[int]) -> tuple[Integers, Integers]:
    """Each region paired with itself and with each region that it lies in."""
    cells, holders, above = [], [], np.array(parents)
    own = holder = np.arange(len(parents))
    while len(own):
        cells.append(own)
        holders.append(holder)
        has_parent = above[holder] >= 0
        own, holder = own[has_parent], above[holder][has_parent]
    return np.concatenate(cells), np.concatenate(holders)
