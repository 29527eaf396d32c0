id: mali/back-faces-drawn
title: Back-face culling seems to be off
applies_to: [mali]
scope: capture
severity: note
confidence: medium
parameters: {few: 20}
when:
  - facing_culled_pct < few and visible_pct > 70
  - geometry_pct >= 15 # a 2D interface has no back faces, and little geometry
explanation: Only {{ facing_culled_pct }} of the primitives are culled as facing away; in a 3D scene about half are.
advice:
  - Turn on back-face culling for closed meshes. For 2D content and two-sided foliage this is as it should be.
basis: Arm expects about 50%; 20% is our own estimate.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {facing_culled_pct: 3, visible_pct: 95, geometry_pct: 40}, fires: true}
  - {given: {facing_culled_pct: 48, visible_pct: 48, geometry_pct: 40}, fires: false}
