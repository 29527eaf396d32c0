id: mali/narrow-loads
title: Loads use only part of the cache's width
applies_to: [bifrost, valhall, fifth-gen]
severity: warning
parameters: {partial: 70, busy: 40}
when:
  - partial_load_pct > partial
  - load_store_busy_pct > busy
note_when:
  - finding: mali/costs-little
  - load_store_busy_pct < busiest_unit_pct
explanation: "{{ partial_load_pct }} of the load cycles are partial, with the load/store unit {{ load_store_busy_pct }} busy."
advice:
  - Load whole vec4s, and let neighbouring threads read neighbouring addresses.
basis: Our own estimates.
sources:
  - https://developer.arm.com/documentation/101897
examples:
  - {given: {partial_load_pct: 90, load_store_busy_pct: 70}, fires: true}
  - {given: {partial_load_pct: 90, load_store_busy_pct: 10}, fires: false}
