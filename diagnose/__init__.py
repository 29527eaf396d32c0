"""An expert system for GPU bottlenecks. `analyze` and `compare` return a `Diagnosis`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from diagnose.errors import DiagnoseError

if TYPE_CHECKING:
    from diagnose.api import analyze, compare, history, render, to_frame
    from diagnose.diagnosis import Diagnosis

__version__ = "0.3.0"
__all__ = ["DiagnoseError", "Diagnosis", "analyze", "compare", "history", "render", "to_frame"]

_HOMES = {
    "analyze": "api",
    "compare": "api",
    "history": "api",
    "render": "api",
    "to_frame": "api",
    "Diagnosis": "diagnosis",
}
_MODULES = ("api", "options")


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `diagnose --help` does not wait for NumPy."""
    if name in _MODULES:
        return import_module(f"diagnose.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'diagnose' has no attribute {name!r}")
    return getattr(import_module(f"diagnose.{_HOMES[name]}"), name)
