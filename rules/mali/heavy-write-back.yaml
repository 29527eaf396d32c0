id: mali/heavy-write-back
title: Passes write many bytes for each pixel
applies_to: [bifrost, valhall, fifth-gen]
severity: warning
parameters: {many_bytes: 8.5}
when:
  - tile_bytes_per_pixel > many_bytes
note_when:
  - finding: mali/costs-little
  - first(write_gb_per_s, 0) < 2
explanation: >
  {{ tile_bytes_per_pixel }} are written for each pixel, where plain colour takes 4 and less with AFBC. Depth,
  multisample or G-buffer attachments are leaving the tile.
advice:
  - Discard attachments that no later pass reads, resolve multisampling in the pass, and merge passes that read each other's pixels.
basis: Our own estimate, just above colour and depth together.
sources:
  - https://github.com/KhronosGroup/Vulkan-Samples
examples:
  - {given: {tile_bytes_per_pixel: 20, write_gb_per_s: 3}, fires: true}
  - {given: {tile_bytes_per_pixel: 3}, fires: false}
