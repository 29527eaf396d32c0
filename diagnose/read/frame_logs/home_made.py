"""Frame times or rates as a game's own logger writes them: under everyday names, or with no header at all."""

import re

import numpy as np
from msgspec.structs import replace

from diagnose.knowledge.frame_logs import FrameLog, LogColumn
from diagnose.read.capture import ANY_GRAPHICS_GPU, Capture
from diagnose.read.context import ReadContext
from diagnose.read.frame_logs.cells import columns_of, notes_of, read_cells, rows_of
from diagnose.read.frame_logs.columns import Columns, Rows
from diagnose.read.frame_logs.names import ColumnNames
from diagnose.read.frame_logs.timeline import FEWEST_FRAMES, Log
from diagnose.read.joined_runs import JOINED, starts_again
from diagnose.read.reader import Certainty
from diagnose.read.source import Source
from diagnose.read.tables import plain
from diagnose.read.tables.cells import numbers_of_texts
from diagnose.read.tables.formats import TableFormat
from diagnose.read.tables.header import Names
from diagnose.read.tables.left_out import note_unknown_columns
from diagnose.read.tables.lines import lines_of
from diagnose.read.tables.numbers import decimal_mark, is_missing, parse_cells
from diagnose.read.tables.table import Table

_NUMBER = re.compile(r'"?\d[\d.,]*(?:e[-+]?\d+)?"?[,;]?', re.IGNORECASE)
_RISING = "The time column only rises, so it is read as timestamps, not durations."


def _description(context: ReadContext) -> FrameLog:
    return next(log for log in context.knowledge.frame_logs.values() if log.layout == "home-made")


def _has(columns: ColumnNames, options: list[LogColumn]) -> bool:
    return any(columns.find(option.names) for option in options)


def fit(names: Names, context: ReadContext) -> float:
    """Better than a plain table's, where that would miss the frames."""
    log, columns = _description(context), ColumnNames(names.cells)
    if names.find(*plain.NAMES) is not None:
        return 0
    is_numbered = names.find(*plain.FRAME_NUMBERS) is not None
    has_clock, has_rate = _has(columns, log.clock), _has(columns, log.columns["reported_fps"])
    is_log = _has(columns, log.columns["frame_s"]) or names == ["ms"] or (has_clock and (has_rate or is_numbered))
    return plain.fit(names, context) + 1 if is_log else 0


def read(table: Table) -> Capture:
    """A table whose rows are runs or devices, or short bins of a profiler's counters, is a plain one."""
    context = table.context
    if len(table.sample) < FEWEST_FRAMES or plain.holds_runs(table) or table.find("frames", "frame_count") is not None:
        return plain.read(table)
    log = _with_roles(_description(context), table)
    if log is None:
        return plain.read(table)
    columns = columns_of(log, table, [number := table.find(*plain.FRAME_NUMBERS)])
    if columns.clock and "frame_s" not in columns.described and _has_counters(columns):
        return plain.read(table)
    note_unknown_columns(table, [found.position for found in columns.names.find(log.gpu)])
    chunk = read_cells(table, columns, [number] if number is not None and not columns.clock else [])
    rows = rows_of(chunk, columns)
    if number is not None and not columns.clock and starts_again(chunk.numbers(number), *rows.values.values()):
        raise table.source.error(JOINED)
    return _capture(Log(log, table.source, context, notes_of(log, table)), rows)


def _with_roles(log: FrameLog, table: Table) -> FrameLog | None:
    """A column called `time` is a clock if it keeps its direction, and otherwise times the numbered frames."""
    if table.names == ["ms"]:
        return replace(log, columns={"frame_s": [LogColumn(("ms",), "ms")]})
    columns = ColumnNames(table.header)
    found = next((found[0] for option in log.clock if (found := columns.find(option.names))), None)
    has_lengths = _has(columns, log.columns["frame_s"])
    if found is None or table.header[found.position].casefold().startswith(("timestamp", "elapsed")):
        return log
    cells = table.cells(found.position)
    times = np.array(parse_cells(cells, table.mark or decimal_mark(cells) or ".", ""), float)
    steps = np.diff(times[np.isfinite(times)])
    if not len(steps) or (steps.any() and 10 * min((steps < 0).sum(), (steps > 0).sum()) < len(steps)):
        is_timed = has_lengths or _has(columns, log.columns["reported_fps"])
        return log if is_timed else replace(log, row="frame")
    if has_lengths or table.find(*plain.FRAME_NUMBERS) is not None:
        lengths = {} if has_lengths else {"frame_s": [LogColumn((table.header[found.position],))]}
        return replace(log, clock=[], columns=log.columns | lengths)
    return None


def _has_counters(columns: Columns) -> bool:
    """Whether some column is a counter of one vendor's GPUs."""
    context = columns.context
    tags = (context.namer.matched[columns.names.names[position]].only_on for position in columns.others)
    return any(own and ANY_GRAPHICS_GPU not in own for own in tags)


def _capture(log: Log, rows: Rows) -> Capture:
    lengths = rows.values.get("frame_s")
    if lengths is not None and rows.clock is None:
        if len(known := lengths[lengths > 0]) < FEWEST_FRAMES:
            raise log.source.error(f"a log of frame times needs at least {FEWEST_FRAMES} of them")
        if (np.diff(known) > 0).all():
            log.context.warnings.append(_RISING)
            rows.values["frame_s"] = np.diff(lengths, append=np.nan)
            rows = rows[np.arange(len(rows) - 1)]
    return log.capture(rows)


class BareColumn:
    """A number on each line."""

    def certainty(self, source: Source) -> Certainty:
        lines = [line.strip() for line in source.opening[:2000].splitlines()[:-1]] if source.is_text else []
        numbers = [line for line in lines if line.strip(",;") and not is_missing(line)]
        is_column = len(numbers) >= FEWEST_FRAMES - 1 and all(map(_NUMBER.fullmatch, numbers))
        return (
            Certainty.LIKELY if is_column and all(line.rstrip(",").count(",") < 2 for line in numbers) else Certainty.NO
        )

    def read(self, source: Source, context: ReadContext) -> Capture:
        with source.text() as text:
            cells = [cell for line in lines_of(source, text) if (cell := line.strip(' ",;\t\r\n'))]
        times = numbers_of_texts(cells, context.options.decimal, "frame time", source)
        rows = Rows({"frame_s": np.where(np.isfinite(times), times, np.nan)}, unitless=frozenset({"frame_s"}))
        return _capture(Log(_description(context), source, context), rows)


FORMAT = TableFormat(None, fit, read, is_guess=True)
