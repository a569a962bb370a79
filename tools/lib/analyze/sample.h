#pragma once

#include "tools/lib/search/ask.h"

namespace pips {

// Draws `draws` solutions independently, each solution as likely as any other, and hands them to the sink until it
// says stop. Returns the number of solutions that there are. Throws Stopped, and an InputError for a bare cover whose
// diagram outgrows the memory.
Count sample_solutions(const Module& module, std::uint64_t draws, std::uint64_t seed, const Budget& budget,
                       const Sink& sink);

}  // namespace pips
