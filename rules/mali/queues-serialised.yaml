id: mali/queues-serialised
title: Geometry and fragment work take turns
applies_to: [mali]
scope: capture
severity: warning
parameters: {dominant: 80, overlapping: 110}
when:
  - queue_sum_pct < overlapping
  - max(fragment_queue_pct, nonfragment_queue_pct) < dominant
  - not profiler_serialises
unless:
  - finding: mali/gpu-not-the-limit
speedup: 100 / max(fragment_queue_pct, nonfragment_queue_pct, 50)
ceiling: true
suppresses: [mali/queue-overlap]
explanation: >
  The fragment queue runs {{ fragment_queue_pct }} of the GPU's time and the vertex and compute queue
  {{ nonfragment_queue_pct }}, which adds up to only {{ queue_sum_pct }}. Each waits for the other, when one pass's
  geometry could run beside the fragment work of the pass before.
advice:
  - "Relax barriers: let only the fragment stage wait for an earlier pass, not the vertex stage or all commands."
  - Remove waits for the GPU to go idle, such as glFinish, vkQueueWaitIdle and reading back this frame's results.
confirm: After the change the two shares should add up to well over 100%.
basis: Our own estimates. The bound is perfect overlap; Khronos's samples gained 13% and 22%.
sources:
  - https://github.com/ARM-software/libGPUCounters
  - https://github.com/KhronosGroup/Vulkan-Samples
examples:
  - {given: {fragment_queue_pct: 61, nonfragment_queue_pct: 39, gpu_busy_pct: 100}, fires: true}
  - {given: {fragment_queue_pct: 100, nonfragment_queue_pct: 37, gpu_busy_pct: 100}, fires: false}
