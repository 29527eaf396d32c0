"""A small made-up capture in each format, as rows of cells. Floats and ints are what a spreadsheet may respell."""

import numpy as np

STREAMLINE = [
    [
        "Index (s)",
        "Mali GPU Cycles:GPU active",
        "Mali GPU Cycles:Fragment queue active",
        "Mali GPU Cycles:Non-fragment queue active",
        "Mali Shader Core Cycles:Execution core active",
        "Mali ALU Instructions:Executed instructions",
        "GPU Fragment:Activity",
    ],
    *([round(5 + n / 1000, 3), 600_000, 590_000, 60_000 + n, 4_700_000, 4_200_000 + n, 98.25] for n in range(12)),
]
PLAIN = [
    ["kernel", "threads", "group_size", "time_ms", "gpu_busy_pct"],
    ["größe", 5120, 4, 1220.5, 99.5],
    ["b", 64, 64, 8.25, 97.5],
]
COUNTER_LOG = [["sequence", "counter_timestamp_ns", "counter", "value", "status", "gpu_freq_snapshot_hz"]] + [
    [n, 10**9 + n * 10**8, name, value, "valid", 600_000_000]
    for n in range(3)
    for name, value in [("MaliGPUActiveCy", 57_000_000), ("MaliFragUtil", 95.25), ("MaliALUUtil", 81.5)]
]
LAYERS = [
    [
        "Index",
        "Workload type",
        "Non-fragment queue active cycles",
        "Fragment queue active cycles",
        "Arithmetic unit instructions",
        "Label",
    ],
    [0, "renderpass", 100_000.25, 2_900_000.25, 5_400_000.5, "Frame|Scene"],
    [1, "compute", 1_000_000.5, 0, 300_000.5, ""],
]
CODEXL = [
    [
        "Method",
        "ExecutionOrder",
        "GlobalWorkSize",
        "WorkGroupSize",
        "Time",
        "DataTransferSize",
        "ALUBusy",
        "ALUPacking",
    ],
    ["WriteBuffer", 1, "", "", 6.25, 4_000_000, "", ""],
    ["blur__k1_Cypress1", 2, "{ 4096 64 1}", "{ 64 1 1}", 2.5, "", 90.5, 41.25],
]
ROCPROF_V1 = [
    [
        "Index",
        "KernelName",
        "gpu-id",
        "grd",
        "wgr",
        "lds",
        "scr",
        "vgpr",
        "VALUBusy",
        "MemUnitBusy",
        "BeginNs",
        "EndNs",
    ],
    [0, "mul(float*, int) [clone .kd]", 0, 1_048_576, 256, 0, 0, 12, 21.5, 91.25, 7_000_000, 7_350_000],
]
ROCPROF_V3 = [
    [
        "Dispatch_Id",
        "Agent_Id",
        "Grid_Size",
        "Kernel_Name",
        "Workgroup_Size",
        "Counter_Name",
        "Counter_Value",
        "Start_Timestamp",
        "End_Timestamp",
    ]
] + [
    [n, "Agent 4", 1_048_576, "void step<float>(float*, int)", 256, name, value, n * 10**6, n * 10**6 + 100_000]
    for n in (1, 2)
    for name, value in [("VALUBusy", 12.5), ("FETCH_SIZE", 100_000.5), ("WRITE_SIZE", 40_000.25)]
]
_IDENTITY = ["ID", "Process ID", "Host Name", "Kernel Name", "Block Size", "Grid Size", "CC"]
_LAUNCH = [0, 77, "host", "scale(float *)", "(128, 2, 1)", "(4, 1, 1)", "9.0"]
_METRICS = [
    ("gpu__time_duration.sum", "Duration", "us", 2400.5),
    ("launch__sm_count", "# SMs", "SM", 132),
    ("sm__throughput.avg.pct_of_peak_sustained_elapsed", "Compute (SM) Throughput", "%", 2.75),
    ("gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed", "Memory Throughput", "%", 0.5),
    ("dram__bytes.sum.per_second", "Memory Throughput", "Gbyte/s", 16.75),
]
NSIGHT_RAW = [
    _IDENTITY + [name for name, *_ in _METRICS],
    [""] * len(_IDENTITY) + [unit for _, _, unit, _ in _METRICS],
    _LAUNCH + [value for *_, value in _METRICS],
]
NSIGHT_DETAILS = [[*_IDENTITY, "Metric Name", "Metric Unit", "Metric Value"]] + [[*_LAUNCH, *m[1:]] for m in _METRICS]
NSIGHT_SUMMARY = [[*_IDENTITY[1:], "Invocations", "Metric Name", "Metric Unit", "Average"]] + [
    [*_LAUNCH[1:], 10, *m[1:]] for m in _METRICS
]
NSIGHT_TRANSPOSED = [
    ["ID", 0],
    ["Function Name", "scale"],
    ["Grid Size", "4, 1, 1"],
    ["Block Size [block]", "128, 2, 1"],
] + [[f"{name} [{unit}]", value] for name, _, unit, value in _METRICS]
FORMATS = {name.lower(): rows for name, rows in dict(globals()).items() if name.isupper() and name[0] != "_"}

