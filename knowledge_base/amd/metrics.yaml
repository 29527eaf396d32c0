# Formulas follow rocprofiler-sdk's counter definitions and rocprofiler-compute's analysis.
applies_to: [amd]
metrics:
  duration_s:
    # No GPU runs at under 10 MHz, so a duration this long for its cycles comes from a corrupt timestamp.
    valid: busy_cycles_sum == 0 or busy_cycles_sum / duration_s > 1e7
  warp_size:
    formula:
      - value: 64 if known(threads) else unknown
        assumes: Wavefronts are taken to hold 64 threads; on RDNA they usually hold 32 (--gpu NAME).
  lds_bytes_per_unit:
    formula: {value: 65536, applies_to: [gcn, cdna]}
  elapsed_cycles:
    formula: busy_cycles_sum / dies
  unit_cycles:
    title: cycles of all units
    description: The kernel's cycles times the number of compute units.
    unit: cycles
    formula: elapsed_cycles * units
  gpu_busy_pct:
    formula: min(100, 100 * busy_cycles_sum / all_cycles_sum)
  clock_mhz:
    formula:
      # Cycles are counted for a little longer than the kernel runs, which overstates the clock of a short one.
      - elapsed_cycles / duration_s / 1e6 if launch_s >= 1e-3 else unknown
      # A TeraScale bundle takes four cycles, so the busy share gives the clock if the card is known.
      - value: 400 * warps * alu_per_thread / (units * duration_s * 1e6 * alu_busy_pct) if alu_busy_pct >= 2 and is_kernel else unknown
        applies_to: terascale
  alu_busy_pct:
    formula: {value: 100 * valu_quad_cycles / unit_cycles, applies_to: [gcn, cdna]}
  scalar_busy_pct:
    formula: {value: 100 * salu_quad_cycles / unit_cycles, applies_to: [gcn, cdna]}
  matrix_busy_pct:
    formula: [100 * matrix_cycles / (4 * unit_cycles), {value: 0, applies_to: [terascale, gcn]}]
  fetch_busy_pct:
    formula: 100 * address_unit_cycles / unit_cycles
  active_lanes_pct:
    formula: 100 * valu_thread_cycles / (valu_quad_cycles * warp_size)
  instructions_per_cycle:
    title: instructions a cycle
    description: Instructions that a busy compute unit issues in a cycle, of at most 5.
    aggregate: mean
    formula: instructions / busy_unit_cycles
  occupancy_pct:
    formula:
      - {value: 400 * wave_quad_cycles / unit_cycles / max_warps_per_unit, applies_to: [gcn, cdna]}
      - {value: 100 * wave_quad_cycles / unit_cycles / max_warps_per_unit, applies_to: rdna}
  balance_pct:
    # Cycles outside the kernel deflate this for short ones.
    formula: min(100, 100 * busy_unit_cycles / unit_cycles) if launch_s >= 1e-4 else unknown
  memory_wait_pct:
    formula: 100 * wait_quad_cycles / wave_quad_cycles
  waves_per_group:
    title: waves in a group
    description: Wavefronts in one work-group.
    aggregate: mean
    formula: ceil(group_size / warp_size)
  groups_by_registers:
    formula:
      - value: floor(4 * floor(vgprs_per_lane / (vgpr_step * ceil(max(1, registers) / vgpr_step))) / waves_per_group)
        applies_to: [gcn, gfx908]
      - value: >
          floor(4 * floor(vgprs_per_lane / (vgpr_step * ceil(max(1, registers + first(accumulation_registers, 0)) / vgpr_step)))
          / waves_per_group)
        applies_to: cdna
  groups_by_shared:
    formula: floor(lds_bytes_per_unit / max(1, shared_bytes))
  groups_by_slots:
    formula: {value: 16 if waves_per_group > 1 else max_warps_per_unit, applies_to: gcn}
  occupancy_limit_pct:
    formula: >
      100 * waves_per_group / max_warps_per_unit
      * max(1, lowest(min(groups_by_registers, groups_by_shared), groups_by_slots, floor(max_warps_per_unit / waves_per_group)))
      if known(groups_by_registers + groups_by_shared) and is_kernel else unknown
  dram_read_bytes:
    formula:
      - 64 * fabric_reads - 32 * fabric_short_reads + 64 * fabric_long_reads
      - {value: 64 * fabric_reads - 32 * fabric_short_reads, applies_to: [gcn, gfx908, gfx90a]}
  dram_write_bytes:
    formula: 32 * fabric_writes + 32 * fabric_long_writes
  dram_bytes:
    formula:
      - value: dram_read_bytes
        applies_to: terascale
        assumes: Memory traffic counts reads alone, since this profiler does not give all writes.
  l2_hit_pct:
    formula: 100 * l2_hits / (l2_hits + l2_misses)
  l1_hit_pct:
    title: L1 hits
    description: The share of L1 line accesses that do not go on to L2.
    unit: "%"
    formula: max(0, 100 - 100 * (l1_read_misses + l1_write_throughs) / l1_line_accesses)
  coalescing_pct:
    title: coalescing
    description: AMD's own measure, from 25% to 100%. It also reads 25% for a contiguous copy of doubles, so no rule uses it.
    unit: "%"
    formula: 1600 * memory_instructions / l1_lane_accesses
  access_excess:
    # A contiguous access of any width touches at most 16 lines for a wave, so this is a lower bound.
    formula: max(1, l1_line_accesses / (16 * memory_instructions))
  conflicts_per_access:
    formula: lds_conflict_cycles / (lds_active_cycles - lds_conflict_cycles)
  bank_ways:
    formula:
      - 1 if lds_active_cycles == 0 else unknown
      - 1 + conflicts_per_access
      - {value: 100 / (100 - lds_conflict_reading), applies_to: rdna}
  bank_conflict_pct:
    formula:
      - 100 * lds_conflict_cycles / unit_cycles
      - unknown if warp_size == 32 else lds_conflict_reading
  f64_instructions:
    title: FP64 instructions
    description: Wave instructions in double precision.
    formula: f64_adds + f64_multiplies + f64_fmas + f64_specials
  flops:
    formula: >
      warp_size * (f32_adds + f32_multiplies + f32_specials + 2 * f32_fmas + f64_instructions + f64_fmas
      + first(f16_adds + f16_multiplies + 2 * f16_fmas, 0))
  fp64_busy_pct:
    formula: 100 * valu_quad_cycles / unit_cycles * f64_instructions / vector_instructions
  conversion_busy_pct:
    formula: alu_busy_pct * conversions / vector_instructions if conversions >= f64_instructions / 4 > 0 else 0
  special_busy_pct:
    formula: 400 * f32_specials / unit_cycles # they issue at a quarter of the rate
  atomic_share_pct:
    title: atomics among L2 requests
    description: The share of L2 requests that are atomics.
    unit: "%"
    formula: 100 * l2_atomics / (l2_hits + l2_misses)
  atomic_latency_cycles:
    title: latency of atomics
    description: The mean cycles that an atomic takes behind L2.
    unit: cycles
    aggregate: mean
    formula: fabric_atomic_cycles / fabric_atomics
