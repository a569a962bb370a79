#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pips/search.h"
#include "tools/lib/hints/layout.h"
#include "tools/lib/search/naming.h"

namespace pips {

// As `listed`, with a comma before the "and", which keeps clauses apart that have lists of their own.
std::string listed_clauses(const std::vector<std::string>& clauses);
// With a capital, unless it starts with a cell's name, and a period.
std::string as_sentence(std::string text);
std::size_t words_in(std::string_view text);

// "three", which cannot be taken for a value; past twelve, "13".
std::string number_in_words(std::int64_t number);
// "4, 5 or 6", or with the suffix "s" and the word "and", "4s, 5s and 6s".
std::string listed_values(ValueSet values, std::string_view last_word = "or", std::string_view suffix = "");
// The shortest way to pick some values out of those that are in question: "6", "5 or 6", "at least 4", "not 0".
std::string values_in_words(ValueSet values, ValueSet in_question);

// As a player sees it: "the 12", "the = at the top" or, where its place does not single it out, "the = (B)".
std::string region_in_words(const Board& board, RegionId id);
// The cell's region, or the cell itself if it is free or the whole region.
std::string place_in_words(const Board& board, CellId cell);
std::string listed_cells(const Board& board, std::span<const CellId> cells, std::string_view last_word = "and");
std::string listed_kinds(const Board& board, std::span<const KindId> kinds, std::string_view last_word);
// "r1c1-r1c2"
std::string pair_in_words(const Board& board, const Edge& cells);
// "6-5 on r2c3-r2c4", with the domino as the tray has it.
std::string spot_in_words(const Board& board, const Spot& spot);
// The same as something to do: "6-5 on r2c3-r2c4, with its 6 on r2c3".
std::string move_in_words(const Board& board, const Spot& spot);
// "there are 12 ways to finish"
std::string ways_in_words(const std::optional<Count>& ways);

}  // namespace pips
