"""What rules are run on: a capture that was just measured, or the metrics of a saved result."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import Struct

from diagnose.diagnosis import CaptureInfo, Region
from diagnose.knowledge.devices import Device, device_of, find_gpu
from diagnose.knowledge.model import Knowledge
from diagnose.knowledge.table import MetricTable
from diagnose.measure.tree import RegionTree
from diagnose.support.arrays import Floats


class Subject(Struct):
    info: CaptureInfo
    tree: RegionTree
    table: MetricTable

    def __post_init__(self) -> None:
        self.table.partial = frozenset(self.info.partial)

    @classmethod
    def saved(
        cls, info: CaptureInfo, regions: Sequence[Region], knowledge: Knowledge, settings: Mapping[str, float]
    ) -> "Subject":
        """Its metrics stand as they were. Formulas fill in only those that no region has."""
        tree, names = RegionTree(regions), {name: 0 for region in regions for name in region.metrics}
        columns: dict[str, Floats] = {n: np.array([r.metrics.get(n, np.nan) for r in regions]) for n in names}
        measured = {name: columns[name] for name in info.counters if name in columns}
        known: dict[str, Floats | float] = {**settings, **columns, **tree.structure()}
        device = device_in(info, knowledge)
        table = MetricTable(knowledge, device, len(regions), lambda m: measured.get(m.name), known, of_regions=True)
        tree.link(table)
        return cls(info, tree, table)


def device_in(info: CaptureInfo, knowledge: Knowledge) -> Device:
    """Results that were saved without `gpu_ids` have only a title, such as `A or B` or `A (B)`."""
    candidates = [knowledge.gpus[name] for name in info.gpu_ids if name in knowledge.gpus]
    for names in ([info.gpu], info.gpu.split(" or "), [info.gpu.partition(" (")[2].removesuffix(")")]):
        candidates = candidates or [gpu for name in names if name and (gpu := find_gpu(knowledge, name)[0])]
    device = device_of(knowledge, candidates) if candidates else Device(info.gpu)
    device.title = info.gpu
    return device
