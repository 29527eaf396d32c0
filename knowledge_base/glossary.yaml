# HTML reports explain these terms where they appear.
glossary:
  ALU: "Arithmetic logic unit: the part of a core that does the maths."
  AFBC: Arm's lossless compression of render targets.
  anisotropic: A texture filter that stays sharp at a slant by taking several samples.
  ASTC: A block compression format that makes textures several times smaller.
  atomic: An update of memory that no other thread can interrupt, so threads that aim at one address take turns.
  bandwidth: How many bytes move in a second.
  bank: One of the 32 slices of shared memory. Each serves one address at a time.
  barrier: A point where work waits until other work has finished.
  bilinear: "The plain texture filter: a blend of the four nearest texels."
  culling: Throwing away triangles that cannot be seen, before their pixels are shaded.
  descriptor: A small record that tells the GPU where a texture is and how to read it.
  downsample: Shrink an image, usually to half its width and height, as bloom and blur do.
  DRAM: The device's main memory, outside the GPU.
  FLOP: One floating-point operation, such as an addition or a multiplication.
  fragment: One triangle's contribution to one pixel. A fragment shader computes its colour.
  kernel: A function that the GPU runs in many threads at once.
  L1: The small, fast cache inside each core.
  L2: The larger cache that all of the GPU's cores share.
  lane: One thread's place in a warp.
  latency: How long one request takes to be answered.
  LDS: "Local data share: AMD's name for shared memory."
  load/store: The unit that reads and writes buffers, as opposed to textures.
  mediump: 16-bit precision in a shader, which costs about half as much as 32-bit.
  mipmap: A set of ever smaller copies of a texture, so that distant surfaces read few bytes.
  mipmapped: With a set of ever smaller copies of the texture, so that distant surfaces read few bytes.
  occupancy: How many threads a core holds at once, against the most it could. More threads hide more waiting.
  overdraw: Shading the same pixel several times in one pass.
  primitive: A triangle, line or point.
  quad: A 2x2 block of pixels, which the GPU always shades together.
  queue: One of the GPU's lines of work. Geometry and pixels have their own, and can run at the same time.
  register: The fastest storage, private to a thread. The more each thread needs, the fewer threads fit.
  shared memory: Fast memory on the chip that the threads of one group use together.
  SIMD: A set of ALUs that run one instruction for many threads.
  SM: "Streaming multiprocessor: one of an NVIDIA GPU's cores."
  SMMU: The system's address translator, between the GPU and memory.
  spill: A value that did not fit in registers and was put in memory.
  texel: One pixel of a texture.
  throttling: The device lowering its clocks to keep cool.
  tile: A small square of the screen that a Mali core finishes before it writes it to memory.
  tiler: The unit that sorts triangles into the tiles that they touch.
  TLB: A cache of address translations.
  varying: A value that is computed for each vertex and blended across a triangle.
  vertex: A corner of a triangle. A vertex shader places it on the screen.
  VLIW: A design in which the compiler packs several operations into each instruction.
  warp: A bundle of threads that run each instruction together.
  wavefront: "AMD's name for a warp: a bundle of threads that run each instruction together."
