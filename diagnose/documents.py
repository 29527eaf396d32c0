"""YAML with line numbers, the scalars of YAML 1.2, and limits that make a stranger's file safe to load."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from diagnose import limits
from diagnose.errors import Place, Problem

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NUMBER = re.compile(r"[-+]?(\d[\d_]{0,40}\.?\d{0,40}|\.\d{1,40})([eE][-+]?\d{1,2})?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class Entries(dict[str, Any]):
    """A mapping that knows where it and each of its keys were written."""

    place: Place
    lines: dict[Any, int]


class Items(list[Any]):
    """A list that knows where it and each of its items were written."""

    place: Place
    lines: dict[Any, int]


def place_of(node: Any, key: str | int | None = None) -> Place:
    return Place(node.place.file, node.lines.get(key, node.place.line))


def placed(node: Entries, key: str) -> list[tuple[Any, Place]]:
    """The items under a key, each with its place. One item may be written without a list."""
    value = node.get(key)
    if isinstance(value, Items):
        return [(item, place_of(value, index)) for index, item in enumerate(value)]
    return [] if value is None else [(value, place_of(node, key))]


def listed(node: Entries, key: str) -> list[Any]:
    return [item for item, _ in placed(node, key)]


def size_of(node: Any) -> int:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return 1 + sum(map(size_of, children))


def yaml_files(path: Path) -> list[Path]:
    """A folder's own files come before those of its subfolders, which may add to them."""
    if not path.is_dir():
        return [path]
    found = (p for p in path.rglob("*") if p.suffix.lower() in (".yaml", ".yml"))
    visible = (p for p in found if not any(part.startswith(".") for part in p.relative_to(path).parts))
    return sorted(visible, key=lambda p: (len(p.parts), p))


def read_documents(path: Path, problems: list[Problem], *, built_in: bool = False) -> list[Any]:
    """Every document in a file. What is wrong goes to `problems`."""
    start = Place(str(path), 1)
    try:
        if not path.is_file():
            raise _Refusal(1, "not a file" if path.exists() else "no such file or folder")
        if path.stat().st_size > limits.YAML_BYTES:
            raise _Refusal(1, f"the file is over the limit of {limits.YAML_BYTES >> 20} MiB")
        data = path.read_bytes()
        text: bytes | str = data
        if not built_in:
            from diagnose.encoding import encoding_of

            text = path.read_text(encoding_of(data), errors="replace")
        return _Builder(str(path), problems).documents(yaml.parse(text, _LOADER))
    except OSError as error:
        problems.append(Problem(start, f"cannot read it: {error.strerror}"))
    except _Refusal as refusal:
        problems.append(Problem(Place(str(path), refusal.args[0]), refusal.args[1]))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "indent with spaces, and quote text that holds ': ' or starts with '{{'"
        problems.append(Problem(Place(str(path), line), f"not valid YAML: {error.problem} ({hint})"))
    except yaml.YAMLError:
        problems.append(Problem(start, "not valid YAML: it holds characters that are not text"))
    return []


class _Refusal(Exception):
    """Arguments: the line and the reason."""


class _Builder:
    def __init__(self, file: str, problems: list[Problem]) -> None:
        self.file, self.problems = file, problems
        self.nodes = self.characters = self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}

    def documents(self, events: Iterator[Any]) -> list[Any]:
        starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
        return [document for _ in starts if (document := self._node(next(events), events, 0)) is not None]

    def _spend(self, line: int, nodes: int, characters: int, depth: int) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > limits.YAML_DEPTH:
            raise _Refusal(line, f"nested more than {limits.YAML_DEPTH} deep")
        if self.nodes > limits.YAML_NODES or self.characters > limits.YAML_EXPANDED_CHARACTERS:
            raise _Refusal(line, f"too large with its aliases expanded: the limit is {limits.YAML_NODES:,} values")

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        line, kind = event.start_mark.line + 1, type(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _Refusal(line, f"the alias *{event.anchor} has no finished anchor above it")
            value, nodes, characters, height = self.anchors[event.anchor]
            self._spend(line, nodes, characters, depth + height)
            return value
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise _Refusal(line, f"YAML tags ({event.tag}) are not allowed")
        nodes, characters, deepest = self.nodes, self.characters, self.deepest
        self.deepest = depth
        if kind is yaml.ScalarEvent:
            self._spend(line, 1, len(event.value), depth)
            value = event.value if event.style or event.tag else _scalar(event.value)
        else:
            self._spend(line, 1, 0, depth)
            value = Items() if kind is yaml.SequenceStartEvent else Entries()
            value.place, value.lines = Place(self.file, line), {}
            self._fill(value, events, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - nodes, self.characters - characters, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def _fill(self, node: Entries | Items, events: Iterator[Any], depth: int) -> None:
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            line = event.start_mark.line + 1
            if isinstance(node, Items):
                node.lines[len(node)] = line
                node.append(self._node(event, events, depth))
                continue
            if not isinstance(event, yaml.ScalarEvent):
                raise _Refusal(line, "a key must be plain text (quote text that starts with '{{')")
            key, value = event.value, self._node(next(events), events, depth)
            if key == "<<" and isinstance(value, Entries):
                node.update({**value, **node})
            elif key in node.lines:
                message = f"duplicate key '{key}' (first on line {node.lines[key]})"
                self.problems.append(Problem(Place(self.file, line), message))
            else:
                node[key], node.lines[key] = value, line


def _scalar(text: str) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _NUMBER.fullmatch(text):
        digits = text.replace("_", "")
        return int(digits) if digits.lstrip("+-").isdigit() else float(digits)
    return text
