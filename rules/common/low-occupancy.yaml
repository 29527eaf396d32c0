id: common/low-occupancy
title: Too few warps fit on a unit to hide waiting
applies_to: [compute-gpu]
severity: warning
parameters: {low: 50, saturated: 60}
when:
  - occupancy_limit_pct <= low
  - first(rounds, 1) >= 0.75
  - busiest_unit_pct < saturated
  - speedup >= 1.1
unless:
  # Tensor-core kernels spend registers and shared memory on purpose, and overlap their waits in software.
  - matrix_busy_pct >= 5
speedup: lowest(90 / occupancy_limit_pct, headroom)
suppresses: [common/memory-latency, common/thin-grid]
explanation: >
  {% if groups_by_shared <= resident_groups %}Shared memory{% if shared_bytes %} ({{ shared_bytes }} a group){% endif %}
  {% elif groups_by_registers <= resident_groups %}Register use{% if registers %} ({{ registers }} a thread){% endif %}
  {% elif groups_by_slots <= resident_groups %}The small group size ({{ group_size }})
  {% else %}What each group needs{% endif %}
  limits a unit to {{ occupancy_limit_pct }} of the warps that it could hold. No unit is over {{ busiest_unit_pct }}
  busy, so the kernel is waiting and has too little else to run.
advice:
  - >
    {% if groups_by_shared <= resident_groups %}Allocate less shared memory for each group, or share it among more threads.
    {% elif groups_by_registers <= resident_groups %}Use fewer registers: set launch bounds, unroll less, or split the kernel. Check that nothing spills.
    {% else %}Use groups of 128 to 256 threads.{% endif %}
  - If the resources are needed, give each thread several independent loads to issue at once.
confirm: Halve the limiting resource, even if the result is wrong for now, and time it.
basis: 50% is AMD's figure. Low occupancy matters only while nothing is saturated; 60% is Nsight Compute's line for that.
sources:
  - https://github.com/ROCm/rocm-systems/tree/2f09c74dca76fec34b74a7014a1faf1114b7f4e7/experimental/python/perfxpert/perfxpert/knowledge
  - https://github.com/amd/HPCTrainingExamples
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - given: {occupancy_limit_pct: 25, compute_busy_pct: 7, dram_busy_pct: 23, groups_by_shared: 2, resident_groups: 2}
    fires: true
    says: Shared memory
  - {given: {occupancy_limit_pct: 25, compute_busy_pct: 95, dram_busy_pct: 5}, fires: false}
  - {given: {occupancy_limit_pct: 19, compute_busy_pct: 37, dram_busy_pct: 25, matrix_busy_pct: 35}, fires: false}
