"""Runs the examples inside a rule through the engine."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from diagnose.diagnosis import Step
from diagnose.engine.inference import Inference
from diagnose.engine.program import CAPTURE, NOWHERE, Engine, Neighbours
from diagnose.errors import DiagnoseError
from diagnose.findings.finding import FindingWriter
from diagnose.findings.reasoning import Reasoning
from diagnose.knowledge.devices import Device, device_of, find_gpu
from diagnose.knowledge.values import Values
from diagnose.rulebook.model import SCOPES, Example, Reference, Rule, Rulebook

_OUTCOMES = {True: "fire", False: "stay silent", None: "be left unchecked"}
_RESULTS = {True: "it fired", False: "it stayed silent", None: "it could not be checked"}


@dataclass
class ExampleResult:
    rule: Rule
    example: Example
    faults: list[str]
    steps: list[Step]


def run_example(book: Rulebook, rule: Rule, example: Example, engine: Engine) -> ExampleResult:
    try:
        device = _device(book, rule, example)
    except DiagnoseError as error:
        return ExampleResult(rule, example, [str(error)], [])
    numbers = {k: math.nan if v is None else v for k, v in example.given.items() if not k.endswith("findings")}
    values = _values(book, device, numbers)

    def given(reference: Reference) -> tuple[Collection[int], Collection[int]] | None:
        """With `findings`, exactly those have fired. Without, other rules run on the same values."""
        key = "baseline_findings" if reference.link == "baseline" else "findings"
        if key not in example.given:
            return None
        regions = [CAPTURE] if reference.rule in example.given[key] else []
        return regions, regions

    rules = [rule] if "findings" in example.given else _with_foundations(book, rule)
    inference = Inference(
        rules, values, Neighbours([NOWHERE], [NOWHERE]), dict.fromkeys(SCOPES, [CAPTURE]), engine, given
    )
    fired = inference.fired(rule.id, CAPTURE)
    faults = [] if fired is example.fires else [f"it should {_OUTCOMES[example.fires]}, but {_RESULTS[fired]}"]
    if rule.id not in inference.rules:
        return ExampleResult(rule, example, [f"{fault}: it does not apply to {device.title}" for fault in faults], [])
    reasoning = Reasoning(inference, ["the example"])
    if fired:
        finding = FindingWriter(reasoning, ["example"], [None]).write(rule, CAPTURE)
        text = " ".join([finding.title, finding.explanation, *finding.advice, finding.confirm, finding.verdict])
        faults += [f"it should say '{words}', but says: {text}" for words in example.says if words not in text]
        for key in ("severity", "confidence"):
            if getattr(example, key) not in (None, getattr(finding, key)):
                faults.append(f"its {key} should be {getattr(example, key)}, but is {getattr(finding, key)}")
    return ExampleResult(rule, example, faults, reasoning.steps(rule, CAPTURE) if faults else [])


def _device(book: Rulebook, rule: Rule, example: Example) -> Device:
    knowledge = book.knowledge
    if example.gpu is None:
        return device_of(knowledge, [knowledge.gpus[rule.applies_to[0]]]) if rule.applies_to else Device("any GPU")
    gpu, cores = find_gpu(knowledge, example.gpu)
    if gpu is None:
        raise DiagnoseError(f"unknown GPU '{example.gpu}'")
    device = device_of(knowledge, [gpu])
    device.constants.update({"cores": cores} if cores else {})
    return device


def _values(book: Rulebook, device: Device, numbers: dict[str, float]) -> Values:
    def under(prefix: str) -> dict[str, float]:
        named = ((name.rpartition("."), value) for name, value in numbers.items())
        return {
            metric.name: v for (head, _, name), v in named if head == prefix and (metric := book.knowledge.find(name))
        }

    def table(settings: dict[str, float]) -> Values:
        return Values(book.knowledge, device, 1, lambda metric: None, settings)

    values = table(under(""))
    values.prefixes = {prefix: table(under(prefix)) for prefix in ("baseline", "previous", "next", "noise")}
    # The whole capture is like the region, except where the example says otherwise.
    values.prefixes["capture"] = table(under("") | under("capture"))
    return values


def _with_foundations(book: Rulebook, rule: Rule) -> list[Rule]:
    needed, pending = set(), [rule.id]
    while pending:
        if (name := pending.pop()) not in needed:
            needed.add(name)
            pending += [reference.rule for reference in book.rules[name].references]
    return [other for other in book.rules.values() if other.id in needed]
