id: nvidia/barrier-stalls
title: Most warps wait at a barrier while a few work
applies_to: [nvidia]
severity: warning
parameters: {waiting: 40, saturated: 70}
when:
  - barrier_wait_pct >= waiting
  - busiest_unit_pct < saturated
unless:
  # In tensor-core kernels some warps only feed the others, and wait by design.
  - matrix_busy_pct >= 5
speedup: lowest(100 / (100 - barrier_wait_pct), headroom)
suppresses: [common/divergence, common/memory-latency]
explanation: >
  Warps spend {{ barrier_wait_pct }} of their time at __syncthreads(), and no unit is over {{ busiest_unit_pct }} busy.
  Part of the group works while the rest holds its place and does nothing.
advice:
  - Spread the work between two barriers over the whole group; for a sum, use warp shuffles.
  - Smaller groups let other groups run in the meantime.
confirm: Nsight Compute's source page shows which barrier collects the stalls.
basis: Our own estimates. The gain removes the waiting, up to the next limit.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {barrier_wait_pct: 88, compute_busy_pct: 35, dram_busy_pct: 5}, fires: true}
  - {given: {barrier_wait_pct: 50, compute_busy_pct: 86, dram_busy_pct: 30}, fires: false}
