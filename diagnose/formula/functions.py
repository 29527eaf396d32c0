"""What a formula can compute. Values are float arrays; NaN is unknown, and truth is 1, 0 or NaN."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from diagnose.support.arrays import Floats, Mask, Quantity

UNKNOWN = np.float64("nan")
_TRUE, _FALSE, _UNSURE = np.float32(1), np.float32(0), np.float32("nan")  # which keep a column in 32 bits


def is_column(x: Quantity) -> bool:
    """Whether it has a value for each row, and not one for all."""
    return x.ndim > 0


def as_column(x: Quantity, rows: int) -> Floats:
    return x if isinstance(x, np.ndarray) and x.shape == (rows,) else np.broadcast_to(x, rows)


def value_at(x: Quantity, index: int) -> float:
    return float(x[index] if isinstance(x, np.ndarray) and x.ndim else x)


def is_true(x: Quantity) -> Mask:
    truth: Mask = (x != 0) & (x == x)
    return truth


def truth_of(test: Callable[[Any, Any], Any], a: Quantity, b: Quantity) -> Quantity:
    if nowhere_known(a) or nowhere_known(b):
        return UNKNOWN
    if not (is_column(a) or is_column(b)):
        return _TRUE if test(a, b) else _FALSE
    return np.where(np.isnan(a) | np.isnan(b), _UNSURE, test(a, b))


def kleene_and(a: Quantity, b: Quantity) -> Quantity:
    if not (is_column(a) or is_column(b)):
        return _FALSE if a == 0 or b == 0 else _TRUE if a == a and b == b else _UNSURE
    return np.where((a == 0) | (b == 0), _FALSE, np.where(np.isnan(a + b), _UNSURE, _TRUE))


def kleene_not(x: Quantity) -> Quantity:
    return np.where(np.isnan(x), _UNSURE, x == 0) if is_column(x) else truth_of(operator.eq, x, _FALSE)


def kleene_or(a: Quantity, b: Quantity) -> Quantity:
    return kleene_not(kleene_and(kleene_not(a), kleene_not(b)))


def power(a: Quantity, b: Quantity) -> Quantity:
    return np.where(np.isnan(a + b), np.nan, np.power(a, b))


def finite(x: Quantity) -> Quantity:
    if not is_column(x):
        return x if math.isfinite(x) else UNKNOWN
    infinite = np.isinf(x)
    return np.where(infinite, _UNSURE, x) if np.count_nonzero(infinite) else x


def nowhere_known(x: Quantity) -> bool:
    """True for the scalar unknown, which stands for a counter that the capture lacks."""
    return x is UNKNOWN or (not x.ndim and math.isnan(x))


def first(a: Quantity, b: Quantity) -> Quantity:
    if nowhere_known(a):
        return b
    return a if nowhere_known(b) or not (is_column(a) or is_column(b)) else np.where(np.isnan(a), b, a)


def _quantile(x: Quantity, q: Quantity) -> Quantity:
    known = np.ravel(x)[~np.isnan(np.ravel(x))]
    level = float(np.max(q))
    if not len(known) or not 0 <= level <= 1:
        return UNKNOWN
    return np.float64(np.quantile(known[:: 1 + len(known) // 50_000], level))


def _plateau(x: Quantity) -> Quantity:
    """The level of the latest run of three equal values (within 0.5%), and never less than the value itself."""
    if not isinstance(x, np.ndarray) or x.size < 3:
        return UNKNOWN
    step = np.abs(np.diff(x)) <= 0.005 * x[1:]
    flat = np.concatenate([[False], step[1:] & step[:-1], [False]]) & (x > 0)
    if not flat.any():
        return UNKNOWN
    latest = np.maximum.accumulate(np.where(flat, np.arange(len(x)), flat.argmax()))
    return np.fmax(x[latest], x)


def _over(join: Callable[[Quantity, Quantity], Quantity]) -> Callable[..., Quantity]:
    return lambda *values: reduce(join, values)


# name: (function, number of arguments or None for one or more)
FUNCTIONS: dict[str, tuple[Callable[..., Quantity], int | None]] = {
    "min": (_over(np.minimum), None),
    "max": (_over(np.maximum), None),
    "lowest": (_over(np.fmin), None),
    "highest": (_over(np.fmax), None),
    "first": (_over(first), None),
    "total": (_over(lambda a, b: first(a + b, first(a, b))), None),
    "known": (lambda x: np.asarray(x == x, dtype=np.float32), 1),
    "abs": (np.abs, 1),
    "floor": (np.floor, 1),
    "ceil": (np.ceil, 1),
    "round": (np.round, 1),
    "sqrt": (np.sqrt, 1),
    "log2": (lambda x: finite(np.log2(x)), 1),
    "quantile": (_quantile, 2),
    "plateau": (_plateau, 1),
}
PASS_OVER_UNKNOWN = ("lowest", "highest", "first", "total")  # they are known if any of their arguments is
