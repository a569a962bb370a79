#include "tools/render/figures.h"

namespace pips {

std::string rounded(const Count& count, Rounding rounding) {
  constexpr std::size_t kKept = 3;
  constexpr std::size_t kLongestInFull = 12;
  std::string digits = count.to_string();
  if (digits.size() <= kKept) return digits;
  const bool up = rounding == Rounding::up ? digits.find_first_not_of('0', kKept) != std::string::npos
                                           : rounding == Rounding::nearest && digits[kKept] >= '5';
  const std::string whole =
      std::to_string(std::stoi(digits.substr(0, kKept)) + (up ? 1 : 0)) + std::string(digits.size() - kKept, '0');
  if (whole.size() <= kLongestInFull) return with_commas(whole);
  return format("{}.{}e{}", whole[0], whole.substr(1, kKept - 1), whole.size() - 1);
}

std::string three_digits(double value) { return format("{:.{}f}", value, value < 9.995 ? 2 : value < 99.95 ? 1 : 0); }

std::string short_amount(double value) {
  if (value >= 999'500) return three_digits(value / 1e6) + "M";
  return value >= 999.5 ? three_digits(value / 1e3) + "K" : format("{:.0f}", value);
}

std::string short_time(double microseconds) {
  if (microseconds >= 999'500) return three_digits(microseconds / 1e6) + " s";
  return microseconds >= 999.5 ? three_digits(microseconds / 1e3) + " ms" : three_digits(microseconds) + " us";
}

}  // namespace pips
