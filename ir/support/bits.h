#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace pips {

// The positions of a word's set bits, lowest first, for a range-for.
struct SetBits {
  std::uint64_t word;

  int operator*() const { return std::countr_zero(word); }
  void operator++() { word &= word - 1; }
  bool operator==(const SetBits&) const = default;
  SetBits begin() const { return *this; }
  static SetBits end() { return {0}; }
};

constexpr std::uint64_t bit(std::size_t position) { return std::uint64_t{1} << position; }

// Those of a word's set bits for which `wanted(position)` holds.
template <class Wanted>
std::uint64_t bits_where(std::uint64_t word, const Wanted& wanted) {
  std::uint64_t kept = 0;
  for (const int position : SetBits{word}) kept |= wanted(position) ? bit(position) : 0;
  return kept;
}

// Without a popcount instruction, std::has_single_bit is a library call.
constexpr bool has_one_bit(std::uint64_t word) { return (word ^ (word - 1)) > word - 1; }

// The lowest `count` bits, up to all 64.
constexpr std::uint64_t low_bits(std::size_t count) { return count >= 64 ? ~std::uint64_t{0} : bit(count) - 1; }

}  // namespace pips
