"""What the knowledge base holds."""

import math
import re
from collections.abc import Sequence
from fnmatch import translate
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct, field

from diagnose.errors import Place
from diagnose.formula.expression import Formula
from diagnose.knowledge.frame_logs import FrameLog
from diagnose.knowledge.traces import TraceKnowledge

Aggregate = Literal["sum", "mean", "max", "min"]

_WILD = re.compile(r"[*?]|\[.*\]", re.DOTALL)
_PATTERNS_REMEMBERED = 1024


class Spelling(Struct, frozen=True):
    """One tool's name for a counter. Seeing it shows that the GPU is one of `only_on`."""

    text: str
    metric: str
    scale: float = 1
    only_on: tuple[str, ...] = ()
    implies: tuple[tuple[str, float], ...] = ()
    capture: bool = False  # the name to give a user who should capture it


class Derivation(Struct, frozen=True):
    """One way to compute a metric. `assumes` is told to the user whenever it is used."""

    formula: Formula
    place: Place
    applies_to: tuple[str, ...] = ()
    assumes: str = ""


class Metric(Struct):
    """A named value. A column gives it, or else the GPU's table entry, or else the first formula that can."""

    name: str
    place: Place
    home: tuple[str, ...] = ()  # the GPUs of the files that define it or add to it
    title: str = ""
    description: str = ""
    unit: str = ""
    aggregate: Aggregate = "sum"
    may_be_level: bool = False  # a user's counter whose total nothing asks for
    weight: Formula | None = None
    valid: Formula | None = None
    minimum: float = 0
    maximum: float | None = None
    per_row: bool = False
    in_traces: bool = False  # `named` is only for the names in a trace
    compare: bool = False
    setting: bool = False
    comparative: bool = False  # it is built on a baseline
    named: dict[str, float] = {}  # its value for a kernel or pass whose name fits a glob
    spellings: list[Spelling] = []
    derivations: list[Derivation] = []

    def values_by_name(self, names: Sequence[str]) -> list[float]:
        values = [*self.named.values()]
        return [math.nan if place is None else values[place] for place in first_fitting([*self.named], names)]


def first_fitting(globs: Sequence[str], names: Sequence[str]) -> list[int | None]:
    """For each name, the place of the first glob that it fits, in any letter case."""
    folded = [name.casefold() for name in names]
    # Most globs have a piece of text that no name holds, and need not be compiled or tried.
    all_names = "\n".join(folded)
    places = [at for at, glob in enumerate(globs) if all(piece in all_names for piece in _WILD.split(glob.casefold()))]
    if not places:
        return [None] * len(names)
    pattern = _any_of(*(globs[place] for place in places))
    return [places[found.lastindex - 1] if found and found.lastindex else None for found in map(pattern.match, folded)]


@lru_cache(_PATTERNS_REMEMBERED)
def _any_of(*globs: str) -> re.Pattern[str]:
    """A pattern with one group for each glob."""
    return re.compile("|".join(f"({translate(glob.casefold())})" for glob in globs))


class CounterBlock(Struct, frozen=True):
    """A part of the hardware that can count only a few things in one run."""

    slots: float
    counters: dict[str, float]  # globs, with the slots that each such counter takes


class Gpu(Struct):
    """A product, or a family of them. It inherits the constants of its `family`."""

    id: str
    place: Place
    title: str
    family: str | None = None
    is_family: bool = False
    names: list[str] = []
    constants: dict[str, float] = {}
    essentials: list[str] = []  # the counters to ask for first
    capture: str = ""  # a template: how to capture `counters`
    capture_intro: str = ""
    lacks: list[str] = []  # counters of its family that it does not have
    counter_blocks: list[CounterBlock] = []
    brands: list[str] = []  # words of a name that show the vendor, and no product
    default_for: list[str] = []  # kinds of capture that are taken for it, with no other sign
    shared: bool = False  # several vendors belong to it
    complete: bool = False  # the table lists all its products, so columns can narrow them down


class PassKind(Struct, frozen=True):
    id: str
    title: str
    when: Formula


class Trait(Struct, frozen=True):
    """Tells two passes, or two phases, apart when its values in them are at least `gap` apart."""

    formula: Formula
    gap: float
    name: str  # of the higher group of passes


class Timeline(Struct):
    """How one family's timelines are divided into frames, phases and passes."""

    applies_to: tuple[str, ...] = ()
    signals: list[str] = []
    kinds: list[PassKind] = []
    traits: list[Trait] = []
    phases: list[Trait] = []


class Naming(Struct, eq=False):
    """Words that vary between tools without changing what is meant."""

    product_filler: list[str] = []
    product_suffixes: list[str] = []  # globs
    core_count_marks: list[str] = []
    column_filler: list[str] = []
    common_words: list[str] = []
    column_phrases: list[str] = []
    operator_filler: list[str] = []


class MetricExample(Struct):
    """Values that columns give, and what the formulas must make of them. A list is a value for each row."""

    given: dict[str, Any]
    metrics: dict[str, Any]
    place: Place
    gpu: str | None = None


class Knowledge(Struct, eq=False):
    metrics: dict[str, Metric] = {}
    aliases: dict[str, str] = {}
    gpus: dict[str, Gpu] = {}
    chips: dict[str, str] = {}  # each with the name of its GPU
    everyday_words: dict[str, list[str]] = {}  # each with the words that metrics have for it
    naming: Naming = field(default_factory=Naming)
    timelines: list[Timeline] = []
    frame_logs: dict[str, FrameLog] = {}
    traces: TraceKnowledge = field(default_factory=TraceKnowledge)
    # Each with the families that it is for. A later entry wins.
    glossaries: list[tuple[tuple[str, ...], dict[str, str]]] = []
    charts: list[tuple[tuple[str, ...], dict[str, Any]]] = []
    examples: list[MetricExample] = []
    overrides: list[str] = []

    @property
    def glossary(self) -> dict[str, str]:
        return {term: meaning for _, terms in self.glossaries for term, meaning in terms.items()}

    def find(self, name: str) -> Metric | None:
        """Takes a name with or without a prefix such as `baseline.`, or an alias."""
        name = name.rpartition(".")[2]
        return self.metrics.get(self.aliases.get(name, name))

    def lineage(self, gpu: str | None) -> list[Gpu]:
        """The entry and its families, nearest first."""
        chain: dict[str, Gpu] = {}
        while gpu in self.gpus and gpu not in chain:
            chain[gpu] = self.gpus[gpu]
            gpu = chain[gpu].family
        return list(chain.values())

    def tags_of(self, gpu: str) -> set[str]:
        """The ids of the entry and its families."""
        return {entry.id for entry in self.lineage(gpu)}
