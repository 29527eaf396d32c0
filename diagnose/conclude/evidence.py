"""The figures that a condition tests, with the thresholds that it holds them against."""

import ast
import math
import re
from collections.abc import Iterator

from diagnose.conclude.quoting import Quoting
from diagnose.diagnosis import Evidence
from diagnose.knowledge.model import Metric
from diagnose.rulebook.model import Rule, Test

_IDLE_PART = re.compile(r"idle_\w+_s")  # of a step; its title names only the cause
_TO_A_STEP = "kernel_scale"  # turns a trace's totals into a step's, which evidence is already

Thresholds = dict[tuple[str, bool], float]  # by a name, and whether the number is a lower bound


class Citation:
    """One metric as a condition's evidence."""

    def __init__(self, quoting: Quoting, rule: Rule, test: Test, name: str, metric: Metric, bounds: Thresholds) -> None:
        prefix = name.rpartition(".")[0]
        self.name, self.unit, self.condition = name, metric.unit, quoting.stated(rule, test)
        self.title = "idle for " * bool(_IDLE_PART.fullmatch(metric.name)) + metric.title
        self.place = f" ({prefix})" * bool(prefix)
        self.low, self.high = bounds.get((name, True)), bounds.get((name, False))
        self.values = quoting.column(rule, name).values
        self.steps = quoting.column(rule, f"{prefix}.span_steps".lstrip(".")).values if _is_total(metric) else None

    def at(self, region: int) -> Evidence | None:
        value, low, high, title = self.values[region], self.low, self.high, self.title
        if not math.isfinite(value):
            return None
        if (low is not None and value < low) or (high is not None and value > high):
            low = high = None  # it was another alternative that held
        if self.steps and (steps := self.steps[region]) > 0:
            value, low, high, title = value / steps, low and low / steps, high and high / steps, f"{title} in a step"
        return Evidence(self.name, float(f"{value:.6g}"), self.unit, self.condition, title + self.place, low, high)


def citations(quoting: Quoting, rule: Rule, test: Test) -> Iterator[Citation]:
    bounds = _thresholds(rule, test)
    for name in quoting.inference.lookups[rule.id].metrics_behind(n for n in test.formula.names if n != "speedup"):
        if name != _TO_A_STEP and (metric := quoting.knowledge.find(name)):
            yield Citation(quoting, rule, test, name, metric, bounds)


def _is_total(metric: Metric) -> bool:
    """Whether it is summed over the launches, and so in a trace over all its steps."""
    return metric.aggregate == "sum" and (metric.per_row or metric.name in ("duration_s", "launches"))


def _thresholds(rule: Rule, test: Test) -> Thresholds:
    """The numbers that a condition holds names against."""

    def subject_of(side: ast.expr) -> str:
        if isinstance(side, ast.Call) and ast.unparse(side.func) == "first":
            side = side.args[0]
        return side.id if isinstance(side, ast.Name) else ""

    bounds: Thresholds = {}
    for comparison in (node for node in ast.walk(test.formula.tree) if isinstance(node, ast.Compare)):
        sides = [comparison.left, *comparison.comparators]
        for left, op, right in zip(sides, comparison.ops, sides[1:], strict=False):
            for subject, other, flipped in ((left, right, False), (right, left, True)):
                bound = (
                    other.value if isinstance(other, ast.Constant) else rule.parameters.get(getattr(other, "id", ""))
                )
                if isinstance(bound, int | float) and not isinstance(op, ast.Eq | ast.NotEq):
                    bounds.setdefault((subject_of(subject), isinstance(op, ast.Gt | ast.GtE) != flipped), float(bound))
    return bounds
