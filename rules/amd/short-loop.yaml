id: amd/short-loop
cause: loop-overhead
title: Loop control may cost the rest of the peak
applies_to: [terascale]
severity: note
confidence: low
let:
  reached: first(flops_of_peak_pct, alu_busy_pct * packing_pct / 100)
when:
  - 60 <= reached < 92
  - threads >= 4 * thread_floor
  - first(packing_pct, 100) >= 90 and first(fetch_busy_pct, 0) < 30
speedup: 96 / reached
ceiling: true
explanation: >
  It has enough threads, yet reaches {{ reached | unit('%') }} of the peak. In a short loop body the counter and the
  branch take slots from the arithmetic.
advice:
  - "Unroll further. On an HD 4850, 18 multiply-adds in the loop gave 77% of peak, 36 gave 87% and 144 gave 95%."
basis: The figures are the thread's. The band is our own, and no counter shows the loop itself.
sources:
  - AMD community thread "Measuring HD 4850 performance"
examples:
  - {gpu: HD 4850, given: {threads: 5120, flops_of_peak_pct: 77}, fires: true}
  - {gpu: HD 4850, given: {threads: 5120, flops_of_peak_pct: 97}, fires: false}
