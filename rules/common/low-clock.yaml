id: common/low-clock
title: The clock stays low under load
applies_to: [compute-gpu]
severity: warning
parameters: {low_share: 0.8, loaded: 50}
when:
  - clock_mhz < low_share * rated_clock_mhz
  - gpu_busy_pct >= loaded or (not known(gpu_busy_pct) and launch_s >= 1e-3)
unless:
  - profiler_sets_clock
supported_by:
  - gpu_busy_pct >= loaded
speedup: lowest(rated_clock_mhz / clock_mhz, compute_level_pct / dram_busy_pct)
explanation: >
  The GPU runs at {{ clock_mhz }} under load, against its rated {{ rated_clock_mhz }}. A low clock at rest is normal,
  but it should rise as soon as there is work.
advice:
  - Check the driver's power state, the power cap and the temperature. The kernel is not at fault.
confirm: Read the clock while the kernel runs, not before or after it.
basis: Our own estimate. The thread's card ran at 68% of its clock, and healthy captures read 81% to 102%.
sources:
  - AMD community thread "Measuring HD 4850 performance"
examples:
  - {gpu: HD 4870 X2, given: {clock_mhz: 507, gpu_busy_pct: 99}, fires: true}
  - {gpu: HD 4870 X2, given: {clock_mhz: 507, gpu_busy_pct: 0}, fires: false}
