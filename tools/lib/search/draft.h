#pragma once

#include "pips/draft.h"

namespace pips {

// With an entry of `placed` for each domino. Throws an InputError unless the draft is valid.
Draft validated(Draft draft);

// Nothing but a board.
Draft blank_draft(std::vector<Cell> cells);

// Of what was read in a format_for_drafts. Throws an InputError unless there is just one.
Draft only_draft_in(const Contents& contents);

}  // namespace pips
