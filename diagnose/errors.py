"""Errors that a user can put right. The command line prints them and exits with 2."""

from collections.abc import Iterable
from difflib import get_close_matches

from msgspec import Struct


class DiagnoseError(Exception):
    """Bad usage or bad input."""


class Place(Struct, frozen=True, order=True):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Problem(Struct, frozen=True, order=True):
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class RulebookError(DiagnoseError):
    """Everything that is wrong with a set of rule, knowledge and project files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, choices: Iterable[str]) -> str:
    """A "did you mean" to end a message with, or nothing."""
    by_folded = {choice.casefold(): choice for choice in choices}
    word = word[:100].casefold()
    close = [c for c in by_folded if c.endswith("/" + word)] or get_close_matches(word, by_folded, n=1, cutoff=0.7)
    return f"; did you mean {by_folded[close[0]]}?" if close else ""
