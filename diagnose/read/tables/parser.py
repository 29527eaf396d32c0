"""Blocks of rows to columns, with Polars."""

import csv
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from unicodedata import normalize

import numpy as np
import polars as pl

from diagnose.errors import DiagnoseError
from diagnose.read.source import Source
from diagnose.read.tables.numbers import OTHER_MARK, WRITTEN, Unit, decimal_mark, parse_cells
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.texts import MISSING, Texts

_TEXTS_REMEMBERED = 4096  # each block of a table has much the same names


class BlockParser:
    """Columns are named by their position. One more than the header has is read, to see rows that are too long."""

    def __init__(
        self,
        source: Source,
        separator: str,
        mark: str | None,
        width: int,
        types: Mapping[int, type[pl.DataType]],
        rows_grow: bool,
    ) -> None:
        self.source, self.separator, self.mark, self.width = source, separator, mark, width
        self.types: dict[int, type[pl.DataType]] = {**types, width: pl.String}
        self._is_all_numbers = pl.String not in types.values()
        self.whole: list[int] = []  # columns that have had only whole numbers, which are parsed a third faster
        self.missing: dict[str, str] = {}  # what stands for no number, by column
        self._spaced_quote = f'{separator} "'.encode()
        self.rows_grow, self._is_first = rows_grow, True

    def parse(self, block: bytes) -> pl.DataFrame:
        if b"\0" in block:
            raise self.source.error("the file has binary data among its rows")
        if self._is_first and self._spaced_quote in block:
            block = self._rewritten(block)
        else:
            self._is_first = False
        if self._is_all_numbers and b" " in block and _only_pads_quoted_cells(block):
            block = block.replace(b" ", b"")
        frame = self._as_numbers(block)
        if frame is None:
            frame = self._as_text(block)
            self._learn_from(frame)
        beyond = frame[str(self.width)]
        if not self.rows_grow and beyond.count() and beyond.str.strip_chars().str.len_bytes().sum():
            raise self.source.error(
                f"a row has more cells than the header's {self.width}; put quotes round numbers "
                f"and names that hold '{self.separator}'"
            )
        return frame.drop(str(self.width))

    def _read(self, block: bytes, types: Mapping[int, type[pl.DataType]]) -> pl.DataFrame:
        return pl.read_csv(
            block,
            has_header=False,
            separator=self.separator,
            schema={str(position): types.get(position, pl.String) for position in range(self.width + 1)},
            columns=sorted(self.types),
            decimal_comma=self.mark == ",",
            null_values=self.missing or None,
            truncate_ragged_lines=True,
            missing_columns="insert",
            extra_columns="ignore",
        ).slice(1)

    def _as_numbers(self, block: bytes) -> pl.DataFrame | None:
        if self.mark == "," and b"." in block:  # Polars would take a point between thousands for a decimal one
            return None
        if whole := [position for position in self.whole if self.types[position] is not pl.String]:
            with suppress(pl.exceptions.ComputeError):
                frame = self._read(block, self.types | dict.fromkeys(whole, pl.Int64))
                return frame.cast({str(position): self.types[position] for position in whole})
            self.whole = []
        with suppress(pl.exceptions.ComputeError):
            return self._read(block, self.types)
        return None

    def _as_text(self, block: bytes) -> pl.DataFrame:
        with suppress(pl.exceptions.ComputeError):
            return self._read(block, {})
        return self._read(self._rewritten(block), {})

    def _learn_from(self, frame: pl.DataFrame) -> None:
        """A column that often holds more than a plain number is read as text from now on."""
        numeric = [str(position) for position, kind in self.types.items() if kind is not pl.String]
        cells = pl.col(numeric).str.replace(self.mark or ".", ".", literal=True)
        odd = frame.select((cells.cast(pl.Float64, strict=False).is_null() & cells.is_not_null()).sum())
        self.types |= {int(column.name): pl.String for column in odd if column[0] > 4}

    def _rewritten(self, block: bytes) -> bytes:
        """In strict CSV. People leave spaces before quotes, and quotes within cells."""
        try:
            text, strict = io.StringIO(block.decode(), newline=""), io.StringIO()
            rows = list(csv.reader(text, delimiter=self.separator, skipinitialspace=True))
        except UnicodeError:
            raise self.source.undecodable() from None
        except csv.Error:
            rows = [["\n"]]
        if rows[-1] and "\n" in rows[-1][-1] and block.count(b'"') % 2:
            raise self.source.error("a row has a quote that never closes")
        csv.writer(strict, delimiter=self.separator, lineterminator="\n").writerows(rows)
        return strict.getvalue().encode()


