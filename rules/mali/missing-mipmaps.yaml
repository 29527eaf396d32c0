id: mali/missing-mipmaps
title: Compressed textures have no mipmaps
applies_to: [bifrost]
severity: warning
parameters: {mipmapped: 50}
when:
  - texture_mipmapped_pct < mipmapped
  - texture_compressed_pct >= 50 # so they are art, not render targets
  - texture_l2_bytes_per_sample >= 3 and texture_busy_pct >= 5
note_when:
  - finding: mali/costs-little
suppresses: [mali/texture-cache-misses, mali/cores-starved]
explanation: >
  Only {{ texture_mipmapped_pct }} of the texture reads are mipmapped, and each sample reads
  {{ texture_l2_bytes_per_sample }} where a compressed texel is 1 or less. Distant surfaces skip across the full-size texture.
advice:
  - Generate mipmaps for everything drawn in 3D, and turn on a mipmap filter.
confirm: The bytes for each sample should fall to about 1.
basis: Our own estimates.
sources:
  - https://github.com/ARM-software/libGPUCounters
examples:
  - {given: {texture_mipmapped_pct: 3, texture_compressed_pct: 90, texture_l2_bytes_per_sample: 12, texture_busy_pct: 30}, fires: true}
  - {given: {texture_mipmapped_pct: 3, texture_compressed_pct: 90, texture_l2_bytes_per_sample: 1, texture_busy_pct: 30}, fires: false}
