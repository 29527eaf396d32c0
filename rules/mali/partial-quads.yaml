id: mali/partial-quads
title: Thin triangles waste shader lanes
applies_to: [bifrost, valhall, fifth-gen]
severity: warning
parameters: {many: 30}
when:
  - partial_coverage_pct > many
  - first(fragment_pct, 100) >= 50
note_when:
  - finding: mali/costs-little
# A partly covered quad is about half empty.
speedup: lowest(100 / (100 - partial_coverage_pct / 2), queue_headroom)
ceiling: true
explanation: >
  {{ partial_coverage_pct }} of the quads are only partly covered. Pixels are shaded in blocks of 2x2, so small and thin
  triangles pay for pixels that they do not touch.
advice:
  - Use coarser levels of detail, and avoid long, thin triangles.
basis: Our own estimates.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {partial_coverage_pct: 55}, fires: true}
  - {given: {partial_coverage_pct: 8}, fires: false}
