#pragma once

#include <span>
#include <vector>

#include "tools/lib/hints/layout.h"

namespace pips {

// Shows with no search that a solution's domino is not forced: it can turn round, or change places with another.
class Swaps {
 public:
  // The layout's dominoes stay where they are.
  Swaps(const Layout& layout, std::span<const OptionId> solution);

  const std::vector<Placement>& movable() const { return movable_; }
  bool can_move(const Placement& placement);  // Throws Stopped.

 private:
  bool holds_with(const Placement& one, std::array<int, 2> on_one, const Placement& other, std::array<int, 2> on_other);
  void show(const Edge& cells, std::array<int, 2> values);
  bool holds_at(CellId cell);

  const Layout& layout_;
  std::vector<Placement> movable_;
  std::vector<int> grid_;
  std::vector<int> shown_;
};

}  // namespace pips
