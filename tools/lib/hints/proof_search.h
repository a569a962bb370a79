#pragma once

#include <optional>
#include <span>

#include "tools/lib/hints/completions.h"
#include "tools/lib/hints/proof.h"

namespace pips {

enum class Aim : std::uint8_t {
  domino,          // A Lies that can be laid.
  cover,           // A CoveredBy of one kind.
  cover_or_value,  // That, or a Shows that leaves one value.
  contradiction,   // The position cannot be finished. Dominoes that it forces are laid on the way, as in a case.
};

struct ProofRequest {
  Aim aim;
  int most_words;
  std::span<const Fact> known{};       // They cost nothing.
  Completions* completions = nullptr;  // To tell which cases may be refuted. Without them, any may be.
  std::span<const OptionId> secret{};  // Placements that a proof had better not lay.
};

// The proof that costs the least to read of those that a bounded search finds. The candidates hold a position and what
// is visible in it, and are left as they were. Throws Stopped.
std::optional<Proof> find_proof(Candidates& candidates, const ProofRequest& request);

}  // namespace pips
