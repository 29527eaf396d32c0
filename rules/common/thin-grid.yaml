id: common/thin-grid
title: Too few threads to hide waiting
applies_to: [compute-gpu]
severity: warning
parameters: {target_factor: 4, saturated: 70}
when:
  - threads >= thread_floor
  - first(rounds, 0) < 0.75 and threads < target_factor * thread_floor or first(rounds, 1) < 0.5
  - first(speedup, 2) >= 1.1
unless:
  - highest(busiest_unit_pct, alu_busy_pct, flops_of_peak_pct) >= saturated
note_when:
  - not known(busiest_unit_pct)
  - launch_s < 4 * shortest_launch_s
speedup: lowest(headroom, first(1 / rounds, target_factor * thread_floor / threads)) if known(busiest_unit_pct) else unknown
suppresses: [common/memory-latency]
explanation: >
  {{ threads }} reach the floor of {{ thread_floor }}, but leave each unit few warps to switch to when one waits for
  memory or for an earlier instruction.{% if busiest_unit_pct %} No unit is over {{ busiest_unit_pct }} busy.{% endif %}
advice:
  - Give each thread less work and launch more of them. With enough threads, dependent instructions stop mattering.
confirm: Halve the work of each thread and double their number; the kernel should get faster.
basis: Four times the floor is what the HD 4850 benchmark needed. The other thresholds are our own estimates.
sources:
  - AMD community thread "Measuring HD 4850 performance"
examples:
  - {gpu: HD 4850, given: {threads: 1280}, fires: true, severity: note}
  - {gpu: HD 4850, given: {threads: 5120}, fires: false}
  - {gpu: HD 4850, given: {threads: 2560, alu_busy_pct: 95}, fires: false}
