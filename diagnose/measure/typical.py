"""The typical length of a frame, a step or a launch, which a few slow ones cannot move."""

import math
from collections.abc import Mapping

import numpy as np

from diagnose.support.arrays import Floats

_FEWEST = 3
_SLOWEST_SHARE = 0.25


def typical(lengths_s: Floats) -> tuple[float, float]:
    """The mean without the slowest quarter, and its standard error (Yuen, 1974) as a share of it."""
    ordered = np.sort(lengths_s[~np.isnan(lengths_s)]).astype(float)
    if len(ordered) < _FEWEST:
        return np.nan, np.nan
    kept = len(ordered) - max(1, int(_SLOWEST_SHARE * len(ordered)))
    squares, mean_s = _squares(np.minimum(ordered, ordered[kept - 1])), float(ordered[:kept].sum()) / kept
    return mean_s, math.sqrt(squares / (kept * (kept - 1))) / mean_s if mean_s else np.nan


def _squares(values: Floats) -> float:
    """Of the distances from the mean. For the few launches of one kernel, `var` takes four times as long."""
    apart = values - values.sum() / len(values)
    return float(apart @ apart)


def typical_frames(length_s: Floats, gpu_s: Floats) -> dict[str, float]:
    names = ("typical_s", "typical_error", "typical_gpu_s", "typical_gpu_error")
    return dict(zip(names, (*typical(length_s), *typical(gpu_s)), strict=True))


def typical_launches(launches_s: Mapping[str, Floats], whole: str) -> dict[str, dict[str, float]]:
    """For each kernel by its id, and for the whole, in which a kernel with few launches counts as it ran."""
    repeated = {name: own for name, own in launches_s.items() if len(own) >= _FEWEST and not np.isnan(own).any()}
    facts = {
        name: dict(zip(("typical_s", "typical_error"), typical(own), strict=True)) for name, own in repeated.items()
    }
    total_s = sum(float(own.sum()) for own in launches_s.values())
    if not (repeated and total_s > 0):
        return facts
    typical_s = np.array([facts[name]["typical_s"] * len(own) for name, own in repeated.items()])
    errors_s = typical_s * np.nan_to_num([facts[name]["typical_error"] for name in repeated])
    whole_s = total_s + typical_s.sum() - sum(own.sum() for own in repeated.values())
    total_error = np.sqrt(sum(_squares(own) * len(own) / (len(own) - 1) for own in repeated.values())) / total_s
    return facts | {
        whole: {"typical_s": whole_s, "typical_error": np.linalg.norm(errors_s) / whole_s, "total_error": total_error}
    }
