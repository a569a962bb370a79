#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/lib/hints/layout.h"

namespace pips {

// The board as the reader of a proof has it so far: the dominoes, real or supposed, and each cell's values.
class PencilMarks {
 public:
  PencilMarks(const Layout& layout, std::span<const Fact> known);
  void note(const Fact& fact);

  const Board& board() const { return layout_.board(); }
  const Layout& layout() const { return layout_; }
  const std::vector<Placement>& ghosts() const { return ghosts_; }
  ValueSet in_tray() const { return in_tray_; }  // Before any ghost.
  ValueSet visible_at(CellId cell) const;
  ValueSet values_at(CellId cell) const {
    return layout_.is_open(cell) ? noted_[cell] & visible_at(cell) : visible_at(cell);
  }
  bool are_paired(CellId cell, CellId other) const { return partners_[cell] == other; }
  // The open cells that can still show the value.
  std::vector<CellId> homes_of(int value) const;

  // "r1c1 and r1c2 are 6", "the = is at least 4": a clause for the cells of each set of values. It picks them out of
  // those that the cell has now or, if they are noted already, out of those that are visible.
  std::vector<std::string> clauses_about(std::span<const Fact> facts, bool noted, std::string_view it = {}) const;

 private:
  std::string subject_of(std::vector<CellId> cells, bool& plural) const;

  Layout layout_;
  ValueSet in_tray_;
  std::vector<ValueSet> noted_;
  std::vector<CellId> partners_;  // The cell itself if it has none.
  std::vector<Placement> ghosts_;
};

}  // namespace pips
