"""A diagnosis arranged for templates: what to show in full, what in a line, and what not at all."""

from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import PurePath
from typing import Literal

from boltons.iterutils import unique
from msgspec import Struct

from diagnose.diagnosis import (
    HITCH,
    IDLE,
    KERNEL,
    PHASE,
    RANGE,
    VARIANT,
    Change,
    Diagnosis,
    Finding,
    Frame,
    Part,
    Region,
    Step,
    unit_of_work,
)
from diagnose.measure.tree import RegionTree
from diagnose.renderers.model import ModelRows, model_rows
from diagnose.renderers.ranks import RanksView
from diagnose.renderers.sandbox import ForTemplates
from diagnose.support.paths import shortened
from diagnose.support.units import with_unit

_IN_FULL = 3
_STEPS_SHOWN = 5

SharesOf = Literal["time", "capture", "step", "steps"]  # "capture" where phases or hitches have shares of their own


class Card(Struct):
    """One rule's findings and their regions. `lead` is the highest-ranked."""

    findings: list[Finding]
    regions: list[Region]
    shares: list[float | None]  # each region's
    shares_of: SharesOf = "time"
    without_hitches: bool = False  # it holds in ordinary frames, and the hitches among them are diagnosed apart
    in_baseline: bool = False

    @property
    def lead(self) -> Finding:
        return self.findings[0]

    @property
    def peers(self) -> list[Region]:
        """The regions where the cause is as severe as in the lead."""
        return [r for f, r in zip(self.findings, self.regions, strict=True) if f.severity == self.lead.severity]

    @property
    def time_share(self) -> float:
        shares = zip(self.findings, self.shares, strict=True)
        return min(1.0, sum(share or 0 for finding, share in shares if finding.severity == self.lead.severity))

    @property
    def time_saved(self) -> float:
        return min(1.0, sum(f.time_saved or 0 for f in self.findings if f.severity == self.lead.severity))


