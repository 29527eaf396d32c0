"""Logs with a line of `key=value` pairs among other lines, as logcat holds them.

A value may hold several numbers, as in `FPS=72/90`. The first is the column `FPS`, and the second `FPS 2`.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import compress, islice

import numpy as np

from diagnose.read.capture import ANY_GRAPHICS_GPU, Capture
from diagnose.read.context import ReadContext
from diagnose.read.frame_logs.clock import times_of_day
from diagnose.read.frame_logs.columns import Columns
from diagnose.read.frame_logs.names import best_described
from diagnose.read.frame_logs.timeline import Log
from diagnose.read.graphics.processes import Process, choose_process
from diagnose.read.reader import Certainty, Declined, UnknownFormat
from diagnose.read.source import Source
from diagnose.read.tables.cells import one_column
from diagnose.read.tables.lines import lines_of
from diagnose.support.arrays import Floats, Mask
from diagnose.support.texts import Texts
from diagnose.support.units import listing

_KEY = r"[A-Za-z][^=,;\s]{0,40}"
_PAIR = re.compile(rf"(?:^|[\s,;:])({_KEY})=(.{{0,80}}?)(?=[,;\s]+{_KEY}=|\s*$)")
_NUMERIC_PAIR = re.compile(r"\w=-?\d")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_EPOCH = re.compile(r"\s*(\d{2,10}\.\d{3,9})\s")
_PROCESS = r"(?:\s(\d+)[\s-]+\d+\s+[VDIWEF]\s|[VDIWEF]/\S+\s*\(\s*(\d+)\))"  # logcat's formats threadtime and brief
_LINES_FOR_KEYS = 200


class LinesOfPairs:
    def certainty(self, source: Source) -> Certainty:
        """Only the knowledge base says which lines to look for, and in a logcat they may come late."""
        lines = source.opening[:20_000].splitlines() if source.is_text else []
        has_pairs = sum(len(_NUMERIC_PAIR.findall(line[:400])) > 1 for line in lines if "=" in line) > 1
        return Certainty.POSSIBLE if has_pairs or _is_logcat(source) else Certainty.NO

    def read(self, source: Source, context: ReadContext) -> Capture:
        logs = [log for log in context.knowledge.frame_logs.values() if log.layout == "pairs"]
        lines = list(_marked_lines(source, {log.line_mark for log in logs}))
        for log in reversed(logs):
            own = [line for line in lines if log.line_mark in line]
            keys = _keys(own)
            if best_described([log], list(keys)):
                context.use_names_of(ANY_GRAPHICS_GPU)
                return _capture(Log(log, source, context), own, keys)
        lacking = listing([f"{log.title} ({log.line_mark})" for log in logs], joint="or")
        raise (UnknownFormat if _is_logcat(source) else Declined)(f"{source.name}: this log has no lines of {lacking}")


def _is_logcat(source: Source) -> bool:
    lines = source.opening[:4000].splitlines() if source.is_text else []
    return 2 * sum(bool(re.search(_PROCESS, line[:120])) for line in lines) > len(lines)


def _marked_lines(source: Source, marks: set[str]) -> Iterator[str]:
    """Other programs' lines may hold any bytes."""
    with source.binary() as stream:
        for line in lines_of(source, io.TextIOWrapper(stream, source.encoding, errors="replace")):
            if "=" in line and any(mark in line for mark in marks):
                yield line[:2000].replace('"', "").rstrip()


def _keys(lines: list[str]) -> dict[str, tuple[str, int]]:
    """Each column's key, and the place of its number in that key's value."""
    keys: dict[str, tuple[str, int]] = {}
    for line in islice(lines, 0, None, 1 + len(lines) // _LINES_FOR_KEYS):
        for key, value in _PAIR.findall(line):
            for place in range(len(_NUMBER.findall(value))):
                keys.setdefault(f"{key} {place + 1}" if place else key, (key, place))
    return keys


def _capture(log: Log, lines: list[str], keys: dict[str, tuple[str, int]]) -> Capture:
    columns, places = Columns(log.description, list(keys), log.context), list(keys.values())
    signs = [found.position for signs in log.description.known_by for found in columns.names.find(signs[:1])]
    is_first = ~np.isnan(_numbers(lines, *places[signs[0]]))
    own = _of_application(log, lines, is_first)
    lines, firsts = [*compress(lines, own)], np.flatnonzero(is_first[own])
    # A line without the first of the signs, such as SpaceWarp's, adds to the one before it.
    cells = {p: np.fmax.reduceat(_numbers(lines, *places[p]), firsts) for p in columns.positions}
    if columns.clock:
        return log.capture(columns.rows(cells, _numbers(lines, *places[columns.clock[0].position])[firsts]))
    times = _times([lines[row] for row in firsts])
    return log.capture(columns.rows(cells, times - np.fmin.reduce(times) + 1, 1))


def _numbers(lines: list[str], key: str, place: int) -> Floats:
    name = re.escape(f"{key}=")  # which stands first, since a search for plain text is the fastest
    pair = re.compile(rf"{name}(?<![^\s,;:]{name})(.{{0,200}}?)(?:[,;\s]++{_KEY}=|$)")
    values = Texts.of([found and found[1] for found in map(pair.search, lines)])
    return values.numbers(lambda value: float(next(islice(_NUMBER.findall(value), place, None), "nan")))


def _times(lines: list[str]) -> Floats:
    since_boot: Floats = np.array([found and found[1] for found in map(_EPOCH.match, lines)], float)
    return since_boot if np.isfinite(since_boot).any() else times_of_day(one_column([line[:60] for line in lines]))


def _of_application(log: Log, lines: list[str], is_first: Mask) -> Mask:
    """A headset's own shell writes such lines too."""
    ids = [found[1] or found[2] if (found := re.search(_PROCESS, line[:120])) else "" for line in lines]
    ranked = [Process("", number) for number, _ in Counter(compress(ids, is_first)).most_common()]
    own: Mask = np.array(ids) == choose_process(log.source, log.context, ranked, "which has the most lines").id
    return own
