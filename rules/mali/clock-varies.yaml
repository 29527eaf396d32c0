id: mali/clock-varies
cause: low-clock
title: The clock drops while the GPU is busy
applies_to: [mali]
scope: capture
severity: warning
confidence: medium
parameters: {often: 25}
when:
  - low_clock_pct >= often
unless:
  - finding: mali/gpu-not-the-limit
note_when:
  # With idle gaps, the governor lowers the clock of its own accord.
  - gpu_busy_pct < 95
speedup: top_clock_mhz / busy_clock_mhz
ceiling: true
explanation: >
  Under load the clock averages {{ busy_clock_mhz }}, though it reaches {{ top_clock_mhz }}.
  {% if gpu_busy_pct < 95 %}The GPU also idles at times, so the governor is the likely reason, not heat.
  {% else %}The GPU never idles, so heat or a power limit is the likely reason.{% endif %}
advice:
  - Judge changes by cycles, not by time. Capture the thermal state too.
basis: Our own estimates. The bound is the top clock throughout.
sources:
  - https://developer.arm.com/tools-and-software/graphics-and-gaming/arm-mobile-studio/learn/tutorials/android-performance-triage-with-streamline
examples:
  - {given: {low_clock_pct: 60, gpu_busy_pct: 100}, fires: true, severity: warning}
  - {given: {low_clock_pct: 0, gpu_busy_pct: 100}, fires: false}
