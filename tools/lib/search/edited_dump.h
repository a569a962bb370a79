#pragma once

#include "frontend/read_dump.h"

namespace pips {

// Removes the options that overlap a placed domino, and records the position in the module.
void keep_placed(Module& module, const Position& placed);

// As read_dump. Items that are just what the default passes add are marked as implied, which a dump cannot say itself.
ParsedCover read_dump_with_implied(std::string_view text);

// Throws an InputError unless a puzzle's dump has just the solutions of the position that it records. It may have
// fewer if options were deleted or items added by hand, or by a release whose dumps did not record placed dominoes.
void refuse_edited_dump(const Module& dump);

}  // namespace pips
