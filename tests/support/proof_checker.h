#pragma once

#include <optional>
#include <span>
#include <string>

#include "tools/lib/hints/proof.h"

// Reads a proof as a careful player would. It takes only the proof's types from the product: no pass, and nothing of
// the search for proofs.
namespace pips::testing {

bool rules_out(const Board& board, const Fact& fact, const Placement& other);

// The first step that does not follow, by its own kind of argument, from the premises that it states and what is on
// the board; or that states a premise which nobody has shown.
std::optional<std::string> fault_in_proof(const Board& board, std::span<const Placement> laid,
                                          std::span<const Fact> known, const Proof& proof);

}  // namespace pips::testing
