id: nvidia/narrow-accesses
title: Index arithmetic outweighs the few bytes that each thread moves
applies_to: [nvidia]
severity: warning
confidence: medium
parameters: {narrow: 2.5, busy: 50}
when:
  - sectors_per_request <= narrow
  - issue_busy_pct >= busy
  - integer_pipe_pct >= 1.5 * fma_pipe_pct
  - dram_busy_pct >= 15 and memory_wait_pct >= 50
speedup: memory_headroom
suppresses: [common/memory-latency, common/arithmetic-bound]
explanation: >
  A warp moves {{ (32 * sectors_per_request) | unit('bytes') }} in each access, of the 512 that it could. Mostly integer
  instructions fill {{ issue_busy_pct }} of the issue slots, and memory runs at {{ dram_busy_pct }} of its bandwidth.
advice:
  - Move 16 bytes in each access, and work out the address once for all of them.
  - In a framework, make the tensors contiguous and alike in shape, or fuse the operation, so that it takes the vectorised path.
confirm: Time the same operation on contiguous data.
basis: Our own estimates. The gain ends where L2 or memory would be the limit.
sources:
  - https://docs.nvidia.com/nsight-compute/ProfilingGuide/
examples:
  - given: {sectors_per_request: 2, issue_busy_pct: 63, integer_pipe_pct: 43, fma_pipe_pct: 18, dram_busy_pct: 39, memory_wait_pct: 70}
    fires: true
  - {given: {sectors_per_request: 16}, fires: false}
