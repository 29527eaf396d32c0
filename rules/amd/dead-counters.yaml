id: amd/dead-counters
title: The counters read zero, so this capture cannot be trusted
applies_to: [rdna]
severity: warning
when:
  - warps > 0
  - highest(busy_cycles_sum, vector_instructions, wave_quad_cycles, alu_per_thread) == 0
explanation: Wavefronts ran, but cycle and instruction counters are 0. RDNA3 and RDNA4 do that in the automatic power mode.
advice:
  - Set the performance level to stable_std and capture again.
basis: AMD's own description of the fault; it has no threshold.
sources:
  - https://github.com/ROCm/rocm-systems/pull/7455
examples:
  - {given: {warps: 1000, vector_instructions: 0}, fires: true}
  - {given: {warps: 1000, vector_instructions: 50000}, fires: false}
