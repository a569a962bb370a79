#pragma once

#include "ir/module.h"

namespace pips {

// Removes the options that overlap a placed domino, and records the position in the module.
void keep_placed(Module& module, const Position& placed);

// Throws an InputError unless a puzzle's dump has just the solutions of the position that it records. It may have
// fewer if options were deleted or items added by hand, or by a release whose dumps did not record placed dominoes.
void refuse_edited_dump(const Module& dump);

}  // namespace pips
