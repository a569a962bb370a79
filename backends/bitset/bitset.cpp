#include "backends/bitset/bitset.h"

#include "backends/bitset/tasks.h"

namespace pips {
namespace bitset {

std::span<const Kernel* const> usable_kernels() {
  static constexpr std::array kKernels{&kAvx512Kernel, &kAvx2Kernel, &kPortableKernel};
  std::size_t unusable = 2;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    const bool avx512 = __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
    unusable = avx512 ? 0 : 1;
  }
#endif
  return std::span(kKernels).subspan(unusable);
}

Matrix lay_out(const Cover& cover, const Request& request, const Kernel& kernel) {
  return {cover, kernel, request.task == Task::enumerate ? Twins::apart : Twins::merged};
}

Outcome search(Matrix& matrix, const Request& request) {
  matrix.build();
  if (request.task == Task::first) return find_first(matrix, request);
  return request.task == Task::count ? count_all(matrix, request) : enumerate_all(matrix, request);
}

}  // namespace bitset

Outcome search_bitset(const Cover& cover, const Request& request) {
  bitset::Matrix matrix = bitset::lay_out(cover, request);
  return matrix.fits() ? bitset::search(matrix, request) : bitset::search_past_forced(cover, request);
}

std::optional<Diagram> compile_diagram(const Cover& cover, const StopCondition& stop, std::size_t memory) {
  bitset::Matrix matrix = bitset::lay_out(cover, {.task = Task::enumerate});
  if (!matrix.fits()) return std::nullopt;
  matrix.build();
  return bitset::record_all(matrix, stop, memory, cover.option_id_count());
}

}  // namespace pips
