id: mali/gpu-not-the-limit
title: The GPU is not the limit
applies_to: [mali]
scope: capture
severity: note
role: where
parameters: {busy: 60}
when:
  - gpu_busy_pct < busy
  - not profiler_serialises
explanation: >
  {% if gpu_busy_pct == 0 %}The GPU did no work in this capture.{% else %}The GPU has work only {{ gpu_busy_pct }} of
  the time. The frame rate is set elsewhere: by vsync, a frame cap, the CPU, or waits between CPU and GPU.{% endif %}
advice:
  - >
    {% if gpu_busy_pct == 0 %}Capture while the application is drawing.{% else %}If the frame rate is too low, profile
    the CPU. Cheaper shaders would save power, but no time.{% endif %}
verdict: >
  {% if gpu_busy_pct == 0 %}The GPU did no work in this capture; capture while the application is drawing.
  {% else %}The GPU is not the limit: it is busy {{ gpu_busy_pct }} of the time{% if frame_s %}, at {{ fps }}{% endif %}.
  If the frame rate is too low, look at the CPU, vsync or a frame cap.{% endif %}
basis: 60% is our own estimate.
sources:
  - https://developer.arm.com/tools-and-software/graphics-and-gaming/arm-mobile-studio/learn/tutorials/android-performance-triage-with-streamline
examples:
  - {given: {gpu_busy_pct: 30}, fires: true}
  - {given: {gpu_busy_pct: 95}, fires: false}
