"""Formulas and conditions: a whitelisted syntax tree, evaluated over numpy."""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from diagnose.errors import DiagnoseError, suggest
from diagnose.formula import steps
from diagnose.formula.functions import (
    FUNCTIONS,
    PASS_OVER_UNKNOWN,
    UNKNOWN,
    is_column,
    kleene_and,
    kleene_not,
    kleene_or,
    nowhere_known,
    power,
)
from diagnose.formula.steps import Lookup, Step, evaluate
from diagnose.support import limits
from diagnose.support.arrays import Quantity

_FIRST_PREFIXES = ("capture", "previous", "next", "baseline", "noise", "measured")
PREFIXES = (*_FIRST_PREFIXES, "overall", "usual")  # users' files may have metrics of the later names
_CONSTANTS = {"unknown": math.nan, "true": 1, "false": 0}
RESERVED = {*_FIRST_PREFIXES, *_CONSTANTS, "findings", "baseline_findings"}
_EVERYWHERE = np.float64(1)
_FORMULAS_REMEMBERED = 8192  # so that a second rulebook in one process is quick to build
_NOT_ALLOWED = "only numbers, metrics, arithmetic, comparisons and the listed functions are allowed"
_SIGNS: dict[type, Callable[[Any], Quantity]] = {ast.Not: kleene_not, ast.USub: operator.neg, ast.UAdd: operator.pos}
_ARITHMETIC: dict[type, Callable[[Any, Any], Quantity]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: power,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Quantity]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}


class FormulaError(DiagnoseError):
    """A formula that cannot be parsed, or that is not allowed."""


class Formula:
    """`names` are the values that it reads, in order, with their prefix (`baseline.frame_s`)."""

    def __init__(self, source: str | float) -> None:
        self.text = " ".join(str(source).split())
        parsed = _parsed(self.text)
        self.names, self._needs, self._step = parsed.names, parsed.needs, parsed.step

    @property
    def tree(self) -> ast.expr:
        return _parsed(self.text).tree

    def __call__(self, lookup: Lookup) -> Quantity:
        for name in self._needs:  # most formulas are for counters that the capture lacks
            if nowhere_known(lookup(name)):
                return UNKNOWN
        with np.errstate(all="ignore"):
            return evaluate(self._step, lookup)

    def culprits(self, lookup: Lookup) -> list[str]:
        """The unknown names that leave it unknown, which excludes those that `first` and the like pass over."""
        return list(dict.fromkeys(name for name, _ in self.culprits_by_row(lookup)))

    def culprits_by_row(self, lookup: Lookup) -> list[tuple[str, Quantity]]:
        """Each mention of such a name, with the rows in which it is to blame: a scalar where that is all."""
        found = list[tuple[str, Quantity]]()
        pending: list[tuple[Step, Quantity]] = [(self._step, _EVERYWHERE)]
        with np.errstate(all="ignore"):
            for step, above in pending:
                kind, name, operands = step
                if (rows := _unknown_among(above, evaluate(step, lookup))) is not None:
                    found += [(name, rows)] * (kind is steps.read)
                    pending += [(operand, rows) for operand in operands]
        return found

    @property
    def compares(self) -> bool:
        return any(name.startswith(("baseline.", "noise.")) for name in self.names)

    @property
    def is_condition(self) -> bool:
        return self._step[0] in (steps.compare, steps.join) or self._step[1] is kleene_not


def _unknown_among(rows: Quantity, value: Quantity) -> Quantity | None:
    """None if it is known in all of them."""
    if not is_column(value):
        return rows if nowhere_known(value) else None
    count = np.count_nonzero(unknown := rows * np.isnan(value))
    return _EVERYWHERE if count == value.size else unknown if count else None


