"""Two builds' comparisons arranged for their templates."""

from msgspec.structs import replace

from diagnose.conclude.builds import BuildComparison, Pair
from diagnose.renderers.html import site_context
from diagnose.renderers.page import Site
from diagnose.renderers.sandbox import ForTemplates
from diagnose.renderers.templates import Macros, render_template
from diagnose.renderers.view import View
from diagnose.support.units import slug
from diagnose.terminal import Style


class BuildsView(ForTemplates):
    """Devices and scenes come in the order of their worst pair."""

    def __init__(self, builds: BuildComparison) -> None:
        self.builds = builds
        self.devices = list(dict.fromkeys(pair.device for pair in builds.pairs))
        self.scenes = list(dict.fromkeys(pair.scene for pair in builds.pairs))
        self._pairs = {(pair.device, pair.scene): pair for pair in builds.pairs}
        self.worth_reading = [
            p for p in builds.pairs if p.outcome != "same" or (p.comparison and p.comparison.failures)
        ]

    def at(self, device: str, scene: str) -> Pair | None:
        return self._pairs.get((device, scene))

    def having(self, *outcomes: str) -> list[Pair]:
        return [pair for pair in self.builds.pairs if pair.outcome in outcomes]

    def anchor(self, pair: Pair) -> str:
        return f"pair-{self.builds.pairs.index(pair) + 1}-{slug(pair.name)[:80]}"

    @staticmethod
    def explanation(pair: Pair) -> View | None:
        return View(pair.comparison) if pair.comparison else None


def render_builds(style: Style, builds: BuildComparison, suffix: str, site: Site | None) -> str:
    context = {"b": builds, "view": BuildsView(builds), "words": Macros("words/builds.j2", style.templates)}
    context |= site_context(site and replace(site, home="")) if suffix == ".html" else {}
    return render_template(f"builds{suffix}.j2", style, **context)
