id: mali/more-idle-time
cause: gpu-not-the-limit
title: The extra time is spent outside the GPU
applies_to: [mali]
scope: comparison
severity: warning
when:
  - whole_capture and is_slower
  - gpu_busy_pct < 0.9 * baseline.gpu_busy_pct
  - gpu_frame_s / baseline.gpu_frame_s < sqrt(slowdown)
explanation: >
  The GPU works {{ gpu_frame_s }} in each frame, against {{ baseline.gpu_frame_s }}, but is now busy only
  {{ gpu_busy_pct }} of the time, against {{ baseline.gpu_busy_pct }}.
advice:
  - Look at the CPU, at waits between CPU and GPU, and at frame caps or missed vsyncs.
basis: Our own estimates.
sources:
  - https://developer.arm.com/tools-and-software/graphics-and-gaming/arm-mobile-studio/learn/tutorials/android-performance-triage-with-streamline
examples:
  - given: {whole_capture: 1, is_slower: 1, slowdown: 2, gpu_busy_pct: 45, baseline.gpu_busy_pct: 90, gpu_frame_s: 0.015, baseline.gpu_frame_s: 0.015}
    fires: true
  - {given: {whole_capture: 1, is_slower: 1, gpu_busy_pct: 99, baseline.gpu_busy_pct: 99}, fires: false}
