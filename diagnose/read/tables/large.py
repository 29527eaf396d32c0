"""The cells of a large file. Polars parses them far faster, but its import would add a quarter to a small run."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, Self

import numpy as np
import polars as pl

from diagnose.read.source import Source
from diagnose.read.tables.cells import rows_in
from diagnose.read.tables.numbers import OTHER_MARK, WRITTEN
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.texts import MISSING, Texts

Holds = Literal["text", "id", "number", "narrow number"]
_TYPES = {"text": pl.String, "id": pl.Int64, "number": pl.Float64, "narrow number": pl.Float32}


class BlockParser:
    """Columns are named by their position. `holds` has those that are wanted, up to the last of `width`."""

    def __init__(
        self, source: Source, separator: str, mark: str | None, width: int, holds: Mapping[int, Holds]
    ) -> None:
        self.source, self.separator, self.mark, self.width = source, separator, mark, width
        self.types: dict[int, type[pl.DataType]] = {position: _TYPES[kind] for position, kind in holds.items()}
        self._is_all_numbers = all(kind != "text" for position, kind in holds.items() if position < width - 1)
        self.whole: list[int] = []  # columns that have had only whole numbers, which are parsed a third faster
        self.missing: dict[str, str] = {}  # what stands for no number, by column
        self._spaced_quote, self._is_first = f'{separator} "'.encode(), True

    def parse(self, block: bytes) -> "FrameCells":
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
        elif self.missing and FrameCells(frame).is_blank([*self.types]).any():  # or it may only be marked as missing
            frame = self._as_text(block)
        return FrameCells(frame)

    def _read(self, block: bytes, types: Mapping[int, type[pl.DataType]]) -> pl.DataFrame:
        return pl.read_csv(
            block,
            has_header=False,
            separator=self.separator,
            schema={str(position): types.get(position, pl.String) for position in range(self.width)},
            columns=sorted(self.types),
            decimal_comma=self.mark == ",",
            null_values=(types and self.missing) or None,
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
                return frame.cast({str(p): pl.Float32 for p in whole if self.types[p] is pl.Float32})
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
        """In strict CSV."""
        strict = io.StringIO()
        rows = rows_in(block, self.source, self.separator)
        csv.writer(strict, delimiter=self.separator, lineterminator="\n").writerows([[], *rows])
        return strict.getvalue().encode()


def _only_pads_quoted_cells(block: bytes) -> bool:
    """Whether each space ends a cell, as in Streamline's `"0,00 "`. Polars would leave such a column as text."""
    characters = np.frombuffer(block, np.uint8)
    return bool((characters[np.flatnonzero(characters[:-1] == ord(" ")) + 1] == ord('"')).all())


class FrameCells:
    """A column holds numbers if all its cells were plain ones, and else text."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self._frame = frame

    def __len__(self) -> int:
        return len(self._frame)

    def rows(self, chosen: Integers | Mask) -> Self:
        return type(self)(self._frame.filter(chosen) if chosen.dtype == bool else self._frame[chosen])

    def only(self, position: int) -> Self:
        return type(self)(self._frame[str(position)].rechunk().to_frame())

    def joined(self, later: Sequence[Self], mark: str | None) -> Self:
        """Where one part holds a column as text, the others' numbers are written as the file writes them."""
        frames = [self._frame, *(one._frame for one in later)]
        texts = {name for frame in frames for name, kind in frame.schema.items() if kind == pl.String}

        def alike(frame: pl.DataFrame) -> pl.DataFrame:
            mixed = [name for name, kind in frame.schema.items() if name in texts and kind != pl.String]
            written = pl.col(mixed).cast(pl.String).str.strip_suffix(".0").str.replace(".", mark or ".", literal=True)
            return frame.with_columns(written) if mixed else frame

        return type(self)(pl.concat(map(alike, frames), how="vertical_relaxed"))

    def texts(self, position: int) -> Texts:
        return _coded(self._frame[str(position)])

    def pieces(self, position: int, pattern: re.Pattern[str]) -> Self:
        groups = self._frame[str(position)].str.extract_groups(pattern.pattern)
        return type(self)(groups.struct.rename_fields([*map(str, range(pattern.groups))]).struct.unnest())

    def plain_numbers(self, position: int, mark: str | None) -> tuple[Floats, Texts | None]:
        cells = self._frame[str(position)]
        if cells.dtype != pl.String:
            numbers = cells.to_numpy()
            return numbers if numbers.dtype.kind == "f" else numbers.astype(float), None
        cells = cells.str.strip_chars().replace("", None)
        values = _numbers(cells, mark)
        if values.null_count() == cells.null_count():
            return values.to_numpy(), None
        others = cells.to_frame().select(pl.when(values.is_null()).then(pl.first())).to_series() if mark else cells
        return values.to_numpy(), _coded(others)

    def keys(self, positions: Sequence[int]) -> Integers:
        columns = {str(position): _as_id(self._frame[str(position)]) for position in positions}
        keys: Integers = pl.DataFrame(columns).hash_rows().to_numpy()
        return keys

    def is_blank(self, positions: Sequence[int]) -> Mask:
        blank: Mask = np.ones(len(self), bool)
        for cells in (self._frame[str(position)] for position in positions):
            if blank.any() and cells.count():
                is_text = cells.dtype == pl.String
                blank &= (cells.str.strip_chars().fill_null("") == "" if is_text else cells.is_null()).to_numpy()
        return blank


def _as_id(cells: pl.Series) -> pl.Series:
    """A whole number stands for itself, since a column may be parsed as text in one block and not in another."""
    if cells.dtype == pl.Int64 and not cells.null_count():
        return cells
    texts = cells.cast(pl.String).str.strip_chars().str.strip_suffix(".0").fill_null("")
    whole = texts.cast(pl.Int64, strict=False)
    return whole.zip_with(whole.is_not_null(), texts.hash().reinterpret(signed=True))


def _numbers(cells: pl.Series, mark: str | None) -> pl.Series:
    """The plain ones, and with a `mark` those whose thousands are parted."""
    plain = cells
    if mark == ",":  # then a point may part thousands, and such a cell is left for the next step
        plain = cells.str.replace(".", "?", literal=True).str.replace(",", ".", literal=True)
    values = plain.cast(pl.Float64, strict=False)
    if values.null_count() == cells.null_count() or not mark:
        return values
    written = cells.str.replace_all(OTHER_MARK[mark], "", literal=True).str.replace(mark, ".", literal=True)
    is_written = cells.str.contains(f"^(?:{WRITTEN[mark].pattern})$").fill_null(False)
    return written.cast(pl.Float64, strict=False).zip_with(is_written, values)


def _coded(cells: pl.Series) -> Texts:
    names = cells.unique(maintain_order=True).drop_nulls().cast(pl.String)
    if len(names) == 1 and not cells.null_count():
        return Texts(np.zeros(len(cells), np.int32), names.to_list())
    codes = pl.first().cast(pl.String).cast(pl.Enum(names)).to_physical().cast(pl.Int32).fill_null(MISSING)
    return Texts(cells.to_frame().select_seq(codes).to_series().to_numpy(), names.to_list())
