"""Which GPU a capture came from: as the user or the file names it, or as its columns imply."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from diagnose.knowledge.model import Gpu, Knowledge
from diagnose.units import listing

_BRANDS = re.compile(r"\b(arm|mali|immortalis|amd|ati|radeon|hd|rx|rtx|instinct|nvidia|geforce|tesla|gpu|tm|r)\b")
_CORES = re.compile(r"[\s_-]*m[pc][\s-]*(\d{1,3})\s*$", re.IGNORECASE)


@dataclass
class Device:
    """What is certain of the GPU: the tags and constants that all its candidates share."""

    title: str
    candidates: list[Gpu] = field(default_factory=list)
    tags: frozenset[str] = frozenset()
    constants: dict[str, float] = field(default_factory=dict)
    capture: str = ""

    def matches(self, tags: Sequence[str]) -> bool:
        return not tags or not self.tags.isdisjoint(tags)


def _words(name: str) -> list[str]:
    plain = re.sub(r"[^a-z0-9]+", " ", re.sub(r"^mali(?=[gt]\d)|\b(hd|rtx|rx)(?=\d)", "", name.casefold()))
    return _BRANDS.sub(" ", plain).split() or plain.split()


def gpu_key(name: str) -> str:
    return "".join(_words(name))


def tag_index(knowledge: Knowledge) -> dict[str, str]:
    entries = knowledge.gpus.values()
    return {gpu_key(name): gpu.id for gpu in entries for name in (*gpu.names, gpu.title, gpu.id)}


def find_gpu(knowledge: Knowledge, name: str) -> tuple[Gpu | None, int | None]:
    """The entry for a name as people write it, and the core count in a Mali name (`G52 MC2`)."""
    index = tag_index(knowledge)
    cores = None if gpu_key(name) in index else _CORES.search(name)
    words = _words(name[: cores.start()] if cores else name)
    # Products are printed with their memory or package after them ("H100 80GB HBM3"), but
    # a word such as "Ti" or "Laptop" makes another product.
    while words and "".join(words) not in index and re.fullmatch(r"\d+[gm]b|hbm\d*e?|sxm\d*|a\d|oam|r\dp\d", words[-1]):
        words.pop()
    found = index.get("".join(words))
    return knowledge.gpus[found] if found else None, int(cores[1]) if cores else None


def products_of(knowledge: Knowledge, family: str) -> list[Gpu]:
    products = (gpu for gpu in knowledge.gpus.values() if not gpu.is_family)
    return [gpu for gpu in products if family in knowledge.tags_of(gpu.id)]


def best_fitting(knowledge: Knowledge, gpus: list[Gpu], evidence: Iterable[tuple[str, ...]]) -> list[Gpu]:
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
    capture = next((entry.capture for entry in shared if entry.capture), "")
    return Device(title, candidates, frozenset(entry.id for entry in shared), constants, capture)
