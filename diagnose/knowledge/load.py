"""Builds the knowledge base from YAML documents. Later documents add to earlier ones and may override them."""

import keyword
from collections.abc import Collection, Iterable
from itertools import chain
from typing import Any

from diagnose import limits
from diagnose.documents import Entries, listed, place_of, placed
from diagnose.errors import Place, Problem, suggest
from diagnose.formula import RESERVED, Formula, FormulaError
from diagnose.graphs import dependency_order, too_deep
from diagnose.knowledge.devices import gpu_key, tag_index
from diagnose.knowledge.model import Derivation, Gpu, Knowledge, Metric, PassKind, Spelling, Trait

_PLAIN_KEYS = ("title", "description", "unit", "aggregate", "minimum", "maximum", "per_row", "compare", "setting")
_MOST_HINTS = 60
_MEAN_UNITS = ("%", "x", "MHz", "GB/s", "GFLOPS", "fps", "flag", "share")


class KnowledgeLoader:
    def __init__(self, problems: list[Problem]) -> None:
        self.knowledge, self.problems = Knowledge(), problems
        self._references: list[tuple[Iterable[str], Place]] = []
        self._tags: dict[str, str] = {}

    def load(self, built_in: list[Entries], users: list[Entries]) -> Knowledge:
        for document in (*built_in, *users):
            for name, entry in (*document.get("families", {}).items(), *document.get("gpus", {}).items()):
                self._gpu(name, entry, name in document.get("families", {}))
        self._tags = tag_index(self.knowledge)
        for document in built_in:
            self._sections(document, from_user=False)
        for document in users:
            self._sections(document, from_user=True)
        self._check()
        return self.knowledge

    def formula(self, source: Any, place: Place) -> Formula:
        try:
            return Formula(source)
        except FormulaError as error:
            self.problems.append(Problem(place, str(error)))
            return Formula("unknown")

    def hint(self, word: str, choices: Iterable[str]) -> str:
        """Finding a close name is slow, so a file of nothing but errors gets hints for its first ones only."""
        return suggest(word, choices) if len(self.problems) < _MOST_HINTS else ""

    def tags(self, node: Entries, key: str) -> tuple[str, ...]:
        """The ids of the GPUs and families that a key names."""
        found = []
        for name, place in placed(node, key):
            if (tag := name if name in self.knowledge.gpus else self._tags.get(gpu_key(name))) is None:
                self.problems.append(
                    Problem(place, f"unknown GPU or family '{name}'{self.hint(name, self.knowledge.gpus)}")
                )
            found.append(tag or name)
        return tuple(found)

    def require(self, names: Iterable[str], place: Place, extra: Collection[str] = ()) -> None:
        """Reports each name that is neither a metric nor one of `extra`."""
        for name in names:
            if name not in extra and not self.knowledge.find(name):
                hint = self.hint(name.rpartition(".")[2], chain(self.knowledge.metrics, extra))
                self.problems.append(Problem(place, f"unknown metric '{name}'{hint}"))

    def _checked_formula(self, source: Any, place: Place) -> Formula:
        formula = self.formula(source, place)
        self._references.append((formula.names, place))
        return formula

    def _gpu(self, name: str, entry: Entries, is_family: bool) -> None:
        known = self.knowledge.gpus
        same = name if name in known else next((g for g in known if g.casefold() == name.casefold()), None)
        if same:
            self.knowledge.overrides.append(f"GPU {known[same].title}: changed by {entry.place}")
        gpu = known.setdefault(same or name, Gpu(name, entry.place, name, is_family=is_family))
        gpu.title, gpu.capture = entry.get("title", gpu.title), entry.get("capture", gpu.capture)
        gpu.family = entry.get("family", gpu.family)
        gpu.essentials = listed(entry, "essentials") or gpu.essentials
        self._references.append((gpu.essentials, place_of(entry, "essentials")))
        gpu.names += map(str, listed(entry, "names"))
        gpu.constants.update(entry.get("constants", {}))
        self._references.append((entry.get("constants", {}), place_of(entry, "constants")))

    def _sections(self, document: Entries, from_user: bool) -> None:
        knowledge, tags = self.knowledge, self.tags(document, "applies_to")
        for section in ("counters", "metrics"):
            for name, entry in document.get(section, {}).items():
                self._metric(name, entry, place_of(document[section], name), tags, from_user)
        knowledge.glossary.update(document.get("glossary", {}))
        knowledge.charts.update(document.get("charts", {}))
        if timeline := document.get("timeline"):
            knowledge.signals = timeline["signals"]
            self._references.append((knowledge.signals, timeline.place))
            knowledge.pass_kinds = [
                PassKind(k["id"], k["title"], self._checked_formula(k["when"], k.place)) for k in timeline["kinds"]
            ]
            knowledge.traits = [
                Trait(self._checked_formula(t["formula"], t.place), t["gap"], t["name"]) for t in timeline["traits"]
            ]

    def _metric(self, name: str, entry: Entries, place: Place, tags: tuple[str, ...], from_user: bool) -> None:
        if not (name.isidentifier() and name.isascii()) or name in RESERVED or keyword.iskeyword(name):
            self.problems.append(Problem(place, f"'{name}' cannot name a metric: use letters, digits and _"))
        metric = self.knowledge.find(name)
        if metric is None:
            metric = self.knowledge.metrics[name] = Metric(name, place, tags, title=name.replace("_", " "))
        elif from_user:
            self.knowledge.overrides.append(f"metric {name}: changed by {place}")
        if entry.get("unit") in _MEAN_UNITS or entry.get("setting") or "weight" in entry:
            metric.aggregate = "mean"
        for key in _PLAIN_KEYS:
            if key in entry:
                setattr(metric, key, entry[key])
        for key in ("weight", "valid"):
            if key in entry:
                setattr(metric, key, self._checked_formula(entry[key], place_of(entry, key)))
        self.knowledge.aliases.update(dict.fromkeys(listed(entry, "aliases"), metric.name))
        for column in listed(entry, "columns"):
            metric.spellings += self._spellings(metric.name, column, tags)
        derivations = [self._derivation(item, at, tags) for item, at in placed(entry, "formula")]
        # A user's formula is tried before ours.
        metric.derivations = derivations + metric.derivations if from_user else metric.derivations + derivations

    def _spellings(self, metric: str, column: Any, tags: tuple[str, ...]) -> list[Spelling]:
        if isinstance(column, str):
            return [Spelling(column, metric, only_on=tags)]
        only_on, implies = self.tags(column, "only_on") or tags, tuple(column.get("implies", {}).items())
        self._references.append((column.get("implies", {}), column.place))
        scale, capture = column.get("scale", 1), column.get("capture", False)
        return [Spelling(text, metric, scale, only_on, implies, capture) for text in listed(column, "names")]

    def _derivation(self, item: Any, place: Place, tags: tuple[str, ...]) -> Derivation:
        if not isinstance(item, Entries):
            return Derivation(self._checked_formula(item, place), place, tags)
        formula = self._checked_formula(item["value"], place)
        return Derivation(formula, place, self.tags(item, "applies_to") or tags, item.get("assumes", ""))

    def _check(self) -> None:
        knowledge = self.knowledge
        for names, place in self._references:
            self.require(names, place)
        for gpu in knowledge.gpus.values():
            if gpu.family and gpu.family not in knowledge.gpus:
                gpu.family = self._tags.get(gpu_key(gpu.family), gpu.family)
            if gpu.family and gpu.family not in knowledge.gpus:
                message = f"unknown family '{gpu.family}'{self.hint(gpu.family, knowledge.gpus)}"
                self.problems.append(Problem(gpu.place, message))
            elif gpu.family and knowledge.lineage(gpu.id)[-1].family == gpu.id:
                self.problems.append(Problem(gpu.place, f"the family of {gpu.id} leads back to itself"))
        needs = {name: _inputs(knowledge, metric) for name, metric in knowledge.metrics.items()}

        def report(cycle: list[str]) -> None:
            place = knowledge.metrics[cycle[0]].derivations[0].place
            self.problems.append(Problem(place, f"metrics form a cycle: {' -> '.join(cycle)}"))

        for name in too_deep(dependency_order(needs, report), needs, limits.METRIC_DEPTH):
            message = f"{name} is built on metrics more than {limits.METRIC_DEPTH} deep"
            self.problems.append(Problem(knowledge.metrics[name].place, message))


def _inputs(knowledge: Knowledge, metric: Metric) -> list[str]:
    names = (n for d in metric.derivations for n in d.formula.names if not n.startswith("measured."))
    return [other.name for name in names if (other := knowledge.find(name))]
