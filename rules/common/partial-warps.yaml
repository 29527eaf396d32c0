id: common/partial-warps
title: Warps run with most lanes empty
applies_to: [compute-gpu]
severity: warning
parameters: {filled: 90}
let:
  fill: warp_fill_pct / 100
  # Tiny groups also use up a unit's group slots, so fixing them raises occupancy as well.
  more_warps: highest(1, 75 / occupancy_pct) if first(group_size, threads) < warp_size and first(rounds, 0) >= 1 else 1
when:
  - warp_fill_pct < filled
speedup: >
  lowest(more_warps / fill, compute_level_pct / (compute_busy_pct * fill), memory_level_pct / dram_busy_pct,
  launch_s / shortest_launch_s)
suppresses: [common/low-occupancy, common/arithmetic-bound, common/memory-latency]
explanation: >
  The hardware runs {{ warp_size }} together, and {% if group_size %}a group has {{ group_size }}{% else %}the launch
  has {{ threads }}{% endif %}, so only {{ warp_fill_pct }} of the lanes{% if (1 / fill) >= 2 %}
  (one in {{ (1 / fill) | number }}){% endif %} hold a thread. Empty lanes cost as much as full ones.
advice:
  - Make the group size a multiple of {{ warp_size | number }}; 128 or 256 is a good start.
confirm: Launch the same threads in groups of 256.
basis: The cause is AMD's, from the HD 4850 thread. 90% and the gain model are our own estimates.
sources:
  - AMD community thread "Measuring HD 4850 performance"
  - https://gpuopen.com/manuals/gpu_performance_api_manual/gpu_performance_api_manual-compute_counter_tables_gfx9
examples:
  - {gpu: HD 4850, given: {threads: 4}, fires: true, says: one in 16}
  - {gpu: H100, given: {threads: 1e6, group_size: 96}, fires: false}
