id: mali/costly-filtering
title: Texture filters cost several cycles a sample
applies_to: [mali]
severity: warning
parameters: {costly: 1.5, busy: 50}
when:
  - filter_cost > costly
  - texture_busy_pct > busy
note_when:
  - finding: mali/costs-little
  - texture_busy_pct < busiest_unit_pct
speedup: lowest(filter_cost, texture_busy_pct / highest(alu_busy_pct, varying_busy_pct, load_store_busy_pct), queue_headroom)
ceiling: true
explanation: >
  A sample takes {{ filter_cost }} the cycles of a bilinear one, with the texture unit {{ texture_busy_pct }} busy.
  Trilinear filtering and 3D textures each double the cost, and anisotropic filtering multiplies it by up to its level.
advice:
  - Use bilinear filtering with the nearest mipmap where it does not show, and limit anisotropy to 2x.
confirm: Force bilinear filtering for one capture.
basis: The costs are Arm's; the thresholds are our own estimates. The bound is bilinear filtering, or the next unit.
sources:
  - https://developer.arm.com/documentation/101897
examples:
  - {gpu: Mali-G76, given: {texture_cycles_per_sample: 1.5, texture_busy_pct: 85}, fires: true}
  - {gpu: Mali-G76, given: {texture_cycles_per_sample: 0.55, texture_busy_pct: 85}, fires: false}
