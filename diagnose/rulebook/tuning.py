"""Checks the names in a project's sections, and applies their parameters and disabled rules."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from diagnose.errors import DiagnoseError, Place, Problem, suggest
from diagnose.rulebook.model import Rule, Rulebook
from diagnose.rulebook.project import Project
from diagnose.support.documents import Entries, listed, place_of, placed

if TYPE_CHECKING:
    from diagnose.knowledge.load import KnowledgeLoader


def tuned(book: Rulebook, project: Project, disable: Iterable[str] = ()) -> Rulebook:
    """A copy with the sections in force applied, and the rules of `disable` turned off as well."""
    rules, changes = dict(book.rules), dict[tuple[str, str], str]()
    for section in project.sections:
        for name, values in section.entries.get("parameters", {}).items():
            for rule in book.find(name):
                rules[rule.id] = replace(rule, parameters=rules[rule.id].parameters | values)
                changes |= {
                    (rule.id, key): f"{key} is {v:g}, not {rule.parameters[key]:g}" for key, v in values.items()
                }
    disabled = dict.fromkeys(rule.id for name in (*project.entries("disable"), *disable) for rule in book.find(name))
    waived = {r.id for own in project.sections[1:] for name in listed(own.entries, "disable") for r in book.find(name)}
    overrides = [f"rule {name}: {change}" for (name, _), change in changes.items()]
    overrides += [f"rule {name}: disabled" for name in disabled]
    return replace(book, rules=rules, disabled=set(disabled), waived=waived, overrides=[*book.overrides, *overrides])


def check_section(book: Rulebook, section: Entries, loader: "KnowledgeLoader") -> None:
    def find(name: str, place: Place) -> list[Rule]:
        try:
            return book.find(name)
        except DiagnoseError as error:
            loader.problems.append(Problem(place, str(error)))
            return []

    for name, values in section.get("parameters", {}).items():
        for rule in find(name, place_of(section["parameters"], name)):
            _check_parameters(rule, values, loader.problems)
    accepted = section.get("accept", [])
    for name, place in [*placed(section, "disable"), *(own for entry in accepted for own in placed(entry, "rule"))]:
        find(name, place)
    for entry in accepted:
        if ("rule" in entry) == ("build" in entry):
            loader.problems.append(
                Problem(entry.place, "accept either a finding, with rule, or a slowdown, with build")
            )
    for budget, place in placed(section, "budgets"):
        loader.require(loader.formula(budget, place).names, place)
    if settings := section.get("defaults", {}).get("set"):
        loader.require(settings, settings.place)


def _check_parameters(rule: Rule, values: Entries, problems: list[Problem]) -> None:
    for key in (key for key in values if key not in rule.parameters):
        hint = suggest(key, rule.parameters) or f"; it has {', '.join(rule.parameters) or 'none'}"
        problems.append(Problem(place_of(values, key), f"{rule.id} has no parameter '{key}'{hint}"))
