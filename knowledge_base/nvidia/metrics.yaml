applies_to: [nvidia]
metrics:
  duration_s:
    formula: measured.elapsed_cycles / measured.clock_mhz / 1e6
  peak_gb_per_s:
    formula: [2 * memory_clock_khz * memory_bus_bits / 8 / 1e6, 100 * dram_gb_per_s / measured.dram_busy_pct]
  dram_bytes:
    formula: measured.dram_gb_per_s * 1e9 * duration_s
  shared_bytes:
    formula: static_shared_bytes + dynamic_shared_bytes
  flops:
    formula:
      - fadd_count + fmul_count + 2 * ffma_count
      - (fadd_per_cycle + fmul_per_cycle + 2 * ffma_per_cycle) * elapsed_cycles
  sm_active_share:
    title: time for which SMs are active
    description: The mean share of the kernel's time in which an SM holds a warp.
    unit: share
    formula: sm_active_cycles / elapsed_cycles
  balance_pct:
    formula:
      - 100 * sm_active_cycles / sm_longest_cycles
      # Starting and ending a kernel leaves every SM idle for a while, which is no imbalance.
      - min(100, 100 * sm_active_share / highest(0.1, 1 - 1.5 * shortest_launch_s / launch_s))
  fetch_busy_pct: {formula: l1_active_pct * sm_active_share}
  issue_busy_pct: {formula: issue_active_pct * sm_active_share}
  special_busy_pct: {formula: special_active_pct * sm_active_share}
  fp64_busy_pct: {formula: fp64_active_pct * sm_active_share}
  matrix_busy_pct: {formula: matrix_active_pct * sm_active_share}
  alu_busy_pct:
    formula:
      - highest(issue_busy_pct, fma_pipe_pct, integer_pipe_pct, special_busy_pct, fp64_busy_pct) if known(special_busy_pct) else unknown
      # SM throughput also covers the load/store pipe, so it stands for arithmetic only when L1 is clearly less busy.
      - measured.compute_busy_pct if measured.compute_busy_pct > 1.1 * fetch_busy_pct else issue_busy_pct
  conversion_busy_pct:
    # The special-function unit has 16 lanes, and converts where the FP64 pipe is wide. A stray double costs one
    # conversion in and one out for every operation or two.
    formula: special_busy_pct if fp64_busy_pct * fp32_lanes / fp64_slowdown >= 16 * special_busy_pct / 4 else 0
  sectors_per_request:
    title: sectors for each request
    description: 32-byte sectors for each global load or store of a warp. Contiguous floats need 4.
    aggregate: mean
    formula:
      - (global_load_sectors + global_store_sectors) / (global_load_requests + global_store_requests)
      - global_load_sectors / global_load_requests
  access_excess:
    formula:
      - global_sectors / ideal_global_sectors
      # Even 16-byte accesses need only 16 sectors, so this is a lower bound.
      - sectors_per_request / 16 if sectors_per_request > 16 else 1 if sectors_per_request <= 4.5 else unknown
  useful_dram_pct:
    formula: dram_busy_pct * min(1, 32 * ideal_global_sectors / dram_bytes)
  bank_ways:
    formula:
      - 1 if shared_passes == 0 else shared_passes / ideal_shared_passes
      - 1 if l1_shared_passes == 0 else l1_shared_passes / (l1_shared_passes - l1_bank_conflicts)
  bank_conflict_pct:
    formula:
      - 100 * (shared_passes - ideal_shared_passes) / (units * elapsed_cycles)
      - 100 * l1_bank_conflicts / (units * elapsed_cycles)
  local_instruction_pct:
    title: local memory instructions
    description: The share of instructions that load from or store to local memory.
    unit: "%"
    compare: true
    formula:
      - 100 * (local_load_requests + local_store_requests) / instructions
      - 100 * spill_instructions / instructions if spill_instructions > 0 else unknown
  local_traffic_pct:
    title: local share of L1 traffic
    description: The share of sectors through L1 that are for local memory.
    unit: "%"
    formula: >
      100 * (local_load_sectors + local_store_sectors)
      / (local_load_sectors + local_store_sectors + global_load_sectors + global_store_sectors)
  spill_pct:
    title: spills among local accesses
    description: The share of local memory instructions that move spilled registers. Nsight Compute counts them from 2025.
    unit: "%"
    formula: min(100, 100 * (100 * spill_instructions / instructions) / local_instruction_pct)
  global_atomic_pct:
    title: atomics among global accesses
    description: The share of global memory requests that are atomics.
    unit: "%"
    formula: >
      100 * (reduction_requests + atomic_requests)
      / (reduction_requests + atomic_requests + global_load_requests + global_store_requests)
  shared_atomic_pct:
    title: time in shared atomics
    description: The share of the time that shared memory spends on atomics.
    unit: "%"
    formula: 100 * shared_atomic_passes / (units * elapsed_cycles)
  memory_wait_pct:
    formula: 100 * (memory_stall_cycles + queue_stall_cycles + drain_stall_cycles) / cycles_per_issue
  barrier_wait_pct:
    title: waits at barriers
    description: The share of warps' time spent waiting at a barrier.
    unit: "%"
    formula: 100 * barrier_stall_cycles / cycles_per_issue
  dependency_wait_pct:
    title: waits for arithmetic results
    description: The share of warps' time spent waiting for the result of an arithmetic instruction.
    unit: "%"
    formula: 100 * dependency_stall_cycles / cycles_per_issue
