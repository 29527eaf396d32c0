"""A formula as nested steps, and how each kind of step is evaluated.

Steps are plain tuples, so that the thousands in a stored rulebook load at once and need no parsing.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, TypeAlias

import numpy as np

from diagnose.formula.functions import FUNCTIONS, UNKNOWN, finite, is_column, kleene_and, nowhere_known, truth_of
from diagnose.support.arrays import Quantity

Lookup = Callable[[str], Quantity]
# One of the kinds below; its number, name or operator; and the steps that give its operands.
Step: TypeAlias = tuple[Callable[..., Quantity], Any, Sequence["Step"]]


def evaluate(step: Step, lookup: Lookup) -> Quantity:
    kind, detail, operands = step
    return kind(detail, operands, lookup)


def constant(value: float, operands: Sequence[Step], lookup: Lookup) -> Quantity:
    return np.float64(value)


def read(name: str, operands: Sequence[Step], lookup: Lookup) -> Quantity:
    return lookup(name)


def call(name: str, operands: Sequence[Step], lookup: Lookup) -> Quantity:
    return FUNCTIONS[name][0](*[evaluate(operand, lookup) for operand in operands])


def sign(apply: Callable[[Quantity], Quantity], operands: Sequence[Step], lookup: Lookup) -> Quantity:
    return apply(evaluate(operands[0], lookup))


def join(apply: Callable[[Quantity, Quantity], Quantity], operands: Sequence[Step], lookup: Lookup) -> Quantity:
    return reduce(apply, [evaluate(operand, lookup) for operand in operands])


def arithmetic(apply: Callable[[Any, Any], Quantity], operands: Sequence[Step], lookup: Lookup) -> Quantity:
    a, b = evaluate(operands[0], lookup), evaluate(operands[1], lookup)
    if nowhere_known(a) or nowhere_known(b):
        return UNKNOWN
    # A constant takes the precision of the column beside it, which keeps long timelines in 32 bits.
    if is_column(a) != is_column(b):
        return finite(apply(a, float(b)) if is_column(a) else apply(float(a), b))
    return finite(apply(a, b))


def compare(tests: Sequence[Callable[[Any, Any], Any]], operands: Sequence[Step], lookup: Lookup) -> Quantity:
    sides = [evaluate(operand, lookup) for operand in operands]
    return reduce(kleene_and, map(truth_of, tests, sides, sides[1:]))


def choose(detail: None, operands: Sequence[Step], lookup: Lookup) -> Quantity:
    condition, yes, no = operands
    if not is_column(test := evaluate(condition, lookup)):
        return UNKNOWN if nowhere_known(test) else evaluate(yes if test else no, lookup)
    if_yes, if_no = evaluate(yes, lookup), evaluate(no, lookup)
    if nowhere_known(if_yes) and nowhere_known(if_no):
        return UNKNOWN
    return np.where(np.isnan(test), np.float32("nan"), np.where(test != 0, if_yes, if_no))
