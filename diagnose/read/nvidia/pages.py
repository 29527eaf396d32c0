"""Nsight Compute's CSV: the raw and details pages, the per-kernel summary and the GUI's transposed export."""

import math
import re
from collections import defaultdict

from diagnose.knowledge.naming import fold
from diagnose.read.capture import Capture
from diagnose.read.nvidia.advice import Advice
from diagnose.read.nvidia.launches import (
    DEVICES,
    FAMILY,
    KERNELS,
    Launches,
    as_columns,
    capture_of,
    column_and_factor,
    nested,
    unit_factor,
)
from diagnose.read.tables.cells import one_column
from diagnose.read.tables.formats import TableFormat, certain_if
from diagnose.read.tables.header import Names
from diagnose.read.tables.long import LongLayout, read_long
from diagnose.read.tables.numbers import decimal_mark
from diagnose.read.tables.table import Chunk, Table
from diagnose.support.texts import Texts

_TEXTS = (*KERNELS, *DEVICES, "block size", "grid size", "cc", "process name")
_IDENTITY = ("id", "process id", "process name", "host name", "kernel time", "context", "stream", "time", "cc")
# The columns of NVTX ranges, the outer kind first. Each range is in quotes, as domain:name: and six attributes.
_RANGE_COLUMNS = ("start/stop_range", "push/pop_range")
_RANGE = re.compile(r'"(?:\d+:)?[^:"]*:([^"]*?)(?::[^:"]*){6}"')


def recognises(header: Names) -> bool:
    transposed = header[0] == "id" and len(header) > 1 and all(cell.isdigit() for cell in header[1:])
    return (
        transposed
        or _is_source_page(header)
        or ("kernel name" in header and any("__" in c or c in ("metric name", "host name") for c in header))
    )


def _is_source_page(header: Names) -> bool:
    return "address" in header and "source" in header and "instructions executed" in header


def read(table: Table) -> Capture:
    if _is_source_page(table.names):
        raise table.source.error("this is Nsight Compute's source page, which has no times; give the .ncu-rep report")
    if table.find("kernel name") is None:
        layout, launches = "transposed", _transposed(table)
    elif table.find("metric name") is None:
        layout, launches = "raw", _raw(table)
    else:
        layout, launches = "details" if table.find("average") is None else "summary", _long(table)
    if not any(key in launches.texts for key in KERNELS):
        raise table.source.error("this Nsight Compute export has no row with the kernel's name")
    if columns := [launches.texts.pop(key).tolist() for key in _RANGE_COLUMNS if key in launches.texts]:
        cells = Texts.of(" ".join(row) for row in zip(*columns, strict=True))
        launches.texts["range"] = cells.mapped(lambda cell: nested(_RANGE.findall(cell)))
    return capture_of(launches, layout, table.context)


def _text_columns(table: Table) -> dict[str, int]:
    found = {key: position for key in _TEXTS if (position := table.find(key)) is not None}
    return found | {key: position for key in _RANGE_COLUMNS for position, name in enumerate(table.names) if key in name}


def _id_columns(table: Table) -> list[int]:
    return [p for p in (table.find("id"), table.find("process id")) if p is not None] if "id" in table.names else []


def _raw(table: Table) -> Launches:
    texts, ids = _text_columns(table), _id_columns(table)
    counters = table.counters(*texts.values(), *map(table.find, _IDENTITY))
    name = texts["kernel name"]
    if not table.units:
        table.context.warnings.append("The row of units is missing, so values are taken as nanoseconds and bytes.")
    units = table.units or [""] * len(table.header)
    table.settle_mark(counters)
    rows = table.whole(counters, [name, *texts.values(), *ids])
    rows = rows[rows.texts(name).known]
    metrics = {table.header[p]: rows.numbers(p) * unit_factor(units[p]) for p in counters}
    return Launches({key: rows.texts(p) for key, p in texts.items()}, metrics, rows.keys(ids) if ids else None)


def _long(table: Table) -> Launches:
    texts = _text_columns(table)
    name, value, counts = table.find("metric name"), table.find("metric value", "average"), table.find("invocations")
    if name is None or value is None:
        raise table.source.error("this Nsight Compute export has no 'Metric Value' column")
    keys = _id_columns(table) or [p for p in (*texts.values(), table.find("process id")) if p is not None]
    carried = [] if counts is None else [counts]
    advice = _AdviceRows(table, keys)
    layout = LongLayout(keys, name, value, carried, [*texts.values()], table.find("metric unit"), column_and_factor)
    layout.notes, layout.take_notes = advice.columns, advice.take
    rows = read_long(table, layout)
    return Launches(
        {key: rows.texts[position] for key, position in texts.items()},
        rows.counters | as_columns([advice.figures[key] for key in rows.keys.tolist()]),
        rows.keys,
        None if counts is None else rows.numbers[counts],
    )


class _AdviceRows:
    """The rows without a metric's name. `figures` has what they hold, by the key of their launch."""

    def __init__(self, table: Table, keys: list[int]) -> None:
        self.keys, self.advice = keys, Advice(table.context.namer)
        self.text, self.rule = table.find("rule description"), table.find("rule name")
        self.estimate = table.find("estimated speedup")
        self.columns = [position for position in (self.text, self.rule, self.estimate) if position is not None]
        self.figures: dict[int, dict[str, float]] = defaultdict(dict)

    def take(self, rows: Chunk) -> None:
        texts, rules = ([""] * len(rows) if p is None else rows.texts(p).tolist() for p in (self.text, self.rule))
        estimates = [math.nan] * len(rows) if self.estimate is None else rows.numbers(self.estimate, expected=False)
        for key, text, rule, estimate in zip(rows.keys(self.keys).tolist(), texts, rules, estimates, strict=True):
            self.advice.add(self.figures[key], text, rule, None if math.isnan(estimate) else estimate)


def _transposed(table: Table) -> Launches:
    launches, cells, width = Launches(), {}, len(table.header) - 1
    for label, *row in table.records():
        name, _, unit = label.removesuffix("]").partition(" [")
        column, factor = column_and_factor(name, unit)
        values = (row + [""] * width)[:width]
        if fold(name) in _TEXTS:
            launches.texts[fold(name)] = Texts.of(" ".join(value.split()) for value in values)
        elif fold(name) not in _IDENTITY and table.context.namer.resolve(column):
            cells[column] = values, factor
    table.mark = table.mark or decimal_mark(cell for values, _ in cells.values() for cell in values)
    for column, (values, factor) in cells.items():
        launches.metrics[column] = Chunk(table, one_column(values)).numbers(0, name=column) * factor
    return launches


FORMAT = TableFormat(FAMILY, certain_if(recognises), read, log_mark="==")
