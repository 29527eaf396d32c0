"""Alters each rule's and metric's thresholds, conditions and formulas in turn, and counts what the examples catch.

Usage: python benchmarks/mutants.py [TEXT...]. With TEXT, only files whose path holds one of them are altered, and
every survivor is listed. The exit status is 1 if under 90% are caught, among rules or among metrics.
"""

import ast
import copy
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from operator import getitem, setitem
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from diagnose.conclude.examples import ExampleResult, run_example, run_metric_example
from diagnose.errors import Place
from diagnose.formula.expression import Formula
from diagnose.infer import choose_engine
from diagnose.knowledge.model import Metric
from diagnose.rulebook.load import load_rulebook
from diagnose.rulebook.model import Condition, Group, Rule, Rulebook, Test

ROOT = Path(__file__).resolve().parent.parent
LEAST_CAUGHT = 0.9
FACTORS = (1.25, 0.75)
OPERATORS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult, ast.And: ast.Or, ast.Or: ast.And}
COMPARISONS = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Gt: ast.Lt, ast.GtE: ast.LtE, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq}
FUNCTIONS = {"min": "max", "max": "min", "lowest": "highest", "highest": "lowest", "floor": "ceil", "ceil": "floor"}

Check = Callable[[], ExampleResult]


class Mutant(NamedTuple):
    """The item or the attribute `key` of `holder` becomes `value`."""

    place: Place
    about: str
    holder: Any
    key: Any
    value: Any


def altered_nodes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=value) if value:
            yield from (ast.Constant(float(f"{value * factor:.6g}")) for factor in FACTORS)
        case ast.BinOp() if type(node.op) in OPERATORS:
            yield ast.BinOp(node.left, OPERATORS[type(node.op)](), node.right)
        case ast.BoolOp():
            yield ast.BoolOp(OPERATORS[type(node.op)](), node.values)
        case ast.UnaryOp():
            yield node.operand
        case ast.Compare():
            for at, op in enumerate(node.ops):
                ops = [*node.ops[:at], COMPARISONS[type(op)](), *node.ops[at + 1 :]]
                yield ast.Compare(node.left, ops, node.comparators)
        case ast.Call(func=ast.Name(id=name)) if name in FUNCTIONS:
            yield ast.Call(ast.Name(FUNCTIONS[name]), node.args, [])


def altered_trees(node: ast.AST) -> Iterator[ast.AST]:
    """Copies of a tree with one node changed."""
    yield from altered_nodes(node)
    for name, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for at, child in enumerate(children):
            # What `first` falls back on stands for "unknown is no obstacle", and its size means nothing.
            is_default = at and isinstance(child, ast.Constant) and ast.unparse(node).startswith("first(")
            for altered in altered_trees(child) if isinstance(child, ast.expr) and not is_default else ():
                changed = copy.copy(node)
                setattr(changed, name, [*value[:at], altered, *value[at + 1 :]] if isinstance(value, list) else altered)
                yield changed


def altered_formulas(formula: Formula, *, scaled: bool = False) -> Iterator[Formula]:
    yield from (Formula(ast.unparse(tree)) for tree in altered_trees(formula.tree))
    if scaled and not formula.is_condition and formula.text not in ("0", "unknown"):
        yield Formula(f"3 * ({formula.text})")


def condition_mutants(holder: Rule | Group, key: str) -> Iterator[Mutant]:
    conditions: list[Condition] = getattr(holder, key)
    for at, condition in enumerate(conditions):
        if len(conditions) > 1 or key not in ("when", "parts"):
            yield Mutant(condition.place, f"without {condition}", holder, key, conditions[:at] + conditions[at + 1 :])
        if isinstance(condition, Test):
            for formula in altered_formulas(condition.formula):
                yield Mutant(condition.place, formula.text, condition, "formula", formula)
        elif isinstance(condition, Group):
            yield from condition_mutants(condition, "parts")


def rule_mutants(rule: Rule) -> Iterator[Mutant]:
    for name, value in rule.parameters.items():
        yield from (Mutant(rule.place, f"{name}: {value * f:g}", rule.parameters, name, value * f) for f in FACTORS)
    for name, own in rule.let.items():
        for formula in altered_formulas(own, scaled=True):
            yield Mutant(rule.place, f"{name}: {formula.text}", rule.let, name, formula)
    for section in ("when", "supported_by", "unless", "note_when"):
        yield from condition_mutants(rule, section)


def metric_mutants(metric: Metric) -> Iterator[Mutant]:
    for at, way in enumerate(metric.derivations):
        for formula in altered_formulas(way.formula, scaled=True):
            yield Mutant(
                way.place, f"{metric.name}: {formula.text}", metric.derivations, at, replace(way, formula=formula)
            )


def is_caught(mutant: Mutant, checks: list[Check]) -> bool:
    get, put = (getattr, setattr) if isinstance(mutant.holder, Struct) else (getitem, setitem)
    original = get(mutant.holder, mutant.key)
    put(mutant.holder, mutant.key, mutant.value)
    try:
        place = next((place for place, check in enumerate(checks) if check().faults), None)
        if place is not None:
            checks.insert(0, checks.pop(place))  # it is the likeliest to catch the next mutant too
        return place is not None
    finally:
        put(mutant.holder, mutant.key, original)


def trials(book: Rulebook) -> Iterator[tuple[str, Mutant, list[Check]]]:
    """A rule must be held by its own examples, and a metric by any example that computes it."""
    engine, knowledge = choose_engine("plain"), book.knowledge
    of_rule: dict[str, list[Check]] = {
        rule.id: [lambda r=rule, e=example: run_example(book, r, e, engine) for example in rule.examples]
        for rule in book.rules.values()
    }
    of_metrics: list[Check] = [lambda e=example: run_metric_example(knowledge, e) for example in knowledge.examples]
    users = defaultdict(list)
    for check in [*of_metrics, *(check for checks in of_rule.values() for check in checks)]:
        if (result := check()).faults:
            sys.exit(f"{result.place}: {result.faults[0]}")
        for name in set(result.used):
            users[name].append(check)
    for rule in book.rules.values():
        yield from (("rules", mutant, of_rule[rule.id]) for mutant in rule_mutants(rule))
    for metric in knowledge.metrics.values():
        yield from (("metrics", mutant, users[metric.name]) for mutant in metric_mutants(metric))


def main(chosen: list[str]) -> int:
    tried, caught = Counter[str](), Counter[str]()
    for kind, mutant, checks in trials(load_rulebook(strict=True)):
        file = Path(mutant.place.file).relative_to(ROOT).as_posix()
        if not chosen or any(text in file for text in chosen):
            tried[kind] += 1
            if is_caught(mutant, checks):
                caught[kind] += 1
            elif chosen:
                print(f"survived {file}:{mutant.place.line}: {mutant.about}")
    for kind, total in tried.items():
        print(f"{kind}: {caught[kind]} of {total} caught ({caught[kind] / total:.1%})")
    return int(any(caught[kind] < LEAST_CAUGHT * total for kind, total in tried.items()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
