id: common/special-function-bound
title: Sines, exponentials or conversions are the limit
applies_to: [compute-gpu]
severity: warning
parameters: {busy: 60}
when:
  - special_busy_pct >= busy
  - special_busy_pct >= 0.9 * alu_busy_pct
speedup: >
  lowest(compute_level_pct / first(issue_busy_pct - special_busy_pct / 8, alu_busy_pct - 0.75 * special_busy_pct),
  memory_headroom, compute_level_pct / fetch_busy_pct)
suppresses: [common/arithmetic-bound]
rivals: [common/double-precision]
explanation: >
  The special-function unit is {{ special_busy_pct }} busy. It runs sines, exponentials, logarithms, roots, divisions
  and type conversions, at a fraction of the rate of multiply-adds.
advice:
  - Hoist such calls out of loops, or replace them with a recurrence or a short polynomial.
  - Multiply by a reciprocal computed once, and avoid converting between integer and float in the loop.
confirm: Replace the call with a multiplication, even if the result is wrong for now, and time it.
basis: Our own estimate. The gain ends where the kernel's other instructions fill the issue slots.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {special_busy_pct: 97, alu_busy_pct: 97, issue_busy_pct: 49}, fires: true}
  - {given: {special_busy_pct: 20, alu_busy_pct: 90}, fires: false}
