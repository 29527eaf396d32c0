"""The cells of a delimited log, and the notes above its header."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import numpy as np

from diagnose.knowledge.column_units import conversion
from diagnose.knowledge.frame_logs import FrameLog
from diagnose.read.frame_logs.clock import times_of_day
from diagnose.read.frame_logs.columns import Columns, Rows
from diagnose.read.frame_logs.names import ColumnNames
from diagnose.read.tables.lines import split
from diagnose.read.tables.numbers import Unit, decimal_mark
from diagnose.read.tables.summary_rows import is_summary_word
from diagnose.read.tables.table import Chunk, Table
from diagnose.support.arrays import Floats

_NOTE = re.compile(r"\W{0,4}(\w[^=:]{0,60}?)\s*[=:]\s*(.*)")
_TIME_OF_DAY = re.compile(r"\d:\d\d:\d\d")


def columns_of(log: FrameLog, table: Table, taken: Sequence[int | None] = ()) -> Columns:
    units = [table.stated_unit(position) for position in range(len(table.header))]
    return Columns(log, table.header, table.context, units, taken)


def read_cells(table: Table, columns: Columns, numbers: Sequence[int] = (), texts: Sequence[int] = ()) -> Chunk:
    """The described columns and these. A spreadsheet's row of totals is left out, or it would pass for a long frame."""
    clock = [columns.clock[0].position] if columns.clock else []
    dated = [position for position in clock if _is_dated(table, position)]
    numeric = [*columns.positions, *numbers, *(position for position in clock if position not in dated)]
    length = next((found[0].position for found, _ in columns.described.get("frame_s", [])), None)
    if columns.log.row == "sample" and not dated:  # such a clock counts whole milliseconds or less
        table.mark = table.mark or decimal_mark(table.cells(*numeric), whole=table.cells(*clock))
    table.settle_mark(numeric, fractional=length)
    is_worded = not table.sample[0][0][:1].isdigit() and 0 not in numeric
    rows = table.whole(numeric, [*texts, *dated, *[0] * is_worded])
    if is_worded and (totals := rows.texts(0).where(is_summary_word)).any() and not totals.all():
        table.context.omissions.add(totals.sum(), "row", "of totals")
        return rows[~totals]
    return rows


def rows_of(chunk: Chunk, columns: Columns) -> Rows:
    """A tool writes NA for all that it could not measure, which is worth no warning."""
    table = chunk.table

    def numbers(position: int) -> Floats:
        stated = "" if table.units or position in columns.others else columns.units[position]
        unit = Unit(stated) if conversion(stated, stated) else None
        values = chunk.numbers(position, expected=False, unit=unit)
        return np.where(np.isinf(values), np.nan, values) if np.isinf(values).any() else values

    cells = {position: numbers(position) for position in columns.positions}
    if not columns.clock:
        return columns.rows(cells)
    position = columns.clock[0].position
    if not _is_dated(table, position):
        return columns.rows(cells, numbers(position))
    times = times_of_day(chunk.cells, position)
    return columns.rows(cells, times - np.nanmin(times), 1)


def _is_dated(table: Table, position: int) -> bool:
    return any(map(_TIME_OF_DAY.search, table.cells(position)[:20]))


def notes_of(log: FrameLog, table: Table) -> dict[str, str]:
    """From lines such as `GPU=...` or a row of names over one of values, above the header; or from the first row."""
    notes, lines = {}, [line for line in table.preamble[-100:] if line.strip(f" {table.separator}")]
    for found in filter(None, (_NOTE.match(line.strip(f'" {table.separator}')) for line in lines)):
        notes[found[1]] = found[2]
    with suppress(csv.Error):
        for names, values in pairwise(split(line, table.separator) for line in lines):
            notes |= dict(zip(names, values, strict=False)) if len(names) > 1 else {}
    columns = ColumnNames(table.header)
    first = {
        found.position: "".join(table.cells(found.position)[:1]) for found in columns.find([*log.gpu, *log.target])
    }
    # A column called GPU may as well hold the GPU's time.
    figures = {found.position for found in columns.find(log.gpu) if not first[found.position][:1].isalpha()}
    notes |= {table.header[position]: cell for position, cell in first.items() if position not in figures}
    return notes
