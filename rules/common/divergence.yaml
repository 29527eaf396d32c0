id: common/divergence
title: Threads of a warp take different paths
applies_to: [compute-gpu]
severity: warning
parameters: {converged: 65, converged_at_limit: 80}
when:
  - any:
      - converged_pct < converged
      # Where issuing instructions is the only limit, every masked lane is time lost.
      - converged_pct < converged_at_limit and alu_busy_pct >= 70 and alu_busy_pct >= 1.5 * memory_busy_pct
  - speedup >= 1.1
note_when:
  - first(compute_busy_pct, 100) < 30
speedup: >
  lowest(100 / converged_pct, 100 * compute_level_pct / (compute_busy_pct * converged_pct), memory_headroom,
  compute_level_pct / fetch_busy_pct)
suppresses: [common/arithmetic-bound, common/loop-overhead]
explanation: >
  In the average instruction only {{ converged_pct }} of a warp's threads are active. A warp runs every path that any
  of its threads takes, one after another, and every loop for as long as its slowest thread.
advice:
  - Sort or group the work so that the threads of one warp take the same branch and loop equally often.
  - Turn short branches into selects.
confirm: Make the condition depend on the warp's number, not the thread's, and time it.
basis: Our own estimates. Ordinary bounds checks and tree reductions leave about 70% of the threads active.
sources:
  - https://gpuopen.com/manuals/gpu_performance_api_manual/gpu_performance_api_manual-compute_counter_tables_gfx9
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {active_lanes_pct: 25, compute_busy_pct: 98}, fires: true}
  - {given: {active_lanes_pct: 12.5, warp_fill_pct: 12.5, compute_busy_pct: 98}, fires: false}
