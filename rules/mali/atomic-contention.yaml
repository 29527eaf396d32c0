id: mali/atomic-contention
title: Atomics take much of the load/store time
applies_to: [bifrost, valhall, fifth-gen]
severity: warning
confidence: medium
parameters: {many: 10}
when:
  - atomic_pct > many
  - load_store_busy_pct >= 5
note_when:
  - finding: mali/costs-little
explanation: "{{ atomic_pct }} of the load/store cycles are atomics. Cores that share a cache line must pass it back and forth."
advice:
  - Accumulate within each work-group first, and keep separate atomics 64 bytes apart.
basis: Our own estimate.
sources:
  - https://developer.arm.com/documentation/101897
examples:
  - {given: {atomic_pct: 40, load_store_busy_pct: 30}, fires: true}
  - {given: {atomic_pct: 1, load_store_busy_pct: 30}, fires: false}
