"""Writes one finding: its severity, confidence, gain, evidence and text."""

import math
from collections.abc import Iterator, Sequence

from diagnose.conclude.reasoning import Reasoning
from diagnose.diagnosis import CONFIDENCES, Confidence, Finding, RuledOut
from diagnose.rulebook.model import Reference, Rule
from diagnose.support.units import listing

# Below these a finding is a note: the gain to its region, and its region's share of the time.
WORTHWHILE_SPEEDUP = 1.1
WORTHWHILE_SHARE = 0.001


class FindingWriter:
    def __init__(self, reasoning: Reasoning, region_ids: Sequence[str], shares: Sequence[float | None]) -> None:
        self.reasoning, self.inference = reasoning, reasoning.inference
        self.region_ids, self.shares = region_ids, shares

    def write(self, rule: Rule, region: int, *, borderline: bool = False) -> Finding:
        reasoning, share = self.reasoning, self.shares[region]
        estimate = self.inference.lookups[rule.id].at("speedup", region) if "speedup" in rule.let else math.nan
        speedup = round(max(estimate, 1.0), 3) if math.isfinite(estimate) else None
        minor = (
            (speedup is not None and speedup < WORTHWHILE_SPEEDUP)
            or (share is not None and self.inference.values.at("time_share", region) < WORTHWHILE_SHARE)
            or borderline
            or any(self.inference.truth(condition, region) for condition in rule.note_when)
        )
        evidence, chain = reasoning.grounds(rule, region)
        unchecked = self._unchecked_causes(rule, region)
        doubts = [*self._doubts(rule, region, unchecked), *["it falls just short of the rule's threshold"] * borderline]
        advice = (reasoning.text(rule, line, region) for line in rule.advice)
        return Finding(
            rule=rule.id,
            cause=rule.cause,
            region=self.region_ids[region],
            severity="note" if minor else rule.severity,
            confidence=_confidence(rule, len(doubts)),
            speedup=speedup,
            title=reasoning.text(rule, rule.title, region),
            explanation=reasoning.text(rule, rule.explanation, region),
            advice=[line for line in advice if line],
            evidence=evidence,
            role=rule.role,
            ceiling=rule.ceiling,
            time_saved=None if speedup is None or share is None else round(share * (1 - 1 / speedup), 6),
            confirm=reasoning.text(rule, rule.confirm, region),
            verdict="" if borderline else reasoning.text(rule, rule.verdict, region),
            chain=chain,
            doubts=list(dict.fromkeys(doubts)),
            ruled_out=list(self._rivals(rule, region, [by.id for by in unchecked])),
            basis=rule.basis,
            sources=list(rule.sources),
            outcome=None if borderline else rule.outcome,
            borderline=borderline,
            fix=reasoning.text(rule, rule.fix, region),
            claims=list(rule.claims),
        )

    def _unchecked_causes(self, rule: Rule, region: int) -> list[Rule]:
        """Those that it may only be a symptom of, and that another capture could settle."""
        causes = []
        for by in self.inference.suppressors(rule.id):
            if by.role in ("why", "helper") and by.cause != rule.cause:
                places = self.inference.seen_from(rule, by, region)
                unknown = [place for place in places if self.inference.fired(by.id, place) is None]
                if unknown and (rule.role == "limit" or self._is_settled_later(by, unknown[0])):
                    causes.append(by)
        return causes

    def _is_settled_later(self, rule: Rule, region: int) -> bool:
        reasoning, partial = self.reasoning, self.inference.values.partial
        is_obtainable = any(map(reasoning.absent.obtainable, reasoning.needed_by(rule, region)))
        return is_obtainable or bool(partial and rule.names & partial)

    def _doubts(self, rule: Rule, region: int, unchecked: Sequence[Rule]) -> Iterator[str]:
        reasoning, truth = self.reasoning, self.inference.truth
        if causes := dict.fromkeys(by.cause for by in unchecked):
            yield f"not ruled out: {listing(list(causes))}"
        for condition in (*rule.supported_by, *rule.unless):
            if truth(condition, region) is None or (condition in rule.supported_by and not truth(condition, region)):
                yield reasoning.in_words(rule, condition, region)

    def _rivals(self, rule: Rule, region: int, unchecked: Sequence[str]) -> Iterator[RuledOut]:
        inference, reasoning = self.inference, self.reasoning
        blockers = [c.rule for c in rule.unless if isinstance(c, Reference) and c.link == "same"]
        for name in dict.fromkeys([*rule.rivals, *blockers, *unchecked]):
            rival = inference.rules.get(name)
            if rival is None or (rival.role in ("helper", "where") and name not in (*rule.rivals, *unchecked)):
                continue
            places = inference.seen_from(rule, rival, region)
            states = [inference.fired(name, place) for place in places]
            if not places or any(states):
                continue
            if None in states:
                titles = reasoning.titles(reasoning.needed_by(rival, places[states.index(None)]))
                reason = f"It could not be checked without {listing(titles, most=3) or 'more counters'}."
            else:
                reason = reasoning.refutation(rival, places[0])
            title = reasoning.text(rival, rival.title, places[0])
            yield RuledOut(name, rival.cause, title, reason, None not in states, may_explain=name in unchecked)


def _confidence(rule: Rule, doubts: int) -> Confidence:
    """One doubt makes it medium. Two or more make it low, unless most of the rule's checks still agree."""
    checks = len(rule.supported_by) + len(rule.unless)
    level = 0 if not doubts else 1 if doubts == 1 or 2 * doubts <= checks else 2
    return CONFIDENCES[max(level, CONFIDENCES.index(rule.confidence))]
