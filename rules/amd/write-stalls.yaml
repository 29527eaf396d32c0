id: amd/write-stalls
title: Stores are held up
applies_to: [amd]
severity: warning
confidence: medium
parameters: {stalled: 10}
when:
  - write_stalled_pct > stalled
unless:
  - finding: common/memory-bandwidth-bound
speedup: lowest(100 / (100 - min(write_stalled_pct, 90)), compute_level_pct / compute_busy_pct)
ceiling: true
explanation: The write path is blocked {{ write_stalled_pct }} of the time, though memory is not at its limit.
advice:
  - Make stores contiguous, and avoid strides of a large power of two, which land on one memory channel.
basis: Our own estimate. The bound removes the stalled time.
sources:
  - https://gpuopen.com/manuals/gpu_performance_api_manual/gpu_performance_api_manual-compute_counter_tables_gfx9
examples:
  - {given: {write_stalled_pct: 35}, fires: true}
  - {given: {write_stalled_pct: 0.1}, fires: false}
