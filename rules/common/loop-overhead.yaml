id: common/loop-overhead
title: Loop control takes a large share of the instructions
applies_to: [compute-gpu]
severity: warning
confidence: medium
parameters: {branchy: 12, busy: 70}
when:
  - branch_pct >= branchy
  - highest(issue_busy_pct, alu_busy_pct, scalar_busy_pct) >= busy
# Each branch of a loop comes with a count and a comparison; unrolling removes most of the three.
speedup: lowest(100 / (100 - min(50, 2 * branch_pct)), memory_headroom, compute_level_pct / fetch_busy_pct)
explanation: >
  {{ branch_pct }} of the instructions are branches, and issuing instructions is the limit. A short loop body spends
  much of its time counting and jumping.
advice:
  - Unroll the innermost loop until its body is a few dozen instructions long.
confirm: Unroll it four times; the branch share should fall, and the time with it.
basis: Our own estimates. On the HD 4850, 18 multiply-adds in the loop reached 77% of peak and 144 reached 95%.
sources:
  - AMD community thread "Measuring HD 4850 performance"
examples:
  - {given: {branch_pct: 20, alu_busy_pct: 90}, fires: true}
  - {given: {branch_pct: 20, alu_busy_pct: 15}, fires: false}