class _Parsed:
    """A checked syntax tree, and the step that evaluates it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.names: list[str] = []
        if len(self.text) > limits.FORMULA_CHARACTERS:
            raise FormulaError(f"a formula may have at most {limits.FORMULA_CHARACTERS} characters")
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(self.text, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise self._error(_syntax_hint(self.text)) from None
        self.step = self._step(self.tree, 0)
        self.needs = sorted(_needed(self.step), key=self.names.index)

    def _error(self, reason: str) -> FormulaError:
        return FormulaError(f"bad formula '{self.text[:80]}': {reason}")

    def _read(self, name: str) -> Step:
        if name not in self.names:
            self.names.append(name)
        return steps.read, name, ()

    def _step(self, node: ast.expr, depth: int) -> Step:
        if depth > limits.FORMULA_DEPTH:
            raise self._error(f"it is nested more than {limits.FORMULA_DEPTH} deep")

        def operands(*children: ast.expr) -> tuple[Step, ...]:
            return tuple(self._step(child, depth + 1) for child in children)

        if isinstance(node, ast.Call):
            return steps.call, self._function(node), operands(*node.args)
        if step := self._leaf(node) or _operation(node, operands):
            return step
        if isinstance(node, ast.Tuple):
            raise self._error("write numbers with a decimal point and no commas")
        raise self._error(_NOT_ALLOWED)

    def _leaf(self, node: ast.expr) -> Step | None:
        match node:
            case ast.Constant(value=int() | float() as value):
                if not abs(value) < 1e300:
                    raise self._error("a number in it is too large")
                return steps.constant, float(value), ()
            case ast.Name(id=name):
                return (steps.constant, _CONSTANTS[name], ()) if name in _CONSTANTS else self._read(name)
            case ast.Attribute(value=ast.Name(id=prefix), attr=name) if prefix in PREFIXES:
                return self._read(f"{prefix}.{name}")
        return None

    def _function(self, node: ast.Call) -> str:
        if not isinstance(node.func, ast.Name) or node.keywords:
            raise self._error(_NOT_ALLOWED)
        if (name := node.func.id) not in FUNCTIONS:
            raise self._error(f"there is no function {name}{suggest(name, FUNCTIONS)}")
        wanted = FUNCTIONS[name][1]
        if not node.args or wanted not in (None, len(node.args)):
            raise self._error(f"{name} takes {wanted or 'one or more'} argument(s)")
        return name


_parsed = lru_cache(_FORMULAS_REMEMBERED)(_Parsed)


def _operation(node: ast.expr, operands: Callable[..., tuple[Step, ...]]) -> Step | None:
    match node:
        case ast.UnaryOp() if type(node.op) in _SIGNS:
            return steps.sign, _SIGNS[type(node.op)], operands(node.operand)
        case ast.BinOp() if type(node.op) in _ARITHMETIC:
            return steps.arithmetic, _ARITHMETIC[type(node.op)], operands(node.left, node.right)
        case ast.BoolOp():
            return steps.join, kleene_and if isinstance(node.op, ast.And) else kleene_or, operands(*node.values)
        case ast.Compare() if all(type(op) in _COMPARISONS for op in node.ops):
            return steps.compare, [_COMPARISONS[type(op)] for op in node.ops], operands(node.left, *node.comparators)
        case ast.IfExp():
            yes, test, no = operands(node.body, node.test, node.orelse)
            return steps.choose, None, (test, yes, no)
    return None


def _needed(step: Step) -> set[str]:
    """The names without any one of which it is unknown."""
    kind, detail, operands = step
    if kind is steps.read:
        return {detail}
    if not operands or detail == "known" or (kind is steps.compare and len(operands) > 2):
        return set()
    each = [*map(_needed, operands)]
    if kind is steps.choose:
        return each[0] | each[1] & each[2]
    return set.intersection(*each) if kind is steps.join or detail in PASS_OVER_UNKNOWN else set.union(*each)


def _syntax_hint(text: str) -> str:
    if re.search(r"\d ?%", text):
        return "write percentages as plain numbers (50, not 50%)"
    if re.search(r"[^<>=!]=[^=]", text):
        return "write == to compare"
    if re.search(r"&&|\|\||\b(AND|OR|NOT)\b", text):
        return "write and, or and not in lower case"
    return "it is not a complete expression"
