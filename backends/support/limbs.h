#pragma once

#include <cstddef>
#include <cstdint>

// Counts of a fixed number of 64-bit limbs, the lowest first, for tables where a Count each would be too slow.
namespace pips {

using Limb = std::uint64_t;

// These two return what is carried out of the top limb.
inline Limb add_limbs(Limb* sum, const Limb* addend, std::size_t limbs) {
  Limb carry = 0;
  for (std::size_t limb = 0; limb < limbs; ++limb) {
    const Limb both = sum[limb] + addend[limb];
    const Limb wrapped = both < addend[limb] ? 1 : 0;
    sum[limb] = both + carry;
    carry = wrapped | (sum[limb] < carry ? 1 : 0);
  }
  return carry;
}

inline Limb add_multiple(Limb* sum, const Limb* addend, Limb times, std::size_t limbs) {
  Limb carry = 0;
  for (std::size_t limb = 0; limb < limbs; ++limb) {
    const __uint128_t total = __uint128_t{addend[limb]} * times + sum[limb] + carry;
    sum[limb] = static_cast<Limb>(total);
    carry = static_cast<Limb>(total >> 64);
  }
  return carry;
}

}  // namespace pips
