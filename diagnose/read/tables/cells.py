"""The cells of some rows, and the numbers and names that they hold.

`ListedCells` holds those of a small file, and `large.py` those of a large one. Both give only the plainly written
numbers themselves, and leave every other cell to `numbers.py`.
"""

import csv
import io
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Protocol, Self
from unicodedata import normalize

import numpy as np

from diagnose.errors import DiagnoseError
from diagnose.read.source import Source
from diagnose.read.tables.numbers import Unit, decimal_mark, parse_cells, plain_number
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.texts import Texts

_NAMES_REMEMBERED = 4096  # each block of a table has much the same ones


class Cells(Protocol):
    """Columns are asked for by their position in the table."""

    def __len__(self) -> int: ...

    def rows(self, chosen: Integers | Mask) -> Self: ...

    def only(self, position: int) -> Self:
        """Without the other columns, where that makes it quicker to choose rows."""

    def joined(self, later: Sequence[Self], mark: str | None) -> Self: ...

    def texts(self, position: int) -> Texts: ...

    def pieces(self, position: int, pattern: re.Pattern[str]) -> Self:
        """A column for each of the pattern's groups, where it is first found in a cell."""

    def plain_numbers(self, position: int, mark: str | None) -> tuple[Floats, Texts | None]:
        """With the cells that hold anything else. Without a `mark`, one such cell brings all, to help settle it."""

    def keys(self, positions: Sequence[int]) -> Integers:
        """A number that is the same for rows with the same cells in these columns."""

    def is_blank(self, positions: Sequence[int]) -> Mask: ...


class ListedCells:
    """Rows that are all equally long."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows = rows

    @classmethod
    def parsed(cls, block: bytes, source: Source, separator: str, width: int) -> Self:
        return cls([row + [""] * (width - len(row)) for row in rows_in(block, source, separator)])

    def __len__(self) -> int:
        return len(self._rows)

    def rows(self, chosen: Integers | Mask) -> Self:
        return type(self)([self._rows[row] for row in np.arange(len(self))[chosen].tolist()])

    def only(self, position: int) -> Self:
        return self

    def joined(self, later: Sequence[Self], mark: str | None) -> Self:
        return type(self)([*chain(self._rows, *(one._rows for one in later))])

    def texts(self, position: int) -> Texts:
        return Texts.of([row[position].strip() for row in self._rows])

    def pieces(self, position: int, pattern: re.Pattern[str]) -> Self:
        matches = (pattern.search(row[position]) for row in self._rows)
        return type(self)([found.groups("") if found else [""] * pattern.groups for found in matches])

    def plain_numbers(self, position: int, mark: str | None) -> tuple[Floats, Texts | None]:
        texts = self.texts(position)
        numbers = {text: number for text in texts.names if (number := plain_number(text, mark)) is not None}
        if len(numbers) == len(texts.names):
            return texts.spread([*numbers.values()]), None
        others = texts.mapped(lambda text: None if text in numbers else text) if mark else texts
        return texts.numbers(lambda text: numbers.get(text, np.nan)), others

    def keys(self, positions: Sequence[int]) -> Integers:
        hashes = [hash(tuple(row[position].strip() for position in positions)) for row in self._rows]
        return np.array(hashes, np.int64).view(np.uint64)

    def is_blank(self, positions: Sequence[int]) -> Mask:
        blank: Mask = np.ones(len(self), bool)
        for position in positions:
            if blank.any():
                blank &= [not row[position].strip() for row in self._rows]
        return blank


def rows_in(block: bytes, source: Source, separator: str) -> list[list[str]]:
    """Those after the line break that starts a block. People leave spaces before quotes, and quotes within cells."""
    try:
        rows = list(csv.reader(io.StringIO(block.decode(), newline=""), delimiter=separator, skipinitialspace=True))
    except UnicodeError:
        raise source.undecodable() from None
    except csv.Error:
        rows = [["\n"]]
    if rows and rows[-1] and "\n" in rows[-1][-1] and block.count(b'"') % 2:
        raise source.error("a row has a quote that never closes")
    return rows[1:]


def numbers_in(
    cells: Cells, position: int, mark: str | None, column: str, *, times: bool = False, unit: Unit | None = None
) -> tuple[Floats, int]:
    """A column's numbers, and how many of its cells were text that is no number."""
    numbers, others = cells.plain_numbers(position, mark)
    if others is None:
        return numbers, 0
    parsed = parse_cells(others.names, mark, column, times=times, unit=unit)
    unreadable = others.spread([value is None for value in parsed]) == 1
    return np.where(others.known, others.spread(parsed), numbers), int(unreadable.sum())


def one_column(texts: Sequence[str]) -> ListedCells:
    return ListedCells([*zip(texts)])


def numbers_of_texts(texts: Sequence[str], mark: str | None, column: str, source: Source) -> Floats:
    """For a layout that is no table. What is no number is unknown."""
    try:
        return numbers_in(one_column(texts), 0, mark or decimal_mark(texts[:1000]), column)[0]
    except DiagnoseError as error:
        raise source.error(str(error)) from None


@lru_cache(_NAMES_REMEMBERED)
def plain_text(text: str) -> str:
    """With single spaces, and each accent joined to its letter."""
    return " ".join(normalize("NFC", text).split())
