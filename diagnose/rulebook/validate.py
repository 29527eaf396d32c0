"""Holds a user's document to the schema, and takes out what is wrong so that the rest can still be checked."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from diagnose.documents import Entries, Items, place_of
from diagnose.errors import Problem, suggest
from diagnose.rulebook.schema import DEFINITIONS, Schema

_TYPES = {
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
    "null": "null",
}
_ANSWERS = {"yes": True, "no": False, "on": True, "off": False}
_NUMBER = re.compile(r"[-+]?\d{1,20}(\.\d{1,20})?(e[-+]?\d{1,2})?", re.ASCII)
_MOST_PROBLEMS = 200


def validate(document: Entries, schema: Schema, problems: list[Problem]) -> None:
    for key in [key for key, value in document.items() if value is None]:
        del document[key]
    validator = Draft202012Validator({**schema, **DEFINITIONS})
    first = True
    while True:
        faulty = []
        for count, error in enumerate(validator.iter_errors(document)):
            if count == _MOST_PROBLEMS:
                problems.append(Problem(document.place, f"more than {_MOST_PROBLEMS} errors; the rest was not checked"))
                document.clear()
                return
            path = list(error.absolute_path)
            holder: Any = document
            for step in path[:-1]:
                holder = holder[step]
            if path and _respell(holder, path[-1], error):
                continue
            for node, key, message in _faults(error, holder, path):
                if first:
                    problems.append(Problem(place_of(node, key), message))
                if key is not None:
                    faulty.append((node, key))
        if not faulty:
            return
        _remove(faulty)
        first = False


def _respell(holder: Any, key: str | int, error: ValidationError) -> bool:
    """Takes `Warning` for `warning`, `yes` for `true`, and a number in quotes for the number."""
    if not isinstance(error.instance, str):
        return False
    word, allowed = error.instance.casefold(), error.validator_value
    wants_number = error.validator == "type" and ("number" in str(allowed) or allowed == "integer")
    if (wants_number or error.validator == "const" and word == str(allowed)) and _NUMBER.fullmatch(word):
        holder[key] = float(word)
        return True
    if error.validator == "type" and allowed == "boolean":
        allowed = [True, False]
    elif error.validator != "enum":
        return False
    assert isinstance(allowed, list)
    if found := [option for option in allowed if option == word or option is _ANSWERS.get(word)]:
        holder[key] = found[0]
    return bool(found)


def _faults(error: ValidationError, holder: Any, path: list[Any]) -> Iterator[tuple[Any, Any, str]]:
    """The node and key of each fault, with its message."""
    value, wanted = error.instance, error.validator_value
    schema: Any = error.schema
    key = path[-1] if path else None
    name = next((f"'{step}'" for step in reversed(path) if isinstance(step, str)), "the document")
    if error.validator == "additionalProperties" and isinstance(value, Entries):
        for extra in [k for k in value if k not in schema["properties"]]:
            yield value, extra, f"unknown key '{extra[:80]}'{suggest(extra, schema['properties'])}"
    elif error.validator == "required":
        yield holder, key, "the key " + error.message.replace("is a required property", "is required")
    elif error.validator == "type":
        kinds = " or ".join(_TYPES[kind] for kind in ([wanted] if isinstance(wanted, str) else schema["type"]))
        hint = "; put quotes round text that holds ': '" if isinstance(value, dict) and "text" in kinds else ""
        yield holder, key, f"{name} must be {kinds}{hint}"
    elif error.validator == "enum":
        words = [str(option).lower() for option in schema["enum"]]
        yield holder, key, f"{name} must be one of {', '.join(words)}{suggest(str(value), words)}"
    elif error.validator == "const":
        yield holder, key, f"this release reads format version {wanted}, not {str(value)[:20]}"
    elif error.validator in ("minItems", "minLength"):
        yield holder, key, f"{name} must not be empty"
    else:
        yield holder, key, f"{name} must be letters, digits and - . _ in parts joined by /, and at most 120 characters"


def _remove(faulty: list[tuple[Any, Any]]) -> None:
    by_node: dict[int, tuple[Any, set[Any]]] = {}
    for node, key in faulty:
        by_node.setdefault(id(node), (node, set()))[1].add(key)
    for node, keys in by_node.values():
        if isinstance(node, Items):
            kept = [index for index in range(len(node)) if index not in keys]
            node.lines = {new: node.lines[old] for new, old in enumerate(kept)}
            node[:] = [node[index] for index in kept]
        else:
            for key in keys:
                del node[key]
