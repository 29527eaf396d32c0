"""A row of units under the header."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress

from diagnose.knowledge.column_units import conversion, is_unit
from diagnose.knowledge.naming import fold
from diagnose.read.tables.lines import split

_NUMBER = re.compile(r"[-+]?[.,]?\d")
_LOOKED_AT = 4  # rows


def under_header(rows: Sequence[list[str]]) -> tuple[int, list[str]]:
    """How many of the first rows are units or dashes, and the units that stand nearest to the numbers."""
    first = next((place for place, row in enumerate(rows[:_LOOKED_AT]) if any(map(_NUMBER.match, row))), 1)
    taken, units = 0, list[str]()
    for row in rows[: min(first, len(rows) - 1)]:
        if "".join(row).strip("-=:–— "):
            if not _is_unit_row(row, rows[first]):
                break
            units = row
        taken += 1
    return taken, units


def _is_unit_row(row: Sequence[str], below: Sequence[str]) -> bool:
    """Of a row without numbers: it either names a unit above one, or has words only above numbers."""
    words = [
        (fold(cell).strip("()[] "), bool(_NUMBER.match(under))) for cell, under in zip(row, below, strict=False) if cell
    ]
    known = any(over_number and is_unit(word) for word, over_number in words)
    return known or (not row[0] and bool(words) and all(over and word not in ("n/a", "na") for word, over in words))


def next_unit_row(block: bytes, separator: str, units: Sequence[str]) -> int | None:
    """Where a line starts that holds no number, and states the unit of a column again."""
    between = re.escape(separator)
    word = rf'(?![ "]*{_NUMBER.pattern})[^{between}\n]*+'
    for line in re.finditer(rf"\n{word}(?:{between}{word})++$".encode(), block, re.MULTILINE):
        with suppress(csv.Error):
            cells = split(line[0].decode(errors="replace").strip("\r\n"), separator)
            if any(_is_alike(cell, unit) for cell, unit in zip(cells, units, strict=False) if unit):
                return line.start() + 1
    return None


def _is_alike(unit: str, other: str) -> bool:
    return fold(unit) == fold(other) or conversion(unit, other.strip("()[] ")) is not None
