"""The value of every metric over a set of rows or regions, computed when first asked for."""

from collections.abc import Callable, Mapping

import numpy as np

from diagnose.formula.functions import UNKNOWN, as_column, first, nowhere_known, value_at
from diagnose.knowledge.devices import Device
from diagnose.knowledge.model import Derivation, Knowledge, Metric
from diagnose.support.arrays import Floats, Mask, Quantity

Measure = Callable[[Metric], Quantity | None]


class MetricTable:
    """Precedence: the user's settings, the capture, the GPU's table entry, then formulas in order."""

    def __init__(
        self,
        knowledge: Knowledge,
        device: Device,
        size: int,
        measure: Measure,
        settings: Mapping[str, Quantity | float],
        *,
        of_regions: bool = False,
    ) -> None:
        self.knowledge, self.device, self.size, self.settings = knowledge, device, size, settings
        self.measure = measure
        self.prefixes: dict[str, Callable[[str], Quantity]] = {}
        self.of_regions = of_regions  # then `per_row` metrics come from their rows
        self.assumed: dict[str, Derivation] = {}
        self.impossible: dict[str, float] = {}
        self.excused: Mask | np.bool_ = np.False_  # regions too idle for an impossible ratio to be worth a warning
        self.partial: frozenset[str] = frozenset()  # metrics whose counters only part of the capture has
        self._cache: dict[str, Quantity] = {}
        self._measured: dict[str, Quantity] = {}

    def __call__(self, name: str) -> Quantity:
        """An array with a value for each row, or one scalar for all."""
        if (value := self._cache.get(name)) is None:
            metric = (
                None if name in self.settings or name in self.knowledge.aliases else self.knowledge.metrics.get(name)
            )
            value = self._look_up(name) if metric is None else self._compute(metric)
            self._cache[name] = value
        return value

    @property
    def computed(self) -> list[str]:
        """The metrics that have been asked for so far."""
        return [name.rpartition(".")[2] for name in self._cache]

    def forget_unknown(self) -> None:
        """So that columns which have been added since are seen."""
        self._cache, self._measured = (
            {name: value for name, value in known.items() if not nowhere_known(value)}
            for known in (self._cache, self._measured)
        )

    def column(self, name: str) -> Floats:
        return as_column(self(name), self.size)

    def at(self, name: str, index: int) -> float:
        return value_at(self(name), index)

    def absent(self, name: str) -> bool:
        return nowhere_known(value := self(name)) or bool(np.isnan(value).all())

    def derivations(self, metric: Metric) -> list[Derivation]:
        return [derivation for derivation in metric.derivations if self.device.matches(derivation.applies_to)]

    def measured(self, metric: Metric) -> Quantity:
        """What the capture itself gives."""
        if (value := self._measured.get(metric.name)) is None:
            value = (
                self._setting(name) if (name := f"measured.{metric.name}") in self.settings else self.measure(metric)
            )
            value = self._measured[metric.name] = UNKNOWN if value is None else value
        return value

    def _setting(self, name: str) -> Quantity:
        return np.asarray(self.settings[name], dtype=float)[()]

    def _look_up(self, name: str) -> Quantity:
        """A setting, an alias, or a name with a prefix."""
        prefix, _, base = name.rpartition(".")
        metric = self.knowledge.find(base)
        if metric is None or (prefix not in ("", "measured") and prefix not in self.prefixes):
            return UNKNOWN
        if name in self.settings:
            return self._setting(name)
        if prefix == "measured":
            return self.measured(metric)
        return self.prefixes[prefix](base) if prefix else self(metric.name)

    def _compute(self, metric: Metric) -> Quantity:
        value = self.measured(metric)
        if metric.name in self.device.constants:
            value = first(value, np.float64(self.device.constants[metric.name]))
        if metric.per_row and self.of_regions:
            return value
        if metric.derivations:
            value = self._derived(metric, value)
        if nowhere_known(value):
            return UNKNOWN
        return self._possible(metric, value) if self.of_regions else value

    def _derived(self, metric: Metric, value: Quantity) -> Quantity:
        for derivation in self.derivations(metric):
            if not (nowhere_known(value) or np.count_nonzero(np.isnan(value))):
                break
            derived = derivation.formula(self)
            if derivation.assumes and (np.isnan(value) & ~np.isnan(derived)).any():
                self.assumed.setdefault(metric.name, derivation)
            value = first(value, derived)
        return value

    def _possible(self, metric: Metric, value: Quantity) -> Quantity:
        if metric.maximum is None or not (over := value > metric.maximum).any():
            return value
        if (over & ~self.excused).any():
            self.impossible[metric.name] = float(np.nanmax(value))
        return np.where(over, np.nan, value)