CORES, CLOCK = 12, 700_000
# Of each pass: its queue, ALU and texture loads, bytes a sample, and mipmapped and descriptor-miss shares.
PASSES = {
    "geometry": ("Non-fragment", 0.4, 0, 0, 0, 0),
    "compute": ("Compute", 0.5, 0, 0, 0, 0),
    "scene": ("Fragment", 0.6, 0.3, 1.2, 0.95, 0.002),
    "downsample": ("Fragment", 0.2, 0.2, 7, 0, 0.002),
    "copy": ("Fragment", 0.4, 0.3, 4, 0, 0.002),
    "sprites": ("Fragment", 0.3, 0.15, 7, 0.9, 0.3),
    "blur": ("Fragment", 0.5, 0.5, 1, 0, 0.002),
    "idle": (None, 0, 0, 0, 0, 0),
}


def simulate(frame, frames=30, bin_ms=1, jitter=0.03, seed=0, summed=True):
    """A Mali-G76 timeline of `frame`, a list of (pass, milliseconds), with the true spans of each pass."""
    rng, edges, rates, spans = np.random.default_rng(seed), [0.0], [], {}
    scale = CORES if summed else 1
    for _ in range(frames):
        for name, length in frame:
            queue, alu, texture, size, art, misses = PASSES[name]
            core = scale * CLOCK * 0.97 * bool(queue)
            quads = core * texture / 2
            rates.append(
                {
                    "GPU Cycles:GPU active": CLOCK * bool(queue),
                    "GPU Cycles:Fragment queue active": CLOCK * (queue == "Fragment"),
                    "GPU Cycles:Non-fragment queue active": CLOCK * (queue in ("Non-fragment", "Compute")),
                    "GPU Cycles:Tiler active": CLOCK * 0.9 * (queue == "Non-fragment"),
                    "Core Cycles:Execution core active": core,
                    "Core EE Instructions:Executed instructions": core * alu,
                    "Core Texture Cycles:Texturing active": core * texture,
                    "Core Texture Quads:Texture requests": quads,
                    "Core Texture Quads:Texture issues": quads,
                    "Core Texture Quads:Mipmapped texture issues": quads * art,
                    "Core Texture Quads:Descriptor misses": quads * misses,
                    "Core L2 Reads:Texture L2 read beats": quads * size / 4,
                }
            )
            edges.append(edges[-1] + length * rng.normal(1, jitter))
            spans.setdefault(name, []).append((edges[-2] / 1000, edges[-1] / 1000))
    bins = np.arange(0, edges[-1], bin_ms)
    columns = [
        np.diff(np.interp(bins, edges, np.cumsum([0, *(np.diff(edges) * [rate[name] for rate in rates])]))).round()
        for name in rates[0]
    ]
    header = ["Index (s)", *(f"Mali {name}" for name in rates[0])]
    return [
        header,
        *([f"{start / 1000:.3f}", *map(int, row)] for start, *row in zip(bins, *columns, strict=False)),
    ], spans
