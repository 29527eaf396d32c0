"""A frame's passes under their markers, arranged for templates."""

from collections.abc import Iterator

from msgspec import Struct

from diagnose.diagnosis import RANGE, Diagnosis, Region
from diagnose.renderers.sandbox import ForTemplates

_ALL_OF_IT = 0.95  # a marker with such a child only wraps it


class Branch(Struct):
    """`name` starts with the outermost of the markers that only wrap the region."""

    depth: int
    name: str
    region: Region


class PassTree(ForTemplates):
    """It is false unless the capture has the events or the markers of one frame."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self._whole, self._children = diagnosis.regions[0], dict[str | None, list[Region]]()
        is_marked = diagnosis.capture.kind == "passes" and any(region.kind == RANGE for region in diagnosis.regions)
        is_frame = is_marked or "events" in self._whole.metrics
        regions = diagnosis.regions[1:] if is_frame and not diagnosis.baseline else []
        for region in sorted(regions, key=_share, reverse=True):
            self._children.setdefault(region.parent, []).append(region)

    def __bool__(self) -> bool:
        return bool(self._children)

    def branches(self, least: float) -> list[Branch]:
        """Those with at least this share of the time, each before its children."""
        return list(self._below(self._whole, 0, least))

    def costliest(self, most: int) -> list[Region]:
        """The passes with the longest single events."""
        passes = (r for own in self._children.values() for r in own if "costliest_event_s" in r.metrics)
        leaves = (region for region in passes if region.id not in self._children)
        return sorted(leaves, key=lambda region: -region.metrics["costliest_event_s"])[:most]

    def _below(self, parent: Region, depth: int, least: float) -> Iterator[Branch]:
        for region in (child for child in self._children.get(parent.id, []) if _share(child) >= least):
            names = [region.match_name or region.name.removeprefix(f"{parent.name} > ")]
            while (inner := self._only_child(region, least)) is not None:
                region = inner
                names.append(region.name.removeprefix(f"{names[-1]} > "))
            yield Branch(depth, " > ".join(names if len(names) < 3 else [names[0], "...", names[-1]]), region)
            yield from self._below(region, depth + 1, least)

    def _only_child(self, region: Region, least: float) -> Region | None:
        shown = [child for child in self._children.get(region.id, []) if _share(child) >= least]
        is_wrapped = len(shown) == 1 and _share(shown[0]) >= _ALL_OF_IT * _share(region)
        return shown[0] if is_wrapped and shown[0].id in self._children else None


def _share(region: Region) -> float:
    return region.time_share or 0
