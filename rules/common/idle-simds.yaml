id: common/idle-simds
title: Too few threads to fill the GPU
applies_to: [compute-gpu]
severity: warning
parameters: {target_factor: 4}
let:
  # With counters to cap it, the gain can run until every warp slot is full; without, only up to the floor.
  slots: units * max_warps_per_unit * warp_size if known(busiest_unit_pct) else unknown
  spread: highest(thread_floor / threads, units / groups, slots / threads)
when:
  - threads < thread_floor or first(groups, units) < 0.9 * units
note_when:
  - launch_s < 4 * shortest_launch_s # too short for more threads to pay
speedup: lowest(spread, headroom)
suppresses:
  - common/thin-grid
  - common/low-occupancy
  - common/memory-latency
  - common/load-imbalance
  - nvidia/dependent-instructions
  - amd/short-loop
explanation: >
  {% if threads < thread_floor %}The launch has {{ threads }}, and this GPU needs at least {{ thread_floor }} to keep
  all {{ units }} of its units issuing.{% else %}The launch has {{ threads }}.{% endif %}
  {% if groups < units %}A group never spans units, so its {{ groups }} group{{ 's' if groups > 1 }} can use at most
  {{ groups }} of the {{ units }}.{% endif %}
  {% if flops_of_peak_pct %}It reaches {{ flops_of_peak_pct }} of the peak arithmetic rate.{% endif %}
advice:
  - >
    Split the work into more threads, in at least {{ units }} groups. {{ thread_floor }} is the floor, not the target:
    aim for {{ (target_factor * thread_floor) | unit('threads') }} or more, so that others run while some wait.
  - If the problem is simply small, batch several into one launch or run them in separate streams.
confirm: Double the number of threads at the same work for each; the time should barely rise.
basis: >
  The floor of 1280 on the HD 4850 is AMD's, and that benchmark needed 5120 threads to reach 97% of peak. Extending
  the floor to other GPUs as units x warps to keep a unit issuing x warp size is our own.
sources:
  - AMD community thread "Measuring HD 4850 performance"
  - https://github.com/amd/HPCTrainingExamples
examples:
  - {gpu: HD 4850, given: {threads: 1024}, fires: true, says: ["1,280 threads", "5,120 threads"]}
  - {gpu: HD 4850, given: {threads: 1280}, fires: false}
  - {gpu: HD 5870, given: {threads: 1280}, fires: true, says: "2,560 threads"}
  - {gpu: H100, given: {threads: 32768, group_size: 1024}, fires: true}
  - {given: {threads: 4}, fires: unknown}
