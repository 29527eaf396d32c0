"""What the knowledge base holds."""

from dataclasses import dataclass, field
from typing import Any

from diagnose.errors import Place
from diagnose.formula import Formula


@dataclass(frozen=True)
class Spelling:
    """One tool's name for a counter. Seeing it shows that the GPU is one of `only_on`."""

    text: str
    metric: str
    scale: float = 1
    only_on: tuple[str, ...] = ()
    implies: tuple[tuple[str, float], ...] = ()
    capture: bool = False  # the name to give a user who should capture it


@dataclass(frozen=True)
class Derivation:
    """One way to compute a metric. `assumes` is told to the user whenever it is used."""

    formula: Formula
    place: Place
    applies_to: tuple[str, ...] = ()
    assumes: str = ""


@dataclass
class Metric:
    """A named value. A column gives it, or else the GPU's table entry, or else the first formula that can."""

    name: str
    place: Place
    home: tuple[str, ...] = ()  # the GPUs of the file that defines it
    title: str = ""
    description: str = ""
    unit: str = ""
    aggregate: str = "sum"
    weight: Formula | None = None
    valid: Formula | None = None
    minimum: float = 0
    maximum: float | None = None
    per_row: bool = False
    compare: bool = False
    setting: bool = False
    spellings: list[Spelling] = field(default_factory=list)
    derivations: list[Derivation] = field(default_factory=list)


@dataclass
class Gpu:
    """A product, or a family of them. It inherits the constants of its `family`."""

    id: str
    place: Place
    title: str
    family: str | None = None
    is_family: bool = False
    names: list[str] = field(default_factory=list)
    constants: dict[str, float] = field(default_factory=dict)
    essentials: list[str] = field(default_factory=list)  # the counters to ask for first
    capture: str = ""  # a template: how to capture `counters`


@dataclass(frozen=True)
class PassKind:
    id: str
    title: str
    when: Formula


@dataclass(frozen=True)
class Trait:
    """Splits one kind of pass in two when its bins fall into groups at least `gap` apart."""

    formula: Formula
    gap: float
    name: str  # of the higher group


@dataclass
class Knowledge:
    metrics: dict[str, Metric] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    gpus: dict[str, Gpu] = field(default_factory=dict)
    glossary: dict[str, str] = field(default_factory=dict)
    pass_kinds: list[PassKind] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    signals: list[str] = field(default_factory=list)
    charts: dict[str, Any] = field(default_factory=dict)
    overrides: list[str] = field(default_factory=list)

    def find(self, name: str) -> Metric | None:
        """Takes a name with or without a prefix such as `baseline.`, or an alias."""
        name = name.rpartition(".")[2]
        return self.metrics.get(self.aliases.get(name, name))

    def lineage(self, gpu: str | None) -> list[Gpu]:
        """The entry and its families, nearest first."""
        chain: list[Gpu] = []
        while gpu in self.gpus and self.gpus[gpu] not in chain:
            chain.append(self.gpus[gpu])
            gpu = chain[-1].family
        return chain

    def tags_of(self, gpu: str) -> set[str]:
        """The ids of the entry and its families."""
        return {entry.id for entry in self.lineage(gpu)}
