id: mali/load-cache-misses
title: Buffer loads miss the cache
applies_to: [bifrost, valhall, fifth-gen]
severity: warning
confidence: medium
parameters: {many_bytes: 32}
when:
  - load_store_l2_bytes_per_cycle > many_bytes
  - load_store_busy_pct >= 10
note_when:
  - finding: mali/costs-little
explanation: >
  Each load cycle fetches {{ load_store_l2_bytes_per_cycle }} from L2, so most of a cache line is evicted before it is used.
advice:
  - Keep data that is used together next to each other, and split positions from other vertex attributes.
basis: Our own estimate, half of a 64-byte line for each load.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {load_store_l2_bytes_per_cycle: 55, load_store_busy_pct: 30}, fires: true}
  - {given: {load_store_l2_bytes_per_cycle: 8, load_store_busy_pct: 30}, fires: false}
