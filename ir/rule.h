#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace pips {

enum class Rule : std::uint8_t { empty, sum, less, greater, equals, unequal, product, sequential, odd, even };

// All that the product knows of a rule, apart from its lowering.
struct RuleInfo {
  Rule rule;
  std::string_view name;  // In JSON, and accepted in a .pips file.
  bool has_target;
  std::string_view typed;   // In a .pips file, before any target.
  std::string_view badge;   // In a picture, before any target.
  std::string_view demand;  // Completes "region A must ...", before any target.
  bool (*holds)(std::span<const int> values, std::int64_t target);
};

std::span<const RuleInfo> all_rules();
const RuleInfo& rule_info(Rule rule);

}  // namespace pips
