"""Numbers as profilers, spreadsheets and people write them."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from diagnose.errors import DiagnoseError
from diagnose.knowledge.column_units import conversion

_MISSING = frozenset(["", "-", "--", "–", "—", "n/a", "na", "nan", "null", "none", "#n/a", "no data"])
# A percent sign, or the count of instances that Nsight's GUI puts after a value.
_SUFFIX = re.compile(r" ?(%|\{\d+\})$")
_GROUPING_SPACE = re.compile(r"(?<=\d)[ '’_](?=\d{3})")
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_EXPONENT = r"(?:[eE][-+]?\d+)?"
WRITTEN = {
    ".": re.compile(rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:,\d{{2,3}})*,\d{{3}})(?:\.\d*)?|\.\d+){_EXPONENT}", re.ASCII),
    ",": re.compile(rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:\.\d{{3}})+)(?:,\d*)?|,\d+){_EXPONENT}", re.ASCII),
}
_CLOCK = re.compile(r"(?:(\d{1,6}):)?(\d{1,6}):(\d\d(?:[.,]\d+)?)", re.ASCII)
_PREFIXES = {"k": 1, "m": 2, "g": 3, "t": 4}  # as powers of a thousand
# As in 200k, 1.5 GB or 625 MHz. A lone m could be milli or minutes, so it is no prefix.
_PREFIXED = re.compile(r"(?P<number>.*\d) ?(?P<prefix>[kKMGT])(?P<binary>i(?=B))?(?P<unit>B|Hz|FLOPS|FLOP/s)?")
_COLUMN_UNIT = re.compile(r"(?<![a-z])(?P<prefix>[kmgt]?)(?P<binary>i?)(?P<unit>b(?:ytes?)?|hz|flops?)(?![a-z])")
_ENOUGH_VOTES = 300  # cells that prove a decimal mark
_WITH_UNIT = re.compile(r"(?P<number>.*\d) ?(?P<unit>[^\d\s.,%][^\d\s]*)")
OTHER_MARK = {".": ",", ",": "."}


class Unit(NamedTuple):
    """What a column's numbers count: milliseconds are `Unit("s", 0.001)`."""

    name: str
    size: float = 1


def _bare(cell: str) -> str:
    return (
        _GROUPING_SPACE.sub("", _SUFFIX.sub("", normalize("NFKC", cell[:400]).strip())).strip().replace("\u2212", "-")
    )


def _only_mark(text: str) -> str | None:
    """The decimal mark under which alone the text is a number."""
    fits = [mark for mark, pattern in WRITTEN.items() if pattern.fullmatch(text)]
    return fits[0] if len(fits) == 1 else None


def ambiguity(cell: str, column: str) -> DiagnoseError:
    whole, fraction = re.split("[.,]", _bare(cell))
    return DiagnoseError(
        f"'{cell.strip()}' in column '{column}' could be {whole}{fraction} or {whole}.{fraction}; "
        "name the decimal mark with --decimal point or --decimal comma"
    )


def is_missing(cell: str) -> bool:
    return _bare(cell).casefold() in _MISSING


def is_ambiguous(cell: str) -> bool:
    return bool(_AMBIGUOUS.fullmatch(_bare(cell)))


def decimal_mark(cells: Iterable[str], fractional: Iterable[str] = (), whole: Iterable[str] = ()) -> str | None:
    """The mark that a sample proves. Failing that, columns known to hold fractions or whole numbers settle it."""
    marked = (_bare(cell) for cell in dict.fromkeys(cells) if "." in cell or "," in cell)
    votes = Counter(islice(filter(None, map(_only_mark, marked)), _ENOUGH_VOTES))
    if not votes:
        votes.update(found[1] for cell in fractional if (found := _AMBIGUOUS.fullmatch(_bare(cell))))
        votes.update(OTHER_MARK[found[1]] for cell in whole if (found := _AMBIGUOUS.fullmatch(_bare(cell))))
    return max(sorted(votes, reverse=True), key=votes.__getitem__) if votes else None


