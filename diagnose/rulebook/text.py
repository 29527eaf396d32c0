"""A rule's text: Jinja in the sandbox, cut down to values, arithmetic, `if` and a few filters.

There are no loops, calls or assignments, and arithmetic is on floats, so no text can run long or grow large.
"""

import marshal
import math
import operator
import re
from collections.abc import Callable, Collection
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

import jinja2
from jinja2 import Template, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment

from diagnose.errors import DiagnoseError, suggest
from diagnose.formula.expression import PREFIXES
from diagnose.knowledge.frame_logs import PART_WORDS
from diagnose.knowledge.model import Knowledge
from diagnose.support import limits
from diagnose.support.cache import cached
from diagnose.support.units import number, with_unit

WORDS = ("region", "gpu")  # what text can use beside numbers and the knowledge base's words
_SPACE_BEFORE_MARK = re.compile(r" (?=[,.;:](?: |$))")
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_ALLOWED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.Const, nodes.Name, nodes.Getattr),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.Neg, nodes.Filter, nodes.Test),
)


class TextError(DiagnoseError):
    """A template that cannot be parsed or rendered, or that is not allowed."""


class Amount(float):
    """A number that prints with its unit, and is false when unknown."""

    unit: str

    def __new__(cls, value: float, unit: str = "") -> "Amount":
        amount = super().__new__(cls, value)
        amount.unit = unit
        return amount

    def __str__(self) -> str:
        return with_unit(self, self.unit)

    def __bool__(self) -> bool:
        return abs(self) > 0


def _rounded(value: float, places: float = 0) -> str:
    return f"{float(value):.{max(0, min(int(places), 9))}f}" if math.isfinite(value) else "unknown"


def _formatted(pattern: str, value: float) -> str:
    if not re.fullmatch(r"[^%]{0,40}%\d?(\.\d)?[dfge](%%|[^%]){0,40}", pattern):
        raise ValueError("format takes a pattern such as '%.1f'")
    return pattern % float(value) if math.isfinite(value) else "unknown"


_FILTERS: dict[str, Callable[..., Any]] = {
    "unit": lambda value, unit: Amount(float(value), str(unit)[:40]),
    "number": lambda value: number(float(value)),
    "round": _rounded,
    "int": lambda value: _rounded(math.trunc(value) if math.isfinite(value) else value),
    "abs": lambda value: Amount(abs(value), getattr(value, "unit", "")),
    "format": _formatted,
}


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(_OPERATORS)

    def call_binop(self, context: Any, symbol: str, left: Any, right: Any) -> Any:
        if not isinstance(left, int | float) or not isinstance(right, int | float):
            raise TypeError("arithmetic works on numbers only")
        return Amount(math.nan if symbol == "/" and right == 0 else _OPERATORS[symbol](float(left), float(right)))


_SANDBOX = _Sandbox(optimized=False)
_SANDBOX.globals.clear()
_SANDBOX.filters = _FILTERS
_SANDBOX.tests = {"known": lambda value: value == value}


def is_word(name: str, knowledge: Knowledge, own: Collection[str]) -> bool:
    """Whether it is a trace's or a frame log's word. A metric, or a rule's `own` value, hides a word of its name."""
    return (
        (name in knowledge.traces.words or name in PART_WORDS.values()) and name not in own and not knowledge.find(name)
    )


@lru_cache(maxsize=8192)
def compile_text(source: str) -> tuple[Template | None, list[str]]:
    """The template, if the text needs one, and the names that it uses."""
    if len(source) > limits.TEMPLATE_CHARACTERS:
        raise TextError(f"text may have at most {limits.TEMPLATE_CHARACTERS:,} characters")
    if "{" not in source:
        return None, []
    code, names = cached(f"text {jinja2.__version__} {source}", [], partial(_compiled, source))
    return Template.from_code(_SANDBOX, marshal.loads(code), {}), names


def _compiled(source: str) -> tuple[bytes, list[str]]:
    try:
        tree, names = _SANDBOX.parse(source), list[str]()
        _check(tree, names, 0)
        return marshal.dumps(_SANDBOX.compile(tree)), names
    except TemplateSyntaxError as error:
        raise TextError(f"bad template: {error.message}") from None
    except (RecursionError, SyntaxError, ValueError, MemoryError):
        raise TextError("bad template: it is nested too deep, or a number in it is too long") from None


def _check(node: nodes.Node, names: list[str], depth: int) -> None:
    if depth > limits.FORMULA_DEPTH:
        raise RecursionError
    if not isinstance(node, _ALLOWED):
        raise TextError(f"bad template: {type(node).__name__} is not allowed; use values, + - * /, if and filters")
    if isinstance(node, nodes.Filter | nodes.Test):
        known = _SANDBOX.filters if isinstance(node, nodes.Filter) else _SANDBOX.tests
        if node.name not in known:
            raise TextError(f"bad template: '{node.name}' is not one of {', '.join(known)}{suggest(node.name, known)}")
    if isinstance(node, nodes.Getattr):
        if not (isinstance(node.node, nodes.Name) and node.node.name in PREFIXES) or node.attr.startswith("_"):
            raise TextError(f"bad template: .{node.attr} is not allowed; a dot may follow only {', '.join(PREFIXES)}")
        names.append(f"{node.node.name}.{node.attr}")
    elif isinstance(node, nodes.Name):
        names.append(node.name)
    else:
        for child in node.iter_child_nodes():
            _check(child, names, depth + 1)


def render_text(source: str, value_of: Callable[[str], Any]) -> str:
    """One paragraph, with the values filled in."""
    template, names = compile_text(source)
    if template is not None:
        context: dict[str, Any] = {}
        for name in names:
            prefix, _, base = name.rpartition(".")
            holder = vars(context.setdefault(prefix, SimpleNamespace())) if prefix else context
            holder[base] = value_of(name)
        try:
            source = template.render(context)
        except Exception as error:  # whatever a stranger's expression can raise
            raise TextError(f"bad template: {error}") from None
    return _SPACE_BEFORE_MARK.sub("", " ".join(source.split()))
