id: mali/unseen-geometry
title: Most geometry is shaded and then culled
applies_to: [mali]
scope: capture
severity: warning
parameters: {culled: 70}
let:
  unseen: 100 - visible_pct - first(micro_triangle_pct, 0)
when:
  - unseen > culled
  - first(geometry_pct, 100) >= 10
note_when:
  - finding: mali/gpu-not-the-limit
  - geometry_pct < 30
# Half of what is drawn faces away in any case.
speedup: >
  lowest(1 / (1 - min(0.9, geometry_pct / 100 * (unseen - 50) / 50)),
  100 / highest(fragment_queue_pct, compute_pct) if queue_sum_pct > 105 else unknown)
ceiling: true
explanation: >
  {{ unseen | unit('%') }} of the primitives face away or lie off screen, where about half is normal. The GPU finds
  that out only after it has shaded their positions.
advice:
  - Cull objects against the view on the CPU, and split large batches so that it can.
confirm: Count the draws whose bounds are outside the view.
basis: Arm expects about 50% to be culled; 70% is our own estimate.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {visible_pct: 2, geometry_pct: 60}, fires: true}
  - {given: {visible_pct: 18, micro_triangle_pct: 68, geometry_pct: 60}, fires: false}
