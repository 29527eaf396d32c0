"""Where templates run. They may come with a stranger's repository, so they reach only plain data."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from types import BuiltinMethodType, FunctionType, GeneratorType, MethodType, NoneType
from typing import Any

from jinja2 import FileSystemLoader, TemplateNotFound, Undefined
from jinja2.environment import Environment, TemplateModule
from jinja2.runtime import BlockReference, LoopContext, Macro, TemplateReference
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Joiner, Namespace
from msgspec import Struct

from diagnose.formula.expression import Formula

_DATA = (str, int, float, NoneType, list, tuple, dict, set, frozenset, range, GeneratorType, Formula)
_JINJA = (Undefined, LoopContext, Macro, TemplateModule, TemplateReference, BlockReference, Namespace, Cycler, Joiner)
_CALLS = (FunctionType, MethodType, BuiltinMethodType)


class ForTemplates:
    """Marks a class whose public members only read, and give plain data."""


@cache
def _is_plain(kind: type) -> bool:
    return is_dataclass(kind) or issubclass(kind, (Struct, *_DATA, *_JINJA, ForTemplates))


class Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kinds: tuple[type, type] = type(obj), type(value)
        return (
            _is_plain(kinds[0])
            and (_is_plain(kinds[1]) or isinstance(value, _CALLS))
            and super().is_safe_attribute(obj, attr, value)
        )


class FolderLoader(FileSystemLoader):
    """Loads no hidden file, and follows no link out of its folders."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        found = super().get_source(environment, template)
        real = Path(found[1]).resolve()
        roots = [root for folder in self.searchpath if real.is_relative_to(root := Path(folder).resolve())]
        if not roots or any(part.startswith(".") for part in real.relative_to(roots[-1]).parts):
            raise TemplateNotFound(template, f"{template} is hidden, or leads out of the folder")
        return found
