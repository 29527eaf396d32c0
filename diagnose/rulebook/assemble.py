"""Reads and checks the built-in rules and knowledge and the user's files, and makes one `Rulebook` of them."""

from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from diagnose.errors import Place, Problem, RulebookError
from diagnose.knowledge.levels import keep_totals
from diagnose.knowledge.load import KnowledgeLoader
from diagnose.rulebook import schema
from diagnose.rulebook.build import RuleBuilder, check_text
from diagnose.rulebook.model import Rule, Rulebook, Test, leaves
from diagnose.rulebook.project import Project
from diagnose.rulebook.schema_terms import Schema
from diagnose.rulebook.tuning import check_section
from diagnose.support import limits
from diagnose.support.cache import cached
from diagnose.support.documents import Entries, Items, place_of, placed, size_of, yaml_files
from diagnose.support.graphs import dependency_order, too_deep
from diagnose.support.resources import BUILT_IN_FOLDERS, data_folder
from diagnose.support.yaml_loader import read_built_in, read_documents

_KNOWLEDGE_KEYS = schema.KNOWLEDGE["properties"].keys() - schema.RULE["properties"].keys()


class Assembler:
    def __init__(self, project: Project, strict: bool) -> None:
        self.project, self.strict = project, strict
        self.problems = list(project.problems)
        self.knowledge = KnowledgeLoader(self.problems)
        self.documents: dict[bool, list[Entries]] = {True: [], False: []}  # by whether they are built in
        self.rule_nodes: list[tuple[Entries, bool]] = []

    def assemble(self, theirs: list[Path], named: list[Path]) -> Rulebook:
        ours, problems = cached(f"built-in files {self.strict}", [], partial(_built_in_documents, examples=self.strict))
        self.problems += problems
        for place, document in ours:
            self._sort(document, place, built_in=True)
        for file in theirs:
            self._read_user_file(file, is_named=file in named)
        if document := self.project.document:
            self.documents[False].append(document)
            for rule, place in placed(document, "rules"):
                if not isinstance(rule, str):
                    self._rule_node(rule, place, built_in=False)
        knowledge = self.knowledge.load(self.documents[True], self.documents[False])
        self._check_knowledge_texts()
        book = Rulebook(knowledge, self._rules(), overrides=list(knowledge.overrides), files=[*map(str, theirs)])
        for section in self.project.all_sections:
            check_section(book, section.entries, self.knowledge)
        if self.problems:
            raise RulebookError(self.problems)
        _keep_totals(book)
        book.noises = _noises(book)
        return book

    def _read_user_file(self, file: Path, *, is_named: bool) -> None:
        before = len(self.problems)
        documents = read_documents(file, self.problems)
        if not documents and is_named and len(self.problems) == before:
            self.problems.append(Problem(Place(str(file), 1), "this file holds no rule"))
        for document in documents:
            self._sort(document, Place(str(file), 1), built_in=False)

    def _validate(self, node: Entries, against: Schema) -> None:
        from diagnose.rulebook.validate import validate

        validate(node, against, self.problems)

    def _sort(self, document: Any, place: Place, built_in: bool) -> None:
        """A document is a rule, a list of rules, or knowledge with or without `rules`."""
        if (
            isinstance(document, Entries)
            and "id" not in document
            and _KNOWLEDGE_KEYS & document.keys()
            or (built_in and "id" not in document)
        ):
            if not built_in or self.strict:
                self._validate(document, schema.KNOWLEDGE)
            self.documents[built_in].append(document)
            document = document.get("rules", Items())
        if isinstance(document, Items):
            for index, item in enumerate(document):
                self._rule_node(item, place_of(document, index), built_in)
        else:
            self._rule_node(document, place, built_in)

    def _rule_node(self, node: Any, place: Place, built_in: bool) -> None:
        if not isinstance(node, Entries):
            self.problems.append(Problem(place, "a rule is keys with values: id, title, severity, when, explanation"))
            return
        if not built_in and size_of(node) > limits.RULE_NODES:
            self.problems.append(Problem(node.place, f"a rule may have at most {limits.RULE_NODES:,} keys and values"))
            return
        if self.strict or not built_in:
            self._validate(node, schema.RULE)
        self.rule_nodes.append((node, built_in))

    def _check_knowledge_texts(self) -> None:
        knowledge, theirs = self.knowledge.knowledge, {document.place.file for document in self.documents[False]}
        for metric in knowledge.metrics.values() if theirs or self.strict else ():
            for derivation in metric.derivations:
                if derivation.assumes and (self.strict or derivation.place.file in theirs):
                    check_text(derivation.assumes, derivation.place, self.knowledge, ["gpu"])
        for gpu in knowledge.gpus.values() if theirs or self.strict else ():
            check_text(gpu.capture, gpu.place, self.knowledge, ["counters"])

    def _rules(self) -> dict[str, Rule]:
        rules: dict[str, Rule] = {}
        built = []
        for node, built_in in self.rule_nodes:
            builder = RuleBuilder(node, self.knowledge, built_in=built_in)
            rule = builder.build()
            built.append((rule, node))
            if self.strict or not built_in:
                builder.check_texts()
            if (first := rules.setdefault(rule.id, rule)) is not rule:
                where = "a built-in rule; tune or disable that in diagnose.yaml" if first.built_in else first.place
                self.problems.append(Problem(rule.place, f"duplicate id '{rule.id}' (also {where})"))
        for rule, node in built:
            self._check_references(rule, node, rules)

        return self._ordered(rules)

    def _ordered(self, rules: dict[str, Rule]) -> dict[str, Rule]:
        def report(what: str, cycle: list[str]) -> None:
            place = min((rules[name] for name in cycle), key=lambda rule: rule.built_in).place
            self.problems.append(Problem(place, f"{what}: {' -> '.join(cycle)}"))

        suppressed = {name: rule.suppresses for name, rule in rules.items()}
        dependency_order(suppressed, partial(report, "rules suppress each other in a cycle"))
        needs = {name: [ref.rule for ref in rule.references if ref.link != "baseline"] for name, rule in rules.items()}
        order = dependency_order(needs, partial(report, "rules form a cycle"))
        for name in too_deep(order, needs, limits.RULE_DEPTH):
            self.problems.append(
                Problem(rules[name].place, f"it is built on rules more than {limits.RULE_DEPTH:,} deep")
            )
        return {name: rules[name] for name in order}

    def _check_references(self, rule: Rule, node: Entries, rules: dict[str, Rule]) -> None:
        named = [(reference.rule, reference.place) for reference in rule.references]
        for name, place in named:
            if name in rules and rules[name].scope == "comparison" != rule.scope:
                self.problems.append(Problem(place, f"only a comparison rule can build on {name}"))
        named += placed(node, "suppresses") + placed(node, "rivals")
        for example in rule.examples:
            given = [*example.given.get("findings", []), *example.given.get("baseline_findings", [])]
            named += [(name, example.place) for name in given]
        for name, place in named:
            if name not in rules:
                self.problems.append(Problem(place, f"there is no rule '{name}'{self.knowledge.hint(name, rules)}"))


