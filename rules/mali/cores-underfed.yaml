id: mali/cores-underfed
title: The GPU is busy, but its cores are often empty
applies_to: [bifrost, valhall, fifth-gen]
severity: warning
confidence: medium
parameters: {occupied: 60}
when:
  - core_occupied_pct < occupied
  - first(gpu_busy_pct, 100) >= 60
  - not profiler_serialises
note_when:
  - finding: mali/costs-little
  - geometry_pct >= 50 # the tiler often sets the pace of geometry
explanation: >
  The queues hold work, yet the cores have threads only {{ core_occupied_pct }} of that time.
  {% if tiler_pct >= 50 %}The tiler is active {{ tiler_pct }} of the time and is the likely limit.
  {% else %}Passes or dispatches are too small to fill them, or wait for each other.{% endif %}
advice:
  - "{% if tiler_pct >= 50 %}Draw fewer primitives.{% else %}Merge small passes and dispatches, and remove barriers between them.{% endif %}"
basis: Our own estimate.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {core_occupied_pct: 35, gpu_busy_pct: 99}, fires: true}
  - {given: {core_occupied_pct: 95, gpu_busy_pct: 99}, fires: false}
