#pragma once

#include <span>
#include <vector>

#include "tools/lib/hints/layout.h"
#include "tools/lib/hints/proof.h"
#include "tools/render/hints/hint.h"
#include "tools/render/hints/sentence.h"

namespace pips {

// A sentence of a proof, and what it would give away.
struct Remark {
  Sentence sentence;
  Technique technique{};
  std::optional<CellId> focus{};
  std::vector<CellId> settles{};  // Cells that it leaves one value.
  // The same without the domino that it places or the one value that it settles, if it does nothing else.
  std::string veiled{};
};

// Whether the cells are one, or lie in one equals region.
inline bool share_a_value(const Board& board, CellId one, CellId other) {
  const RegionId region = board.region_of(one);
  return one == other || (region == board.region_of(other) && board.region(region).all_equal());
}

// The reader sees the layout, and has been told the known facts.
std::vector<Remark> narrate(const Module& module, const Layout& layout, std::span<const Fact> known,
                            const Proof& proof);

// Deals a lesson's remarks out over the four steps of a hint, and sets its value.
void add_steps(Hint& hint, const Lesson& lesson, const std::vector<Remark>& remarks, const Layout& layout);

}  // namespace pips
