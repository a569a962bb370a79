#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

// Within a tenth of the real functions. Unlike those they round alike on every machine, so that all the shards of a
// count make the same choices.
namespace pips {

inline double rough_log2(double value) {
  return static_cast<double>(std::bit_cast<std::int64_t>(value)) / 0x1p52 - 1023;
}

inline double rough_exp2(double power) {
  return std::bit_cast<double>(static_cast<std::int64_t>((std::clamp(power, -900.0, 900.0) + 1023) * 0x1p52));
}

}  // namespace pips
