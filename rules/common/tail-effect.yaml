id: common/tail-effect
title: A last round of groups leaves most of the GPU idle
applies_to: [compute-gpu]
severity: warning
parameters: {full: 85}
let:
  at_work: first(balance_pct, round_fill_pct)
when:
  - groups > units
  - round_fill_pct < full
  - 0.75 * round_fill_pct <= at_work < full
  - known(balance_pct) or round_fill_pct < 70
  - speedup >= 1.1
supported_by:
  - balance_pct < full
note_when:
  - not known(balance_pct)
speedup: lowest(97 / at_work, headroom)
suppresses: [common/thin-grid, common/low-occupancy, common/memory-latency]
rivals: [common/load-imbalance]
explanation: >
  {{ groups }} groups do not divide evenly over {{ units }} units{% if rounds > 1 %} that hold {{ resident_groups }}
  each: they make {{ rounds }} rounds{% endif %}. The last few run while the other units wait, so a unit works
  {{ at_work | unit('%') }} of the time on average.
advice:
  - Size the grid to a multiple of {{ units * resident_groups if rounds > 1 else units }} groups, looping inside the kernel if needed.
  - Or use many more, smaller groups, so that the last round is a small part of the whole.
confirm: Drop the groups of the last round; the time should fall by far more than their share.
ruled_out: The launch shape would keep the units {{ round_fill_pct }} full, so it does not explain the idle time.
basis: Our own estimates. Rounds explain the idle time if units work at least three quarters of what the shape predicts.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {gpu: H100, given: {groups: 138, rounds: 1.05, balance_pct: 52}, fires: true}
  - {gpu: H100, given: {groups: 132, rounds: 1, balance_pct: 99}, fires: false}