def _only_pads_quoted_cells(block: bytes) -> bool:
    """Whether each space ends a cell, as in Streamline's `"0,00 "`. Polars would leave such a column as text."""
    characters = np.frombuffer(block, np.uint8)
    return bool((characters[np.flatnonzero(characters[:-1] == ord(" ")) + 1] == ord('"')).all())


def numbers_in(
    cells: pl.Series, mark: str | None, column: str, *, times: bool = False, unit: Unit | None = None
) -> tuple[Floats, int]:
    """A column's numbers, and how many of its cells were text that is no number."""
    if cells.dtype != pl.String:
        return cells.to_numpy(), 0
    cells = cells.str.strip_chars()
    values = cells
    if mark == ",":  # then a point may part thousands, and such a cell is left for the next step
        values = cells.str.replace(".", "?", literal=True).str.replace(",", ".", literal=True)
    values = values.cast(pl.Float64, strict=False)
    if values.null_count() > cells.null_count() and mark:
        written = cells.str.replace_all(OTHER_MARK[mark], "", literal=True).str.replace(mark, ".", literal=True)
        is_written = cells.str.contains(f"^(?:{WRITTEN[mark].pattern})$").fill_null(False)
        values = written.cast(pl.Float64, strict=False).zip_with(is_written, values)
    if values.null_count() == cells.null_count():
        return values.to_numpy(), 0
    # Without a mark, the plain numbers of the column help to settle it.
    left = (values.is_null() & cells.is_not_null() if mark else cells.is_not_null()).to_numpy()
    odd = _coded(cells.filter(left))
    parsed = parse_cells(odd.names, mark, column, times=times, unit=unit)
    numbers = values.to_numpy(writable=True)
    numbers[left] = np.array(parsed, float)[odd.codes]
    return numbers, int(np.array([value is None for value in parsed])[odd.codes].sum())


def numbers_of_texts(cells: Sequence[str], mark: str | None, column: str, source: Source) -> Floats:
    """For a layout that is no table. What is no number is unknown."""
    try:
        return numbers_in(pl.Series(cells, dtype=pl.String), mark or decimal_mark(cells[:1000]), column)[0]
    except DiagnoseError as error:
        raise source.error(str(error)) from None


def texts_in(cells: pl.Series) -> Texts:
    """With plain single spaces."""
    return _coded(cells).mapped(_plain)


@lru_cache(_TEXTS_REMEMBERED)
def _plain(text: str) -> str:
    return " ".join(normalize("NFC", text).split())


def _coded(cells: pl.Series) -> Texts:
    names = cells.unique(maintain_order=True).drop_nulls().cast(pl.String)
    if len(names) == 1 and not cells.null_count():
        return Texts(np.zeros(len(cells), np.int32), names.to_list())
    codes = pl.first().cast(pl.String).cast(pl.Enum(names)).to_physical().cast(pl.Int32).fill_null(MISSING)
    return Texts(cells.to_frame().select_seq(codes).to_series().to_numpy(), names.to_list())


def row_keys(frame: pl.DataFrame, positions: Sequence[int]) -> Integers:
    """A number that is the same for rows with the same cells in these columns."""
    keys: Integers = (
        frame.select(pl.col([*map(str, positions)]).cast(pl.String).str.strip_chars()).hash_rows().to_numpy()
    )
    return keys


def changed_rows(frame: pl.DataFrame, positions: Sequence[int]) -> Mask:
    """The first row, and each that differs from the one before it in these columns."""
    cells = pl.col([*map(str, positions)])
    changed: Mask = frame.select(pl.any_horizontal(cells.ne_missing(cells.shift()))).to_series().to_numpy(writable=True)
    changed[0] = True
    return changed


def blank_rows(frame: pl.DataFrame) -> Mask:
    empty = (
        column.str.strip_chars().fill_null("") == "" if kind == pl.String else column.is_null()
        for column, kind in ((pl.col(name), kind) for name, kind in frame.schema.items())
    )
    blank: Mask = frame.select(pl.all_horizontal(empty)).to_series().to_numpy()
    return blank
