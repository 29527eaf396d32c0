"""Times `diagnose report` against pandas alone, as whole processes side by side. Needs Linux or macOS.

Usage: python benchmarks/speed.py [--quick]. With --quick, the captures of ten times the rows are left out.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROUNDS = 5
# name, the call that writes it, its rows, the arguments of read_csv, and options for diagnose
CASES = [
    ("Streamline, dot decimals", "streamline(path, rows, '.')", 600_000, "skiprows=4", []),
    ("Streamline, comma decimals", "streamline(path, rows, ',')", 600_000, "skiprows=4, decimal=','", []),
    ("rocprofv3", "rocprofv3(path, rows)", 100_000, "", ["--gpu", "MI250X"]),
    ("rocprofv3, 20 kernels", "rocprofv3(path, rows, 20)", 100_000, "", ["--gpu", "MI250X"]),
    ("Nsight raw page", "nsight(path, rows)", 5_000, "", []),
]
# An hour of each frame log: what writes it, and how pandas reads it
FRAME_LOGS = {
    "frame_times": "read_csv(path)",
    "presentmon": "read_csv(path)",
    "frameview": "read_csv(path)",
    "mangohud": "read_csv(path, skiprows=2)",
    "unity": "read_csv(path)",
    "unreal": "read_csv(path, nrows=432_000)",
    "capframex": "read_json(path, typ='series')",
    "afterburner": "read_csv(path, skiprows=2)",
    "ovr_metrics": "read_csv(path)",
    "vrapi": "read_csv(path, names=range(16))",
}


def run(command: list[str]) -> tuple[float, float]:
    """Seconds, and peak memory in megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def best(commands: list[list[str]], rounds: int) -> list[tuple[float, float]]:
    """The least time and the most memory of each command. They take turns, so that both meet the same machine."""
    runs = [[run(command) for command in commands] for _ in range(rounds)]
    return [(min(t for t, _ in own), max(m for _, m in own)) for own in zip(*runs, strict=True)]


def show(name: str, ours: tuple[float, float], theirs: tuple[float, float]) -> None:
    print(
        f"{name:44} time {ours[0] / theirs[0]:5.2f}x ({ours[0]:5.2f} s / {theirs[0]:5.2f} s)   "
        f"memory {ours[1] / theirs[1]:4.2f}x ({ours[1]:.0f} MB / {theirs[1]:.0f} MB)",
        flush=True,
    )


def write(path: Path, call: str, rows: int = 0, module: str = "generate") -> None:
    """In another process, since a child's peak memory starts from its parent's."""
    code = f"import pathlib, {module}; path, rows = pathlib.Path({str(path)!r}), {rows}; {module}.{call}"
    subprocess.run([sys.executable, "-c", code], cwd=HERE, check=True)


def team_project(folder: Path) -> Path:
    """A project file with a setting and a rule of its own."""
    subprocess.run([sys.executable, "-m", "diagnose", "rules", "new", "team/first"], cwd=folder, capture_output=True)
    (folder / "diagnose.yaml").write_text("rules: [first.yaml]\ndefaults: {set: {target_fps: 60}}\n")
    return folder / "diagnose.yaml"


def main() -> None:
    compileall.compile_dir(HERE.parent / "diagnose", quiet=1)  # as pip does for a wheel
    report, python = [sys.executable, "-m", "diagnose", "report", "--no-config"], [sys.executable, "-W", "ignore", "-c"]
    small = str(HERE.parent / "examples/simulated-texture-spike.csv")
    show("small capture / import pandas", *best([[*report, small], [*python, "import pandas"]], 3 * ROUNDS))
    with tempfile.TemporaryDirectory() as folder:
        ours = [*report[:-1], small, "--config", str(team_project(Path(folder)))]
        show("the same with a team's rules", *best([ours, [*python, "import pandas"]], 3 * ROUNDS))
        path = Path(folder, "capture.csv")
        for name, call, rows, arguments, options in CASES:
            write(path, call, rows)
            ours, read = [*report, str(path), *options], f"import pandas; pandas.read_csv({str(path)!r}, {arguments})"
            once, theirs = best([ours, [*python, read]], ROUNDS)
            show(f"{name} / read_csv", once, theirs)
            if "--quick" not in sys.argv:
                write(path, call, 10 * rows)
                show(f"{name}, 10x the rows / itself", best([ours], 2)[0], once)
        for name, read in FRAME_LOGS.items():
            write(path, f"{name}(path)", module="frame_logs")
            commands = [[*report, str(path)], [*python, f"import pandas; path = {str(path)!r}; pandas.{read}"]]
            show(f"an hour of {name} / {read.partition('(')[0]}", *best(commands, ROUNDS))


if __name__ == "__main__":
    main()
