"""MSI Afterburner's hardware monitoring log. Each line starts with a type and a time, and recordings are appended."""

import csv
import re

import numpy as np
from msgspec import Struct

from diagnose.read.capture import ANY_GRAPHICS_GPU, Capture
from diagnose.read.context import ReadContext
from diagnose.read.frame_logs.clock import times_of_day
from diagnose.read.frame_logs.columns import Columns, Rows
from diagnose.read.frame_logs.names import ColumnNames, best_described
from diagnose.read.frame_logs.runs import choose_recording
from diagnose.read.frame_logs.timeline import Log
from diagnose.read.reader import Certainty
from diagnose.read.source import Source
from diagnose.read.tables.cells import numbers_of_texts, one_column
from diagnose.read.tables.lines import lines_of
from diagnose.read.tables.numbers import parse_number
from diagnose.support.arrays import Floats

_TITLE = re.compile(r'([,;\t|])[ "]*Hardware monitoring log v\d', re.IGNORECASE)
_GPUS, _NAMES, _SAMPLE = 1, 2, 80


class _Recording(Struct):
    gpus: list[str]
    names: list[str]
    lines: list[list[str]] = []  # each with its time first

    def cells(self, position: int) -> list[str]:
        return [line[position + 1] if position + 1 < len(line) else "" for line in self.lines]

    def times(self) -> Floats:
        return times_of_day(one_column(self.cells(-1)))


class MonitoringLog:
    def certainty(self, source: Source) -> Certainty:
        return Certainty.SURE if source.is_text and _TITLE.search(source.opening[:2000]) else Certainty.NO

    def read(self, source: Source, context: ReadContext) -> Capture:
        context.use_names_of(ANY_GRAPHICS_GPU)
        logs = [log for log in context.knowledge.frame_logs.values() if log.layout == "afterburner"]
        fitting = [(one, log) for one in _recordings(source) if one.lines and (log := best_described(logs, one.names))]
        if not fitting:
            raise source.error("it has no samples of the frame rate or the GPU's usage; tick them under Monitoring")
        rates = [name for column in logs[0].columns["reported_fps"] for name in column.names]
        drawn = [_seconds(one, rates, source, context) for one, _ in fitting]
        seconds = drawn if any(drawn) else [_seconds(one, [], source, context) for one, _ in fitting]
        recording, log = fitting[choose_recording(seconds, source, context)]
        notes = {f"GPU{number}": name for number, name in enumerate(recording.gpus, 1)}
        notes |= {"GPU": recording.gpus[0]} if recording.gpus else {}
        return Log(log, source, context, notes).capture(
            _rows(recording, Columns(log, recording.names, context), source)
        )


def _recordings(source: Source) -> list[_Recording]:
    title = _TITLE.search(source.opening)
    recordings, gpus = list[_Recording](), list[str]()
    with source.text() as text:
        try:
            for row in csv.reader(lines_of(source, text), delimiter=title[1] if title else ",", skipinitialspace=True):
                kind = parse_number(row[0], ".") if row else None
                if kind == _SAMPLE and recordings:
                    recordings[-1].lines.append(row[1:])
                elif kind == _GPUS:
                    gpus = [name.strip() for name in row[2:] if name.strip()]
                elif kind == _NAMES:
                    recordings.append(_Recording(gpus, [name.strip() for name in row[2:]]))
        except csv.Error:
            raise source.error("a line has a quote that never closes") from None
    return recordings


def _numbers(recording: _Recording, position: int, source: Source, context: ReadContext) -> Floats:
    return numbers_of_texts(recording.cells(position), context.options.decimal, recording.names[position], source)


def _seconds(recording: _Recording, rates: list[str], source: Source, context: ReadContext) -> float:
    """How long it lasts or, given the names of the frame rate, for how long a game is drawing in it."""
    share = float(not rates)
    for found in ColumnNames(recording.names).find(rates)[:1]:
        share = float(np.mean(_numbers(recording, found.position, source, context) > 0))
    times = recording.times()
    return share * float(np.fmax.reduce(times, initial=0) - np.fmin.reduce(times, initial=np.inf) + 1) if share else 0


def _rows(recording: _Recording, columns: Columns, source: Source) -> Rows:
    cells = {position: _numbers(recording, position, source, columns.context) for position in columns.positions}
    times = recording.times()
    return columns.rows(cells, times - np.fmin.reduce(times, initial=np.inf) + 1, 1)
