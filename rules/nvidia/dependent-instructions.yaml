id: nvidia/dependent-instructions
title: Each instruction waits for the one before it
applies_to: [nvidia]
severity: note
parameters: {waiting: 40, few_warps: 25}
when:
  - dependency_wait_pct >= waiting
  - occupancy_pct < few_warps
  - busiest_unit_pct < 60
explanation: >
  Warps spend {{ dependency_wait_pct }} of their time waiting for an arithmetic result. That matters only because
  occupancy is {{ occupancy_pct }}: with enough warps, others issue in the meantime.
advice:
  - Run more warps, or interleave two to four independent chains in each thread.
basis: Our own estimates.
sources:
  - AMD community thread "Measuring HD 4850 performance"
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {dependency_wait_pct: 70, occupancy_pct: 6, compute_busy_pct: 25, dram_busy_pct: 1}, fires: true}
  - {given: {dependency_wait_pct: 70, occupancy_pct: 90, compute_busy_pct: 95, dram_busy_pct: 1}, fires: false}
