id: amd/fifth-slot
cause: vliw-packing
title: The fifth VLIW slot goes unused
applies_to: [terascale]
severity: warning
when:
  - first(vliw_slots, 5) == 5
  - 78 <= packing_pct <= 82
  - alu_busy_pct > 80
speedup: 97 / packing_pct
suppresses: [common/arithmetic-bound]
explanation: >
  The ALUs are {{ alu_busy_pct }} busy with {{ packing_pct }} of the slots filled, which is four of five. One chain of
  vec4 operations fills X, Y, Z and W, and leaves the T slot nothing that is independent of it.
advice:
  - Interleave a second chain on other registers.
confirm: ALUPacking should rise to nearly 100.
basis: The cause is from the thread. The band round four fifths is our own.
sources:
  - AMD community thread "Measuring HD 4850 performance"
examples:
  - {given: {packing_pct: 80, alu_busy_pct: 99}, fires: true}
  - {gpu: HD 6970, given: {packing_pct: 80, alu_busy_pct: 99}, fires: false}
