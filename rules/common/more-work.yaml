id: common/more-work
title: The kernel does more work
applies_to: [compute-gpu]
scope: comparison
severity: warning
parameters: {more: 1.1}
let:
  more_instructions: instructions_per_launch / baseline.instructions_per_launch
  more_bytes: dram_bytes_per_launch / baseline.dram_bytes_per_launch
  more_threads: threads / baseline.threads
when:
  - is_kernel and is_slower
  # The growth must account for at least half of the slowdown, on a log scale.
  - first(highest(more_instructions, more_bytes), more_threads) >= max(more, sqrt(slowdown))
explanation: >
  Against the baseline, a launch has
  {% if more_instructions %}{{ more_instructions | unit('x') }} the instructions, {% endif %}
  {% if more_bytes %}{{ more_bytes | unit('x') }} the memory traffic, {% endif %}
  {% if more_threads %}{{ more_threads | unit('x') }} the threads, {% endif %} and {{ slowdown }} the time.
advice:
  - Check that both runs had the same input. If they did, the extra work comes from the code or its access pattern.
basis: Our own estimate.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - {given: {is_kernel: 1, is_slower: 1, slowdown: 2, instructions_per_launch: 2e6, baseline.instructions_per_launch: 1e6}, fires: true}
  - {given: {is_kernel: 1, is_slower: 1, slowdown: 2, instructions_per_launch: 1e6, baseline.instructions_per_launch: 1e6}, fires: false}
