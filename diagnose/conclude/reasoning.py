"""Why a rule did or did not fire: its conditions with their values, and the counters that it lacked."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from diagnose.conclude.evidence import Citation, citations
from diagnose.conclude.missing import MissingCounters
from diagnose.conclude.quoting import Quoting
from diagnose.diagnosis import Check, Evidence
from diagnose.infer.inference import Inference
from diagnose.rulebook.model import Condition, Group, Reference, Rule, Test, leaves
from diagnose.support.units import listing, with_unit

_SECTIONS = ("when", "supported_by", "unless", "note_when")


class Reasoning(Quoting):
    def __init__(
        self, inference: Inference, region_names: Sequence[str], words: Sequence[Mapping[str, str]] = ()
    ) -> None:
        super().__init__(inference, region_names, words)
        self.absent = MissingCounters(inference.values)
        self._cited: dict[Test, list[Citation]] = {}
        self._tested: dict[Condition, list[str]] = {}
        self._missing: dict[tuple[str, int], list[str]] = {}

    def shown_values(self, rule: Rule, test: Test, region: int) -> str:
        """With more digits where the usual ones would make a false condition look true, or a true one false."""
        amounts = {name: self.amount(rule, name, region) for name in test.formula.names}

        def truth_with(values: Mapping[str, float]) -> str:
            return str(float(test.formula(lambda name: np.float64(values[name]))))

        def looks_right(digits: int) -> bool:
            rounded = {n: a if n in rule.parameters else float(f"{a:.{digits}g}") for n, a in amounts.items()}
            return truth_with(rounded) == truth_with(amounts)

        digits = next((digits for digits in range(2, 17) if looks_right(digits) and looks_right(digits + 1)), 17)
        shown = {name: amount for name, amount in amounts.items() if name not in rule.parameters}
        return ", ".join(
            f"{n} = {a if digits == 2 else with_unit(a, a.unit, max(3, digits))}" for n, a in shown.items()
        )

    def checks(self, rule: Rule, region: int) -> list[Check]:
        def walk(section: str, condition: Condition, depth: int) -> Iterator[Check]:
            truth = self.inference.truth(condition, region)
            if isinstance(condition, Group):
                yield Check(section, depth, condition.label, truth, "", [])
                for part in condition.parts:
                    yield from walk(section, part, depth + 1)
            else:
                values = self.shown_values(rule, condition, region) if isinstance(condition, Test) else ""
                missing = self.lacking(rule, [condition], region)
                yield Check(section, depth, self.stated(rule, condition), truth, values, missing)

        return [check for s in _SECTIONS for condition in getattr(rule, s) for check in walk(s, condition, 0)]

    def lacking(self, rule: Rule, conditions: Sequence[Condition], region: int, depth: int = 0) -> list[str]:
        """The counters whose absence leaves any of these conditions unknown."""
        inference, missing = self.inference, list[str]()
        for condition in conditions:
            if inference.truth(condition, region) is not None:
                continue
            if isinstance(condition, Group):
                missing += self.lacking(rule, condition.parts, region, depth)
            elif isinstance(condition, Test):
                for name in inference.lookups[rule.id].culprits(condition.formula, region):
                    missing += self.absent.behind(name)
            elif depth < 20:
                other = inference.rules.get(condition.rule)
                for there in inference.regions_behind(rule, condition, region) if other else []:
                    if other and inference.fired(other.id, there) is None:
                        missing += self.needed_by(other, there, depth + 1)
        return list(dict.fromkeys(missing))

    def needed_by(self, rule: Rule, region: int, depth: int = 0) -> list[str]:
        """The counters without which it is unknown whether a rule fires."""
        if (rule.id, region) not in self._missing:
            self._missing[rule.id, region] = self.lacking(rule, rule.when, region, depth)
        return self._missing[rule.id, region]

    def grounds(self, rule: Rule, region: int) -> tuple[list[Evidence], list[str]]:
        """The evidence for a finding, that of the helpers it rests on included, and the chain of rules behind it."""
        inference = self.inference
        evidence: dict[str, Evidence] = {}
        chain, pending = {rule.id: None}, [(rule, region)]
        for current, place in pending:
            for leaf in self._true_leaves([*current.when, *current.supported_by], place, current.when):
                if isinstance(leaf, Reference) and leaf.rule not in chain:
                    chain[leaf.rule] = None
                    behind = [
                        r for r in inference.regions_behind(current, leaf, place) if inference.fired(leaf.rule, r)
                    ]
                    pending += [(inference.rules[leaf.rule], there) for there in behind[:1]]
                elif isinstance(leaf, Test) and (current is rule or (current.role == "helper" and place == region)):
                    self._add_evidence(evidence, current, leaf, place)
        return list(evidence.values()), list(chain)[::-1]

    def _true_leaves(
        self, conditions: Sequence[Condition], region: int, near: Sequence[Condition] = ()
    ) -> Iterator[Test | Reference]:
        for condition in conditions:
            # In a borderline finding, the test that falls just short is its evidence.
            if self.inference.truth(condition, region) or condition in near:
                if not isinstance(condition, Group):
                    yield condition
                elif condition.kind != "not":
                    yield from self._true_leaves(condition.parts, region)

    def _add_evidence(self, evidence: dict[str, Evidence], rule: Rule, test: Test, region: int) -> None:
        if test not in self._cited:
            self._cited[test] = list(citations(self, rule, test))
        for cited in self._cited[test]:
            if cited.name not in evidence and (item := cited.at(region)):
                evidence[cited.name] = item

    def _metrics_tested(self, rule: Rule, condition: Condition) -> list[str]:
        if condition not in self._tested:
            used = (name for leaf in leaves([condition]) if isinstance(leaf, Test) for name in leaf.formula.names)
            self._tested[condition] = self.inference.lookups[rule.id].metrics_behind(used)
        return self._tested[condition]

    def refutation(self, rule: Rule, region: int) -> str:
        """Why a rule stayed silent, in its own words if it has them."""
        if rule.ruled_out:
            return self.text(rule, rule.ruled_out, region)
        failed = next((c for c in rule.when if self.inference.truth(c, region) is False), None)
        blocker = failed or next(c for c in rule.unless if self.inference.truth(c, region))
        if isinstance(blocker, Reference) and not failed:
            return f"The figures fit this better: {self._title(blocker)}."
        said = self.in_words(rule, blocker, region)
        return f"{said[:1].upper()}{said[1:]}."

    def titles(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(metric.title for name in names if (metric := self.knowledge.find(name))))

    def has_figures(self, rule: Rule, condition: Condition, region: int) -> bool:
        """False where every metric that a condition tests is unknown, so that only its defaults decide it."""
        names = self._metrics_tested(rule, condition)
        return not names or any(not math.isnan(self.amount(rule, name, region)) for name in names)

    def in_words(self, rule: Rule, condition: Condition, region: int) -> str:
        """Why a condition does not back its rule, without its formula."""
        if isinstance(condition, Reference):
            state = "not checked" if self.inference.truth(condition, region) is None else "not found"
            return f"{state}: {self._title(condition)}"
        tests = [leaf for leaf in leaves([condition]) if isinstance(leaf, Test)]
        if not tests:
            return self.in_words(rule, next(leaves([condition])), region)
        names = self._metrics_tested(rule, condition)
        amounts = {name: self.amount(rule, name, region) for name in names}
        unknown = [name for name, amount in amounts.items() if math.isnan(amount)]
        asks_known = any("known(" in test.formula.text for test in tests)
        if unknown and (asks_known or self.inference.truth(condition, region) is None or len(unknown) == len(names)):
            return f"not measured: {listing(self.titles(unknown))}"
        figures = [f"{self.titles([name])[0]} {amount}" for name, amount in amounts.items() if name not in unknown]
        return f"the figures do not bear it out{': ' if figures else ''}{listing(figures, most=3)}"

    def _title(self, reference: Reference) -> str:
        other = self.inference.rules.get(reference.rule)
        title = other.title[:1].lower() + other.title[1:] if other else reference.rule
        return title + (f" (in the {reference.link} pass)" if reference.link in ("previous", "next") else "")
