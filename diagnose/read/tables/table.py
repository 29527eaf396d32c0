"""A delimited table under a known header, read in chunks with only the columns that are wanted."""

import csv
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from diagnose.errors import DiagnoseError
from diagnose.knowledge.column_units import conversion
from diagnose.read.capture import Samples
from diagnose.read.context import ReadContext
from diagnose.read.source import Source
from diagnose.read.tables.blocks import RowBlocks
from diagnose.read.tables.cells import Cells, ListedCells, numbers_in, plain_text
from diagnose.read.tables.header import Header
from diagnose.read.tables.lines import lines_of
from diagnose.read.tables.numbers import Unit, ambiguity, decimal_mark, is_ambiguous, is_missing, unit_in
from diagnose.read.tables.unit_rows import under_header
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.read_ahead import read_ahead
from diagnose.support.texts import Texts

if TYPE_CHECKING:
    from diagnose.read.tables.large import Holds

LARGE_BYTES = 1 << 20  # at about this size, Polars starts to save as much time as its import takes
_SAMPLE_CELLS, _SAMPLE_ROWS = 20_000, 1000


class Table:
    """`sample` is its first rows. `following` is the header of a second export, once the rows before it are read."""

    def __init__(self, source: Source, context: ReadContext, header: Header, log_mark: str = "") -> None:
        self.source, self.context, self.separator = source, context, header.separator
        self.header, self.names, self.log_mark = header.cells, header.names, log_mark
        self.mark = context.options.decimal
        self.following: Header | None = None
        self.following_line = 0
        self.units: list[str] = []
        self.footer_lines = 0  # at the end of the file, which are no rows
        self.rows_grow = False  # whether cells beyond the header's are no error
        self.lines_above = header.line
        with source.text() as text:
            lines = lines_of(source, text)
            self.preamble = [line.rstrip("\r\n") for line in islice(lines, header.line)][:-1]
            self.sample = self._first_rows(lines)
        if not self.sample:
            raise source.error("there are no rows under the header")

    def find(self, *names: str) -> int | None:
        """The position of the first of these columns that the table has, in any letter case."""
        return self.names.find(*names)

    def find_scaled(self, scales: Mapping[str, float]) -> tuple[int | None, float]:
        """Like `find`, with the factor of the name that matched."""
        name = next((name for name in scales if name in self.names), "")
        return (self.find(name), scales[name]) if name else (None, 1)

    def cells(self, *columns: int | None) -> list[str]:
        return [row[column] for column in columns if column is not None for row in self.sample if column < len(row)]

    def records(self) -> list[list[str]]:
        """Every row as text, for small tables."""
        with self.source.text() as text:
            return [row for row, _ in self._records(islice(lines_of(self.source, text), self.lines_above, None))]

    def counters(self, *skipped: int | None) -> list[int]:
        """The positions of the columns that the knowledge base knows."""
        namer, known = self.context.namer, dict[str, int]()
        resolved = [
            p for p, name in enumerate(self.header) if p not in skipped and namer.resolve(name, self.stated_unit(p))
        ]
        namer.drop_borrowed(self.context.options.gpu)
        for position in resolved:
            if (name := self.header[position]) in namer.matched:
                first = known.setdefault(name, position)
                if first != position and self.cells(first) != self.cells(position):
                    raise self.source.error(f"there are two different columns named '{name}'")
        return list(known.values())

    def stated_unit(self, position: int) -> str:
        """In the row of units, or else in the column's first cell."""
        first = "".join(self.sample[0][position : position + 1])
        return self.units[position] if self.units else unit_in(first) or "%" * first.endswith("%")

    def unit_of(self, position: int, name: str) -> Unit | None:
        """Of a column that the knowledge base knows by `name`. A row of units wins over its usual unit."""
        if (spelling := self.context.namer.matched.get(name)) is None:
            return None
        unit = self.context.knowledge.metrics[spelling.metric].unit
        return Unit(unit, (self.units and conversion(self.units[position], unit)) or spelling.scale)

    def settle_mark(self, numeric: Sequence[int], fractional: int | None = None) -> None:
        """Chooses the decimal mark from the first rows. A comma-separated file's lone point is a decimal point."""
        matched, find = self.context.namer.matched, self.context.knowledge.metrics.__getitem__
        whole = [p for p in numeric if (s := matched.get(self.header[p])) and find(s.metric).unit == "threads"]
        self.mark = self.mark or decimal_mark(self.cells(*numeric), self.cells(fractional), self.cells(*whole))
        if self.mark is None and self.separator != ",":
            for position in numeric:
                if cell := next(filter(is_ambiguous, self.cells(position)), None):
                    raise self.source.error(str(ambiguity(cell, self.header[position])))

    def chunks(
        self,
        numeric: Sequence[int],
        texts: Sequence[int] = (),
        *,
        ids: Sequence[int] = (),
        time: int | None = None,
        narrow: bool = False,
    ) -> Iterator["Chunk"]:
        """With `time`, every row of the format has the same number of cells. `narrow` reads numbers in 32 bits.

        `ids` are text as well, but are parsed faster where they are plain digits.
        """
        holds: dict[int, Holds] = {} if time is None else {time: "number"}
        holds |= dict.fromkeys(texts, "text")
        holds |= {p: "id" if self._is_whole(p) else "text" for p in ids if p not in numeric}
        holds |= {position: holds.get(position, "narrow number" if narrow else "number") for position in numeric}
        parse, is_empty = self._parser(holds, numeric), True
        for block in read_ahead(RowBlocks(self, holds, even=time is not None), 1):
            if b"\0" in block:
                raise self.source.error("the file has binary data among its rows")
            if len(cells := self._filled_rows(parse(block), sorted(holds))):
                is_empty = False
                yield Chunk(self, cells)
        if is_empty:
            raise self.source.error("there are no complete rows under the header")

    def whole(self, numeric: Sequence[int], texts: Sequence[int] = ()) -> "Chunk":
        """All rows at once."""
        first, *later = (chunk.cells for chunk in self.chunks(numeric, texts))
        return Chunk(self, first.joined(later, self.mark))

    def timeline(
        self, counters: Sequence[int], time: int, scale: float = 1, *, narrow: bool = False
    ) -> Iterator[Samples]:
        """Batches of stamped samples, read as they are asked for. `scale` is the seconds in one unit of `time`."""
        self.settle_mark([time, *counters], fractional=time)
        if self.units:
            scale = conversion(self.units[time], "s") or scale
        for chunk in read_ahead(self.chunks(counters, time=time, narrow=narrow), 2):
            stamps = chunk.numbers(time, times=True, expected=False)
            timed = np.isfinite(stamps)
            self.context.omissions.add((~timed).sum(), "row", "without a time")
            if timed.any():
                yield Samples(
                    (chunk if timed.all() else chunk[timed]).named(counters, narrow=narrow),
                    time_s=stamps[timed] * scale,
                )
        if self.following:
            raise self.second_export()

    def second_export(self) -> DiagnoseError:
        line = self.following_line
        return self.source.error(f"a second export starts at line {line:,}; save each as a file of its own")

    def _parser(self, holds: "dict[int, Holds]", numeric: Sequence[int]) -> Callable[[bytes], Cells]:
        """One more column than the header has is read, to see rows that are too long."""
        beyond = len(self.header)
        if self.source.size <= LARGE_BYTES:
            return partial(ListedCells.parsed, source=self.source, separator=self.separator, width=beyond + 1)
        from diagnose.read.tables.large import BlockParser

        blocks = BlockParser(self.source, self.separator, self.mark, beyond + 1, {**holds, beyond: "text"})
        blocks.missing, blocks.whole = self._missing_marks(numeric), [*filter(self._is_whole, numeric)]
        return blocks.parse

    def _filled_rows(self, cells: Cells, wanted: Sequence[int]) -> Cells:
        if not (self.rows_grow or cells.is_blank([len(self.header)]).all()):
            raise self.source.error(
                f"a row has more cells than the header's {len(self.header)}; put quotes round numbers "
                f"and names that hold '{self.separator}'"
            )
        return cells.rows(~blank) if (blank := cells.is_blank(wanted)).any() else cells

    def _is_whole(self, position: int) -> bool:
        return all(map(str.isdigit, self.cells(position)))

    def _missing_marks(self, numeric: Sequence[int]) -> dict[str, str]:
        """What the first rows have in place of a number, such as NA, so that their columns are still parsed at once."""
        first = (row[p] for row in self.sample[:50] for p in numeric if p < len(row))
        mark = next((cell for cell in first if cell[:1].isalpha() and is_missing(cell)), None)
        return {str(position): mark for position in numeric} if mark else {}

    def _records(self, lines: Iterator[str]) -> Iterator[tuple[list[str], int]]:
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True)
        try:
            yield from (([cell.strip() for cell in row], reader.line_num) for row in reader if any(map(str.strip, row)))
        except csv.Error:
            raise self.source.error(
                f"line {self.lines_above + reader.line_num} has a quote that never closes"
            ) from None

    def _first_rows(self, lines: Iterator[str]) -> list[list[str]]:
        """Takes from the top the row of units, and any dashes that underline the header."""
        records = list(islice(self._records(lines), min(_SAMPLE_ROWS, max(8, _SAMPLE_CELLS // len(self.header)))))
        taken, units = under_header([row for row, _ in records])
        self.units = units and units + [""] * len(self.header)
        self.lines_above += records[taken - 1][1] if taken else 0
        return [row for row, _ in records[taken:]]


class Chunk:
    """Some rows of a table. Columns are asked for by position."""

    def __init__(self, table: Table, cells: Cells) -> None:
        self.table, self.cells = table, cells

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, rows: Integers | Mask) -> "Chunk":
        return Chunk(self.table, self.cells.rows(rows))

    def texts(self, position: int) -> Texts:
        return self.cells.texts(position).mapped(plain_text)

    def keys(self, positions: Sequence[int]) -> Integers:
        return self.cells.keys(positions)

    def numbers(
        self,
        position: int,
        *,
        times: bool = False,
        expected: Mask | bool = True,
        name: str = "",
        unit: Unit | None = None,
    ) -> Floats:
        """Cells that hold no number are counted, in the rows where one is `expected`.

        One that states its unit is converted to the column's, which is `unit` or else that of its counter.
        """
        table, name = self.table, name or self.table.header[position]
        unit = unit or table.unit_of(position, name)
        try:
            values, unreadable = numbers_in(self.cells, position, table.mark, name, times=times, unit=unit)
        except DiagnoseError as error:
            raise table.source.error(str(error)) from None
        if (gaps := np.isnan(values)).any():
            omissions = table.context.omissions
            omissions.add(unreadable, "cell", "with text that is not a number", name)
            omissions.add(max(0, (gaps & expected).sum() - unreadable), "cell", "left empty or marked n/a", name)
        return values

    def named(self, counters: Sequence[int], *, narrow: bool = False) -> dict[str, Floats]:
        """The columns under their metrics' names."""
        table, context, columns = self.table, self.table.context, {}
        for position in counters:
            name, values = table.header[position], self.numbers(position)
            with np.errstate(over="ignore"):
                values = values.astype(np.float32, copy=False) if narrow else values
            unit, usual = table.unit_of(position, name), context.namer.matched[name].scale
            columns[name] = values * (unit.size / usual) if unit and unit.size != usual else values
        return context.named(columns)
