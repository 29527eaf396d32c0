import csv
import gc
import io
import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from browser import browser, in_this_process, tabs, visit  # noqa: F401
from hypothesis import HealthCheck, settings

from diagnose.commands import main
from diagnose.infer import choose_engine
from diagnose.read.tables import table

# CI runs all tests with all their seeds. Elsewhere the slowest are left out, unless CI=true is set.
IS_THOROUGH = bool(os.environ.get("CI"))
slow = pytest.mark.skipif(not IS_THOROUGH, reason="slow; CI=true runs it")


def seeds(count):
    return range(count if IS_THOROUGH else count // 4)


settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=len(seeds(40)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
if os.environ.get("ALL_TABLES_LARGE"):  # CI sets it for one of its two Pythons
    table.LARGE_BYTES = 0
gc.set_threshold(100_000)  # much as the command does, or collecting takes a quarter of the time

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
SPIKE = EXAMPLES / "simulated-texture-spike.csv"
PARTICLES = EXAMPLES / "simulated-particles.csv"
FAST, SLOW = EXAMPLES / "simulated-phone-fast.csv", EXAMPLES / "simulated-phone-slow.csv"
KERNELS = ROOT / "benchmarks/captures/tuning.csv.gz"

HAS_DURABLE = choose_engine().name == "durable-rules"
needs_durable = pytest.mark.skipif(not HAS_DURABLE, reason="durable-rules is not installed on this Python")
ENGINES = ["plain", pytest.param("durable-rules", marks=needs_durable)]


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.fixture(params=["small", "large"])
def any_size(request, monkeypatch):
    """Runs a test with the parser of small tables, and with that of large ones."""
    monkeypatch.setattr(table, "LARGE_BYTES", 0 if request.param == "large" else 1 << 30)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def causes(diagnosis, *, warnings_only=False):
    return [f.cause for f in diagnosis.findings if not (warnings_only and f.severity == "note")]


def metrics(diagnosis, name="whole capture"):
    return next(region.metrics for region in diagnosis.regions if region.name == name)


def finding(diagnosis, cause):
    return next(found for found in diagnosis.findings if found.cause == cause)
