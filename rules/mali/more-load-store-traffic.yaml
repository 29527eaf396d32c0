id: mali/more-load-store-traffic
title: Load/store traffic from L2 is higher
applies_to: [mali]
scope: comparison
severity: note
parameters: {more: 1.5}
let:
  ratio: load_store_l2_bytes_per_frame / baseline.load_store_l2_bytes_per_frame
when:
  - whole_capture and is_slower
  - ratio >= more
  - cores_summed == baseline.cores_summed
explanation: >
  For each frame, load/store L2 traffic is {{ ratio | unit('x') }} as high:
  {{ load_store_l2_bytes_per_frame }} against {{ baseline.load_store_l2_bytes_per_frame }}{{ ' a core' if not cores_summed }}.
  That traffic is inside the GPU, so it does not show a smaller or slower L2. If the content is the same, suspect
  another driver version, whose compiler spills or lays out data differently.
advice:
  - Compare the driver versions, and the shaders' spills in the Mali Offline Compiler for each.
basis: Our own estimate.
sources:
  - Arm community thread on Kirin 960 phones at half the frame rate
examples:
  - given: {whole_capture: 1, is_slower: 1, load_store_l2_bytes_per_frame: 4, baseline.load_store_l2_bytes_per_frame: 1, cores_summed: 0, baseline.cores_summed: 0}
    fires: true
    says: 4x as high
  - {given: {whole_capture: 1, is_slower: 1, load_store_l2_bytes_per_frame: 1, baseline.load_store_l2_bytes_per_frame: 1}, fires: false}
