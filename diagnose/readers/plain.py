"""Plain CSV: any table whose columns are names that the knowledge base knows."""

import numpy as np

from diagnose.knowledge.naming import Namer, fold
from diagnose.readers.capture import NAME, Capture, Kind, frame_of
from diagnose.readers.table import Table
from diagnose.readers.timelines import STAMPS, timeline_rows

FAMILY = None
_KERNELS = ("kernel", "kernel_name", "kernel name", "kernelname", "name")
_PASSES = ("pass", "region")


def known_columns(cells: list[str], namer: Namer) -> int:
    """How well a line would do as a header: 0 if it names no counter."""
    words = [cell for cell in cells if cell and not cell[0].isdigit() and len(cell) < 200]
    counters = sum(bool(namer.meanings(cell)) for cell in words)
    return counters and counters + sum(fold(cell) in (*_KERNELS, *_PASSES, *STAMPS) for cell in words)


def read(table: Table) -> Capture:
    name = table.find(*_KERNELS, *_PASSES)
    stamp = table.find(*STAMPS) if name is None else None
    counters = table.counters(name, stamp)
    if not counters:
        ambiguous = "".join(f": '{c}' could be {' or '.join(m)}" for c, m in table.reading.namer.ambiguous.items())
        raise table.source.error(f"no column is a counter that diagnose knows{ambiguous}")
    table.settle_mark(counters if stamp is None else [stamp, *counters], fractional=stamp)
    columns = table.read(counters, [] if name is None else [name], time=stamp)
    metrics = table.named(columns, counters)
    if stamp is not None:
        seconds = columns[stamp] * STAMPS[fold(table.header[stamp])]
        return Capture("plain", "timeline", timeline_rows(metrics, seconds, table.reading, binned=True))
    rows = frame_of(metrics)
    kind: Kind = "totals"
    if name is not None:
        rows[NAME] = columns[name].astype(object).fillna("unnamed")
        kind = "passes" if fold(table.header[name]) in _PASSES else "kernels"
    elif "threads" in rows:
        rows[NAME], kind = np.full(len(rows), "kernel", dtype=object), "kernels"
    return Capture("plain", kind, rows)
