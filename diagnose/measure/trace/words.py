"""The names that a rule's text can quote about a trace. The knowledge base lists them under `words`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from diagnose.knowledge.table import MetricTable
from diagnose.knowledge.traces import Subject
from diagnose.measure.kernel_names import short_names, without_parameters
from diagnose.measure.trace.activity import SYNC
from diagnose.measure.trace.breakdown import Breakdown
from diagnose.measure.trace.launches import operator_name
from diagnose.read.capture import Samples, innermost_of
from diagnose.support.arrays import Floats, Quantity
from diagnose.support.texts import Texts
from diagnose.support.units import listing, with_unit

_MINOR_SHARE = 0.05


class Words:
    """Of some launches. A summary has no `breakdown`, and so no words about the host."""

    def __init__(self, launches: Samples, metrics: MetricTable, breakdown: Breakdown | None = None) -> None:
        self.launches, self.metrics, self.breakdown, self.knowledge = launches, metrics, breakdown, metrics.knowledge

    def all(self) -> dict[str, str]:
        ways: dict[Subject, Callable[[Floats, int], str]] = {
            "kernel": self._kernels_in_operators,
            "kernel_share": self._kernels_with_shares,
            "kernel_pattern": self._kernel_pattern,
            "operator": lambda weights, most: _listed(self._operators, weights, most),
            "module": lambda weights, most: _listed(self._labels("module"), weights, most),
            "shape": lambda weights, most: _listed(self._labels("shape"), weights, most),
            "sync": lambda weights, most: self.breakdown and _waiting(self.breakdown) or "",
            "host_work": lambda weights, most: self.breakdown and working_operator(self.breakdown) or "",
            "measured": lambda weights, most: "",  # no launch has it: the kind of step, or a job's ranks
        }
        words = {
            name: ways[word.of](self._weights(word.by(self.metrics)), word.most)
            for name, word in self.knowledge.traces.words.items()
        }
        return {name: text for name, text in words.items() if text}

    def _weights(self, values: Quantity) -> Floats:
        if self.breakdown:
            return self.breakdown.launches.in_a_step(values)
        return np.asarray(np.nan_to_num(np.broadcast_to(values, self.metrics.size)))

    def _labels(self, subject: Subject) -> Texts:
        if self.breakdown is None:
            return Texts.repeated(None, self.metrics.size)
        launches = self.breakdown.launches
        return launches.shapes if subject == "shape" else launches.sources.modules[launches.firsts].mapped(innermost_of)

    @cached_property
    def _kernels(self) -> Texts:
        names = self.launches.labels["name"].mapped(without_parameters)
        return names.mapped(_telling_names(names.names).get)

    @cached_property
    def _operators(self) -> Texts:
        launchers = self.launches.labels.get("range") or Texts.repeated(None, len(self.launches))
        return launchers.mapped(innermost_of)

    def _kernels_in_operators(self, weights: Floats, most: int) -> str:
        def placed(name: str) -> str:
            operator = _listed(self._operators, weights * self._kernels.where(name.__eq__), 1)
            return f"{name} in {operator}" if operator else name

        return listing([placed(name) for name, _ in _ranked(self._kernels, weights)[:most]])

    def _busiest(self, weights: Floats, most: int) -> list[tuple[str, float]]:
        shares = [(name, own / weights.sum()) for name, own in _ranked(self._kernels, weights.clip(0))[:most]]
        return [(name, share) for name, share in shares if share >= _MINOR_SHARE] or shares[:1]

    def _kernels_with_shares(self, weights: Floats, most: int) -> str:
        return listing([f"{name} ({with_unit(share, 'share')})" for name, share in self._busiest(weights, most)])

    def _kernel_pattern(self, weights: Floats, most: int) -> str:
        busiest = [name for name, _ in self._busiest(weights, most)]
        is_kernel = self.knowledge.metrics["is_single_kernel"].values_by_name(busiest)
        names = (name for name, flag in zip(busiest, is_kernel, strict=True) if flag != 0)
        return "|".join(dict.fromkeys(filter(None, map(_pattern, names))))


def _waiting(breakdown: Breakdown) -> str:
    """The operator, or else the call, in which the host most often syncs."""
    table, drains = breakdown.work.table, breakdown.activity.drains
    calls = drains.call[(drains.cause == SYNC) & breakdown.host_window.holds(drains.time_s)]
    names = zip(table.names(table.operator(calls)).tolist(), table.names(calls).tolist(), strict=True)
    waiting = Counter(operator or call for operator, call in names)
    return operator_name(_first(waiting.most_common()), breakdown.meter.knowledge)


def working_operator(breakdown: Breakdown) -> str:
    """The operator, call or range that holds much of the host's long work."""
    work, host = breakdown.work, breakdown.work.host
    working = (breakdown.parts["idle_host_work_s"] | breakdown.parts["idle_setup_s"]) & breakdown.window
    operators = work.table.spans[host.operator_rows[work.table.operator(host.operator_rows) == host.operator_rows]]
    ranges = host.ranges[~(work.meanings.values("marks_step", host.ranges) > 0)]
    found = (_ranked(s.name, working.within(s.start_s, s.end_s))[:1] for s in (operators, host.calls, ranges))
    leaders = [(name, own_s) for top in found for name, own_s in top if own_s > working.total_s / 3]
    return operator_name(_first(leaders), breakdown.meter.knowledge)


def _listed(names: Texts, weights: Floats, most: int) -> str:
    return listing([name for name, _ in _ranked(names, weights)[:most]])


def _ranked(names: Texts, weights: Floats) -> list[tuple[str, float]]:
    sums = np.bincount(names.codes + 1, np.nan_to_num(weights), len(names.names) + 1)[1:]
    return [(names.names[code], float(sums[code])) for code in np.argsort(-sums, kind="stable") if sums[code] > 0]


def _first(ranked: Sequence[tuple[str, float]]) -> str:
    return ranked[0][0] if ranked else ""


def _telling_names(names: list[str]) -> dict[str, str]:
    """A library may call every kernel `kernel`, so a function with so short a name keeps its namespace."""
    short = short_names(names)
    for name in names:
        if found := re.search(r"(\w+)::(\w{1,7})(<|$)", name.partition("<")[0] + "<"):
            short[name] = f"{found[1]}::{short[name]}" if short[name].startswith(found[2]) else short[name]
    return short


def _pattern(name: str) -> str:
    """What finds the kernel among the full names, with nothing that a shell would act on."""
    words = re.findall(r"\w+(?:::\w+)?", name.partition("...")[0], re.ASCII)[:2]
    return ".*".join(words if "<" in name else words[:1])
