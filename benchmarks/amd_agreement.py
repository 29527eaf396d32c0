"""Holds our derived AMD metrics against rocprofiler-compute's own analysis of the same workload.

Usage: python benchmarks/amd_agreement.py WORKLOAD..., each with the tool's tables as CSV in vendor_analyze/.
"""

import csv
import sys
from pathlib import Path

import diagnose

# A table, its row, and the same figure from our metrics.
FIGURES = [
    ("2.1", "VALU Utilization", lambda m: m["alu_busy_pct"]),
    ("2.1", "SALU Utilization", lambda m: m["scalar_busy_pct"]),
    ("2.1", "MFMA Utilization", lambda m: m["matrix_busy_pct"]),
    ("2.1", "VALU Active Threads", lambda m: m["active_lanes_pct"] * 0.64),
    ("2.1", "VALU FLOPs", lambda m: m["gflops"]),
    ("2.1", "IPC", lambda m: m["instructions_per_cycle"]),
    ("2.1", "LDS Bank Conflicts/Access", lambda m: m["conflicts_per_access"]),
    ("2.1", "vL1D Cache Hit Rate", lambda m: m["l1_hit_pct"]),
    ("2.1", "L2 Cache Hit Rate", lambda m: m["l2_hit_pct"]),
    ("2.1", "L2-Fabric Read BW", lambda m: m["dram_read_bytes"] / m["duration_s"] / 1e9),
    ("2.1", "L2-Fabric Write BW", lambda m: m["dram_write_bytes"] / m["duration_s"] / 1e9),
    ("2.1", "Wavefront Occupancy", lambda m: m["occupancy_pct"] / 100 * m["max_warps_per_unit"] * m["units"]),
    ("16.1", "Coalescing", lambda m: m["coalescing_pct"]),
    ("7.2", "Kernel Time (Nanosec)", lambda m: m["duration_s"] * 1e9),
    ("7.2", "Kernel Time (Cycles)", lambda m: m["elapsed_cycles"]),
]


def disagreements(workload: Path) -> tuple[int, list[str]]:
    ours, compared, wrong = diagnose.analyze(workload).regions[1].metrics, 0, []
    for table, row, figure in FIGURES:
        lines = next((workload / "vendor_analyze").glob(f"{table}_*.csv")).read_text().splitlines()
        if theirs := next(line["Avg"] for line in csv.DictReader(lines) if line["Metric"] == row):
            compared += 1
            # The tool rounds to two places, and takes occupancy from a different pass of the run than we do.
            tolerance = 0.01 * float(theirs) if row == "Wavefront Occupancy" else 0.0051
            if abs(figure(ours) - float(theirs)) > tolerance:
                wrong.append(f"{workload.name}: {row} is {figure(ours):.2f}, against {theirs}")
    return compared, wrong


if __name__ == "__main__":
    results = [disagreements(Path(path)) for path in sys.argv[1:]]
    total, misses = sum(count for count, _ in results), [line for _, lines in results for line in lines]
    print(*misses, f"{total - len(misses)} of {total} figures agree", sep="\n")
    sys.exit(bool(misses))
