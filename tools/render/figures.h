#pragma once

#include <string>

#include "tools/lib/search/naming.h"

// Numbers and times as people read them.
namespace pips {

// "2,764,800"
inline std::string grouped(const Count& count) { return with_commas(count.to_string()); }
// To three digits, rounded down, to the nearest or up: "2,760,000" or "3.02e23".
enum class Rounding : std::uint8_t { down, nearest, up };
std::string rounded(const Count& count, Rounding rounding = Rounding::nearest);
// "1.25", "12.5" or "125".
std::string three_digits(double value);
// "979", "29.4K" or "3.16M".
std::string short_amount(double value);
// "12.3 us" or "4.56 s".
std::string short_time(double microseconds);

}  // namespace pips
