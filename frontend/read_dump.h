#pragma once

#include <string_view>

#include "ir/dump.h"

namespace pips {

// Parses a dump and, if it has a board, makes sure that the cover still says what the board does: passes argue from
// the board, and would otherwise remove solutions of an edited cover. Options may be missing and items added.
// Throws an InputError with the line and the cause.
ParsedCover read_dump(std::string_view text);

}  // namespace pips
