# What HTML reports draw.
charts:
  headline:
    graphics: [frame_s, fps, gpu_busy_pct, clock_mhz, cores, external_gb_per_s]
    kernels: [duration_s, launches, units, compute_busy_pct, dram_busy_pct]
  tracks:
    - {title: Queues, unit: "% busy", metrics: [gpu_busy_pct, fragment_load_pct, nonfragment_load_pct]}
    - title: Shader units
      unit: "% busy"
      metrics: [alu_busy_pct, texture_busy_pct, load_store_busy_pct, varying_busy_pct, starved_pct]
      hidden_when: gpu_busy_pct < 25 # a share of next to no cycles means nothing
    - {title: Memory, unit: GB/s, metrics: [read_gb_per_s, write_gb_per_s]}
  units: [alu_busy_pct, matrix_busy_pct, fetch_busy_pct, l2_busy_pct, dram_busy_pct, texture_busy_pct, load_store_busy_pct]
  roofline: {intensity: flops_per_byte, rate: gflops, peak_rate: peak_gflops, peak_bandwidth: peak_gb_per_s}
