"""A history arranged for its templates."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from diagnose.conclude.history.model import History, LevelChange, Point, Series, Trend
from diagnose.renderers.html import site_context
from diagnose.renderers.page import Site
from diagnose.renderers.sandbox import ForTemplates
from diagnose.renderers.templates import Macros, render_template
from diagnose.renderers.view import View
from diagnose.support.units import in_one_unit, scale_of
from diagnose.terminal import Style

_FLAT = 0.005  # the noise of a frame time that a cap holds


@dataclass
class BuildChanges:
    """What went one way at one build, on every device and scene. A change that may be at this build is put here."""

    build: str
    outcome: str
    members: list[tuple[Series, LevelChange]]

    @property
    def stands(self) -> bool:
        return any(change.stands for _, change in self.members)

    @property
    def is_regression(self) -> bool:
        return self.outcome == "slower" and any(change.stands and not change.accepted for _, change in self.members)

    @property
    def candidates(self) -> list[str]:
        """The builds that all its changes may be at."""
        changes = [change for _, change in self.members]
        return [build for build in changes[0].candidates if all(build in change.candidates for change in changes)]


class HistoryView(ForTemplates):
    def __init__(self, history: History, everything: bool = False) -> None:
        self.history, self.everything = history, everything

    def standing(self, outcome: str) -> list[Series]:
        return [series for series in self.history.series if series.outcome == outcome]

    @cached_property
    def suspects(self) -> list[tuple[Series, Trend]]:
        quiet = (series for series in self.history.series if series.outcome not in ("slower", "retired"))
        odd = {series.id for series, _, point, _ in self.odd_runs if point.build == series.builds[-1]}
        firsts = ((s, next((t for t in s.trends if t.suspect_rise), None)) for s in quiet if s.id not in odd)
        return [(series, trend) for series, trend in firsts if trend]

    @cached_property
    def odd_runs(self) -> list[tuple[Series, Trend, Point, float]]:
        """Each run that was left out, once, with its level. Those of the latest builds come first."""
        places, found = {build: place for place, build in enumerate(self.history.builds)}, {}
        for series in self.history.series:
            for trend, point in ((t, point) for t in reversed(series.trends) for point in t.points if point.is_odd):
                begun = [level for level in trend.levels if places[level.first_build] <= places[point.build]]
                found[series.id, point.file] = series, trend, point, (begun or trend.levels[:1])[-1].value
        return sorted(found.values(), key=lambda run: -places[run[2].build])

    @cached_property
    def by_build(self) -> list[BuildChanges]:
        """Regressions that stand first, and then the latest first."""
        left = [(series, change) for series in self.history.series for change in series.changes]
        places, groups = {build: place for place, build in enumerate(self.history.builds)}, []
        while left:
            group = max((_around(change, left) for _, change in left), key=_support)
            groups.append(group)
            taken = {change.id for _, change in group.members}
            left = [pair for pair in left if pair[1].id not in taken]
        return sorted(groups, key=lambda g: (not g.is_regression, -places[g.build]))

    @cached_property
    def regressions(self) -> list[BuildChanges]:
        return [group for group in self.by_build if group.is_regression]

    @staticmethod
    def explanation(change: LevelChange) -> View | None:
        return View(change.comparison) if change.comparison else None

    @staticmethod
    def alike(before: float, after: float, unit: str) -> tuple[str, str]:
        return in_one_unit(before, after, unit)

    @staticmethod
    def lead_trend(series: Series) -> Trend | None:
        """The one that has moved, or else the first."""
        moved = (trend for trend in series.trends if series.now and trend.metric == series.now.metric)
        return next(moved, next(iter(series.trends), None))

    @staticmethod
    def shown_trends(series: Series) -> list[Trend]:
        """The first, those that moved, and the second where a cap may hold the first flat."""
        changed = {change.metric for change in series.changes}
        is_flat = all(len(trend.levels) == 1 and (trend.noise or 1) < _FLAT for trend in series.trends[:1])
        return [
            trend
            for place, trend in enumerate(series.trends)
            if place <= is_flat or trend.metric in changed or trend.suspect_rise
        ]

    @staticmethod
    def chart(series: Series, trend: Trend) -> dict[str, Any]:
        """Builds are given by their place in the series, and values in the unit that suits them."""
        places = {build: place for place, build in enumerate(series.builds)}
        scale, unit = scale_of(trend.levels[-1].value, trend.unit)
        return {
            "builds": series.builds,
            "unit": unit,
            "noise": trend.noise if trend.unit != "%" else None,
            "points": [[places[p.build], p.value / scale, p.is_odd, p.file] for p in trend.points],
            "levels": [[places[one.first_build], places[one.last_build], one.value / scale] for one in trend.levels],
            "changes": [[places[change.build], change.outcome, change.id] for change in series.changes],
        }


def render_history(style: Style, history: History, suffix: str, site: Site | None) -> str:
    context = {"h": history, "view": HistoryView(history, style.everything)}
    if suffix == ".html":
        compared = [c.comparison for series in history.series for c in series.changes if c.comparison]
        glossaries = [comparison.charts.glossary for comparison in compared]
        shared = {
            term: meaning
            for term, meaning in next(iter(glossaries), {}).items()
            if all(g.get(term) == meaning for g in glossaries)
        }
        context |= site_context(site and replace(site, home=""), shared)
    return render_template(f"history{suffix}.j2", style, words=Macros("words/history.j2", style.templates), **context)


def _around(lead: LevelChange, changes: list[tuple[Series, LevelChange]]) -> BuildChanges:
    near = [(s, c) for s, c in changes if c.outcome == lead.outcome and lead.build in c.candidates]
    return BuildChanges(lead.build, lead.outcome, near)


def _support(group: BuildChanges) -> tuple[int, int]:
    return len(group.members), sum(change.build == group.build for _, change in group.members)
