"""Runs rules over regions in three-valued logic.

Every condition becomes two atoms: it is certainly true, and it is possibly true. Unknown is possibly but not certainly.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import takewhile
from typing import NamedTuple, get_args

from diagnose.formula.functions import is_true
from diagnose.infer.program import Engine, Link, Program, Term
from diagnose.knowledge.table import MetricTable
from diagnose.measure.tree import CAPTURE, Neighbours
from diagnose.rulebook.model import Condition, Group, Reference, Rule, RuleScope, Test
from diagnose.support.arrays import Mask

# For a reference that the caller answers itself: the regions where it is certainly, and possibly, true.
Given = Callable[[Reference], tuple[Collection[int], Collection[int]] | None]
_LINKS: dict[str, Link] = {link: link for link in get_args(Link)}


class _Atoms(NamedTuple):
    certain: int
    possible: int


class Inference:
    """`rules` are in dependency order; `scopes` gives the regions in which the rules of each scope run."""

    def __init__(
        self,
        rules: Iterable[Rule],
        values: MetricTable,
        neighbours: Neighbours,
        scopes: Mapping[str, Collection[int]],
        engine: Engine,
        given: Given = lambda reference: None,
    ) -> None:
        self.values, self.neighbours, self.scopes, self._given = values, neighbours, scopes, given
        self.rules = {r.id: r for r in rules if r.scope in scopes and values.device.matches(r.applies_to)}
        self.lookups = {rule.id: RuleScope(rule, values) for rule in self.rules.values()}
        self._program = program = Program(neighbours)
        self._conditions: dict[Condition, _Atoms] = {}
        self._met: dict[str, _Atoms] = {}
        self._fired: dict[str, _Atoms] = {}
        self._nearly: dict[str, int] = {}
        self._suppressors: dict[str, list[Rule]] = {}
        for rule in self.rules.values():
            self._compile(rule)
            for other in rule.suppresses:
                self._suppressors.setdefault(other, []).append(rule)
        self._hiders = {
            name: {by.id: self._linked(rule, by, "same").certain for by in self._suppressors.get(name, [])}
            for name, rule in self.rules.items()
        }
        self._shown = {
            name: program.all_of([Term(self._fired[name].certain), *(Term(a, negated=True) for a in hiders.values())])
            for name, hiders in self._hiders.items()
        }
        for name, atom in self._nearly.items():
            silent = [self._fired[name].certain, *self._hiders[name].values()]
            self._nearly[name] = program.all_of([Term(atom), *(Term(a, negated=True) for a in silent)])
        self._facts = program.run(engine)

    def truth(self, condition: Condition, region: int) -> bool | None:
        return self._state(self._conditions[condition], region)

    def fired(self, rule: str, region: int) -> bool | None:
        return self._state(self._fired[rule], region) if rule in self._fired else False

    def fired_in(self, rule: str) -> list[int]:
        return sorted(self._facts[self._fired[rule].certain])

    def met_in(self, rule: str) -> list[int]:
        """Where `when` holds, whatever `unless` says."""
        return sorted(self._facts[self._met[rule].certain])

    def shown_in(self, rule: str) -> list[int]:
        return sorted(self._facts[self._shown[rule]])

    def nearly_in(self, rule: str) -> list[int]:
        """Where it is silent, but would be shown if one of its parameters moved by its `margin`."""
        return sorted(self._facts[self._nearly[rule]]) if rule in self._nearly else []

    def unknown_in(self, rule: str) -> list[int]:
        return sorted(self._facts[self._fired[rule].possible] - self._facts[self._fired[rule].certain])

    def suppressed_by(self, rule: str, region: int) -> list[str]:
        return [by for by, atom in self._hiders[rule].items() if region in self._facts[atom]]

    def suppressors(self, rule: str) -> list[Rule]:
        return self._suppressors.get(rule, [])

    def regions_behind(self, rule: Rule, reference: Reference, region: int) -> list[int]:
        """The regions that a reference looks at, seen from one region."""
        other = self.rules.get(reference.rule)
        return (
            [] if other is None or reference.link == "baseline" else self.seen_from(rule, other, region, reference.link)
        )

    def seen_from(self, rule: Rule, other: Rule, region: int, written: str = "same") -> list[int]:
        """The regions in which a rule looks for the other's findings."""
        link = _link(rule, other, written)
        stretch = self.neighbours.stretch
        if link == "any" or (
            link in ("same", "capture") and region == CAPTURE and other.scope != "comparison" == rule.scope
        ):
            return sorted(r for r in self.scopes[other.scope] if stretch[region] in (CAPTURE, stretch[r]))
        around = {"same": region, "previous": self.neighbours.previous[region], "next": self.neighbours.next[region]}
        return [found for found in [around.get(link, stretch[region])] if found in self.scopes[other.scope]]

    def _state(self, atoms: _Atoms, region: int) -> bool | None:
        if region in self._facts[atoms.certain]:
            return True
        return None if region in self._facts[atoms.possible] else False

    def _compile(self, rule: Rule) -> None:
        program = self._program
        scope = Term(program.fact(rule.scope, self.scopes[rule.scope]))
        for condition in (*rule.supported_by, *rule.note_when):
            self._condition(rule, condition)
        when = [self._condition(rule, condition) for condition in rule.when]
        # An `unless` that is unknown blocks nothing.
        clear = [Term(self._condition(rule, condition).certain, negated=True) for condition in rule.unless]
        met = _Atoms(*(program.all_of([*map(Term, side), scope]) for side in zip(*when, strict=True)))
        self._met[rule.id] = met
        self._fired[rule.id] = _Atoms(*(program.all_of([Term(atom), *clear]) for atom in met))
        if rule.margin and rule.parameters:
            near = list(takewhile(program.never.__ne__, (self._near(rule, condition) for condition in rule.when)))
            if len(near) == len(when) and near != [atoms.certain for atoms in when]:
                self._nearly[rule.id] = program.all_of([*map(Term, near), scope, *clear])

    def _near(self, rule: Rule, condition: Condition) -> int:
        """The condition with each parameter moved either way in turn."""
        certain = self._conditions[condition].certain
        if isinstance(condition, Group) and condition.kind != "not":
            join = self._program.any_of if condition.kind == "any" else self._program.all_of
            return join(Term(self._near(rule, part)) for part in condition.parts)
        if not isinstance(condition, Test) or len(self._program.given[certain]) == len(self.neighbours):
            return certain
        held = set(self._program.given[certain])
        for scope in self.lookups[rule.id].shifted(condition.formula.names):
            held.update(self._regions_where(is_true(condition.formula(scope))))
        return self._program.fact(condition.formula.text, held)

    def _condition(self, rule: Rule, condition: Condition) -> _Atoms:
        program = self._program
        match condition:
            case Test(formula=formula):
                truth = formula(self.lookups[rule.id])
                sides = map(self._regions_where, (is_true(truth), truth != 0))
                atoms = _Atoms(*(program.fact(formula.text, regions) for regions in sides))
            case Reference(rule=name, link=link):
                if (answer := self._given(condition)) is not None:
                    atoms = _Atoms(*(program.fact((name, link), regions) for regions in answer))
                elif name in self._fired and link != "baseline":
                    atoms = self._linked(rule, self.rules[name], link)
                else:  # disabled, or for another GPU
                    atoms = _Atoms(program.never, program.never)
            case Group(kind=kind, parts=parts):
                certain, possible = zip(*(self._condition(rule, part) for part in parts), strict=True)
                if kind == "not":
                    atoms = _Atoms(*(program.all_of(Term(a, negated=True) for a in s) for s in (possible, certain)))
                else:
                    join = program.any_of if kind == "any" else program.all_of
                    atoms = _Atoms(join(map(Term, certain)), join(map(Term, possible)))
        self._conditions[condition] = atoms
        return atoms

    def _regions_where(self, holds: Mask) -> Iterable[int]:
        return holds.nonzero()[0].tolist() if holds.ndim else range(len(self.neighbours) if holds else 0)

    def _linked(self, rule: Rule, other: Rule, written: str) -> _Atoms:
        program, link = self._program, _link(rule, other, written)
        atoms = [program.all_of([Term(atom, link)]) for atom in self._fired[other.id]]
        if link in ("same", "capture") and rule.scope == "comparison" != other.scope:
            whole = Term(program.fact("capture", [CAPTURE]))
            anywhere = (program.all_of([whole, Term(atom, "any")]) for atom in self._fired[other.id])
            atoms = [program.any_of(map(Term, pair)) for pair in zip(atoms, anywhere, strict=True)]
        return _Atoms(*atoms)


def _link(rule: Rule, other: Rule, written: str) -> Link:
    """A region sees the whole capture's findings, and the whole capture sees those of any region."""
    if other.scope == "capture":
        return "capture"
    if other.scope == "region" and (written == "capture" or (written == "same" and rule.scope == "capture")):
        return "any"
    return _LINKS.get(written, "same")
