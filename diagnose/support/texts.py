"""A column of names, stored once each, and rows grouped by such columns."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from diagnose.support.arrays import Floats, Integers, Mask

MISSING = -1
_FEW_NUMBERS = 1 << 16


class Texts(Struct, frozen=True):
    """Row `i` holds `names[codes[i]]`, or nothing where its code is `MISSING`."""

    codes: Integers
    names: list[str]

    @classmethod
    def of(cls, texts: Iterable[str | None]) -> "Texts":
        names: dict[str, int] = {}
        codes = [names.setdefault(text, len(names)) if text else MISSING for text in texts]
        return cls(np.array(codes, np.int32), list(names))

    @classmethod
    def repeated(cls, text: str | None, rows: int) -> "Texts":
        return cls.of([text])[np.zeros(rows, np.intp)]

    @classmethod
    def joined(cls, parts: Sequence["Texts"]) -> "Texts":
        names = cls.of(name for part in parts for name in part.names)
        starts = np.cumsum([0, *(len(part.names) for part in parts)])
        codes = [
            np.append(names.codes[start:end], np.int32(MISSING))[part.codes]
            for part, start, end in zip(parts, starts, starts[1:], strict=False)
        ]
        return cls(np.concatenate(codes), names.names)

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: Integers | Mask | slice) -> "Texts":
        return Texts(self.codes[rows], self.names)

    @property
    def known(self) -> Mask:
        return self.codes >= 0

    def at(self, row: int) -> str:
        return self.names[self.codes[row]] if self.codes[row] >= 0 else ""

    def tolist(self) -> list[str]:
        names = [*self.names, ""]
        return [names[code] for code in self.codes.tolist()]

    def used_codes(self) -> Integers:
        return np.flatnonzero(np.bincount(self.codes + 1)[1:])

    def distinct(self) -> list[str]:
        """The names that some row holds."""
        return [self.names[code] for code in self.used_codes().tolist()]

    def mapped(self, change: Callable[[str], str | None]) -> "Texts":
        """`change` also gets "" for the missing name."""
        return Texts.of(map(change, [*self.names, ""]))[self.codes]

    def numbers(self, value_of: Callable[[str], float]) -> Floats:
        return self.spread([*map(value_of, self.names)])

    def spread(self, values: Sequence[float | None]) -> Floats:
        """From a value for each of `names` to one for each row. None is unknown."""
        numbers: Floats = np.array([*values, np.nan], float)[self.codes]
        return numbers

    def where(self, test: Callable[[str], object]) -> Mask:
        mask: Mask = np.array([*(bool(test(name)) for name in self.names), False])[self.codes]
        return mask


def groups_of(keys: Sequence[NDArray[Any]]) -> tuple[Integers, Integers]:
    """Each row's group, numbered in order of appearance, and each group's first row. Unknown equals unknown."""
    packed: Integers = np.zeros(len(keys[0]), np.intp)
    size = 1
    for key in (key for key in keys if (key != key[:1]).any()):
        codes, count = _numbered(key)
        packed, size = _numbered(packed * count + codes) if size > 1 else (codes, count)
    firsts = _first_rows(packed, size)
    group_of = np.empty(size, np.intp)
    group_of[packed[firsts]] = np.arange(len(firsts))
    return group_of[packed], firsts


def first_rows(key: NDArray[Any]) -> Integers:
    """The row in which each value first appears, in order."""
    return _first_rows(*_numbered(key))


def turns_in(groups: Integers) -> Integers:
    """How many earlier rows are of the same group."""
    codes, count = _numbered(groups)
    sizes, turns = np.bincount(codes), np.empty(len(codes), np.intp)
    order = np.argsort(codes.astype(np.min_scalar_type(count)), kind="stable")  # which is fastest for narrow types
    turns[order] = np.arange(len(codes)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return turns


def _numbered(key: NDArray[Any]) -> tuple[Integers, int]:
    """A small number for each value, and a count that all are below. Integers that are close need no sorting."""
    if key.dtype.kind == "i" and len(key):
        lowest = int(key.min())
        if (count := int(key.max()) - lowest + 1) <= len(key) + _FEW_NUMBERS:
            return key.astype(np.intp) - lowest, count
    distinct, codes = np.unique(key, return_inverse=True)
    return codes, len(distinct)


def _first_rows(codes: Integers, count: int) -> Integers:
    firsts = np.full(count, len(codes))
    np.minimum.at(firsts, codes, np.arange(len(codes)))
    return np.sort(firsts[firsts < len(codes)])
