// Kernels kept apart from rule development, to measure how the rules carry over.
#include "harness.cuh"

BODY(transpose_gather) {
  if (!Slow) return tiled_transpose<1>(in, out, n);
  for (int j = threadIdx.y; j < 32; j += blockDim.y) out[(blockIdx.y * 32 + j) * n + X] = in[X * n + blockIdx.y * 32 + j];
}
PAIR(transpose_gather)
BODY(transpose_wide_tile) { tiled_transpose<Slow ? 32 : 1>(in, out, n); }
PAIR(transpose_wide_tile)
BODY(transpose_reserved) { tiled_transpose<1>(in, out, n); }
PAIR(transpose_reserved)
BODY(histogram_bytes) {
  if (!Slow) return shared_histogram<256>(in, out, n);
  for (int i = TID; i < n; i += THREADS) atomicAdd((int *)out + int(in[i] * 256), 1);
}
PAIR(histogram_bytes)
BODY(histogram_few_blocks) { shared_histogram<128>(in, out, n); }
PAIR(histogram_few_blocks)
BODY(histogram_chunks) {
  __shared__ int bins[256];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (int k = 0; k < n; k++) atomicAdd(&bins[int(in[Slow ? TID * n + k : k * THREADS + TID] * 256)], 1);
  __syncthreads();
  out[TID] = bins[threadIdx.x];
}
PAIR(histogram_chunks)
BODY(stencil_window) {
  float w[25], sum = 0;
#pragma unroll
  for (int i = 0; i < 25; i++) w[i] = in[TID + i];
  for (int r = 0; r < 8; r++)
#pragma unroll
    for (int i = 0; i < 25; i++) sum += w[i] = w[i] * 0.5f + w[Slow ? (i + n) % 25 : (i + 3) % 25];
  out[TID] = sum;
}
PAIR(stencil_window)
BODY(stencil_tiny_tiles) { five_point(in, out, n, X, Y); }
PAIR(stencil_tiny_tiles)
BODY(stencil_sqrt) {
  float sum = 0;
  for (int k = 0; k < 24; k++) { float v = in[TID + k]; sum += Slow ? sqrt(v * 0.3 + 1.0) / 3.1 : sqrtf(v * 0.3f + 1.0f) / 3.1f; }
  out[TID] = sum;
}
PAIR(stencil_sqrt)
BODY(stencil_materials) {
  float x = in[TID] + in[TID + 1];
  int kind = (Slow ? threadIdx.x : threadIdx.x / 32) % 2;
  if (kind) x = polynomial(x, n);
  else for (int i = 0; i < n; i++) x = fmaxf(x * 0.7f, 0.1f) + 0.2f;
  out[TID] = x;
}
PAIR(stencil_materials)
BODY(stencil_refined) { out[TID] = polynomial(in[TID] + in[TID + 1], Slow ? (blockIdx.x < 12 ? 60000 : 300) : 539); }
PAIR(stencil_refined)
BODY(dot_atomic) {
  float v = in[TID] * in[n + TID];
  if (Slow) { atomicAdd(out, v); return; }
  __shared__ float s[8];
  v = warp_sum(v);
  if (threadIdx.x % 32 == 0) s[threadIdx.x / 32] = v;
  __syncthreads();
  if (threadIdx.x < 32) { v = warp_sum(threadIdx.x < 8 ? s[threadIdx.x] : 0); if (!threadIdx.x) atomicAdd(out, v); }
}
PAIR(dot_atomic)
BODY(reduce_rows) {
  float sum = 0;
  if (Slow) { for (int k = 0; k < n; k++) sum += in[TID * n + k]; out[TID] = sum; return; }
  for (int k = threadIdx.x % 32; k < n; k += 32) sum += in[TID / 32 * n + k];
  sum = warp_sum(sum);
  if (threadIdx.x % 32 == 0) out[TID / 32] = sum;
}
PAIR(reduce_rows)
BODY(reduce_shared_runs) {
  __shared__ float s[4096];
  for (int i = threadIdx.x; i < 4096; i += 256) s[i] = in[blockIdx.x * 4096 + i];
  __syncthreads();
  volatile float *v = s;
  float sum = 0;
  for (int r = 0; r < n; r++) for (int k = 0; k < 16; k++) sum += v[Slow ? threadIdx.x * 16 + k : k * 256 + threadIdx.x];
  out[TID] = sum;
}
PAIR(reduce_shared_runs)
BODY(scan_one_warp) {
  __shared__ float s[1024];
  s[threadIdx.x] = in[TID];
  __syncthreads();
  if (!Slow) s[threadIdx.x] = polynomial(s[threadIdx.x], n);
  else if (threadIdx.x < 32) for (int i = threadIdx.x; i < blockDim.x; i += 32) s[i] = polynomial(s[i], n);
  __syncthreads();
  out[TID] = s[threadIdx.x ^ 1];
}
PAIR(scan_one_warp)
BODY(reduce_logs) {
  float x = in[TID] + 1, sum = 0, product = 1;
  for (int k = 0; k < n; k++) { x += 0.001f; if (Slow) sum += __log2f(x); else product *= x; }
  out[TID] = Slow ? sum : __log2f(product);
}
PAIR(reduce_logs)
BODY(matmul_small_blocks) { product_cell(in, out, n, Y, X); }
PAIR(matmul_small_blocks)
BODY(matmul_few_blocks) { for (int i = TID; i < n * n; i += THREADS) product_cell(in, out, n, i / n, i % n); }
PAIR(matmul_few_blocks)
BODY(matmul_double_sum) {
  float sum = 0;
  for (int k = 0; k < n; k++) { float a = in[Y * n + k], b = in[(n + k) * n + X]; sum += Slow ? a * 1.1 * b : a * 1.1f * b; }
  out[Y * n + X] = sum;
}
PAIR(matmul_double_sum)
BODY(matmul_tail) {
  float sum = 0;
  for (int k = 0; k < n; k++) sum += in[threadIdx.x / 32 * 64 + k % 64] * in[k % 64 * 32 + threadIdx.x % 32];
  out[TID] = sum;
}
PAIR(matmul_tail)