def _built_in_documents(*, examples: bool) -> tuple[list[tuple[Place, Any]], list[Problem]]:
    """Each with its file, and what is wrong with their YAML."""
    files, problems = [file for name in BUILT_IN_FOLDERS for file in yaml_files(data_folder(name))], list[Problem]()
    found = [(Place(str(file), 1), one) for file in files for one in read_built_in(file, problems, examples=examples)]
    return found, problems


def _noises(book: Rulebook) -> frozenset[str]:
    formulas = (way.formula for metric in book.knowledge.metrics.values() for way in metric.derivations)
    read = chain(*(formula.names for formula in formulas), *(rule.names for rule in book.rules.values()))
    return frozenset(name for name in read if name.startswith("noise."))


def _keep_totals(book: Rulebook) -> None:
    metrics, rules = book.knowledge.metrics, [rule for rule in book.rules.values() if not rule.built_in]
    if not any(metric.may_be_level for metric in metrics.values()):
        return
    defined = {name: [way.formula for way in metric.derivations] for name, metric in metrics.items()}
    for name, formula in (entry for rule in rules for entry in rule.let.items()):
        defined.setdefault(name, []).append(formula)
    tests = (leaf for rule in rules for leaf in leaves(rule.conditions) if isinstance(leaf, Test))
    keep_totals(book.knowledge, (test.formula for test in tests), defined)
