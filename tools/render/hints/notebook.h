#pragma once

#include <string>
#include <vector>

#include "tools/lib/hints/restate.h"

namespace pips {

// What the reader of an explanation knows so far: a glance at the board, and the facts that were stated.
class Notebook {
 public:
  Notebook(const Glance& glance, const OptionSet& given);

  void note(const Fact& fact);

  const Glance& glance() const { return *glance_; }
  ValueSet values_at(CellId cell) const { return values_[cell]; }
  bool are_apart(const Edge& cells) const;
  // The open neighbors that could share a domino with the cell, whatever their values.
  std::vector<CellId> partners_of(CellId cell) const;
  bool knows(const Paired& pair) const;
  bool knows(const Covers& covers) const;  // Or that the same last copy covers another cell.
  // Where a case has laid a domino on the cell.
  std::optional<Spot> spot_on(CellId cell) const;
  // The placements on the cell that no fact rules out.
  std::vector<Placement> fitting(CellId cell) const;

  // "r2c3 is at most 4"
  std::string recall(CellId cell) const;
  // "r2c3 and r2c4 total at least 9"
  std::string recall(const Totals& totals) const;
  // What keeps most dominoes off the cell when it pairs with one of these partners, as a sentence or two without
  // their capitals and stops: "r4c1 must be 6 for region D", "next to it, r3c1 is 5 and 6-5 must cover r1c1".
  std::vector<std::string> demands_at(CellId cell, const std::vector<CellId>& partners) const;

 private:
  std::vector<std::string> demands_on(const std::vector<CellId>& cells) const;
  std::string rule_demand_on(CellId cell) const;
  std::string objection_to(const Placement& placement) const;
  bool is_used_up(KindId kind) const;
  std::string demand_on_pair(CellId cell) const;

  const Glance* glance_;
  const OptionSet* given_;
  std::vector<Fact> facts_;
  std::vector<ValueSet> values_;
};

inline Edge edge_between(CellId one, CellId other) { return {std::min(one, other), std::max(one, other)}; }

}  // namespace pips
