# AMD's hardware counters, the metrics that its tools derive, and the columns of sysinfo.csv and agent_info.csv.
applies_to: [amd]
counters:
  # The device
  units: {columns: [cu_per_gpu, numCU, Cu_Count]}
  warp_size: {columns: [Wave_Size, waveSize, Wave_Front_Size]}
  max_warps_per_unit: {columns: [max_waves_per_cu, maxWavesPerCU]}
  rated_clock_mhz: {columns: [max_sclk, sclk, Max_Engine_Clk_Fcompute]} # cur_sclk is read at idle, and says nothing
  peak_gb_per_s: {columns: [hbm_bw, hbmBW]}
  dies: {title: dies, setting: true, minimum: 1, columns: [num_xcd, Num_Xcc], description: "Compute dies (XCDs), over which GRBM counters are summed."}
  lds_bytes_per_unit: {title: LDS of a unit, unit: bytes, setting: true, columns: {names: Lds_Size_In_Kb, scale: 1024}, description: Shared memory in one compute unit.}
  vgprs_per_lane: {title: registers of a lane, setting: true, description: Vector registers that the waves on one SIMD share.}
  vgpr_step: {title: register step, setting: true, description: Vector registers are given out in multiples of this.}
  vliw_slots: {title: VLIW slots, setting: true, description: Operations in one TeraScale instruction.}

  # The launch
  duration_s:
    columns:
      - {names: [Time, KernelTime], scale: 1e-3}
  threads: {columns: [Grid_Size, grd, GlobalWorkSize]}
  group_size: {columns: [Workgroup_Size, wgr, GroupWorkSize]}
  registers: {columns: [Arch_VGPR, VGPR_Count, vgpr, VGPRs, GPRs]}
  accumulation_registers: {title: accumulation registers, aggregate: mean, columns: [Accum_VGPR, Accum_VGPR_Count], description: Registers for matrix results.}
  shared_bytes: {columns: [LDS_Per_Workgroup, LDS_Block_Size, lds, LDSSize, LocalMem, LocalMemSize, Group_Segment_Size]}
  scratch_bytes:
    title: scratch memory
    description: Bytes for each thread that spills and private arrays take in memory.
    unit: bytes
    aggregate: mean
    compare: true
    columns:
      - {names: [Scratch_Per_Workitem, Scratch_Size, scr, Private_Segment_Size]}
      - {names: ScratchRegs, scale: 16}
  transfer_bytes: {columns: [MemTransferSize, DataTransferSize]}
  warps: {columns: [{names: Wavefronts, capture: true}, Wavefront, SQ_WAVES, SQ_WAVES_sum]}

  # Derived by AMD's tools
  gpu_busy_pct: {columns: [GPUBusy, GPU_UTIL]}
  alu_busy_pct:
    columns:
      - {names: VALUBusy, only_on: gcn-or-later, capture: true}
      - {names: VALU Utilization, only_on: gcn-or-later}
      - {names: ALUBusy, only_on: terascale, capture: true}
  active_lanes_pct:
    columns:
      - {names: VALUUtilization, only_on: gcn-or-later, capture: true}
      - {names: VALU Active Threads, only_on: [gcn, cdna], scale: 1.5625}
  scalar_busy_pct: {columns: {names: SALUBusy, only_on: gcn-or-later, capture: true}}
  matrix_busy_pct: {columns: {names: MfmaUtil, only_on: cdna, capture: true}}
  fetch_busy_pct:
    columns:
      - {names: MemUnitBusy, only_on: [gcn, gfx908, gfx90a, rdna], capture: true}
      - {names: MemUnitBusy, only_on: gcn-or-later}
      - {names: FetchUnitBusy, only_on: terascale, capture: true}
  fetch_stalled_pct:
    title: fetch unit stalled
    description: The share of the time in which the fetch unit is blocked. It is part of its busy time.
    unit: "%"
    maximum: 105
    valid: fetch_stalled_pct <= measured.fetch_busy_pct + 1
    columns: [MemUnitStalled, FetchUnitStalled]
  write_stalled_pct:
    title: write unit stalled
    description: The share of the time in which writes are blocked.
    unit: "%"
    maximum: 105
    columns: {names: WriteUnitStalled, capture: true}
  l2_hit_pct: {columns: [L2CacheHit, CacheHit]}
  dram_read_bytes:
    columns:
      - {names: FETCH_SIZE, scale: 1024, only_on: gcn-or-later, capture: true}
      - {names: FetchSize, scale: 1024}
  dram_write_bytes:
    columns:
      - {names: WRITE_SIZE, scale: 1024, only_on: gcn-or-later, capture: true}
      - {names: WriteSize, scale: 1024}
  occupancy_pct: {columns: {names: OccupancyPercent, only_on: gcn-or-later, capture: true}}
  occupancy_limit_pct: {columns: [KernelOccupancy]}
  lds_conflict_reading:
    title: LDSBankConflict
    description: A share of the time up to CDNA, but a share of LDS cycles on RDNA.
    unit: "%"
    columns: {names: LDSBankConflict, capture: true}
  conflicts_per_access:
    title: bank conflicts for each access
    description: Cycles lost to conflicts for each cycle of LDS access.
    aggregate: mean
    columns: {names: [LdsBankConflict, Bank Conflicts/Access], only_on: [gcn, cdna]}
  alu_per_thread:
    title: ALU instructions of a thread
    description: Vector instructions that each thread runs; on TeraScale, VLIW bundles.
    aggregate: mean
    columns: [VALUInsts, {names: [ALUInsts, ALU], only_on: terascale}]
  packing_pct:
    title: VLIW slots filled
    description: The share of each instruction's slots that the compiler filled.
    unit: "%"
    maximum: 102
    compare: true
    columns: {names: ALUPacking, only_on: terascale, capture: true}
  fast_path_pct:
    title: writes on the fast path
    description: The share of written bytes that avoid the slow path for atomics and small stores.
    unit: "%"
    maximum: 102
    columns: {names: PathUtilization, only_on: terascale, capture: true}
  slow_path_bytes:
    title: bytes on the slow path
    description: Bytes written by the complete path.
    unit: bytes
    columns: {names: CompletePath, scale: 1024, only_on: terascale, capture: true}

  # Hardware counters. SQ counts most times in units of four cycles.
  busy_cycles_sum: {title: busy cycles of all dies, unit: cycles, columns: {names: GRBM_GUI_ACTIVE, only_on: gcn-or-later, capture: true}, description: "Cycles in which the GPU is busy, summed over dies."}
  all_cycles_sum: {title: cycles of all dies, unit: cycles, columns: GRBM_COUNT, description: "All cycles, summed over dies."}
  valu_quad_cycles: {title: vector ALU time, columns: SQ_ACTIVE_INST_VALU, description: Time spent on vector instructions.}
  valu_thread_cycles: {title: vector ALU thread time, columns: SQ_THREAD_CYCLES_VALU, description: Time on vector instructions for each active thread.}
  salu_quad_cycles: {title: scalar ALU time, columns: [SQ_ACTIVE_INST_SCA, SQ_INST_CYCLES_SALU], description: Time spent on scalar instructions.}
  matrix_cycles: {title: matrix core cycles, unit: cycles, columns: SQ_VALU_MFMA_BUSY_CYCLES, description: Cycles in which a matrix core is busy.}
  wave_quad_cycles: {title: wave time, columns: SQ_WAVE_CYCLES, description: "Time for which waves are resident, summed over waves."}
  wait_quad_cycles: {title: wave wait time, columns: SQ_WAIT_ANY, description: "Time in which waves wait for memory or a barrier, summed over waves."}
  busy_unit_cycles: {title: busy compute unit cycles, unit: cycles, columns: {names: SQ_BUSY_CU_CYCLES, only_on: [gcn, cdna], capture: true}, description: "Cycles in which a compute unit holds a wave, summed over units."}
  instructions: {columns: {names: SQ_INSTS, only_on: [gcn, cdna], capture: true}}
  branch_instructions: {columns: {names: SQ_INSTS_BRANCH, only_on: [gcn, cdna], capture: true}}
  vector_instructions: {title: vector instructions, columns: SQ_INSTS_VALU, description: Vector ALU instructions.}
  f32_adds: {title: FP32 additions, columns: SQ_INSTS_VALU_ADD_F32, description: Wave instructions.}
  f32_multiplies: {title: FP32 multiplications, columns: SQ_INSTS_VALU_MUL_F32, description: Wave instructions.}
  f32_fmas: {title: FP32 multiply-adds, columns: SQ_INSTS_VALU_FMA_F32, description: Wave instructions.}
  f32_specials: {title: FP32 special functions, columns: {names: SQ_INSTS_VALU_TRANS_F32, only_on: [gfx90a, gfx942, gfx950], capture: true}, description: Wave instructions.}
  f64_adds: {title: FP64 additions, columns: SQ_INSTS_VALU_ADD_F64, description: Wave instructions.}
  f64_multiplies: {title: FP64 multiplications, columns: SQ_INSTS_VALU_MUL_F64, description: Wave instructions.}
  f64_fmas: {title: FP64 multiply-adds, columns: SQ_INSTS_VALU_FMA_F64, description: Wave instructions.}
  f64_specials: {title: FP64 special functions, columns: SQ_INSTS_VALU_TRANS_F64, description: Wave instructions.}
  f16_adds: {title: FP16 additions, columns: SQ_INSTS_VALU_ADD_F16, description: Wave instructions.}
  f16_multiplies: {title: FP16 multiplications, columns: SQ_INSTS_VALU_MUL_F16, description: Wave instructions.}
  f16_fmas: {title: FP16 multiply-adds, columns: SQ_INSTS_VALU_FMA_F16, description: Wave instructions.}
  conversions: {title: conversions, columns: SQ_INSTS_VALU_CVT, description: Wave instructions that convert between types.}
  lds_conflict_cycles: {title: LDS conflict cycles, unit: cycles, columns: [SQ_LDS_BANK_CONFLICT, SQC_LDS_BANK_CONFLICT], description: Cycles in which LDS is stalled by bank conflicts.}
  lds_active_cycles: {title: LDS cycles, unit: cycles, columns: [SQ_LDS_IDX_ACTIVE, SQC_LDS_IDX_ACTIVE], description: "Cycles in which LDS is in use, conflicts included."}
  address_unit_cycles: {title: address unit cycles, unit: cycles, columns: {names: TA_TA_BUSY_sum, only_on: [gfx942, gfx950], capture: true}, description: "Cycles in which an address unit is busy, summed over units."}
  memory_instructions: {title: vector memory instructions, columns: {names: TA_TOTAL_WAVEFRONTS_sum, only_on: [gcn, cdna], capture: true}, description: Wave instructions that reach the address unit.}
  l1_lane_accesses: {title: L1 accesses, columns: TCP_TOTAL_ACCESSES_sum, description: Accesses that the address unit sends to L1.}
  l1_line_accesses: {title: L1 line accesses, columns: {names: TCP_TOTAL_CACHE_ACCESSES_sum, only_on: [gcn, cdna], capture: true}, description: Cache lines that L1 looks up.}
  l1_read_misses: {title: L1 reads from L2, columns: TCP_TCC_READ_REQ_sum, description: Read requests from L1 to L2.}
  l1_write_throughs: {title: L1 writes to L2, columns: TCP_TCC_WRITE_REQ_sum, description: Write requests from L1 to L2.}
  l2_hits: {title: L2 hits, columns: [TCC_HIT_sum, GL2C_HIT_sum], description: L2 requests that hit.}
  l2_misses: {title: L2 misses, columns: [TCC_MISS_sum, GL2C_MISS_sum], description: L2 requests that miss.}
  l2_atomics: {title: L2 atomics, columns: {names: TCC_ATOMIC_sum, only_on: [gcn, cdna], capture: true}, description: Atomic requests to L2.}
  fabric_reads: {title: reads behind L2, columns: [TCC_EA_RDREQ_sum, TCC_EA0_RDREQ_sum], description: Read requests that leave L2.}
  fabric_short_reads: {title: 32-byte reads behind L2, columns: [TCC_EA_RDREQ_32B_sum, TCC_EA0_RDREQ_32B_sum], description: Those of 32 bytes.}
  fabric_long_reads: {title: 128-byte reads behind L2, columns: [TCC_EA0_RDREQ_128B_sum, TCC_BUBBLE_sum], description: Those of 128 bytes.}
  fabric_writes: {title: writes behind L2, columns: [TCC_EA_WRREQ_sum, TCC_EA0_WRREQ_sum], description: Write requests that leave L2.}
  fabric_long_writes: {title: 64-byte writes behind L2, columns: [TCC_EA_WRREQ_64B_sum, TCC_EA0_WRREQ_64B_sum], description: Those of 64 bytes.}
  fabric_atomics: {title: atomics behind L2, columns: [TCC_EA_ATOMIC_sum, TCC_EA0_ATOMIC_sum], description: Atomic requests that leave L2.}
  fabric_atomic_cycles: {title: cycles of atomics behind L2, unit: cycles, columns: [TCC_EA_ATOMIC_LEVEL_sum, TCC_EA0_ATOMIC_LEVEL_sum], description: "Cycles for which atomics are in flight, summed over them."}
