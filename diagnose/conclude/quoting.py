"""A rule's values, text and conditions as they are quoted for one region.

A capture may have thousands of findings, so what is the same in every region is worked out once.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from diagnose.errors import Problem, RulebookError
from diagnose.formula.functions import is_column
from diagnose.infer.inference import Inference
from diagnose.rulebook.model import Condition, Rule
from diagnose.rulebook.text import WORDS, Amount, TextError, compile_text, is_word, render_text

_NAME = re.compile(r"(?<![\w./-])\w+(?![\w/-])")


class Column(NamedTuple):
    """A value for each region. Words have no unit."""

    values: Sequence[Any]
    unit: str | None


class Quoting:
    def __init__(self, inference: Inference, region_names: Sequence[str], words: Sequence[Mapping[str, str]]) -> None:
        self.inference, self.region_names, self.words = inference, region_names, words
        self.knowledge = inference.values.knowledge
        self._columns: dict[tuple[Rule, str], Column] = {}
        self._texts: dict[tuple[Rule, str], _Text] = {}
        self._stated: dict[Condition, str] = {}

    def column(self, rule: Rule, name: str) -> Column:
        if (rule, name) not in self._columns:
            metric = None if name in rule.parameters or name in rule.let else self.knowledge.find(name)
            unit = metric.unit if metric else "x" if name == "speedup" else ""
            value: Any = self.inference.lookups[rule.id](name)
            values = value.tolist() if is_column(value) else [float(value)] * len(self.inference.neighbours)
            self._columns[rule, name] = Column(values, unit)
        return self._columns[rule, name]

    def amount(self, rule: Rule, name: str, region: int) -> Amount:
        values, unit = self.column(rule, name)
        return Amount(values[region], unit or "")

    def text(self, rule: Rule, source: str, region: int) -> str:
        try:
            if (text := self._texts.get((rule, source))) is None:
                quoted = {name: self._quoted(rule, name) for name in compile_text(source)[1]}
                text = self._texts[rule, source] = _Text(source, quoted)
            return text.at(region)
        except TextError as error:
            raise RulebookError([Problem(rule.place, str(error))]) from None

    def stated(self, rule: Rule, condition: Condition) -> str:
        """A condition as its author wrote it, with parameters filled in."""
        if condition not in self._stated:
            fill = {name: f"{value:g}" for name, value in rule.parameters.items()}
            self._stated[condition] = _NAME.sub(lambda found: fill.get(found[0], found[0]), str(condition))
        return self._stated[condition]

    def _quoted(self, rule: Rule, name: str) -> Column:
        regions = len(self.region_names)
        if name in WORDS:
            return Column(
                self.region_names if name == "region" else [self.inference.values.device.title] * regions, None
            )
        if is_word(name, self.knowledge, [*rule.let, *rule.parameters]):
            return Column([own.get(name, "") for own in self.words] or [""] * regions, None)
        return self.column(rule, name)


class _Text:
    """Regions with the same values share one wording."""

    def __init__(self, source: str, quoted: dict[str, Column]) -> None:
        self.source, self.quoted = source, quoted
        self._said: dict[tuple[Any, ...], str] = {}

    def at(self, region: int) -> str:
        key = tuple([column.values[region] for column in self.quoted.values()])
        if key not in self._said:
            values = {
                name: values[region] if unit is None else Amount(values[region], unit)
                for name, (values, unit) in self.quoted.items()
            }
            self._said[key] = render_text(self.source, values.__getitem__)
        return self._said[key]
