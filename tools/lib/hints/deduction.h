#pragma once

#include <vector>

#include "tools/lib/hints/knowledge.h"
#include "tools/lib/hints/ladder.h"
#include "tools/lib/hints/proof.h"

namespace pips {

// A step that could come next. It has no premises yet, only the bits that earlier steps must have cleared.
struct Deduction {
  Step step;
  BitList needs{};
};

// Adds what a person can read off the placements and pairs that are left, around the cells that changed after `since`.
// The layout holds the dominoes of the position, and `with_ghosts` also those that an assumption has led to.
void observe(const Knowledge& knowledge, std::span<const TileBlock> blocks, const Layout& layout,
             const Layout& with_ghosts, std::uint32_t since, std::vector<Deduction>& found);

// Adds what the rung's pass concludes. Like conclusions from the same premises are one step.
void survey(const Knowledge& knowledge, PassContext& context, const Rung& rung, std::uint32_t since,
            std::vector<Deduction>& found);

// About how many words it takes to say, and a little more where it takes some finding.
int reading_cost(const Knowledge& knowledge, const Layout& layout, const Step& step);

}  // namespace pips
