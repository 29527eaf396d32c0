"""What the knowledge base's `operators` say of each launch, from the operator that launched it and its arguments.

A launch is counted for the innermost operator around it that has an entry, so nothing is counted twice. It also gets
the metrics of every `inherited` entry that fits a span around it.
"""

import math
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from diagnose.knowledge.model import Knowledge, first_fitting
from diagnose.knowledge.traces import Argument, Operator
from diagnose.measure.trace.meanings import compacted
from diagnose.measure.trace.table import SpanTable
from diagnose.read.traces.arguments import Tensor, Value, values_of
from diagnose.read.traces.spans import FUNCTION, MODULE, OPERATOR, RANGE
from diagnose.support.arrays import Floats, Integers, Mask
from diagnose.support.texts import MISSING, Texts, groups_of


class Calls:
    """Some spans with one entry's metrics. Those with the same name and arguments are of one `kind`."""

    def __init__(self, table: SpanTable, spans: Integers, entries: Sequence[Operator], places: Integers) -> None:
        """`places` has the place in `entries` for each of the table's names."""
        self.spans, names, arguments = spans, table.names(spans), table.arguments(spans)
        self.kind, firsts = groups_of([names.codes, arguments.codes])
        self.names, self.arguments = names[firsts], [values_of(text) for text in arguments[firsts].tolist()]
        self._values: dict[str, Floats] = {}
        own = np.append(places, MISSING)[self.names.codes]
        for place in np.unique(own[own != MISSING]).tolist():
            kinds = np.flatnonzero(own == place)
            for name, values in evaluate(entries[place], [self.arguments[k] for k in kinds], table.meanings.knowledge):
                self._values.setdefault(name, np.full(len(firsts), np.nan))[kinds] = values

    @property
    def metrics(self) -> list[str]:
        return list(self._values)

    def __call__(self, metric: str) -> Floats:
        return self._values[metric][self.kind] if metric in self._values else np.full(len(self.kind), np.nan)

    def flag(self, metric: str) -> Mask:
        return np.asarray(self(metric) == 1)


class Operators:
    """For some rows of the table, which are launches."""

    def __init__(self, table: SpanTable, rows: Integers) -> None:
        self.table, self.rows = table, rows
        entries = list(table.meanings.knowledge.traces.operators.values())[::-1]
        self._own, self._inherited = ([e for e in entries if e.inherited == side] for side in (False, True))
        self._on_host = table.is_a(OPERATOR, RANGE, FUNCTION, MODULE)
        self._names = compacted(table.spans.name[self._on_host]).names

    @cached_property
    def counted(self) -> Calls:
        """The operator that each launch is counted for."""
        return self._around(self._own)

    @cached_property
    def around(self) -> dict[str, Calls]:
        """For each inherited metric, the innermost span around each launch that gives it."""
        giving = {
            name: [e for e in self._inherited if name in e.metrics] for e in self._inherited for name in e.metrics
        }
        found: dict[tuple[int, ...], Calls] = {}
        for entries in giving.values():
            if (key := tuple(map(id, entries))) not in found:
                found[key] = self._around(entries)
        return {name: found[tuple(map(id, entries))] for name, entries in giving.items()}

    def inherited(self, metric: str) -> Floats:
        return self.around[metric](metric) if metric in self.around else np.full(len(self.rows), np.nan)

    def among(self, spans: Integers, metric: str) -> Floats:
        """The values of those of these spans whose entries give a metric, though they may launch nothing."""
        entries = [entry for entry in (*self._own, *self._inherited) if metric in entry.metrics]
        places = self._places(entries)
        return Calls(self.table, spans[places[self.table.spans.name.codes[spans]] != MISSING], entries, places)(metric)

    def _around(self, entries: Sequence[Operator]) -> Calls:
        places = self._places(entries)
        fitting = self._on_host & (places[self.table.spans.name.codes] != MISSING)
        spans = self.table.nearest(fitting, self.rows)
        return Calls(self.table, spans, entries, places)

    def _places(self, entries: Sequence[Operator]) -> Integers:
        """The first entry that fits each name, and then `MISSING`. An operator that works in place ends in `_`."""
        owners = [place for place, entry in enumerate(entries) for _ in entry.names]
        globs = [glob for entry in entries for glob in entry.names]
        found = first_fitting(globs, [name.rstrip("_") for name in self._names])
        places = {name: owners[place] for name, place in zip(self._names, found, strict=True) if place is not None}
        return np.array([*(places.get(name, MISSING) for name in self.table.spans.name.names), MISSING])