class View(ForTemplates):
    def __init__(self, diagnosis: Diagnosis, everything: bool = False) -> None:
        self.diagnosis, self.everything = diagnosis, everything
        self.regions = {region.id: region for region in diagnosis.regions}
        self.whole = diagnosis.regions[0]
        self.phases = [r for r in diagnosis.regions[1:] if r.kind in (PHASE, VARIANT, IDLE) and not r.match_name]
        self.parts = sorted((r for r in diagnosis.regions[1:] if r.match_name), key=lambda r: -(r.time_share or 0))
        self.kernels = [region for region in self.parts if region.kind == KERNEL]
        self._shares = {
            part.id: part.share for part in diagnosis.account if diagnosis.charts.step and not diagnosis.baseline
        }
        self._tree = RegionTree(diagnosis.regions)
        self._with_hitches = {region.parent for region in diagnosis.regions if region.kind == HITCH}
        self.ranks = diagnosis.job and RanksView(diagnosis.job)
        self.open = [finding for finding in diagnosis.findings if not finding.accepted]
        self.cards = self._cards(self.open)
        self.accepted = self._cards(finding for finding in diagnosis.findings if finding.accepted)
        self.problems = [card for card in self.cards if card.lead.is_fault]
        plan = [step for step in diagnosis.plan if not step.is_accepted]
        self.steps = plan if everything else [step for step in plan if not step.is_minor][:_STEPS_SHOWN]
        self.steps_left_out = len(plan) - len(self.steps)
        captures = [diagnosis.capture, *([diagnosis.baseline] if diagnosis.baseline else [])]
        self.warnings = [line for capture in captures for line in capture.warnings]
        self.assumptions = [line for capture in captures for line in capture.assumptions]

    def _cards(self, findings: Iterable[Finding]) -> list[Card]:
        """In the order of the plan."""
        planned = (self.diagnosis.findings[place] for step in self.diagnosis.plan for place in step.findings[:1])
        groups: dict[str, list[Finding]] = {finding.rule: [] for finding in planned}
        for finding in findings:
            groups.setdefault(finding.rule, []).append(finding)
        return [self.card(own) for own in groups.values() if own]

    def card(self, findings: list[Finding]) -> Card:
        regions = [self.regions[finding.region] for finding in findings]
        return Card(
            findings, regions, list(map(self.share, regions)), self.shares_of, self.is_without_hitches(regions[0])
        )

    @cached_property
    def baseline_cards(self) -> list[Card]:
        """Why the baseline is the slower one: each rule's first finding."""
        old = {region.id: region for region in self.diagnosis.baseline_regions}
        firsts = unique(self.diagnosis.baseline_findings, attrgetter("rule"))
        return [Card([finding], [old[finding.region]], [None], in_baseline=True) for finding in firsts]

    def is_without_hitches(self, region: Region) -> bool:
        """The rules of a comparison speak of all the frames."""
        return self._tree.stretch_of(region.id).id in self._with_hitches and not self.diagnosis.baseline

    @cached_property
    def shares_of(self) -> SharesOf:
        if self._shares and (step := self.diagnosis.charts.step) and "steps" in self.regions[step.region].metrics:
            return "steps" if step.others else "step"
        return "capture" if self.phases or self._with_hitches else "time"

    def share(self, region: Region) -> float | None:
        """Of the time that the account divides, which in a trace is without the profiler."""
        return self._shares.get(region.id, region.time_share)

    @cached_property
    def model(self) -> ModelRows | None:
        return model_rows(self.diagnosis, self.steps)

    def places_of(self, step: Step) -> list[str]:
        """The names of a step's regions, or of the parts that it claims in a trace; none where that is everything."""
        regions = dict.fromkeys(self.diagnosis.findings[place].region for place in step.findings)
        if self.diagnosis.charts.step and step.stretch in regions and len(step.parts) < len(self.diagnosis.account):
            parts = (part for part in self.diagnosis.account if part.id in step.parts and not part.is_idle)
            names = list(dict.fromkeys(map(self._launcher_of, parts)))
            return [part.name for part in self._claimed_by(step)[:1]] or names
        return [self.regions[name].short_name for name in regions if name != self.whole.id]

    def _claimed_by(self, step: Step) -> list[Part]:
        """The busy parts that its rule names itself, as a slow link names the transfer between ranks."""
        claims = self.diagnosis.findings[step.findings[0]].claims
        return [part for name in claims for part in self.diagnosis.account if part.id == name and not part.is_idle]

    def _launcher_of(self, part: Part) -> str:
        """The operator or the range says more than the name of a library's kernel."""
        parent = self.regions[self.regions[part.id].parent or self.whole.id] if part.id in self.regions else None
        return parent.short_name if parent and parent.kind == RANGE else part.name

    @property
    def has_times(self) -> bool:
        return all(part.is_measured for part in self.diagnosis.account)

    @property
    def support(self) -> str:
        """The verdict after its headline."""
        return self.diagnosis.verdict.removeprefix(self.diagnosis.headline).strip()

    @property
    def paragraphs(self) -> list[str]:
        """The same, with one for each topic."""
        said = (s for s in self.diagnosis.statements if s.text and s.topic != "answer")
        return [" ".join(statement.text for statement in own) for _, own in groupby(said, attrgetter("topic"))]

    def unit_of(self, region: Region) -> str:
        """What its `work_s` is the time of, or nothing where that is all its time."""
        return unit_of_work(region, self.diagnosis.capture.kind)

    def children(self, parent: Region) -> list[Region]:
        """The passes and the sets of hitches of a stretch, the largest first."""
        return [region for region in self.parts if region.parent == parent.id]

    @cached_property
    def unchecked(self) -> list[str]:
        """The causes of the rules that were not checked; a rule's own name where another rule found its cause."""
        found = {finding.cause for finding in self.diagnosis.findings}
        names = (e.rule.rpartition("/")[2] if e.cause in found else e.cause for e in self.diagnosis.not_checked)
        return list(dict.fromkeys(names))

    def lead_in(self, phase: Region) -> Finding | None:
        """Its first warning."""
        own = {phase.id, *(region.id for region in self.children(phase))}
        return next((f for f in self.open if f.region in own and f.severity != "note"), None)

    @cached_property
    def lead_stretch(self) -> Region:
        """The phase that the verdict leads with, or else the whole."""
        named = (name for statement in self.diagnosis.statements for name in statement.regions[:1])
        region = self.regions.get(next(named, ""), self.whole)
        while region.parent and region.kind not in (PHASE, VARIANT):
            region = self.regions[region.parent]
        return region

    @cached_property
    def hitches(self) -> list[Frame]:
        return [frame for frame in self.diagnosis.frames.worst if frame.is_hitch] if self.diagnosis.frames else []

    def file_name(self, path: str) -> str:
        """With as many of its folders as tell the two sides of a comparison apart."""
        sides = (side.name for side in (self.diagnosis.capture, self.diagnosis.baseline) if side)
        own, others = PurePath(path).parts, [PurePath(name).parts for name in sides if name != path]
        kept = next((n for n in range(1, len(own)) if all(own[-n:] != other[-n:] for other in others)), len(own))
        return str(PurePath(*own[-kept:])) if own else path

    def source_name(self, path: str) -> str:
        return self._source_names[path]

    @cached_property
    def _source_names(self) -> dict[str, str]:
        return shortened(place.file for finding in self.diagnosis.findings for place in finding.locations)

    def _quoted(self, kinds: tuple[str, ...]) -> list[Card]:
        said = (s for s in self.diagnosis.statements if s.kind in kinds)
        rules = {self.diagnosis.findings[place].rule for statement in said for place in statement.findings}
        return [card for card in self.cards if card.lead.rule in rules]

    @cached_property
    def in_full(self) -> list[Card]:
        """The faults, then notes with something to say, as far as one screen allows."""
        if self.everything:
            return self.cards
        notes = [c for c in self.cards if c.lead.severity == "note" and c.lead.role != "where"]
        notes = [c for c in notes if not self.kernels or c.time_share >= 0.05 or c.regions[0].time_share is None]
        notes = [c for c in notes if c.lead.verdict or not self.problems or self.diagnosis.baseline]
        notes.sort(key=lambda card: (not card.lead.verdict, card.lead.borderline))
        room = _IN_FULL - (len(self.kernels) > _IN_FULL)
        named = [card for card in self._quoted(("title",)) if card.lead.role == "where" and self.kernels]
        return [*named, *self.problems[:room], *notes[: max(0, room - 1 - len(self.problems))]] or self.cards[:1]

    @cached_property
    def in_brief(self) -> list[Card]:
        """The rest, but for those that the plan lists or the verdict quotes."""
        shown = [
            *self.in_full,
            *(card for card in self._quoted(("quote", "limits", "at_limit")) if not card.lead.is_fault),
        ]
        rules = {card.lead.rule for card in shown} | {c.lead.rule for c in self.problems if self.steps}
        return [card for card in self.cards if card.lead.rule not in rules]

    @cached_property
    def actions(self) -> list[Card]:
        """The first three things to do."""
        return [card for card in self.problems or self.in_full if card.lead.advice][:3]

    @cached_property
    def wants_counters(self) -> bool:
        """Whether the next step is another capture."""
        leads = [card.lead for card in self.problems[:2]]
        is_unsure = any(f.confidence == "low" or any(rival.may_explain for rival in f.ruled_out) for f in leads)
        return is_unsure or any(statement.needs_counters for statement in self.diagnosis.statements)

    def gain(self, finding: Finding) -> str:
        """The estimate in words, or nothing."""
        if not finding.speedup or finding.speedup < 1.05:
            return ""
        return f"{'up to' if finding.ceiling else 'about'} {with_unit(finding.speedup, 'x')} faster"

    def changes_in(self, region: Region, most: int) -> list[Change]:
        """The first change, which is the time if that changed, and then the largest ratios."""
        own = [change for change in self.diagnosis.changes if change.region == region.id]
        return (own[:1] + sorted(own[1:], key=lambda c: min(c.before, c.after) / max(c.before, c.after)))[:most]

    @cached_property
    def moved(self) -> list[tuple[Region | None, Region | None]]:
        """The pairs whose time changed beyond noise, and the regions that only one capture has."""
        changed = {change.region for change in self.diagnosis.changes if change.metric == "work_s"}
        # Timelines with other counters are divided along other lines, so a pass on one side only means nothing.
        differ = any(statement.kind == "counters_differ" for statement in self.diagnosis.statements)
        all_can_pair = self.diagnosis.capture.kind != "timeline" or not differ
        pairs = self.pairs if len(self.pairs) > 1 else []
        return [(old, new) for old, new in pairs if (new.id in changed if old and new else all_can_pair)]

    @cached_property
    def pairs(self) -> list[tuple[Region | None, Region | None]]:
        """Each region beside its match in the baseline, the largest difference in time first."""
        old = {region.id: region for region in self.diagnosis.baseline_regions[1:] if region.match_name}
        pairs: list[tuple[Region | None, Region | None]]
        pairs = [(old.pop(self.diagnosis.matches.get(region.id, ""), None), region) for region in self.parts]
        pairs += [(region, None) for region in old.values()]

        def moved(pair: tuple[Region | None, Region | None]) -> float:
            before, after = (region.metrics.get("work_s", 0) if region else 0 for region in pair)
            launches = max(region.occurrences if self.unit_of(region) == "launch" else 1 for region in pair if region)
            return abs(after - before) * launches

        return sorted(pairs, key=moved, reverse=True)
