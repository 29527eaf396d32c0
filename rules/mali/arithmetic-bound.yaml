id: mali/arithmetic-bound
title: Shader arithmetic is the limit
applies_to: [mali]
severity: warning
parameters: {busy: 75}
let:
  runner_up: highest(texture_busy_pct, varying_busy_pct, load_store_busy_pct)
when:
  - alu_busy_pct >= busy
  - alu_busy_pct >= first(runner_up, 0)
supported_by:
  - known(texture_busy_pct + load_store_busy_pct)
note_when:
  - finding: mali/costs-little
speedup: lowest(2, alu_busy_pct / runner_up, queue_headroom)
ceiling: true
explanation: >
  The arithmetic unit is {{ alu_busy_pct }} busy{% if runner_up %}, and the next busiest unit {{ runner_up | unit('%') }}{% endif %}.
advice:
  - Use mediump wherever it is enough; it costs about half as much.
  - Simplify the maths, and move what does not change for each pixel to the vertex shader or to uniforms.
confirm: Replace the heaviest shader with a flat colour; the pass should shrink.
ruled_out: Arithmetic is only {{ alu_busy_pct }} busy.
basis: 75% is Arm's figure. The bound is the next unit or queue, and at most the 2x of 16-bit arithmetic.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {alu_busy_pct: 90, texture_busy_pct: 27}, fires: true}
  - {given: {alu_busy_pct: 17, texture_busy_pct: 2}, fires: false}
