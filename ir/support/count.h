#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>

namespace pips {

// An exact natural number of any size. Values within 64 bits allocate nothing, and the multiprecision library
// stays out of this header.
class Count {
 public:
  Count(std::uint64_t value = 0) : small_(value) {}

  static std::optional<Count> parse(std::string_view digits);
  // From 64-bit digits, the lowest first.
  static Count from_limbs(std::span<const std::uint64_t> limbs);
  // Uniform over [0, bound), and the same for a seed on every platform. The bound is positive.
  static Count random_below(const Count& bound, std::mt19937_64& random);

  Count& operator+=(const Count& other);
  Count& operator-=(const Count& other);  // `other` is no larger.
  Count& operator*=(const Count& other);
  friend Count operator+(Count left, const Count& right) { return left += right; }
  friend Count operator-(Count left, const Count& right) { return left -= right; }
  friend Count operator*(Count left, const Count& right) { return left *= right; }
  std::strong_ordering operator<=>(const Count& other) const;
  bool operator==(const Count& other) const { return std::is_eq(*this <=> other); }

  std::optional<std::uint64_t> to_uint64() const { return big_ ? std::nullopt : std::optional(small_); }
  std::string to_string() const;
  // This count as a fraction of a positive `whole`, right even where both are past the range of a double.
  double share_of(const Count& whole) const;

 private:
  struct Big;
  explicit Count(Big value);
  Big widened() const;

  std::uint64_t small_ = 0;
  std::shared_ptr<const Big> big_;  // Set only past 64 bits.
};

}  // namespace pips
