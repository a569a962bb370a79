#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace pips {

// Each engine's kernel is compiled for all of these, and makes the same choices on each.
enum class InstructionSet : std::uint8_t { avx512, avx2, portable };

// Those that this CPU can run, the fastest first.
inline std::span<const InstructionSet> usable_instruction_sets() {
  static constexpr std::array kAll{InstructionSet::avx512, InstructionSet::avx2, InstructionSet::portable};
  std::size_t unusable = 2;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    const bool avx512 = __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
    unusable = avx512 ? 0 : 1;
  }
#endif
  return std::span(kAll).subspan(unusable);
}

}  // namespace pips
