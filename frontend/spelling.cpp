#include "frontend/spelling.h"

#include <algorithm>
#include <utility>

#include "ir/limits.h"
#include "ir/support/text.h"

namespace pips {
namespace {

constexpr std::pair<std::string_view, std::string_view> kPlainSigns[]{
    {"≠", "<>"},     {"=\u0338", "<>"}, {"≤", "<="},     {"≥", ">="},    {"＝", "="},    {"＜", "<"},
    {"＞", ">"},     {"×", "*"},        {"Σ", "sum"},    {"∑", "sum"},   {"−", "-"},     {"–", "-"},
    {"—", "--"},     {"‑", "-"},        {"…", "..."},    {"·", "."},     {"：", ":"},    {"\u00a0", " "},
    {"\u202f", " "}, {"\u2009", " "},   {"\u3000", " "}, {"\u200b", ""}, {"\ufe0f", ""}, {"\ufeff", ""},
};

// Beyond each rule's own name and signs, and with no blanks.
constexpr std::pair<std::string_view, Rule> kRuleVariants[]{
    {"!=", Rule::unequal},        {"=/=", Rule::unequal},         {"/=", Rule::unequal},   {"notequal", Rule::unequal},
    {"different", Rule::unequal}, {"==", Rule::equals},           {"equal", Rule::equals}, {"same", Rule::equals},
    {"lessthan", Rule::less},     {"greaterthan", Rule::greater}, {"total", Rule::sum},    {"*", Rule::product},
    {"free", Rule::empty},        {"any", Rule::empty},
};

}  // namespace

std::string with_plain_signs(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const bool may_be_sign = (text.front() & 0x80) != 0 || text.front() == '=';
    const auto* sign = std::end(kPlainSigns);
    if (may_be_sign) sign = std::ranges::find_if(kPlainSigns, [&](auto row) { return text.starts_with(row.first); });
    const bool is_sign = sign != std::end(kPlainSigns);
    plain += is_sign ? sign->second : text.substr(0, 1);
    text.remove_prefix(is_sign ? sign->first.size() : 1);
  }
  return plain;
}

const RuleInfo* rule_spelled(std::string_view spelling) {
  std::string word = to_lower(with_plain_signs(spelling));
  std::erase_if(word, is_blank);
  if (word.empty()) return nullptr;
  for (const RuleInfo& rule : all_rules())
    if (word == rule.name || word == trim(rule.typed) || word == rule.badge) return &rule;
  for (const auto& [variant, rule] : kRuleVariants)
    if (word == variant) return &rule_info(rule);
  return nullptr;
}

std::optional<Region> parse_rule(std::string_view text) {
  const std::string_view words = trim(take_while(text, [](char c) { return !is_digit(c) && c != '-'; }));
  if (text.empty()) {
    const RuleInfo* rule = rule_spelled(words);
    return rule != nullptr && !rule->has_target ? std::optional(Region{"", rule->rule, 0, {}}) : std::nullopt;
  }
  const std::optional<std::int64_t> target = parse_integer(trim(text));
  if (!target || *target < -limits::kTarget || *target > limits::kTarget) return std::nullopt;
  if (words.empty() || words == "=") return Region{"", Rule::sum, *target, {}};
  if (words == "<=") return Region{"", Rule::less, *target + 1, {}};
  if (words == ">=") return Region{"", Rule::greater, *target - 1, {}};
  const RuleInfo* rule = rule_spelled(words);
  return rule != nullptr && rule->has_target ? std::optional(Region{"", rule->rule, *target, {}}) : std::nullopt;
}

}  // namespace pips