int main() {
  start();
  CASE(transpose_gather, "uncoalesced-access", {{160, 160}, {32, 32}, 5120}, {{160, 160}, {32, 8}, 5120});
  CASE(transpose_wide_tile, "bank-conflicts", {{160, 160}, {32, 4}, 5120});
  CASE(transpose_reserved, "low-occupancy", {{128, 128}, {32, 8}, 4096, 140 << 10}, {{128, 128}, {32, 8}, 4096});
  CASE(histogram_bytes, "atomic-contention", {4096, 256, N / 2});
  CASE(histogram_few_blocks, "idle-simds", {16, 512, N}, {sms * 4, 512, N});
  CASE(histogram_chunks, "uncoalesced-access", {2048, 256, 64});
  CASE(stencil_window, "local-memory", {16384, 256, 3});
  CASE(stencil_tiny_tiles, "partial-warps", {{1024, 1024}, {2, 2}, 2048}, {{64, 256}, {32, 8}, 2048});
  CASE(stencil_sqrt, "double-precision", {16384, 256, 0});
  CASE(stencil_materials, "divergence", {16384, 256, 256});
  CASE(stencil_refined, "load-imbalance", {3000, 256, 0});
  CASE(dot_atomic, "atomic-contention", {N / 16 / 256, 256, N / 16});
  CASE(reduce_rows, "uncoalesced-access", {1024, 256, 128}, {32768, 256, 128});
  CASE(reduce_shared_runs, "bank-conflicts", {4096, 256, 4});
  CASE(scan_one_warp, "barrier-stalls", {4096, 1024, 48});
  CASE(reduce_logs, "special-function-bound", {16384, 256, 256});
  CASE(matmul_small_blocks, "partial-warps", {{64, 512}, {8, 1}, 512}, {{16, 64}, {32, 8}, 512});
  CASE(matmul_few_blocks, "idle-simds", {20, 256, 512}, {1024, 256, 512});
  CASE(matmul_double_sum, "double-precision", {{32, 128}, {32, 8}, 1024});
  CASE(matmul_tail, "tail-effect", {2 * sms + 12, 1024, 4096}, {2 * sms, 1024, 4096 * (2 * sms + 12) / (2 * sms)});
}
