id: common/bank-conflicts
title: Shared memory bank conflicts
applies_to: [compute-gpu]
severity: warning
parameters: {costly: 10}
let:
  # RDNA gives only the passes, and then the load on the memory path stands in for the time.
  lost: first(bank_conflict_pct, fetch_busy_pct * (1 - 1 / bank_ways))
when:
  - lost >= costly
  - first(bank_ways, 2) >= 1.5
  - speedup >= 1.1
speedup: lowest(100 / (100 - min(lost, 97)), memory_headroom, compute_level_pct / compute_busy_pct)
suppresses: [common/fetch-bound, common/memory-latency, nvidia/barrier-stalls]
explanation: >
  Threads of one warp aim at different words of the same bank, and have to take turns.
  {% if bank_ways %}Accesses take {{ bank_ways }} the passes that they need, and the{% else %}The{% endif %}
  extra passes fill {{ lost | unit('%') }} of the kernel's time.
advice:
  - Pad each row of the shared array by one element (`tile[32][33]`), or swizzle the column index with the row.
  - Let neighbouring threads use neighbouring words.
confirm: Add the padding; the conflict count should fall to about zero.
basis: 10% of the time is our own estimate. The gain removes the extra passes, up to the next limit.
sources:
  - https://github.com/AMDResearch/intellikit
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {bank_ways: 16, bank_conflict_pct: 60}, fires: true}
  - {given: {bank_ways: 16, bank_conflict_pct: 2}, fires: false}
