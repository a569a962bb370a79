#pragma once

#include <functional>
#include <optional>
#include <span>

#include "tools/lib/hints/trail.h"

namespace pips {

// What a player sees of a cell at a glance: its value, or those in the tray that do not break its region's rule.
class Glance {
 public:
  explicit Glance(const Layout& layout);

  const Layout& layout() const { return layout_; }
  const Board& board() const { return layout_.board(); }
  ValueSet values_at(CellId cell) const { return values_[cell]; }
  // Of the tray's halves, those that the premises with one value do not claim.
  HalfCounts unclaimed(std::span<const Shows> premises) const;

 private:
  const Layout& layout_;
  HalfCounts halves_;
  std::vector<ValueSet> values_;
};

// A pass argues from all that is known of every cell, and a person from as little as will do. This gives what an
// inference about values or totals comes to when it may use only the premises and a glance at the board; or nothing,
// for an argument of another kind.
std::optional<Fact> restate(const Glance& glance, const Inference& inference, std::span<const Shows> premises);

// The same for the technique `combinations`, telling `visit` of each way to fill the inference's cells.
std::optional<Shows> fill_region(const Glance& glance, const Inference& inference, std::span<const Shows> premises,
                                 const std::function<void(std::span<const int>)>& visit = {});

const Shows* premise_about(std::span<const Shows> premises, CellId cell);
// Whether the fact is a Shows of this cell, or a Totals with it.
bool is_about(const Fact& fact, CellId cell);

}  // namespace pips
