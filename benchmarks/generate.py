"""Large simulated captures for the speed benchmark, made by repeating the bundled ones with noise."""

import csv
import gzip
from pathlib import Path

import numpy as np
import pandas as pd

from diagnose.rulebook.load import load_rulebook

ROOT = Path(__file__).resolve().parent.parent
PREAMBLE = "Range: 0 seconds to 10 minutes.\n\nTimeline Counter Values (For all processes):\n\n"
BLOCK_ROWS = 6000
AMD_COUNTERS = {"VALUBusy": 100, "MemUnitBusy": 100, "VALUUtilization": 100, "FETCH_SIZE": 5e4, "WRITE_SIZE": 2e4}


def streamline(path: Path, rows: int, decimal: str) -> None:
    """80 columns, like a real export with CPU and thermal charts. All but three are columns that diagnose reads."""
    rng = np.random.default_rng(1)
    frames = pd.read_csv(ROOT / "examples/simulated-particles.csv", skiprows=4).iloc[:593, 1:]
    block = pd.concat([frames] * (BLOCK_ROWS // len(frames) + 1)).iloc[:BLOCK_ROWS].reset_index(drop=True)
    extra = {f"Cycles (Cortex-A{core}):CPU Cycles": rng.integers(0, 2e6, BLOCK_ROWS) for core in (55, 75, 76)}
    percentages = [f"CPU Activity (Cortex-A{core}):User" for core in (55, 75, 76)]
    percentages += [f"Android Thermal Throttling:{state}" for state in ("None", "Light", "Moderate", "Severe")]
    for name in percentages:
        level = 100 * name.endswith("None") + rng.uniform(0, 60, BLOCK_ROWS) * name.startswith("CPU")
        extra[name] = [f"{value:.2f} ".replace(".", decimal) for value in level]
    for metric in load_rulebook().knowledge.metrics.values():
        names = [s.text for s in metric.spellings]
        usable = [
            s.text for s in metric.spellings if s.capture and s.text.startswith("Mali") and metric.aggregate == "sum"
        ]
        if usable and len(block.columns) + len(extra) < 79 and not set(names) & set(block.columns):
            extra[usable[0]] = rng.integers(0, 50_000, BLOCK_ROWS)
    block = block.assign(**extra)
    lines = block.to_csv(index=False, header=False, lineterminator="\n").splitlines()
    quote = '"' * (decimal == ",")
    with path.open("w") as file:
        file.write(PREAMBLE + ",".join(["Index (s)", *block.columns]) + "\n")
        for row in range(rows):
            file.write(f"{quote}{row // 1000}{decimal}{row % 1000:03}{quote},{lines[row % BLOCK_ROWS]}\n")


def rocprofv3(path: Path, dispatches: int, kernels: int = 500) -> None:
    """One row for each of five counters of each dispatch."""
    rng = np.random.default_rng(2)
    levels = rng.uniform(0.05, 0.95, (kernels, len(AMD_COUNTERS))) * list(AMD_COUNTERS.values())
    grids, times = 256 * 2 ** rng.integers(4, 14, kernels), rng.integers(20_000, 400_000, kernels)
    header = (
        "Correlation_Id Dispatch_Id Agent_Id Queue_Id Process_Id Thread_Id Grid_Size Kernel_Id Kernel_Name "
        "Workgroup_Size LDS_Block_Size Scratch_Size VGPR_Count Accum_VGPR_Count SGPR_Count Counter_Name "
        "Counter_Value Start_Timestamp End_Timestamp"
    )
    clock = 10**15
    with path.open("w") as file:
        file.write(",".join(f'"{name}"' for name in header.split()) + "\n")
        for number in range(1, dispatches + 1):
            k = number % kernels
            name = f"void solver::step_{k}<float, 256>(float const*, float*, int)"
            start = f'{number},{number},"Agent 1",1,4242,4242,{grids[k]},{k},"{name}",256,0,0,32,0,32'
            for counter, value in zip(AMD_COUNTERS, levels[k] * rng.uniform(0.97, 1.03), strict=True):
                file.write(f'{start},"{counter}",{value:.6f},{clock},{clock + times[k]}\n')
            clock += times[k] + 5000


def nsight(path: Path, launches: int) -> None:
    """The full raw page of 40 real kernels, over and over, with every number a little different each time."""
    with gzip.open(ROOT / "benchmarks/captures/tuning.csv.gz", "rt") as file:
        header, units, *rows = csv.reader(line for line in file if line.startswith('"'))
    rng = np.random.default_rng(3)
    varied = [i for i, name in enumerate(header) if "__" in name and not name.startswith(("device", "launch", "numa"))]
    with path.open("w", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerows([header, units])
        for number in range(launches):
            row, factor = [str(number), *rows[number % len(rows)][1:]], rng.uniform(0.99, 1)
            for i in varied:
                if "." in row[i] and row[i].replace(",", "").replace(".", "", 1).isdigit():
                    value = float(row[i].replace(",", "")) * factor
                    row[i] = f"{value:,.2f}" if "," in row[i] else f"{value:.6f}"
            writer.writerow(row)