def evaluate(entry: Operator, calls: Sequence[list[Value]], knowledge: Knowledge) -> list[tuple[str, Floats]]:
    """The entry's metrics for calls with these arguments."""
    types = list(_types(calls))
    sizes, floats = (knowledge.metrics[name].values_by_name(types) for name in ("type_bits", "is_float_type"))
    bits, is_float = dict(zip(types, sizes, strict=True)), {t: flag == 1 for t, flag in zip(types, floats, strict=True)}
    given = [_named(entry.arguments, values, bits) | _of_all(values, bits, is_float) for values in calls]
    known: dict[str, Floats] = {}

    def lookup(name: str) -> Floats:
        if name not in known:
            own = entry.let[name](lookup) if name in entry.let else [one.get(name, math.nan) for one in given]
            known[name] = np.broadcast_to(np.asarray(own, float), len(calls))
        return known[name]

    return [(name, np.broadcast_to(formula(lookup), len(calls))) for name, formula in entry.metrics.items()]


def _types(calls: Sequence[list[Value]]) -> set[str]:
    return {tensor.type for values in calls for value in values for tensor in value.tensors}


def _named(arguments: Sequence[Argument], values: Sequence[Value], bits: dict[str, float]) -> dict[str, float]:
    named: dict[str, float] = {}
    for argument, value in zip(arguments, values, strict=False):
        if value.tensors:
            first = value.tensors[0]
            named[argument.name] = sum(math.prod(tensor.shape) for tensor in value.tensors)
            named[f"{argument.name}_bytes"] = sum(map(partial(_bytes, bits), value.tensors))
            named[f"{argument.name}_bits"] = bits[first.type]
            named |= _dimensions(argument.dimensions, first.shape)
            if len(first.strides) == len(first.shape):
                named |= {
                    f"{name}_stride": own for name, own in _dimensions(argument.dimensions, first.strides).items()
                }
        elif value.numbers:
            named |= {argument.name: math.prod(value.numbers), **_dimensions(argument.dimensions, value.numbers)}
    return named


def _dimensions(names: Sequence[str], sizes: Sequence[float]) -> dict[str, float]:
    """A name with a star stands for the product of those that the other names leave over."""
    star = next((place for place, name in enumerate(names) if name.startswith("*")), None)
    if star is None:
        return dict(zip(names, sizes, strict=False))
    after = len(sizes) - (len(names) - star - 1)
    if after < star:
        return {}
    own = [*sizes[:star], math.prod(sizes[star:after]), *sizes[after:]]
    return {name.removeprefix("*"): size for name, size in zip(names, own, strict=True)}


def _bytes(bits: dict[str, float], tensor: Tensor) -> float:
    """A dimension that is only repeated, with a stride of 0, takes no memory."""
    strides = tensor.strides if len(tensor.strides) == len(tensor.shape) else [1] * len(tensor.shape)
    return math.prod(size for size, stride in zip(tensor.shape, strides, strict=True) if stride) * bits[tensor.type] / 8


def _of_all(values: Sequence[Value], bits: dict[str, float], is_float: dict[str, bool]) -> dict[str, float]:
    """A tensor of no dimensions is a number, whose type says nothing of the work."""
    tensors = [tensor for value in values for tensor in value.tensors]
    if not tensors:
        return {}
    arrays = [tensor for tensor in tensors if tensor.shape] or tensors
    floats = [bits[tensor.type] for tensor in arrays if is_float[tensor.type]]
    largest = max(math.prod(tensor.shape) for tensor in tensors)
    large = [bits[t.type] for t in arrays if is_float[t.type] and math.prod(t.shape) == largest] or floats
    return {
        "input_bytes": sum(map(partial(_bytes, bits), arrays)),
        "largest": largest,
        "widest_bits": max(large, default=math.nan),
        "narrowest_bits": min(large, default=math.nan),
    }


def shapes_of(calls: Calls) -> Texts:
    """The first two tensors of each, as `12288x768 and 768x50257`."""

    def text(values: list[Value]) -> str:
        shapes = [value.tensors[0].shape for value in values if value.tensors and value.tensors[0].shape]
        largest = sorted(sorted(range(len(shapes)), key=lambda at: -math.prod(shapes[at]))[:2])
        return " and ".join(dict.fromkeys("x".join(f"{size:.0f}" for size in shapes[at]) for at in largest))

    return Texts.of(map(text, calls.arguments))[calls.kind]
