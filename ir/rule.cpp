#include "ir/rule.h"

#include <algorithm>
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

}  // namespace

// In the order of the enum.
constexpr RuleInfo kRules[]{
    {.rule = Rule::empty,
     .name = "empty",
     .typed = "empty",
     .aliases = "free any anything none",
     .demand = "hold anything",
     .holds = [](Values, Target) { return true; }},
    {.rule = Rule::sum,
     .name = "sum",
     .has_target = true,
     .demand = "total ",
     .holds = [](Values v, Target t) { return total_of(v) == t; },
     .total = TotalRule::exactly},
    {.rule = Rule::less,
     .name = "less",
     .has_target = true,
     .typed = "<",
     .aliases = "lessthan fewerthan under below",
     .badge = "<",
     .demand = "total less than ",
     .holds = [](Values v, Target t) { return total_of(v) < t; },
     .total = TotalRule::below},
    {.rule = Rule::greater,
     .name = "greater",
     .has_target = true,
     .typed = ">",
     .aliases = "greaterthan morethan over above",
     .badge = ">",
     .demand = "total more than ",
     .holds = [](Values v, Target t) { return total_of(v) > t; },
     .total = TotalRule::above},
    {.rule = Rule::equals,
     .name = "equals",
     .typed = "=",
     .aliases = "== equal same match",
     .badge = "=",
     .demand = "be all equal",
     .holds = [](Values v, Target) { return distinct_in(v) <= 1; },
     .all_equal = true},
    {.rule = Rule::unequal,
     .name = "unequal",
     .typed = "<>",
     .aliases = "!= =/= /= notequal different distinct unique",
     .badge = "≠",
     .demand = "be all different",
     .holds = [](Values v, Target) { return distinct_in(v) == v.size(); },
     .all_different = true},
    {.rule = Rule::product,
     .name = "product",
     .has_target = true,
     .typed = "product ",
     .aliases = "* multiply",
     .badge = "×",
     .demand = "multiply to ",
     .holds = has_product,
     .allows = [](int value, Target t) { return t == 0 || (value != 0 && t % value == 0); },
     .misfit = "does not divide that"},
    {.rule = Rule::sequential,
     .name = "sequential",
     .typed = "sequential",
     .aliases = "consecutive",
     .badge = "seq",
     .demand = "be a run of consecutive values",
     .holds = is_run,
     .all_different = true,
     .consecutive = true},
    {.rule = Rule::odd,
     .name = "odd",
     .typed = "odd",
     .badge = "odd",
     .demand = "be all odd",
     .holds = [](Values v, Target) { return odd_in(v) == v.size(); },
     .allows = [](int value, Target) { return value % 2 != 0; },
     .misfit = "is even"},
    {.rule = Rule::even,
     .name = "even",
     .typed = "even",
     .badge = "even",
     .demand = "be all even",
     .holds = [](Values v, Target) { return odd_in(v) == 0; },
     .allows = [](int value, Target) { return value % 2 == 0; },
     .misfit = "is odd"},
    {.rule = Rule::open,
     .name = "open",
     .typed = "?",
     .badge = "?",
     .demand = "keep its cells",
     .holds = [](Values, Target) { return true; }},
};

std::span<const RuleInfo> all_rules() { return std::span(kRules).first(std::size(kRules) - 1); }

bool RuleInfo::may_still_hold(std::span<const int> values, std::int64_t target) const {
  if (total == TotalRule::exactly && total_of(values) > target) return false;
  if (total == TotalRule::below && total_of(values) >= target) return false;
  if (all_equal && distinct_in(values) > 1) return false;
  if (all_different && distinct_in(values) < values.size()) return false;
  return allows == nullptr || std::ranges::all_of(values, [&](int value) { return allows(value, target); });
}

}  // namespace pips
