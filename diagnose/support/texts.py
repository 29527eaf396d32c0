"""A column of names, stored once each, and rows grouped by such columns."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import polars as pl
from msgspec import Struct
from numpy.typing import NDArray

from diagnose.support.arrays import Floats, Integers, Mask

MISSING = -1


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

    def distinct(self) -> list[str]:
        """The names that some row holds."""
        return [self.names[code] for code in np.flatnonzero(np.bincount(self.codes + 1)[1:]).tolist()]

    def mapped(self, change: Callable[[str], str | None]) -> "Texts":
        """`change` also gets "" for the missing name."""
        return Texts.of(map(change, [*self.names, ""]))[self.codes]

    def numbers(self, value_of: Callable[[str], float]) -> Floats:
        return self.spread([*map(value_of, self.names)])

    def spread(self, values: Sequence[float]) -> Floats:
        """From a value for each of `names` to one for each row."""
        numbers: Floats = np.array([*values, np.nan], float)[self.codes]
        return numbers

    def where(self, test: Callable[[str], object]) -> Mask:
        mask: Mask = np.array([*(bool(test(name)) for name in self.names), False])[self.codes]
        return mask


def groups_of(keys: Sequence[NDArray[Any]]) -> tuple[Integers, Integers]:
    """Each row's group, numbered in order of appearance, and each group's first row. Unknown equals unknown."""
    telling = [key for key in keys if (key != key[:1]).any()] or keys[:1]
    rows = pl.DataFrame({f"key {number}": np.ascontiguousarray(key) for number, key in enumerate(telling)})
    first = rows.with_row_index().select(pl.first("index").over(rows.columns)).to_series().to_numpy()
    is_first = first == np.arange(len(first))
    return (np.cumsum(is_first) - 1)[first], np.flatnonzero(is_first)


def turns_in(groups: Integers) -> Integers:
    """How many earlier rows are of the same group."""
    turns = pl.DataFrame({"group": groups}).select(pl.int_range(pl.len()).over("group"))
    return turns.to_series().to_numpy(writable=True)
