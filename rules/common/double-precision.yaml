id: common/double-precision
title: Double-precision arithmetic is the limit
applies_to: [compute-gpu]
severity: warning
parameters: {busy: 40}
let:
  load: highest(fp64_busy_pct, conversion_busy_pct)
  # What stays: the other instructions, and the same arithmetic at the 32-bit rate.
  remaining: >
    first(max(issue_busy_pct - conversion_busy_pct / 8, fp64_busy_pct / fp64_slowdown),
    alu_busy_pct - conversion_busy_pct - fp64_busy_pct / 2, load / fp64_slowdown)
when:
  - fp64_busy_pct > 0
  - load >= busy and load >= 0.75 * alu_busy_pct
  - speedup >= 1.1
note_when:
  # With fast FP64 and no conversions, the doubles are most likely meant.
  - conversion_busy_pct == 0 and fp64_slowdown <= 4
speedup: lowest(compute_level_pct / remaining, memory_headroom, compute_level_pct / fetch_busy_pct, 64)
suppresses: [common/arithmetic-bound, common/special-function-bound]
explanation: >
  The 64-bit pipe is {{ fp64_busy_pct }} busy{% if conversion_busy_pct %}, and conversions between float and double
  keep their unit {{ conversion_busy_pct }} busy. That is the mark of a double that slipped into float code{% elif fp64_slowdown %},
  and runs at 1/{{ fp64_slowdown | number }} of the 32-bit rate on this GPU{% endif %}.
advice:
  - Look for literals without an f (`0.5` for `0.5f`) and for double functions (`sqrt` for `sqrtf`).
  - If the doubles are meant, keep them only where the error needs them, such as in the final sum.
confirm: Build with a warning for double promotion, or search the assembly for 64-bit instructions.
basis: Our own estimates. A conversion takes one issue slot and eight cycles of a special-function lane group.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {gpu: H100, given: {fp64_busy_pct: 12, special_busy_pct: 93, issue_busy_pct: 19}, fires: true, severity: warning, says: conversions}
  - {gpu: H100, given: {fp64_busy_pct: 90, special_busy_pct: 0, issue_busy_pct: 50}, fires: true, severity: note}
  - {gpu: H100, given: {fp64_busy_pct: 0, special_busy_pct: 93, issue_busy_pct: 49}, fires: false}
