"""Tables with one counter a row, turned into one row for each dispatch or sample."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from diagnose.formula_functions import Array
from diagnose.readers.table import Table, join_texts


@dataclass
class LongLayout:
    """Column positions. `keys` identify a dispatch, and the `carried` columns are the same in all its rows."""

    keys: Sequence[int]
    name: int
    value: int
    carried_numbers: Sequence[int] = ()
    carried_texts: Sequence[int] = ()
    unit: int | None = None
    # From a counter's name and unit to the column name to look up and the factor to apply.
    interpret: Callable[[str, str], tuple[str, float]] = lambda name, unit: (name, 1)
    status: int | None = None
    good_status: Sequence[str] = field(default_factory=list)
    repeats_add_up: bool = False  # a counter may have a row for each hardware instance


def read_long(table: Table, layout: LongLayout) -> tuple[dict[int, Any], dict[str, Array]]:
    """The carried columns by position, and the counters by their column name."""
    pivot = _Pivot(table, layout)
    table.settle_mark([layout.value, *layout.carried_numbers])
    texts = [p for p in (layout.name, layout.unit, layout.status, *layout.carried_texts) if p is not None]
    for chunk in table.chunks([layout.value, *layout.keys, *layout.carried_numbers], texts):
        if len(chunk := chunk[chunk[layout.name].notna()] if chunk[layout.name].hasnans else chunk):
            pivot.add(chunk)
    if not pivot.size:
        raise table.source.error("there are no complete rows under the header")
    return pivot.carried(), pivot.counters()


class _Pivot:
    def __init__(self, table: Table, layout: LongLayout) -> None:
        self.table, self.layout = table, layout
        self.rows: dict[Any, int] = {}
        self.parts: dict[int, list[Any]] = {p: [] for p in (*layout.carried_numbers, *layout.carried_texts)}
        self.entries: dict[str, list[tuple[Array, Array]]] = {}
        self.seen: dict[Any, int] = {}

    @property
    def size(self) -> int:
        return len(self.rows)

    def add(self, chunk: pd.DataFrame) -> None:
        table, layout = self.table, self.layout
        rows = self._rows(chunk)
        names, name_texts = pd.factorize(chunk[layout.name])
        units, unit_texts = pd.factorize(chunk[layout.unit]) if layout.unit is not None else (names * 0 - 1, [])
        spelled, kinds = ["", *(str(u).strip() for u in unit_texts)], names * (len(unit_texts) + 1) + units + 1
        good = self._good(chunk)
        for kind in np.unique(kinds):
            name, unit = divmod(int(kind), len(spelled))
            column, factor = layout.interpret(str(name_texts[name]).strip(), spelled[unit])
            if column in self.entries or table.reading.namer.resolve(column):
                chosen = np.flatnonzero((kinds == kind) & good)
                values = table.numbers(chunk[layout.value].iloc[chosen], column) * float(factor)
                self.entries.setdefault(column, []).append((rows[chosen], values))

    def _good(self, chunk: pd.DataFrame) -> Array:
        if self.layout.status is None:
            return True
        status = chunk[self.layout.status]
        good = status.isna() | status.astype(str).str.strip().str.casefold().isin(self.layout.good_status)
        self.table.reading.omissions.add((~good).sum(), "value", "that the log marks as not valid")
        return good.to_numpy()

    def _rows(self, chunk: pd.DataFrame) -> Array:
        """The output row of each input row. The carried columns of new output rows are stored on the way."""
        before = self.size
        if self.layout.keys:
            keys = chunk[list(self.layout.keys)]
            local = keys.groupby(list(keys.columns), sort=False, dropna=False, observed=True).ngroup().to_numpy()
            firsts = np.unique(local, return_index=True)[1]
            identities = zip(*(_identities(keys[p].iloc[firsts]) for p in keys.columns), strict=True)
            rows = np.array([self.rows.setdefault(key, len(self.rows)) for key in identities], np.int32)[local]
        else:  # the nth row of a counter belongs to the nth sample
            rows = np.empty(len(chunk), np.int32)
            for position, name in enumerate(chunk[self.layout.name]):
                rows[position] = self.seen[name] = self.seen.get(name, -1) + 1
                self.rows.setdefault(self.seen[name], self.size)
        numbered, firsts = np.unique(rows, return_index=True)
        fresh = chunk.iloc[firsts[numbered >= before]]
        for position, parts in self.parts.items():
            as_text = position in self.layout.carried_texts
            cells = fresh[position]
            parts.append(cells if as_text else self.table.numbers(cells, self.table.header[position]).astype(float))
        return rows

    def carried(self) -> dict[int, Any]:
        texts = self.layout.carried_texts
        return {p: join_texts(parts) if p in texts else np.concatenate(parts) for p, parts in self.parts.items()}

    def counters(self) -> dict[str, Array]:
        reading, columns = self.table.reading, {}
        for column in list(self.entries):
            rows, values = map(np.concatenate, zip(*self.entries.pop(column), strict=True))
            known = ~np.isnan(values)
            sums, counts = np.bincount(rows[known], values[known], self.size), np.bincount(rows[known], None, self.size)
            metric = reading.knowledge.metrics[reading.namer.matched[column].metric]
            divisor = 1 if self.layout.repeats_add_up and metric.aggregate == "sum" else np.maximum(counts, 1)
            columns[column] = np.where(counts > 0, sums / divisor, np.nan)
        return columns


def _identities(cells: pd.Series) -> list[Any]:
    """Keys that compare equal whether pandas read this chunk's column as numbers or as text."""
    if cells.dtype.kind in "iu":
        return cells.tolist()
    texts = (str(cell).strip().removesuffix(".0") for cell in cells.tolist())
    return [int(text) if text.isascii() and text.isdigit() and len(text) < 20 else text for text in texts]
