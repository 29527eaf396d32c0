"""What both engines run: clauses without recursion over facts of the form (atom, region)."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from diagnose.measure.tree import CAPTURE, Neighbours

Link = Literal["same", "previous", "next", "capture", "any"]
Facts = dict[int, frozenset[int]]  # the regions in which each atom holds
Fired = tuple[int, Iterable[int]]  # an atom, and regions in which it was found to hold

_MAX_TERMS = 6  # durable-rules takes 16 patterns in a rule


class Term(NamedTuple):
    """Holds in a region if the atom holds in the linked one. "capture" and "any" look within its own stretch."""

    atom: int
    link: Link = "same"
    negated: bool = False  # only with the link "same"


class Clause(NamedTuple):
    head: int
    body: tuple[Term, ...]


def stretches_with(held: Iterable[int], regions: Neighbours) -> set[int]:
    """Where the link "any" finds one of these regions. The whole capture sees into all its stretches."""
    found = {regions.stretch[region] for region in held}
    return found | {CAPTURE} if found else found


class Engine(Protocol):
    name: str

    def fire(self, clauses: Sequence[Clause], facts: Facts, regions: Neighbours) -> Iterable[Fired]:
        """Each clause's head with regions in which its body holds. No clause depends on another."""


class Program:
    """Atoms are numbered as they are made, so a clause can only use earlier ones and there is no cycle."""

    def __init__(self, regions: Neighbours) -> None:
        self.regions = regions
        self.given: Facts = {}
        self._level: list[int] = []
        self._levels: list[list[Clause]] = []
        self._atoms: dict[object, int] = {}
        self.never, self.always = self.fact("never", []), self.fact("always", range(len(regions)))

    def fact(self, name: object, regions: Iterable[int]) -> int:
        """An atom that holds in these regions. Rules that test the same thing share it."""
        pattern = frozenset(regions)
        key = (name, pattern) if pattern else None
        if key not in self._atoms:
            self._atoms[key] = len(self._level)
            self.given[len(self._level)] = pattern
            self._level.append(0)
        return self._atoms[key]

    def all_of(self, terms: Iterable[Term]) -> int:
        body = [term for term in dict.fromkeys(terms) if self._settled(term) is not True]
        if any(self._settled(term) is False for term in body):
            return self.never
        while len(body) > _MAX_TERMS:
            body = [*body[_MAX_TERMS:], Term(self._derive([tuple(body[:_MAX_TERMS])]))]
        return self._derive([tuple(body)]) if body else self.always

    def any_of(self, terms: Iterable[Term]) -> int:
        options = [term for term in dict.fromkeys(terms) if self._settled(term) is not False]
        if any(self._settled(term) for term in options):
            return self.always
        return self._derive([(term,) for term in options]) if options else self.never

    def run(self, engine: Engine) -> Facts:
        facts = dict(self.given)
        for clauses in self._levels:
            derived: dict[int, set[int]] = {clause.head: set() for clause in clauses}
            for head, regions in engine.fire(clauses, facts, self.regions):
                derived[head].update(regions)
            facts.update((head, frozenset(regions)) for head, regions in derived.items())
        return facts

    def _settled(self, term: Term) -> bool | None:
        """A term's value where it is the same in every region whatever the engine finds."""
        if term.atom == self.never:
            return term.negated
        return not term.negated if term.atom == self.always and term.link == "same" else None

    def _derive(self, bodies: list[tuple[Term, ...]]) -> int:
        if len(bodies) == 1 and bodies[0] == (Term(bodies[0][0].atom),):
            return bodies[0][0].atom
        key = tuple(bodies)
        if key not in self._atoms:
            head = self._atoms[key] = len(self._level)
            level = max(self._level[term.atom] for body in bodies for term in body)
            self._level.append(level + 1)
            if level == len(self._levels):
                self._levels.append([])
            self._levels[level] += [Clause(head, body) for body in bodies]
        return self._atoms[key]
