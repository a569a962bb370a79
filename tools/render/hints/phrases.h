#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ir/support/count.h"
#include "ir/support/text.h"
#include "tools/lib/hints/layout.h"

namespace pips {

// As `listed`, with a comma before the "and", which keeps clauses apart that have lists of their own.
std::string listed_clauses(const std::vector<std::string>& clauses);
// A cell's name is left as it is.
std::string capitalized(std::string text);
std::string as_sentence(std::string text);

// "4, 5 or 6", or with the suffix "s" and the word "and", "4s, 5s and 6s".
std::string listed_values(ValueSet values, std::string_view last_word = "or", std::string_view suffix = "");
// The shortest way to pick some values out of those that are in question: "6", "5 or 6", "at least 4", "not 0".
std::string values_in_words(ValueSet values, ValueSet in_question);

// Cells by name, and by region where all of a larger region's open cells are among them.
std::string cells_in_words(const Layout& layout, std::vector<CellId> cells);
// "r1c1 and r1c2"
std::string pair_in_words(const Board& board, const Edge& cells);
// "region A", or a free cell's name.
std::string place_in_words(const Board& board, CellId cell);
// "6-5 on r2c3-r2c4", with the domino as the tray has it.
std::string spot_in_words(const Board& board, const Spot& spot);
// The same as something to do: "6-5 on r2c3-r2c4, with its 6 on r2c3".
std::string move_in_words(const Board& board, const Spot& spot);
// "r1c1 and r1c2 are 6", "r1c3 is at least 4": a clause for each set of values.
std::vector<std::string> known_in_words(const Layout& layout, std::span<const Shows> known);
// "there are 12 ways to finish"
std::string ways_in_words(const std::optional<Count>& ways);
// What a sum, less or greater region asks of its open cells: "region A still needs 6".
std::string need_in_words(const Layout& layout, RegionId id);

}  // namespace pips
