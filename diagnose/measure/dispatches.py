"""Regions from named rows: the launches of one kernel with one shape, or one labelled pass, within their ranges."""

import hashlib
from collections import Counter

import numpy as np

from diagnose.diagnosis import KERNEL, PASS, RANGE, TRANSFER, VARIANT, WHOLE, Region
from diagnose.knowledge.table import MetricTable
from diagnose.measure.kernel_names import short_names, without_parameters
from diagnose.measure.meter import Meter
from diagnose.measure.segments import Segmentation, new_region, set_neighbours, successions, whole_region
from diagnose.measure.totals import Totals
from diagnose.measure.typical import typical_launches
from diagnose.read.capture import NESTED, Label, Samples
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.texts import Texts, groups_of, turns_in
from diagnose.support.units import slug


def group_rows(meter: Meter, samples: Samples, *, kernels: bool) -> Segmentation:
    rows = meter.rows(samples)
    tree = _Tree(samples, rows, kernels)
    totals = Totals.of(rows, tree.holders, len(tree.regions), turns_in(tree.groups))
    set_neighbours({i: r for i, r in enumerate(tree.regions) if r.match_name}, successions(tree.holders))
    # In a trace it is the steps that are compared, and a row of a summary is many launches.
    are_launches = kernels and "is_trace" not in samples.values and not (rows.column("launches") > 1).any()
    facts = typical_launches(tree.launches_s, WHOLE) if are_launches and "name" in samples.labels else {}
    return Segmentation(tree.regions, totals, len(samples), facts)


def rows_shown_as(meter: Meter, samples: Samples, name: str, *, kernels: bool) -> Mask:
    """Those of the kernels or passes that a report on all the rows shows under this name, or one that holds it."""
    tree = _Tree(samples, meter.rows(samples), kernels)
    fits: Mask = np.array([bool(r.match_name) and (name in r.short_name or name in r.name) for r in tree.regions])
    return fits[tree.holders]


_LABELS: tuple[Label, ...] = ("variant", "range", "name", "shape")


class _Tree:
    """`groups` has a number for each row, the same for all launches of one kind, and `holders` has its region."""

    def __init__(self, samples: Samples, rows: MetricTable, kernels: bool) -> None:
        labels = {key: samples.labels.get(key) or Texts.repeated(None, len(samples)) for key in _LABELS}
        self.rows, self.labels, self.kernels = rows, labels, kernels
        self.regions = [whole_region()]
        self._of_path: dict[tuple[str, ...], int] = {(): 0}
        self.launches_s: dict[str, Floats] = {}  # by region
        self._taken = Counter[str]()
        starts = np.full(len(samples), np.nan) if samples.time_s is None else samples.time_s
        self._spans = np.column_stack([starts, starts + rows.column("duration_s")])
        self._names = {s: without_parameters(s) if kernels else s for s in labels["name"].distinct()}
        self._short = short_names(self._names.values())
        shapes = [rows.column("threads"), rows.column("group_size")] if "name" in samples.labels else []
        self.groups, firsts = groups_of([*(texts.codes for texts in labels.values()), *shapes])
        self.holders = self._add_all(self.groups, firsts)[self.groups]

    def _add_all(self, groups: Integers, firsts: Integers) -> Integers:
        """The region of each group of rows."""
        members = np.split(np.argsort(groups, kind="stable"), np.cumsum(np.bincount(groups))[:-1])
        launches = np.bincount(groups, np.fmax(self.rows.column("launches"), 1))
        places = [
            (self._path(row), self._short.get(self._names.get(self.labels["name"].at(row), ""))) for row in firsts
        ]
        alike, holders = Counter(places), []
        for own, launched, place in zip(members, launches.tolist(), places, strict=True):
            holders.append(self._holder(place[0]))
            if place[1]:
                self.regions.append(self._leaf(own, self.regions[holders[-1]], int(launched), alike[place] > 1))
                holders[-1] = len(self.regions) - 1
            self.launches_s[self.regions[holders[-1]].id] = self.rows.column("duration_s")[own]
        return np.array(holders)

    def _path(self, row: int) -> tuple[str, ...]:
        """The variant, which may be empty, and then the ranges."""
        variant, ranges = self.labels["variant"].at(row), self.labels["range"].at(row)
        return (variant, *ranges.split(NESTED)) if ranges else (variant,)

    def _holder(self, path: tuple[str, ...]) -> int:
        for depth in range(1, len(path) + 1):
            if (own := path[:depth]) not in self._of_path:
                parent = self._of_path[own[:-1]]
                if own != ("",):
                    kind = RANGE if depth > 1 else VARIANT
                    region_id = f"{slug(own[-1])[:40] or kind}-{_digest(NESTED.join(own))}"
                    self.regions.append(new_region(region_id, own[-1], kind, self.regions[parent]))
                self._of_path[own] = parent if own == ("",) else len(self.regions) - 1
        return self._of_path[path]

    def _leaf(self, own: Integers, parent: Region, launches: int, has_twins: bool) -> Region:
        row, rows = int(own[0]), self.rows
        signature, threads, group = self.labels["name"].at(row), rows.at("threads", row), rows.at("group_size", row)
        name, launch = self._names[signature], _launch(threads, group) if has_twins else ""
        within = "" if parent.kind == WHOLE else f" in {parent.name}"
        shown = self._short[name] + launch + within
        self._taken[shown] += 1
        identity = f"{signature}|{threads}|{group}|{self.labels['shape'].at(row)}" + (within and parent.id)
        return new_region(
            f"{slug(name.partition('<')[0].rpartition('::')[2])[:40] or KERNEL}-{_digest(identity)}",
            name + launch + within,
            TRANSFER if rows.at("is_transfer", row) == 1 else KERNEL if self.kernels else PASS,
            parent,
            short_name=shown if self._taken[shown] == 1 else f"{shown} #{self._taken[shown]}",
            match_name=name,
            occurrences=launches,
            spans=self._spans[own],
        )


def _digest(text: str) -> str:
    return hashlib.sha1(text.encode(errors="replace")).hexdigest()[:8]


def _launch(threads: float, group: float) -> str:
    if np.isnan(threads):
        return ""
    return f" [{threads / group:.0f}x{group:.0f}]" if group > 0 else f" [{threads:.0f} threads]"
