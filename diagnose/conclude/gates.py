"""What makes a run fail in CI, less the findings that the team has accepted. A gate that could not look fails too."""

from collections.abc import Iterator

from diagnose.conclude.history.team import accepted_builds
from diagnose.diagnosis import SEVERITIES, Diagnosis, Severity
from diagnose.rulebook.model import Rulebook
from diagnose.rulebook.project import Project
from diagnose.support.patterns import NamePattern
from diagnose.support.units import count, listing


def accept_known(diagnosis: Diagnosis, project: Project, book: Rulebook) -> None:
    """A comparison has only the findings that are new, so an entry that matches none of them is not mentioned."""
    regions, unmatched = {region.id: region for region in diagnosis.regions}, []
    for entry in (entry for entry in project.entries("accept") if "rule" in entry):
        rules, place = {rule.id for rule in book.find(entry["rule"])}, entry.get("region")
        pattern = NamePattern(place or "", as_expression=False)
        own = (finding for finding in diagnosis.findings if finding.rule in rules)
        within = ((finding, regions[finding.region]) for finding in own)
        matched = [f for f, region in within if place in (region.id, region.short_name) or pattern.fits(region.name)]
        for finding in matched:
            finding.accepted = " ".join(entry["reason"].split())
        unmatched += [entry["rule"] + f" in '{place}'" * bool(place)] * (not matched)
    diagnosis.unmatched_accepts = [] if diagnosis.baseline else unmatched
    _accept_slowdown(diagnosis, project)


def _accept_slowdown(diagnosis: Diagnosis, project: Project) -> None:
    """The entry that accepts a build's slowdown in a history accepts it in a comparison with that build too."""
    if reason := accepted_builds(project, diagnosis.labels).get(diagnosis.labels.get("build", "")):
        for finding in (finding for finding in diagnosis.findings if finding.outcome == "slower"):
            finding.accepted = reason


def apply_gates(diagnosis: Diagnosis, fail_on: str | None, book: Rulebook, own: Diagnosis | None = None) -> None:
    """`own` is the new capture by itself, in a comparison."""
    checked = [budget for budget in diagnosis.budgets if budget.checked]
    broken = [f"budget '{budget.condition}' is broken: {budget.values}" for budget in checked if not budget.holds]
    failing = SEVERITIES[: [*map(str, SEVERITIES)].index(fail_on) + 1] if fail_on else ()
    if found := [f for f in diagnosis.findings if f.severity in failing and not f.accepted and not f.borderline]:
        rules = listing(list(dict.fromkeys(finding.rule for finding in found)), most=6)
        broken.append(f"--fail-on {fail_on}: {count(len(found), 'finding')} ({rules})")
    reasons = list(_idle_sides(diagnosis))[:1] if failing or diagnosis.budgets else []
    if failing and not reasons:
        reasons = list(_unchecked([diagnosis, *([own] if own else [])], failing, book, has_failed=bool(found)))
    gate = f"--fail-on {fail_on}" if fail_on else "the budgets"
    diagnosis.gate_errors = [
        *(f"budget '{b.condition}' cannot be checked: {b.values}" for b in diagnosis.budgets if not b.checked),
        *(f"{gate} could not be judged: {reason}" for reason in reasons),
    ]
    diagnosis.failures = broken + diagnosis.gate_errors


def _idle_sides(diagnosis: Diagnosis) -> Iterator[str]:
    for side, regions in (("capture", diagnosis.regions), ("baseline", diagnosis.baseline_regions)):
        if regions and regions[0].metrics.get("is_idle"):
            yield f"the GPU did no work in the {side}"


def _unchecked(
    results: list[Diagnosis], failing: tuple[Severity, ...], book: Rulebook, *, has_failed: bool
) -> Iterator[str]:
    if results[0].outcome == "incomparable":
        yield "the two captures cannot be compared"
        return
    gating = {rule.id: rule for rule in book.enabled if rule.severity in failing}
    if not gating and any(book.rules[name].severity in failing for name in book.waived):
        return  # the team has said that there is nothing to check in this scene
    entries = {entry.rule: entry for result in results for entry in result.not_checked if entry.rule in gating}
    for entry in (entry for name, entry in entries.items() if not gating[name].built_in):
        yield f"{entry.rule} was not checked" + (f", for lack of {listing(entry.needs)}" if entry.needs else "")
    if not all(gating[name].built_in for name in entries):
        return
    checked = {entry.rule for result in results for entry in result.passed if entry.in_full}
    checked |= {finding.rule for result in results for finding in result.findings}
    checked |= {entry.rule for result in results for entry in result.suppressed}
    if not (checked := checked & gating.keys()):
        yield "no rule of that severity could be checked" if gating else "no rule has that severity"
    elif results[0].outcome == "undecided" and len(entries) > len(checked) and not has_failed:
        yield f"most of the time is unexplained, and {count(len(entries), 'rule')} could not be checked"
