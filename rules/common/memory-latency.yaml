id: common/memory-latency
title: Waiting for memory, with bandwidth to spare
applies_to: [compute-gpu]
severity: note
confidence: medium
parameters: {waiting: 60, saturated: 60}
when:
  - memory_wait_pct >= waiting
  - busiest_unit_pct < saturated
  - first(launch_s, 1) >= 8 * shortest_launch_s
explanation: >
  Warps wait for memory {{ memory_wait_pct }} of the time, yet no unit is over {{ busiest_unit_pct }} busy. Too few
  bytes are in flight at once.
advice:
  - Use 16-byte loads, or let each thread issue several independent loads before it uses the first.
basis: 60% busy is Nsight Compute's line for a latency problem; the share of waiting is our own estimate.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
  - https://github.com/ROCm/rocm-systems/tree/2f09c74dca76fec34b74a7014a1faf1114b7f4e7/experimental/python/perfxpert/perfxpert/knowledge
examples:
  - {given: {memory_wait_pct: 85, compute_busy_pct: 20, dram_busy_pct: 40}, fires: true}
  - {given: {memory_wait_pct: 95, compute_busy_pct: 7, dram_busy_pct: 89}, fires: false}
