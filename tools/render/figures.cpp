#include "tools/render/figures.h"

#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {

std::string grouped(const Count& count) { return with_commas(count.to_string()); }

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
