#pragma once

#include "backends/search.h"
#include "backends/support/instruction_set.h"
#include "ir/cover.h"

namespace pips {

// Those that may compete in a search.
struct Engines {
  bool bitset = false;
  bool links = false;  // With the bitset too, only the one with the cheaper nodes competes.
  bool fixed_order = false;
  bool propagating = false;
  bool cdcl = false;
  bool local_search = false;
  bool elimination = false;
  bool symmetry = false;  // A long search looks for some, and starts again without it.
  bool bidirectional = false;
  InstructionSet instructions = usable_instruction_sets().front();
};

inline Engines all_engines() { return {true, true, true, true, true, true, true, true, true}; }

// Nothing if none of the engines can answer within the request's memory.
std::optional<Outcome> try_search_with(const Engines& engines, const Cover& cover, const Request& request);

// With every engine. The others throw an InputError if theirs cannot answer.
Outcome search(const Cover& cover, const Request& request);
// Where the matrix would not fit, it first takes the options that are forced from the start.
Outcome search_bitset(const Cover& cover, const Request& request);
Outcome search_frontier(const Cover& cover, const Request& request);
Outcome search_cdcl(const Cover& cover, const Request& request);

}  // namespace pips
