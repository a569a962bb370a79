#include "ir/support/count.h"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

namespace pips {

struct Count::Big {
  boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off> value;
};

Count::Count(Big value) {
  if (value.value <= UINT64_MAX) {
    small_ = static_cast<std::uint64_t>(value.value);
  } else {
    big_ = std::make_shared<const Big>(std::move(value));
  }
}

Count::Big Count::widened() const { return big_ ? *big_ : Big{small_}; }

std::optional<Count> Count::parse(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  // Boost's own reader takes a leading zero for octal, and links the streams, which the page has no room for.
  Big big;
  for (const char digit : digits) (big.value *= 10) += digit - '0';
  return Count(std::move(big));
}

Count Count::from_limbs(std::span<const std::uint64_t> limbs) {
  if (std::ranges::all_of(limbs.subspan(1), [](std::uint64_t limb) { return limb == 0; })) return limbs[0];
  Big big;
  import_bits(big.value, limbs.data(), limbs.data() + limbs.size(), 0, false);
  return Count(std::move(big));
}

Count Count::random_below(const Count& bound, std::mt19937_64& random) {
  const Big limit = bound.widened();
  const std::size_t bits = msb(limit.value) + 1;
  const std::size_t words = (bits + 63) / 64;
  for (;;) {
    Big drawn;
    for (std::size_t word = 0; word < words; ++word) drawn.value = (drawn.value << 64) | random();
    drawn.value >>= words * 64 - bits;
    if (drawn.value < limit.value) return Count(std::move(drawn));
  }
}

Count& Count::operator+=(const Count& other) {
  std::uint64_t sum = 0;
  if (big_ || other.big_ || __builtin_add_overflow(small_, other.small_, &sum))
    return *this = Count(Big{widened().value + other.widened().value});
  small_ = sum;
  return *this;
}

Count& Count::operator-=(const Count& other) {
  if (big_) return *this = Count(Big{big_->value - other.widened().value});
  small_ -= other.small_;
  return *this;
}

Count& Count::operator*=(const Count& other) {
  std::uint64_t product = 0;
  if (big_ || other.big_ || __builtin_mul_overflow(small_, other.small_, &product))
    return *this = Count(Big{widened().value * other.widened().value});
  small_ = product;
  return *this;
}

std::strong_ordering Count::operator<=>(const Count& other) const {
  if (!big_ && !other.big_) return small_ <=> other.small_;
  return widened().value.compare(other.widened().value) <=> 0;
}

std::string Count::to_string() const { return big_ ? big_->value.str() : std::to_string(small_); }

// Boost's conversion to a double also links the streams, so each count is cut to its highest 64 bits here.
double Count::share_of(const Count& whole) const {
  const auto excess_bits = [](const Count& count) {
    return count.big_ ? static_cast<int>(msb(count.big_->value)) - 63 : 0;
  };
  const auto highest_bits = [&](const Count& count) {
    return static_cast<double>(count.big_ ? static_cast<std::uint64_t>(count.big_->value >> excess_bits(count))
                                          : count.small_);
  };
  return std::ldexp(highest_bits(*this) / highest_bits(whole), excess_bits(*this) - excess_bits(whole));
}

}  // namespace pips
