id: mali/draw-calls
title: Too many draw calls
applies_to: [mali]
scope: capture
severity: warning
parameters: {gles: 500, vulkan: 1000}
when:
  - draw_calls > (vulkan if first(uses_vulkan, 0) else gles)
note_when:
  - not: {finding: mali/gpu-not-the-limit}
  - fps >= 0.97 * target_fps
explanation: A frame has {{ draw_calls }} draw calls, and each costs CPU time in the driver.
advice:
  - Batch or instance objects that share a material.
basis: Arm's best practices give 500 a frame for OpenGL ES and 1000 for Vulkan.
sources:
  - https://developer.arm.com/documentation/101897
examples:
  - {given: {draw_calls: 800}, fires: true}
  - {given: {draw_calls: 800, uses_vulkan: 1}, fires: false}
