"""Traces an unknown metric to the counters or settings that the capture lacks."""

from collections import Counter
from functools import cached_property

from diagnose.knowledge.devices import device_of, products_of
from diagnose.knowledge.model import Gpu, Metric
from diagnose.knowledge.table import MetricTable


class MissingCounters:
    def __init__(self, values: MetricTable) -> None:
        self.values = values
        self._found: dict[str, list[str]] = {}
        self._columns: dict[str, str | None] = {}
        self._chosen: dict[tuple[tuple[str, ...], ...], Counter[int | None]] = {}

    def behind(self, name: str) -> list[str]:
        """Nothing if the metric is known somewhere, or is unknown only because there was no such work."""
        values, metric = self.values, self.values.knowledge.find(name)
        if metric is None or name.startswith(("measured.", "noise.")):
            return []
        if name.startswith("baseline.") and values.absent(name) and not values.absent(metric.name):
            return [name]
        if metric.name not in self._found:
            self._found[metric.name] = self._trace(metric) if values.absent(metric.name) else []
        return self._found[metric.name]

    def to_capture(self, name: str) -> str | None:
        """The name to ask for this counter by, if this GPU has it."""
        if name not in self._columns:
            metric = self.values.knowledge.metrics.get(name)
            self._columns[name] = self._column(metric) if metric else None
        return self._columns[name]

    def obtainable(self, name: str) -> bool:
        metric = self.values.knowledge.metrics.get(name)
        return metric is not None and (metric.setting or bool(self.to_capture(name)))

    @cached_property
    def _possible_gpus(self) -> list[list[Gpu]]:
        """The lineage of each GPU that this could be, and that the device's way of capturing is for."""
        knowledge, device = self.values.knowledge, self.values.device
        gpus = [p for gpu in device.candidates for p in (products_of(knowledge, gpu.id) if gpu.is_family else [])]
        gpus = [gpu for gpu in gpus if device_of(knowledge, [gpu]).capture == device.capture] or device.candidates
        return [knowledge.lineage(gpu.id) for gpu in gpus]

    def _column(self, metric: Metric) -> str | None:
        """One that all those GPUs have. Where only the vendor is known, most will do: the next capture shows more."""
        known, tags = self.values.knowledge.gpus, self.values.device.tags
        asked = [spelling for spelling in metric.spellings if spelling.capture]
        if not asked or any(metric.name in known[tag].lacks for tag in tags):
            return None
        names = Counter[str | None]()
        for place, gpus in self._choices(tuple(spelling.only_on for spelling in asked)).items():
            names[None if place is None else asked[place].text] += gpus
        text, count = next(iter(names.most_common(1)), (None, 0))
        only_vendor = sum(not known[tag].shared for tag in tags) <= 1
        return text if count == names.total() or (only_vendor and 2 * count > names.total()) else None

    def _choices(self, only_on: tuple[tuple[str, ...], ...]) -> Counter[int | None]:
        """For how many of the possible GPUs each of these spellings is the nearest. Many counters are alike in this."""
        if only_on not in self._chosen:
            self._chosen[only_on] = Counter(
                next((at for gpu in lineage for at, tags in enumerate(only_on) if gpu.id in tags or not tags), None)
                for lineage in self._possible_gpus
            )
        return self._chosen[only_on]

    def _trace(self, metric: Metric) -> list[str]:
        if self.to_capture(metric.name):
            return [metric.name]
        options = []
        for derivation in self.values.derivations(metric):
            names = derivation.formula.culprits(self.values)
            # A formula that is guarded by `known` is unknown without any culprit.
            names = names or ([] if not metric.setting else derivation.formula.names)
            if leaves := list(dict.fromkeys(leaf for name in names for leaf in self.behind(name))):
                options.append(leaves)
        # The first way whose counters this GPU has, or else the first way.
        whole = (option for option in options if all(map(self.obtainable, option)))
        return next(whole, options[0] if options and not metric.setting else [metric.name])
