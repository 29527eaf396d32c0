"""The plain evaluator: the reference for the durable-rules adapter, and the engine where that is not installed."""

from collections.abc import Iterator, Sequence

from diagnose.infer.program import Clause, Facts, Fired, Term, stretches_with
from diagnose.measure.tree import Neighbours


class PlainEngine:
    name = "plain"

    def fire(self, clauses: Sequence[Clause], facts: Facts, regions: Neighbours) -> Iterator[Fired]:
        everywhere = frozenset(range(len(regions)))

        def holds_in(term: Term) -> frozenset[int]:
            held = facts[term.atom]
            if term.link == "same":
                return everywhere - held if term.negated else held
            linked = {"previous": regions.previous, "next": regions.next}.get(term.link, regions.stretch)
            found = stretches_with(held, regions) if term.link == "any" else held
            return frozenset(region for region in everywhere if linked[region] in found)

        return ((clause.head, everywhere.intersection(*map(holds_in, clause.body))) for clause in clauses)
