"""What passed, what was suppressed, what could not be checked, and what to capture next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from diagnose.diagnosis import NotChecked, Passed, Suppressed, Why
from diagnose.engine.program import CAPTURE
from diagnose.findings.reasoning import Reasoning
from diagnose.rulebook.model import Reference, Rule, Rulebook
from diagnose.rulebook.text import render_text
from diagnose.units import listing

_MOST_COUNTERS = 12


def blockers(reasoning: Reasoning, rule: Rule, region: int) -> list[str]:
    """The rules and `unless` conditions that keep a rule whose `when` holds out of the report."""
    inference = reasoning.inference
    holding = [condition for condition in rule.unless if inference.truth(condition, region)]
    named = [c.rule if isinstance(c, Reference) else reasoning.stated(rule, c) for c in holding]
    return named or inference.suppressed_by(rule.id, region)


def suppressed(reasoning: Reasoning, rules: Iterable[Rule], region_ids: Sequence[str]) -> Iterator[Suppressed]:
    for rule in rules:
        for region in reasoning.inference.met_in(rule.id):
            yield from (Suppressed(rule.id, region_ids[region], by) for by in blockers(reasoning, rule, region)[:1])


def checked_and_not(reasoning: Reasoning, rules: Iterable[Rule]) -> tuple[list[Passed], list[NotChecked]]:
    inference, passed, not_checked = reasoning.inference, [], []
    for rule in rules:
        unknown = inference.unknown_in(rule.id)
        missing = list(dict.fromkeys(n for region in unknown[:8] for n in reasoning.lacking(rule, rule.when, region)))
        if inference.met_in(rule.id) and not missing:
            continue
        title = reasoning.text(rule, rule.title, CAPTURE)
        if missing or len(unknown) == len(inference.scopes[rule.scope]):
            not_checked.append(NotChecked(rule.id, missing, rule.cause, title, bool(missing) and all(map(reasoning.absent.obtainable, missing))))
        else:
            passed.append(Passed(rule.id, rule.cause, title))
    return passed, sorted(not_checked, key=lambda entry: not entry.obtainable)


def capture_next(reasoning: Reasoning, not_checked: Sequence[NotChecked]) -> list[str]:
    """The counters that would settle the most rules, then the settings."""
    values = reasoning.inference.values
    wanted = [name for name, _ in Counter(name for entry in not_checked if entry.obtainable for name in entry.missing).most_common()]
    columns = list(dict.fromkeys(column for name in wanted for column in reasoning.absent.to_capture(name)))
    lines = []
    if columns and values.device.capture:
        separator = "; " if ":" in columns[0] else " "
        lines.append(render_text(values.device.capture, lambda name: separator.join(columns[:_MOST_COUNTERS])))
    if settings := [name for name in wanted if (metric := values.knowledge.find(name)) and metric.setting]:
        unnamed = (
            "Name the GPU with --gpu, or supply" if any(g.is_family for g in values.device.candidates) else "Supply"
        )
        lines.append(f"{unnamed} {listing([f'--set {name}=N' for name in settings], most=3)}.")
    return lines


def why(reasoning: Reasoning, book: Rulebook, rule: Rule, region_ids: Sequence[str]) -> Iterator[Why]:
    inference = reasoning.inference
    if rule.id not in inference.rules:
        if rule.id in book.disabled:
            outcome = "it is disabled"
        elif rule.scope not in inference.scopes:
            outcome = "it runs only in diagnose compare"
        else:
            outcome = f"it applies to {listing(rule.applies_to)}, not to {inference.values.device.title}"
        yield Why(rule.id, region_ids[CAPTURE], f"not run: {outcome}", [])
        return
    met = inference.met_in(rule.id)
    for region in sorted(inference.scopes[rule.scope]):
        if region in met:
            by = blockers(reasoning, rule, region)
            outcome = f"suppressed by {listing(by)}" if by else "fired"
        else:
            outcome = "not checked" if inference.fired(rule.id, region) is None else "did not fire"
        yield Why(rule.id, region_ids[region], outcome, reasoning.steps(rule, region))
