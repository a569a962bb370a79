#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/render/hints/notebook.h"

// Parts of sentences that set the scene for a conclusion, from what the reader knows so far.
namespace pips {

// "r1c1 can only pair with r1c2. r1c1 must be 6 for region D, so ", for a conclusion about what fits there.
std::string situation_at(const Notebook& notebook, CellId cell);
// "on r1c1 and r1c2", "there" if the situation has just named both, or "on r1c1" while its partner is in doubt.
std::string footing_of(const Notebook& notebook, CellId cell);
// The cell, and then those that could share a domino with it.
std::vector<CellId> with_partners(const Notebook& notebook, CellId cell);
// "r1c1 and r1c2 are 6, and r1c3 is at least 4"
std::string known_values_of(const Notebook& notebook, const std::vector<CellId>& cells);
// "only r1c1 and r3c2 can take a 6, so ", for the domino's more awkward half if it has few cells.
std::string homes_of(const Notebook& notebook, KindId kind);
// Points to a domino by a value that it shares with as few others as possible, but with some.
std::string unnamed_domino(const Notebook& notebook, KindId kind);
// "r2c3 is 4". The secret domino is not named.
std::string assumption_in_words(const Notebook& notebook, const Fact& fact, std::optional<KindId> secret);

}  // namespace pips
