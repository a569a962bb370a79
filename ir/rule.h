#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace pips {

// `open` stands in a draft for a rule that is yet to be chosen. It stays last, and is not among all_rules().
enum class Rule : std::uint8_t { empty, sum, less, greater, equals, unequal, product, sequential, odd, even, open };

// How a region's total stands to its target.
enum class TotalRule : std::uint8_t { none, exactly, below, above };

// A rule's words, its test, and the facts that follow from it. Readers, pictures, passes and hints go by this row, so
// a new rule needs only a row and a case in the lowering.
struct RuleInfo {
  Rule rule;
  std::string_view name;  // In JSON, and accepted in a .pips file.
  bool has_target = false;
  std::string_view typed{};    // In a .pips file, before any target.
  std::string_view aliases{};  // Also accepted there, with spaces between them and none inside.
  std::string_view badge{};    // In a picture, before any target.
  std::string_view demand;     // Completes "region A must ...", before any target.
  bool (*holds)(std::span<const int> values, std::int64_t target);

  // What `holds` implies. A fact that is left out costs pruning, and never a solution.
  TotalRule total = TotalRule::none;
  bool all_equal = false;
  bool all_different = false;
  bool consecutive = false;
  bool (*allows)(int value, std::int64_t target) = nullptr;  // If set, a value that fails it can lie nowhere here.
  std::string_view misfit{};                                 // Completes "3 ..." for such a value.

  // False if the values on some of the region's cells break one of those facts, whatever the others show.
  bool may_still_hold(std::span<const int> values, std::int64_t target) const;
};

extern const RuleInfo kRules[];

std::span<const RuleInfo> all_rules();
inline const RuleInfo& rule_info(Rule rule) { return kRules[static_cast<std::size_t>(rule)]; }

}  // namespace pips
