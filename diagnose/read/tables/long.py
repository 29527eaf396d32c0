"""Tables with one counter a row, turned into one row for each dispatch or sample."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from msgspec import Struct

from diagnose.read.tables.table import Chunk, Table
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.read_ahead import read_ahead
from diagnose.support.texts import Texts, first_rows, groups_of, turns_in


class LongLayout(Struct):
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
    good_status: Sequence[str] = ()
    repeats_add_up: bool = False  # a counter may have a row for each hardware instance
    # Rows that name no counter may hold notes. These columns of theirs are read as text, and handed to `take_notes`.
    notes: Sequence[int] = ()
    take_notes: Callable[[Chunk], object] = lambda chunk: None


class Pivoted(Struct):
    """A row for each dispatch: the carried columns by position, and the counters by their column name."""

    keys: Integers
    numbers: dict[int, Floats]
    texts: dict[int, Texts]
    counters: dict[str, Floats]


def read_long(table: Table, layout: LongLayout) -> Pivoted:
    pivot = _Pivot(table, layout)
    table.settle_mark([layout.value, *layout.carried_numbers])
    numeric = [layout.value, *layout.carried_numbers]
    texts = [
        p for p in (layout.name, layout.unit, layout.status, *layout.carried_texts, *layout.notes) if p is not None
    ]
    for chunk in read_ahead(table.chunks(numeric, texts, ids=layout.keys), 2):
        names = chunk.texts(layout.name)
        if layout.notes:
            layout.take_notes(chunk[~names.known])
        if names.known.any():
            pivot.add(*((chunk, names) if names.known.all() else (chunk[names.known], names[names.known])))
    if not pivot.runs:
        raise table.source.error("there are no complete rows under the header")
    return pivot.result()


class _Pivot:
    """A run is consecutive rows with one key. Runs of one dispatch are joined at the end."""

    def __init__(self, table: Table, layout: LongLayout) -> None:
        self.table, self.layout = table, layout
        self.runs = 0
        self.keys: list[Integers] = []
        self.numbers: dict[int, list[Floats]] = {position: [] for position in layout.carried_numbers}
        self.texts: dict[int, list[Texts]] = {position: [] for position in layout.carried_texts}
        self.entries: dict[str, list[tuple[Integers, Floats]]] = {}  # of each counter: runs and values
        self.seen: Counter[str] = Counter()

    def add(self, chunk: Chunk, names: Texts) -> None:
        layout, namer = self.layout, self.table.context.namer
        runs, good = self._runs(chunk, names), self._good(chunk)
        units = Texts.repeated(None, len(chunk)) if layout.unit is None else chunk.texts(layout.unit)
        kinds = names.codes * (len(units.names) + 1) + units.codes
        cells = Chunk(chunk.table, chunk.cells.only(layout.value))
        for row in first_rows(kinds).tolist():
            column, factor = layout.interpret(names.at(row), units.at(row))
            if column in self.entries or (column not in namer.unmatched and namer.resolve(column)):
                chosen = np.flatnonzero((kinds == kinds[row]) & good)
                values = cells[chosen].numbers(layout.value, name=column) * float(factor)
                self.entries.setdefault(column, []).append((runs[chosen], values))

    def _good(self, chunk: Chunk) -> Mask | bool:
        if self.layout.status is None:
            return True
        bad = chunk.texts(self.layout.status).where(lambda status: status.casefold() not in self.layout.good_status)
        self.table.context.omissions.add(bad.sum(), "value", "that the log marks as not valid")
        return ~bad

    def _runs(self, chunk: Chunk, names: Texts) -> Integers:
        """Numbers the runs, and stores the key and the carried columns of each."""
        if self.layout.keys:
            keys = chunk.keys(self.layout.keys)
        else:  # the nth row of a counter belongs to the nth sample
            keys = turns_in(names.codes) + names.numbers(self.seen.__getitem__).astype(int)
            self.seen.update(names.tolist())
        starts = np.append(not self.keys or keys[0] != self.keys[-1][-1], keys[1:] != keys[:-1])
        runs: Integers = np.cumsum(starts, dtype=np.int32) + (self.runs - 1)
        if starts.any():
            heads = chunk[starts]
            self.keys.append(keys[starts])
            self.runs += len(heads)
            for position, numbers in self.numbers.items():
                numbers.append(heads.numbers(position))
            for position, texts in self.texts.items():
                texts.append(heads.texts(position))
        return runs

    def result(self) -> Pivoted:
        """Each column's pieces are given up once they are joined, to save memory."""
        keys = np.concatenate(self.keys)
        rows: Integers = np.arange(len(keys))
        firsts = rows
        if not np.diff(np.sort(keys)).all():  # a key comes back
            runs = (np.concatenate([runs for runs, _ in parts]) for parts in self.entries.values())
            rows, firsts = groups_of([keys, _turns(groups_of([keys])[0], runs)])
        return Pivoted(
            keys[firsts],
            {position: np.concatenate(self.numbers.pop(position))[firsts] for position in list(self.numbers)},
            {position: Texts.joined(parts)[firsts] for position, parts in self.texts.items()},
            {name: self._counter(name, rows, len(firsts)) for name in list(self.entries)},
        )

    def _counter(self, column: str, row_of_run: Integers, size: int) -> Floats:
        runs, values = map(np.concatenate, zip(*self.entries.pop(column), strict=True))
        rows = row_of_run[runs]
        context, known = self.table.context, ~np.isnan(values)
        sums, counts = np.bincount(rows[known], values[known], size), np.bincount(rows[known], None, size)
        metric = context.knowledge.metrics[context.namer.matched[column].metric]
        divisor = 1 if self.layout.repeats_add_up and metric.aggregate == "sum" else np.maximum(counts, 1)
        return np.where(counts > 0, sums / divisor, np.nan)


def _turns(dispatches: Integers, runs_by_counter: Iterable[Integers]) -> Integers:
    """A key that comes back with a counter that it already had is another launch, or a repeated one."""
    turns = np.zeros(len(dispatches), np.intp)
    for runs in map(np.unique, runs_by_counter):
        turns[runs] = np.maximum(turns[runs], turns_in(dispatches[runs]))
    return turns
