"""The adapter to durable-rules 2.0.28, which ordinary input can crash or mislead. It is sent only a safe subset:

- small integers, compared for equality, asserted one fact at a time, and only facts that a pattern consumes;
- small rulesets: a fact may match no more than 64 patterns, and with few terms many regions look alike;
- joins that end with a term that is always true, since a false last term reads past an array;
- no `$or`, which fires once for each true branch: alternatives are separate clauses;
- no `none`, whose result depends on the order of facts: a negated term has its own "absent" facts;
- no join without a key, which takes time for every pair of facts: "any" has one fact for each stretch;
- a heartbeat rule, since deleting the state of a ruleset that never fired frees a wild pointer;
- a private host without timer threads.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

import durable_rules_engine
from durable.engine import Host

from diagnose.infer.program import Clause, Facts, Fired, Term, stretches_with
from diagnose.measure.tree import Neighbours

_MAX_PATTERNS = 12
_HEARTBEAT, _REGION, _FIRST_KIND = 0, 1, 2
_JOINS = {"same": "reg", "previous": "prev", "next": "next", "capture": "cap", "any": "cap"}
_PLACES = ("reg", "prev", "next", "cap")
_RULESETS_REMEMBERED = 4096
_Body = tuple[tuple[int, str], ...]  # each term's kind of fact, and the place at which it must hold


class _ThreadlessHost(Host):  # type: ignore[misc]
    def _run(self) -> None:
        """The base class starts two timer threads here that never end."""


class DurableEngine:
    name = "durable-rules"

    def fire(self, clauses: Sequence[Clause], facts: Facts, regions: Neighbours) -> Iterator[Fired]:
        # A clause with a term that holds nowhere cannot fire, so it is not worth sending.
        live = [clause for clause in clauses if all(term.negated or facts[term.atom] for term in clause.body)]
        for local in (True, False):
            batch: list[Clause] = []
            for clause in (c for c in live if _is_local(c) == local):
                if batch and sum(len(c.body) + 1 for c in (*batch, clause)) > _MAX_PATTERNS:
                    yield from _fire_batch(batch, facts, regions)
                    batch = []
                batch.append(clause)
            if batch:
                yield from _fire_batch(batch, facts, regions)


def _is_local(clause: Clause) -> bool:
    return all(term.link == "same" for term in clause.body)


def _fire_batch(clauses: list[Clause], facts: Facts, regions: Neighbours) -> Iterator[Fired]:
    terms = dict.fromkeys(_unlinked(term) for clause in clauses for term in clause.body)
    kinds = {term: kind for kind, term in enumerate(terms, _FIRST_KIND)}
    local = _is_local(clauses[0])
    everywhere = frozenset(range(len(regions)))
    held = {term: _holders(term, facts, regions, everywhere) for term in kinds}
    links = {term.link for clause in clauses for term in clause.body}
    places = {"reg": range(len(regions)), "prev": regions.previous, "next": regions.next, "cap": regions.stretch}
    afar = sorted({_JOINS[link] for link in links - {"same"}})
    # Regions with the same facts, and the same regions at the end of their links, reach the same conclusions.
    alike: dict[object, list[int]] = {}
    columns = [
        *(map(holders.__contains__, places["reg"]) for holders in held.values()),
        *(places[name] for name in afar),
    ]
    for region, key in enumerate(zip(*columns, strict=True)):
        alike.setdefault(key, []).append(region)
    stands_for = {members[0]: members for members in alike.values()}
    messages = []
    for region in sorted(everywhere & {places[name][region] for name in ("reg", *afar) for region in stands_for}):
        own = [kind for term, kind in kinds.items() if region in held[term]]
        own += [_REGION] if region in stands_for and not local else []
        messages += [(kind, *(places[name][region] for name in _PLACES)) for kind in own]
    bodies = tuple(tuple((kinds[_unlinked(term)], _JOINS[term.link]) for term in clause.body) for clause in clauses)
    fired = _fired(bodies, local, tuple(messages))
    return ((clauses[number].head, stands_for[region]) for number, region in fired)


@lru_cache(_RULESETS_REMEMBERED)
def _fired(bodies: tuple[_Body, ...], local: bool, messages: tuple[tuple[int, ...], ...]) -> set[tuple[int, int]]:
    """The number of each body that holds, with the region. The captures of a batch ask much the same again."""
    fired: set[tuple[int, int]] = set()
    definition = {f"r{n}": _rule(body, local, _recorder(n, fired)) for n, body in enumerate(bodies)}
    _run(definition, [dict(zip(("k", *_PLACES), message, strict=True), one=1) for message in messages])
    return fired


def _holders(term: Term, facts: Facts, regions: Neighbours, everywhere: frozenset[int]) -> Collection[int]:
    if term.link == "any":
        return stretches_with(facts[term.atom], regions)
    return everywhere - facts[term.atom] if term.negated else facts[term.atom]


def _unlinked(term: Term) -> Term:
    """The facts that a term is matched against."""
    return Term(term.atom, "any" if term.link == "any" else "same", term.negated)


def _recorder(number: int, fired: set[tuple[int, int]]) -> Callable[[Any], None]:
    # A closure of one argument: durable-rules treats a second, even a default, as an asynchronous action.
    return lambda context: fired.add((number, context.p0.reg))


def _rule(body: _Body, local: bool, action: Callable[[Any], None]) -> dict[str, Any]:
    anchor, joined = (body[0][0], body[1:]) if local else (_REGION, body)
    patterns: list[dict[str, Any]] = [{"p0": {"k": anchor}}]
    for position, (kind, place) in enumerate(joined, 1):
        patterns.append({f"p{position}": {"$and": [{"k": kind}, {"reg": {"p0": place}}, {"one": {"p0": "one"}}]}})
    return {"all": patterns, "dist": 0, "run": action}


def _run(definition: dict[str, Any], messages: list[dict[str, int]]) -> None:
    definition["heartbeat"] = {"all": [{"p0": {"k": _HEARTBEAT}}], "run": lambda context: None}
    host = _ThreadlessHost()
    host.set_rulesets({"diagnose": definition})
    ids = count(1)
    host.assert_fact("diagnose", {"id": next(ids), "k": _HEARTBEAT})
    try:
        for message in messages:
            host.assert_fact("diagnose", {"id": next(ids), **message})
        if failure := host.get_state("diagnose").get("exception"):
            raise RuntimeError(f"durable-rules failed: {failure}")
    finally:
        host.delete_state("diagnose")
        durable_rules_engine.delete_ruleset(host.get_ruleset("diagnose")._handle)
