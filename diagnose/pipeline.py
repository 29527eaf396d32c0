"""The way of one capture through the stages, with the rules, the project and the options that hold for it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from diagnose.conclude import gates
from diagnose.conclude.analysis import Analysis
from diagnose.conclude.budgets import check_budget
from diagnose.conclude.locations import add_locations
from diagnose.conclude.plan import Replay
from diagnose.conclude.privacy import shorten_paths, trim_source
from diagnose.conclude.replays import keep_replays
from diagnose.conclude.side_by_side import add_causes_of_difference
from diagnose.conclude.subject import Subject
from diagnose.conclude.verdict import decide
from diagnose.diagnosis import Diagnosis, Finding
from diagnose.errors import DiagnoseError
from diagnose.formula.expression import Formula
from diagnose.infer import choose_engine
from diagnose.inputs import Input, as_file
from diagnose.measure.capture import measure
from diagnose.measure.segments import Segmentation
from diagnose.options import Options
from diagnose.read.source import FilesRead, Source
from diagnose.renderers import word_verdict
from diagnose.rulebook.load import untuned_rulebook
from diagnose.rulebook.project import read_project
from diagnose.rulebook.tuning import tuned


class Pipeline:
    def __init__(self, options: Options) -> None:
        self.given, self.project = options, read_project(Path(options.config) if options.config else None)
        self._untuned = untuned_rulebook(options.rules, self.project)
        self.engine, self.files_read, self._held = choose_engine(options.engine), FilesRead(), dict[Path, bytes]()
        self._apply_project({})
        for name in options.why:
            self.book.find(name)

    def _apply_project(self, labels: Mapping[str, str]) -> None:
        self.project = self.project.for_labels({**labels, **self.given.labels})
        self.book = tuned(self._untuned, self.project, self.given.disable)
        self.options = self.given.completed(self.project, self.book.knowledge)

    def for_results(self, *results: Diagnosis) -> Self:
        """With the project's sections for the device and the scene that these results are labelled with."""
        own = copy(self)
        own._apply_project({key: value for result in results for key, value in result.labels.items()})
        return own

    def open(self, given: Input) -> Source:
        if not isinstance(given, str | os.PathLike):
            name, data = as_file(given)
            return Source(Path(name), "utf-8", data=data)
        return Source(Path(given), self.options.encoding, self.files_read, self._held.get(Path(given)))

    def diagnose_capture(self, source: Source, *, by_itself: bool = False) -> tuple[Diagnosis, Analysis]:
        measurement = measure(source, self.book.knowledge, self.options)
        measurement.add_noise(self._compared_metrics)
        analysis = Analysis(Subject(measurement.info, measurement.tree, measurement.table), self.book, self.engine)
        rules, segmentation = analysis.rules(comparing=False), measurement.segmentation
        diagnosis = analysis.diagnosis(rules, analysis.findings(rules))
        add_locations(diagnosis, measurement, self.book)
        diagnosis.frames = segmentation.frames
        diagnosis.charts.timeline, diagnosis.charts.frames = segmentation.timeline, segmentation.frame_chart
        diagnosis.charts.step, diagnosis.ranks = segmentation.step_chart, segmentation.ranks
        keep_replays(diagnosis, self.book, segmentation.replay)
        if by_itself:
            add_causes_of_difference(diagnosis, self.book, self.engine, self.options)
        return self.concluded(diagnosis, partial(self._replayed, segmentation)), analysis

    def _replayed(self, segmentation: Segmentation, stretch: str, findings: Sequence[Finding]) -> float | None:
        remedies = sorted({self.book.rules[finding.rule].remedy for finding in findings} - {""})
        return segmentation.replay(stretch, remedies) if remedies else None

    @cached_property
    def _compared_metrics(self) -> list[str]:
        """Those whose noise a later comparison may ask for."""
        budgets = map(Formula, (*self.options.budgets, *self.project.entries("budgets")))
        names = self.book.noises.union(*(budget.names for budget in budgets))
        return [
            name for name, metric in self.book.knowledge.metrics.items() if metric.compare or f"noise.{name}" in names
        ]

    def concluded(self, diagnosis: Diagnosis, replay: Replay | None = None) -> Diagnosis:
        """With what the project and the options changed, and the verdict."""
        diagnosis.project = str(self.project.path) if self.project.path else None
        self.label(diagnosis)
        diagnosis.overrides += [*self.given.project_defaults(self.project), *self.project.notes()]
        diagnosis.overrides += [f"{name} is set to {value:g}" for name, value in self.options.settings.items()]
        trim_source(diagnosis, self.options.source_lines or 0)
        gates.accept_known(diagnosis, self.project, self.book)
        decide(diagnosis, replay)
        word_verdict(diagnosis)
        return diagnosis

    def label(self, diagnosis: Diagnosis) -> None:
        """Labels make it a result for a history, which needs its time. Without any, it is the same every time."""
        if diagnosis.labels != (labels := diagnosis.labels | dict(self.options.labels)):
            diagnosis.labels, diagnosis.made_at = labels, datetime.now(UTC).isoformat()

    def judged(
        self, diagnosis: Diagnosis, analysis: Analysis, budgets: list[Formula], own: Diagnosis | None = None
    ) -> Diagnosis:
        diagnosis.why = analysis.why(self.options.why)
        diagnosis.budgets = [check_budget(budget, analysis.subject, diagnosis.baseline) for budget in budgets]
        gates.apply_gates(diagnosis, self.options.fail_on, self.book, own)
        return self.shareable(diagnosis)

    def shareable(self, diagnosis: Diagnosis) -> Diagnosis:
        shorten_paths(diagnosis, [*self.book.files, *self.files_read.paths])
        return diagnosis

    def flag_for_captures(self, others: dict[str, object]) -> str | None:
        """The first that is given of the options that choose what is read, and of those others."""
        given = self.given
        flags = {"--gpu": given.gpu, "--from": given.start, "--to": given.end, "--kernel": given.kernel}
        return next(
            (f for f, value in (flags | {"--process": given.process} | others).items() if value is not None), None
        )


@contextmanager
def enough_memory(path: Input) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        name = path if isinstance(path, str | Path) else type(path).__name__
        raise DiagnoseError(f"{name}: there is not enough memory for this capture; export a shorter range") from None
