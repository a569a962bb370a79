#include "frontend/spelling.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "ir/limits.h"
#include "ir/support/text.h"

namespace pips {
namespace {

constexpr std::pair<std::string_view, std::string_view> kPlainSigns[]{
    {"≠", "<>"},     {"=\u0338", "<>"}, {"≤", "<="},    {"≥", ">="},     {"＝", "="},
    {"＜", "<"},     {"＞", ">"},       {"×", "*"},     {"Σ", "sum"},    {"∑", "sum"},
    {"−", "-"},      {"–", "-"},        {"—", "--"},    {"‑", "-"},      {"…", "..."},
    {"·", "."},      {"：", ":"},       {"？", "?"},    {"\u00a0", " "}, {"\u202f", " "},
    {"\u2009", " "}, {"\u3000", " "},   {"\u200b", ""}, {"\ufe0f", ""},  {"\ufeff", ""},
};

// Words that add nothing to a rule, as in "must be all the same" and "adds up to 12".
constexpr std::string_view kFillerWords[]{"must", "be", "is", "are", "all", "the", "to", "of", "up"};
constexpr std::string_view kWordsForTotal[]{"sums", "sum", "totals", "total", "adds", "add"};

// In lower case, with no blanks or filler.
std::string gist_of(std::string_view spelling) {
  const std::string plain = to_lower(with_plain_signs(spelling));
  std::string gist;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view word = take_word(rest);
    // "not all equal" is no rule of the game.
    if (std::ranges::count(kFillerWords, word) == 0 || (word == "all" && gist == "not")) gist += word;
  }
  return gist;
}

const RuleInfo* rule_with_gist(std::string_view gist) {
  if (gist.empty()) return nullptr;
  if (const RuleInfo& open = rule_info(Rule::open); gist == open.name || gist == open.typed) return &open;
  for (const RuleInfo& rule : all_rules())
    if (gist == rule.name || gist == trim(rule.typed) || gist == rule.badge) return &rule;
  for (const RuleInfo& rule : all_rules())
    for (std::string_view aliases = rule.aliases; !aliases.empty();)
      if (gist == take_word(aliases)) return &rule;
  return std::ranges::count(kWordsForTotal, gist) > 0 ? &rule_info(Rule::sum) : nullptr;
}

// `words` are the gist of what comes before the target.
std::optional<Region> rule_with_target(std::string_view words, std::int64_t target) {
  const bool of_total = std::ranges::any_of(kWordsForTotal, [&](auto word) { return take_prefix(words, word); });
  if (words == "<=" || words == "atmost") return Region{.rule = Rule::less, .target = target + 1};
  if (words == ">=" || words == "atleast") return Region{.rule = Rule::greater, .target = target - 1};
  if (words.empty() || words == "=" || words == "==" || (of_total && words == "equals") || words == "exactly")
    return Region{.rule = Rule::sum, .target = target};
  if (words.ends_with('=') && words.size() > 1 && is_letter(words[words.size() - 2])) words.remove_suffix(1);
  const RuleInfo* rule = rule_with_gist(words);
  if (rule == nullptr || !rule->has_target || (of_total && rule->total == TotalRule::none)) return std::nullopt;
  return Region{.rule = rule->rule, .target = target};
}

}  // namespace

std::string with_plain_signs(std::string_view text) {
  std::string plain(text);
  if (std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; })) return plain;
  for (const auto& [sign, ascii] : kPlainSigns) boost::replace_all(plain, sign, ascii);
  return plain;
}

const RuleInfo* rule_spelled(std::string_view spelling) { return rule_with_gist(gist_of(spelling)); }

std::optional<Region> parse_rule(std::string_view text) {
  std::string_view words = trim(take_while(text, [](char c) { return !is_digit(c) && c != '-'; }));
  if (text.empty()) {
    const RuleInfo* rule = rule_spelled(words);
    return rule != nullptr && !rule->has_target ? std::optional(Region{.rule = rule->rule}) : std::nullopt;
  }
  const std::optional<std::int64_t> target = parse_integer(trim(text));
  if (!target || *target < -limits::kTarget || *target > limits::kTarget) return std::nullopt;
  if (words.ends_with(':')) words.remove_suffix(1);
  const std::string gist = gist_of(words);
  // "all 3" and "all equal 3" are about each value, so they must not pass for a total.
  if (to_lower(words).find("all") != std::string::npos) return std::nullopt;
  return rule_with_target(gist, *target);
}

}  // namespace pips