def plain_number(text: str, mark: str | None) -> float | None:
    """A number as a program writes it, with nothing between its thousands. None for any other text."""
    if not text.isascii() or "_" in text or (mark == "," and "." in text):
        return None
    try:
        return float(text.replace(",", ".") if mark == "," else text)
    except ValueError:
        return None


def parse_number(cell: str, mark: str | None, column: str = "") -> float | None:
    """NaN for an empty or n/a cell, and None for text that is no number."""
    text = cell if cell.isascii() and cell.isdigit() else _bare(cell)
    if text.casefold() in _MISSING:
        return math.nan
    if mark is None and "," in text and _AMBIGUOUS.fullmatch(text):
        raise ambiguity(cell, column)
    for candidate in (mark or ".", OTHER_MARK[mark or "."]):
        if WRITTEN[candidate].fullmatch(text):
            return float(text.replace(OTHER_MARK[candidate], "").replace(candidate, "."))
    return None


def parse_time(cell: str, mark: str | None, column: str = "") -> float | None:
    """Seconds, also from old Streamline's M:SS.mmm."""
    if clock := _CLOCK.fullmatch(cell.strip()):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3].replace(",", "."))
    return parse_number(cell, mark, column)


def parse_cells(
    cells: Sequence[str], mark: str | None, column: str, *, times: bool = False, unit: Unit | None = None
) -> list[float | None]:
    """The distinct cells of one column, which can settle the decimal mark among themselves."""
    # People repeat the column's unit in its cells: "220 ms" under time_ms.
    named = "".join(re.findall(r"[a-z]+", column.casefold())[1:][-1:])
    texts = [re.sub(rf"(?<=\d) ?{named}$", "", c, flags=re.I) if named and c[-1:].isalpha() else c for c in cells]
    scaled = [(unit and _in_unit(text, unit)) or _without_prefix(text, column) for text in texts]
    mark, parse = mark or decimal_mark(text for text, _ in scaled), parse_time if times else parse_number
    return [None if (number := parse(text, mark, column)) is None else number * factor for text, factor in scaled]


def unit_in(cell: str) -> str:
    """What follows the number in a cell such as `101.5 µs`."""
    found = _WITH_UNIT.fullmatch(cell[:400])
    return found["unit"] if found else ""


def _in_unit(cell: str, unit: Unit) -> tuple[str, float] | None:
    """The digits of a cell that states a unit of its own, and the factor to its column's."""
    stated = unit_in(cell)
    factor = stated and (conversion(stated, unit.name) or stated.casefold() == unit.name.casefold())
    return (cell.removesuffix(stated).rstrip(), factor / unit.size) if factor else None


def _without_prefix(cell: str, column: str) -> tuple[str, float]:
    """The digits of a cell such as `100M`, and the factor to its column's unit: under `clock_mhz`, `1.2G` is 1200."""
    typed = cell[-1:].isalpha() and _PREFIXED.fullmatch(cell[:400])
    if not typed:
        return cell, 1
    named = _COLUMN_UNIT.search(column.casefold())
    if typed["unit"] and not (named and named["unit"][0] == typed["unit"][0].casefold()):
        return cell, 1  # the column's name does not say that it is in this unit
    return typed["number"], _size_of_prefix(typed) / (_size_of_prefix(named) if named else 1)


def _size_of_prefix(unit: re.Match[str]) -> float:
    return math.pow(1024 if unit["binary"] else 1000, _PREFIXES.get(unit["prefix"].casefold(), 0))


def product(dimensions: str) -> float:
    """Launch dimensions such as `(256, 2, 1)` or `{256; 2; 1}`, multiplied out."""
    sides = re.findall(r"\d{1,15}", dimensions, re.ASCII)[:3]
    return math.prod(map(float, sides)) if sides else math.nan
