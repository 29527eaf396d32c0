"""A log's own clock, held against its frame times. The tolerances are our own estimates."""

import re

import numpy as np

from diagnose.read.tables.cells import Cells
from diagnose.support.arrays import Floats

UNITS = (1.0, 1e-3, 1e-6, 1e-9, 1e-7)  # in seconds; the last is the tick of Windows and .NET
DAY_S = 86_400
_TIME_OF_DAY = re.compile(r"(\d{1,2}):(\d\d):(\d\d(?:[.,]\d+)?)\s*([AaPp][Mm])?")
_AGREES = 1.25
_STRETCHES = 16
_SAMPLE_STEPS_S = (0.02, 20)  # the time between two samples, by which a clock without a unit is read


def times_of_day(cells: Cells, position: int = 0) -> Floats:
    """Seconds since the first midnight. Dates are written in too many orders, and a log seldom lasts a day."""
    pieces = cells.pieces(position, _TIME_OF_DAY)
    (hour, _), (minute, _), (second, with_comma) = (pieces.plain_numbers(place, None) for place in range(3))
    if with_comma is not None:
        second = np.where(np.isnan(second), pieces.plain_numbers(2, ",")[0], second)
    after_noon = pieces.texts(3).numbers(lambda half: half.lower() == "pm")
    times: Floats = 3600 * np.where(np.isnan(after_noon), hour, hour % 12 + 12 * after_noon) + 60 * minute + second
    known = np.flatnonzero(~np.isnan(times))
    times[known] -= DAY_S * np.cumsum(np.round(np.diff(times[known], prepend=times[known[:1]]) / DAY_S))
    return times


def pace(clock: Floats, lengths: Floats) -> float:
    """How far the clock runs while the frames last one unit, in the median stretch, so that a pause does not count."""
    steps, lengths = np.diff(clock), lengths[1:]
    steps, lengths = steps[known := (lengths > 0) & ~np.isnan(steps)], lengths[known]
    if not len(steps):
        return np.nan
    firsts = np.arange(0, len(steps), max(8, len(steps) // _STRETCHES))
    paces = np.add.reduceat(steps, firsts) / np.add.reduceat(lengths, firsts)
    return float(np.median(paces) or steps.sum() / lengths.sum())


def agrees(ratio: float) -> bool:
    return 1 / _AGREES < ratio < _AGREES


def unit_of_samples(clock: Floats) -> float | None:
    step = float(np.median(np.diff(spread(clock)))) if len(clock) > 1 else np.nan
    return next((unit for unit in UNITS if _SAMPLE_STEPS_S[0] <= step * unit < _SAMPLE_STEPS_S[1]), None)


def spread(clock: Floats) -> Floats:
    """Rows that share a rounded time are spread evenly up to the next."""
    firsts = np.flatnonzero(np.diff(clock, prepend=-np.inf) > 0)
    if len(firsts) in (1, len(clock)):
        return clock
    gaps = np.diff(clock[firsts])
    sizes, ticks = np.diff(firsts, append=len(clock)), np.minimum(np.append(gaps, np.inf), np.median(gaps))
    evenly: Floats = clock + (np.arange(len(clock)) - np.repeat(firsts, sizes)) * np.repeat(ticks / sizes, sizes)
    return evenly


def since_start(times_s: Floats) -> Floats:
    """The log's own times, so that a moment can be found in the file, unless they count from a date or a boot."""
    return times_s - (times_s[0] if not 0 <= times_s[0] < DAY_S else 0)
