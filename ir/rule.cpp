#include "ir/rule.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "ir/support/bits.h"

namespace pips {
namespace {

using Values = std::span<const int>;
using Target = std::int64_t;

Target total_of(Values values) { return std::accumulate(values.begin(), values.end(), Target{0}); }

std::size_t distinct_in(Values values) {
  std::uint64_t seen = 0;
  for (const int value : values) seen |= bit(value);
  return std::popcount(seen);
}

std::size_t odd_in(Values values) {
  return std::ranges::count_if(values, [](int value) { return value % 2 != 0; });
}

bool has_product(Values values, Target target) {
  if (std::ranges::count(values, 0) > 0) return target == 0;
  for (const int value : values) {  // Dividing cannot overflow.
    if (target % value != 0) return false;
    target /= value;
  }
  return target == 1;
}

bool is_run(Values values, Target /*target*/) {
  if (values.empty()) return true;
  const auto [least, most] = std::ranges::minmax(values);
  return distinct_in(values) == values.size() && static_cast<std::size_t>(most - least) + 1 == values.size();
}

// In the order of the enum.
constexpr std::array<RuleInfo, 10> kRules{{
    {Rule::empty, "empty", false, "empty", "", "hold anything", [](Values, Target) { return true; }},
    {Rule::sum, "sum", true, "", "", "total ", [](Values v, Target t) { return total_of(v) == t; }},
    {Rule::less, "less", true, "<", "<", "total less than ", [](Values v, Target t) { return total_of(v) < t; }},
    {Rule::greater, "greater", true, ">", ">", "total more than ", [](Values v, Target t) { return total_of(v) > t; }},
    {Rule::equals, "equals", false, "=", "=", "be all equal", [](Values v, Target) { return distinct_in(v) <= 1; }},
    {Rule::unequal, "unequal", false, "<>", "≠", "be all different",
     [](Values v, Target) { return distinct_in(v) == v.size(); }},
    {Rule::product, "product", true, "product ", "×", "multiply to ", has_product},
    {Rule::sequential, "sequential", false, "sequential", "seq", "be a run of consecutive values", is_run},
    {Rule::odd, "odd", false, "odd", "odd", "be all odd", [](Values v, Target) { return odd_in(v) == v.size(); }},
    {Rule::even, "even", false, "even", "even", "be all even", [](Values v, Target) { return odd_in(v) == 0; }},
}};

}  // namespace

std::span<const RuleInfo> all_rules() { return kRules; }

const RuleInfo& rule_info(Rule rule) { return kRules.at(static_cast<std::size_t>(rule)); }

}  // namespace pips
