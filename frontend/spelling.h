#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ir/puzzle.h"

// The ways in which people spell signs and rules.
namespace pips {

// The text with the signs that the game, phones and word processors produce replaced by their ASCII forms.
std::string with_plain_signs(std::string_view text);

// By its name, its sign or a usual variant, in any letter case.
const RuleInfo* rule_spelled(std::string_view spelling);

// A rule as a .pips file has it, such as `<5` or `product 12`, as a region with no name or cells.
std::optional<Region> parse_rule(std::string_view text);

}  // namespace pips
