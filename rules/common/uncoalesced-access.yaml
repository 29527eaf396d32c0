id: common/uncoalesced-access
title: Neighbouring threads use scattered addresses
applies_to: [compute-gpu]
severity: warning
parameters: {excess: 1.5}
when:
  - access_excess >= excess
  - memory_busy_pct >= first(compute_busy_pct, 0)
  - speedup >= 1.1
supported_by:
  - memory_busy_pct >= 50 or memory_wait_pct >= 50
# Scattered sectors also lie in more cache lines and memory bursts, so they cost more than their number.
speedup: >
  lowest(1 + 2.5 * (access_excess - 1), compute_level_pct / compute_busy_pct,
  memory_level_pct / first(useful_dram_pct, dram_busy_pct / access_excess), launch_s / shortest_launch_s)
suppresses: [common/memory-bandwidth-bound, common/fetch-bound, common/cache-bandwidth-bound, common/memory-latency]
explanation: >
  Its accesses take {{ access_excess }} the memory transactions that contiguous ones would. The memory side is
  {{ memory_busy_pct }} busy, largely with bytes that no thread asked for.
advice:
  - "Let neighbouring threads use neighbouring addresses: put the fastest thread index on the last array index, and store structures as separate arrays."
  - Where one side has to be strided, as in a transpose, pass a tile through shared memory.
confirm: Index with the plain thread number, even if the result is wrong for now, and time it.
basis: >
  Our own estimates. The gain ends where the useful bytes alone, or the instructions, would be the limit. AMD's
  Coalescing figure is not used, since it reads 25% for a contiguous copy of doubles.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
  - https://github.com/amd/HPCTrainingExamples
examples:
  - {given: {access_excess: 8, dram_busy_pct: 86, compute_busy_pct: 6}, fires: true}
  - {given: {access_excess: 1, dram_busy_pct: 86, compute_busy_pct: 6}, fires: false}
  - {given: {access_excess: 2.2, dram_busy_pct: 25, compute_busy_pct: 74}, fires: false}
