id: nvidia/atomic-contention
title: Threads queue up for atomics on the same addresses
applies_to: [nvidia]
severity: warning
parameters: {hot: 20}
when:
  - atomic_unit_pct >= hot
  - atomic_unit_pct >= highest(compute_busy_pct, dram_busy_pct, fetch_busy_pct)
  - first(global_atomic_pct, 100) >= 10
supported_by:
  - memory_wait_pct >= 50
# At best, one atomic for each group takes the place of one for each thread.
speedup: lowest(group_size, compute_level_pct / compute_busy_pct, memory_level_pct / dram_busy_pct, launch_s / shortest_launch_s)
suppresses:
  - common/uncoalesced-access
  - common/memory-latency
  - common/cache-bandwidth-bound
  - common/load-imbalance
  - common/low-occupancy
  - common/divergence
explanation: >
  The atomic unit of the busiest L2 slice is {{ atomic_unit_pct }} busy, while the SMs are at {{ compute_busy_pct }}.
  Atomics on one address run one at a time, so the whole GPU waits for that one unit.
advice:
  - Combine values within the warp or group first, in registers or a shared-memory copy, and issue one atomic for each group.
confirm: Replace the atomic with a plain store, even if the result is wrong for now, and time it.
basis: Our own estimates. Atomics on a single address keep their unit only about a third busy, so the threshold is low.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {atomic_unit_pct: 33, compute_busy_pct: 0.1, global_atomic_pct: 50}, fires: true}
  - {given: {atomic_unit_pct: 24, compute_busy_pct: 13, dram_busy_pct: 51}, fires: false}
