"""What a rule is."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, get_args

import numpy as np
from msgspec import Struct

from diagnose.diagnosis import Confidence, Outcome, Role, Severity
from diagnose.errors import DiagnoseError, Place, suggest
from diagnose.formula.expression import Formula
from diagnose.formula.functions import value_at
from diagnose.knowledge.model import Knowledge
from diagnose.knowledge.table import MetricTable
from diagnose.support.arrays import Quantity

Scope = Literal["region", "capture", "comparison"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
FRAME_LOG = "frame-log"  # in `runs_on`: those timelines that the knowledge base describes under `frame_logs`
LINKS = ("same", "previous", "next", "capture", "any", "baseline")


class Test(Struct, eq=False):
    formula: Formula
    place: Place

    def __str__(self) -> str:
        return self.formula.text


class Reference(Struct, eq=False):
    rule: str
    link: str
    place: Place

    def __str__(self) -> str:
        return f"finding {self.rule}" + (f" in {self.link}" if self.link != "same" else "")


class Group(Struct, eq=False):
    kind: str  # any, all, or not (none of the parts)
    parts: list["Condition"]
    place: Place

    @property
    def label(self) -> str:
        return f"{'none' if self.kind == 'not' else self.kind} of"

    def __str__(self) -> str:
        return f"{self.label} ({'; '.join(map(str, self.parts))})"


Condition = Test | Reference | Group


def leaves(conditions: Iterable[Condition]) -> Iterator[Test | Reference]:
    for condition in conditions:
        if isinstance(condition, Group):
            yield from leaves(condition.parts)
        else:
            yield condition


class Example(Struct):
    given: dict[str, Any]
    fires: bool | None  # None: the rule cannot be checked
    place: Place
    gpu: str | None = None
    says: list[str] = []
    ruled_out: list[str] = []
    severity: Severity | None = None
    confidence: Confidence | None = None
    values: dict[str, float | None] = {}  # of metrics, `let` values and `speedup`


class Rule(Struct, eq=False):
    id: str
    place: Place
    cause: str
    title: str
    severity: Severity
    explanation: str
    when: list[Condition]
    supported_by: list[Condition]
    unless: list[Condition]
    note_when: list[Condition]
    scope: Scope
    role: Role
    confidence: Confidence
    applies_to: tuple[str, ...]
    parameters: dict[str, float]
    let: dict[str, Formula]  # `speedup` is among them, last
    ceiling: bool
    suppresses: list[str]
    rivals: list[str]
    advice: list[str]
    confirm: str
    verdict: str
    ruled_out: str
    basis: str
    sources: list[str]
    examples: list[Example]
    outcome: Outcome | None = None
    runs_on: list[str] = []
    runs_with: list[str] = []
    margin: float = 0
    located_by: Formula | None = None
    fix: str = ""
    claims: list[str] = []
    remedy: str = ""  # of the knowledge about traces
    built_in: bool = False

    @property
    def conditions(self) -> list[Condition]:
        return [*self.when, *self.supported_by, *self.unless, *self.note_when]

    @property
    def names(self) -> set[str]:
        """Every name that its conditions and formulas read."""
        formulas = [*(leaf.formula for leaf in leaves(self.conditions) if isinstance(leaf, Test)), *self.let.values()]
        return {name for formula in formulas for name in formula.names}

    @property
    def references(self) -> list[Reference]:
        return [leaf for leaf in leaves(self.conditions) if isinstance(leaf, Reference)]


class RuleScope:
    """What a rule's formulas see: its parameters, its own `let` values, then the metrics."""

    def __init__(self, rule: Rule, values: MetricTable) -> None:
        self.rule, self.values = rule, values
        self._cache: dict[str, Quantity] = {name: np.float64(value) for name, value in rule.parameters.items()}
        self._culprits: dict[Formula, list[tuple[str, Quantity]]] = {}
        self._culprits_everywhere: dict[Formula, list[str]] = {}

    def __call__(self, name: str) -> Quantity:
        if name not in self._cache:
            self._cache[name] = self.rule.let[name](self) if name in self.rule.let else self.values(name)
        return self._cache[name]

    def shifted(self, names: Iterable[str]) -> Iterator["RuleScope"]:
        """With each parameter behind these names in turn a margin higher, and a margin lower."""
        for name in (name for name in self._behind(names) if name in self.rule.parameters):
            for factor in (1 + self.rule.margin, 1 - self.rule.margin):
                scope = RuleScope(self.rule, self.values)
                scope._cache[name] = np.float64(self.rule.parameters[name] * factor)
                yield scope

    def at(self, name: str, region: int) -> float:
        return value_at(self(name), region)

    def culprits(self, formula: Formula, region: int) -> list[str]:
        """The metrics that leave a formula unknown in one region."""
        if formula in self._culprits_everywhere:
            return self._culprits_everywhere[formula]
        pending, formulas = self._own_culprits(formula, region), [formula]
        for name in pending:
            if name in self.rule.let:
                formulas.append(self.rule.let[name])
                pending += [other for other in self._own_culprits(formulas[-1], region) if other not in pending]
        names = [name for name in pending if name not in self.rule.let]
        if not any(rows.ndim for own in formulas for _, rows in self._culprits[own]):
            self._culprits_everywhere[formula] = names
        return names

    def _own_culprits(self, formula: Formula, region: int) -> list[str]:
        if formula not in self._culprits:
            self._culprits[formula] = formula.culprits_by_row(self)
        return list(dict.fromkeys(name for name, rows in self._culprits[formula] if value_at(rows, region)))

    def metrics_behind(self, names: Iterable[str]) -> list[str]:
        """The metrics among `names`, and those that their `let` values are made from."""
        return [name for name in self._behind(names) if name not in self.rule.let and name not in self.rule.parameters]

    def _behind(self, names: Iterable[str]) -> list[str]:
        found: dict[str, None] = {}
        pending = list(names)[::-1]
        while pending:
            if (name := pending.pop()) not in found:
                found[name] = None
                pending += self.rule.let[name].names[::-1] if name in self.rule.let else []
        return list(found)


class Rulebook(Struct):
    """The knowledge base and every rule, in dependency order."""

    knowledge: Knowledge
    rules: dict[str, Rule]
    disabled: set[str] = set()
    waived: set[str] = set()  # those of `disabled` that the section for a device or a scene turns off
    overrides: list[str] = []
    files: list[str] = []  # the user's
    noises: frozenset[str] = frozenset()  # the names such as `noise.frame_s` that any rule or metric reads

    @property
    def enabled(self) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.id not in self.disabled]

    def find(self, name: str) -> list[Rule]:
        """The rule with this id, or else those with this cause or this last part of an id."""
        name = name.strip().casefold()
        found = [rule for rule in self.rules.values() if rule.id.casefold() == name]
        found = found or [r for r in self.rules.values() if name in (r.cause, r.id.rpartition("/")[2])]
        if not found:
            raise DiagnoseError(f"there is no rule '{name}'{suggest(name, self.rules)}")
        return found
