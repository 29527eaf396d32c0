"""Builds the knowledge base from YAML documents. Later documents add to earlier ones and may override them."""

import keyword
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Any

from diagnose.errors import Place, Problem, suggest
from diagnose.formula.expression import RESERVED, Formula, FormulaError
from diagnose.knowledge.devices import gpu_key, tag_index
from diagnose.knowledge.frame_logs import check_frame_logs, load_frame_logs
from diagnose.knowledge.model import (
    CounterBlock,
    Derivation,
    Gpu,
    Knowledge,
    Metric,
    MetricExample,
    PassKind,
    Spelling,
    Timeline,
    Trait,
)
from diagnose.knowledge.traces import load_trace_sections
from diagnose.support import limits
from diagnose.support.documents import Entries, listed, place_of, placed
from diagnose.support.graphs import dependency_order, too_deep

_PLAIN_KEYS = (
    "title",
    "description",
    "unit",
    "aggregate",
    "minimum",
    "maximum",
    "per_row",
    "in_traces",
    "compare",
    "setting",
)
_MOST_HINTS = 60
_MEAN_UNITS = ("%", "x", "MHz", "GB/s", "GFLOPS", "fps", "flag", "share", "°C", "W", "Hz")


class KnowledgeLoader:
    def __init__(self, problems: list[Problem]) -> None:
        self.knowledge, self.problems = Knowledge(), problems
        self._references: list[tuple[Iterable[str], Place]] = []
        self._tags: Mapping[str, str] = {}

    def load(self, built_in: list[Entries], users: list[Entries]) -> Knowledge:
        for document in (*built_in, *users):
            for key in document.get("naming", {}):
                getattr(self.knowledge.naming, key).extend(word.casefold() for word in listed(document["naming"], key))
            self.knowledge.chips.update(document.get("chips", {}))
            words = document.get("everyday_words", {})
            self.knowledge.everyday_words.update({word.casefold(): listed(words, word) for word in words})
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
            if (tag := name if name in self.knowledge.gpus else self._tags.get(gpu_key(self.knowledge, name))) is None:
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

    def require_later(self, names: Iterable[str], place: Place) -> None:
        """Once all metrics have been loaded."""
        self._references.append((names, place))

    def checked_formula(self, source: Any, place: Place) -> Formula:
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
        gpu.capture_intro = entry.get("capture_intro", gpu.capture_intro)
        gpu.family = entry.get("family", gpu.family)
        gpu.essentials = listed(entry, "essentials") or gpu.essentials
        self._references.append((gpu.essentials, place_of(entry, "essentials")))
        gpu.counter_blocks = [CounterBlock(**block) for block in entry.get("counter_blocks", [])] or gpu.counter_blocks
        gpu.lacks += listed(entry, "lacks")
        self._references.append((gpu.lacks, place_of(entry, "lacks")))
        gpu.brands += (word.casefold() for word in listed(entry, "brands"))
        gpu.default_for += listed(entry, "default_for")
        gpu.shared, gpu.complete = entry.get("shared", gpu.shared), entry.get("complete", gpu.complete)
        gpu.names += map(str, listed(entry, "names"))
        gpu.constants.update(entry.get("constants", {}))
        self._references.append((entry.get("constants", {}), place_of(entry, "constants")))

    def _sections(self, document: Entries, from_user: bool) -> None:
        knowledge, tags = self.knowledge, self.tags(document, "applies_to")
        for section in ("counters", "levels", "metrics"):
            for name, entry in document.get(section, {}).items():
                metric = self._metric(name, entry, place_of(document[section], name), tags, from_user)
                if section == "levels":
                    metric.aggregate = entry.get("aggregate", "mean")
                metric.may_be_level &= metric.aggregate == "sum" and "aggregate" not in entry
        load_trace_sections(document, self)
        load_frame_logs(document, self)
        if "glossary" in document:
            knowledge.glossaries.append((tags, document["glossary"]))
        if "charts" in document:
            knowledge.charts.append((tags, self._charts(document["charts"])))
        if "timeline" in document:
            knowledge.timelines.append(self._timeline(document["timeline"], tags))
        for example in document.get("examples", []):
            self._references += [(example[key], place_of(example, key)) for key in ("given", "metrics")]
            gpu = example.get("gpu", tags[0] if tags else None)
            knowledge.examples.append(MetricExample(example["given"], example["metrics"], example.place, gpu))

    def _charts(self, node: Entries) -> Entries:
        for track in node.get("tracks", []):
            self._references.append((track["metrics"], track.place))
            self.checked_formula(track.get("hidden_when", "false"), track.place)
        named = [
            *(name for key, names in node.items() if key not in ("tracks", "roofline") for name in names),
            *node.get("roofline", {}).values(),
        ]
        self._references.append((named, node.place))
        return node

    def _timeline(self, node: Entries, tags: tuple[str, ...]) -> Timeline:
        def traits(key: str) -> list[Trait]:
            return [
                Trait(self.checked_formula(t["formula"], t.place), t["gap"], t.get("name", ""))
                for t in node.get(key, [])
            ]

        self._references.append((node.get("signals", []), node.place))
        kinds = [PassKind(k["id"], k["title"], self.checked_formula(k["when"], k.place)) for k in node.get("kinds", [])]
        return Timeline(tags, node.get("signals", []), kinds, traits("traits"), traits("phases"))

    def _metric(self, name: str, entry: Entries, place: Place, tags: tuple[str, ...], from_user: bool) -> Metric:
        if not (name.isidentifier() and name.isascii()) or name in RESERVED or keyword.iskeyword(name):
            self.problems.append(Problem(place, f"'{name}' cannot name a metric: use letters, digits and _"))
        metric = self.knowledge.find(name)
        if metric is None:
            metric = self.knowledge.metrics[name] = Metric(name, place, tags, title=name.replace("_", " "))
            metric.may_be_level = from_user
        elif from_user:
            self.knowledge.overrides.append(f"metric {name}: changed by {place}")
        metric.home += tuple(tag for tag in tags if metric.home and tag not in metric.home)
        if entry.get("unit") in _MEAN_UNITS or entry.get("setting") or {"weight", "named"} & entry.keys():
            metric.aggregate = "mean"
        for key in _PLAIN_KEYS:
            if key in entry:
                setattr(metric, key, entry[key])
        for key in ("weight", "valid"):
            if key in entry:
                setattr(metric, key, self.checked_formula(entry[key], place_of(entry, key)))
        self.knowledge.aliases.update(dict.fromkeys(listed(entry, "aliases"), metric.name))
        metric.named.update(entry.get("named", {}))
        for column in listed(entry, "columns"):
            metric.spellings += self._spellings(metric.name, column, tags)
        derivations = [self._derivation(item, at, tags) for item, at in placed(entry, "formula")]
        # A user's formula is tried before ours.
        metric.derivations = derivations + metric.derivations if from_user else metric.derivations + derivations
        return metric

    def _spellings(self, metric: str, column: Any, tags: tuple[str, ...]) -> list[Spelling]:
        if isinstance(column, str):
            return [Spelling(column, metric, only_on=tags)]
        only_on, implies = self.tags(column, "only_on") or tags, tuple(column.get("implies", {}).items())
        self._references.append((column.get("implies", {}), column.place))
        scale, capture = column.get("scale", 1), column.get("capture", False)
        return [Spelling(text, metric, scale, only_on, implies, capture) for text in listed(column, "names")]

    def _derivation(self, item: Any, place: Place, tags: tuple[str, ...]) -> Derivation:
        if not isinstance(item, Entries):
            return Derivation(self.checked_formula(item, place), place, tags)
        formula = self.checked_formula(item["value"], place)
        return Derivation(formula, place, self.tags(item, "applies_to") or tags, item.get("assumes", ""))

    def _check(self) -> None:
        for names, place in self._references:
            self.require(names, place)
        check_frame_logs(self)
        self._check_families()
        self._check_dependencies()

    def _check_families(self) -> None:
        knowledge = self.knowledge
        for gpu in knowledge.gpus.values():
            if gpu.family and gpu.family not in knowledge.gpus:
                gpu.family = self._tags.get(gpu_key(knowledge, gpu.family), gpu.family)
            if gpu.family and gpu.family not in knowledge.gpus:
                message = f"unknown family '{gpu.family}'{self.hint(gpu.family, knowledge.gpus)}"
                self.problems.append(Problem(gpu.place, message))
            elif gpu.family and knowledge.lineage(gpu.id)[-1].family == gpu.id:
                self.problems.append(Problem(gpu.place, f"the family of {gpu.id} leads back to itself"))

    def _check_dependencies(self) -> None:
        knowledge = self.knowledge
        needs = {name: _inputs(knowledge, metric) for name, metric in knowledge.metrics.items()}

        def report(cycle: list[str]) -> None:
            place = knowledge.metrics[cycle[0]].derivations[0].place
            self.problems.append(Problem(place, f"metrics form a cycle: {' -> '.join(cycle)}"))

        order = dependency_order(needs, report)
        for metric in map(knowledge.metrics.__getitem__, order):
            inherited = any(knowledge.metrics[name].comparative for name in needs[metric.name])
            metric.comparative = inherited or any(way.formula.compares for way in metric.derivations)
        for name in too_deep(order, needs, limits.METRIC_DEPTH):
            message = f"{name} is built on metrics more than {limits.METRIC_DEPTH} deep"
            self.problems.append(Problem(knowledge.metrics[name].place, message))


def _inputs(knowledge: Knowledge, metric: Metric) -> list[str]:
    names = (n for d in metric.derivations for n in d.formula.names if not n.startswith("measured."))
    return [other.name for name in names if (other := knowledge.find(name))]
