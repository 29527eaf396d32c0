"""Which GPU a capture came from: as the user or the file names it, or as its columns imply."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from diagnose.knowledge.model import Gpu, Knowledge, Timeline
from diagnose.support.units import listing

Entry = TypeVar("Entry")

_REMEMBERED = 64  # answers about GPUs, which each capture of a batch asks for again


class Device(Struct):
    """What is certain of the GPU: the tags and constants that all its candidates share."""

    title: str
    candidates: list[Gpu] = []
    tags: frozenset[str] = frozenset()
    constants: dict[str, float] = {}
    capture: str = ""
    capture_intro: str = ""
    is_unlisted: bool = False  # it has a name, which the table lacks

    def matches(self, tags: Sequence[str]) -> bool:
        return not tags or not self.tags.isdisjoint(tags)

    def may_match(self, knowledge: Knowledge, tags: Sequence[str]) -> bool:
        """Whether any GPU that this could be has one of the tags."""
        possible = [p for gpu in self.candidates for p in (products_of(knowledge, gpu.id) if gpu.is_family else [gpu])]
        return self.matches(tags) or any(not knowledge.tags_of(gpu.id).isdisjoint(tags) for gpu in possible)

    def merged(self, tables: Iterable[tuple[Sequence[str], Mapping[str, Entry]]]) -> dict[str, Entry]:
        """The entries of the tables that are for this GPU. Those that name a family win over those for all."""
        own = sorted((entry for entry in tables if self.matches(entry[0])), key=lambda entry: bool(entry[0]))
        return {key: value for _, table in own for key, value in table.items()}

    def timeline(self, knowledge: Knowledge) -> Timeline:
        """Each of its parts comes from the last `timeline` for this GPU that has that part."""
        tables = ((t.applies_to, {k: v for k, v in asdict(t).items() if v}) for t in knowledge.timelines)
        return Timeline(**self.merged(tables))


def _filler(knowledge: Knowledge) -> set[str]:
    return {*knowledge.naming.product_filler, *(word for gpu in knowledge.gpus.values() for word in gpu.brands)}


def _telling_words(name: str, filler: set[str]) -> list[str]:
    """The words of a name that tell one product from another."""
    words = []
    for word in re.findall(r"[a-z0-9]+", name.casefold()):
        brand = re.match(r"([a-z]+)\d", word)  # run together with its number, or with a letter and a number
        joined = [stem for stem in (brand[1], brand[1][:-1]) if stem in filler and len(stem) > 1] if brand else []
        words.append(word.removeprefix(joined[0]) if joined else word)
    return [word for word in words if word not in filler] or words


def gpu_key(knowledge: Knowledge, name: str) -> str:
    return "".join(_telling_words(name, _filler(knowledge)))


@lru_cache(_REMEMBERED)
def tag_index(knowledge: Knowledge, vendor: str | None = None) -> Mapping[str, str]:
    """With `vendor`, other vendors' GPUs are left out: a GeForce GTX 580 is no Radeon RX 580."""
    entries = [
        gpu
        for gpu in knowledge.gpus.values()
        if not vendor or (not gpu.shared and vendor_of(knowledge, gpu) in (knowledge.gpus[vendor], None))
    ]
    filler = _filler(knowledge)
    return {"".join(_telling_words(n, filler)): gpu.id for gpu in entries for n in (*gpu.names, gpu.title, gpu.id)}


@lru_cache(_REMEMBERED)
def find_gpu(knowledge: Knowledge, name: str) -> tuple[Gpu | None, int | None]:
    """The entry for a GPU's or chip's name as people write it, and the core count that may end it (`G52 MC2`)."""
    naming, filler = knowledge.naming, _filler(knowledge)
    chips = {"".join(_telling_words(chip, filler)): gpu for chip, gpu in knowledge.chips.items()}
    name = chips.get(gpu_key(knowledge, name), name)
    index = tag_index(knowledge, vendor.id if (vendor := vendor_named(knowledge, name)) else None)
    marks = "|".join(map(re.escape, naming.core_count_marks))
    cores = None if gpu_key(knowledge, name) in index else re.search(rf"(?:{marks})[\s-]*(\d{{1,3}})\s*$", name, re.I)
    words = _telling_words(name[: cores.start()] if cores else name, filler)
    while words and "".join(words) not in index and any(fnmatchcase(words[-1], s) for s in naming.product_suffixes):
        words.pop()
    found = index.get("".join(words))
    return knowledge.gpus[found] if found else None, int(cores[1]) if cores else None


def vendor_named(knowledge: Knowledge, name: str) -> Gpu | None:
    """The family whose brand is in a name."""
    words = set(re.findall(r"[a-z]+", name.casefold()))
    return next((gpu for gpu in knowledge.gpus.values() if words.intersection(gpu.brands)), None)


def vendor_of(knowledge: Knowledge, gpu: Gpu) -> Gpu | None:
    return next((entry for entry in knowledge.lineage(gpu.id) if entry.brands), None)


@lru_cache(_REMEMBERED)
def products_of(knowledge: Knowledge, family: str) -> Sequence[Gpu]:
    products = (gpu for gpu in knowledge.gpus.values() if not gpu.is_family)
    return [gpu for gpu in products if family in knowledge.tags_of(gpu.id)]


def best_fitting(knowledge: Knowledge, gpus: Sequence[Gpu], evidence: Iterable[tuple[str, ...]]) -> list[Gpu]:
    """Those of `gpus` that contradict the fewest columns. Each piece of evidence lists where a column exists."""
    evidence = set(evidence)
    tags = [knowledge.tags_of(gpu.id) for gpu in gpus]
    clashes = [sum(own.isdisjoint(only_on) for only_on in evidence) for own in tags]
    return [gpu for gpu, clash in zip(gpus, clashes, strict=True) if clash == min(clashes)]


def device_of(knowledge: Knowledge, candidates: list[Gpu]) -> Device:
    chains = [knowledge.lineage(gpu.id) for gpu in candidates]
    shared = [entry for entry in chains[0] if all(any(entry is e for e in chain) for chain in chains)]
    tables = [{k: v for entry in reversed(chain) for k, v in entry.constants.items()} for chain in chains]
    constants = {name: value for name, value in tables[0].items() if all(t.get(name) == value for t in tables)}
    if len(candidates) <= 2:
        title = listing([gpu.title for gpu in candidates], joint="or")
    else:
        title = shared[0].title if shared else "unknown GPU"
    tool = next(((entry.capture, entry.capture_intro) for entry in shared if entry.capture), ())
    return Device(title, candidates, frozenset(entry.id for entry in shared), constants, *tool)
