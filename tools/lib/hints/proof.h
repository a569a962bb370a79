#pragma once

#include <vector>

#include "passes/reason.h"
#include "tools/lib/hints/technique.h"

namespace pips {

// One argument. Its facts follow from its premises and from what a player sees: the tray, the dominoes on the board,
// and each region's RegionNeeds. In a case, the dominoes that it has laid count as on the board.
struct Step {
  enum class Type : std::uint8_t {
    pass,        // `arguments` has one for each fact.
    fit,         // From the dominoes that fit on `cell`.
    no_fit,      // None fits on two cells.
    no_value,    // Every value of `cell` has been struck out.
    lone_cell,   // `cell` has one partner left, or none.
    only_place,  // From the places where `kind` fits.
    assumed,     // Opens a case, which ends in Impossible.
    refuted,     // Follows a case: the opposite of its assumption.
    searched,    // The engine has tried every other way. It is no argument.
  };

  Type type;
  Technique technique;
  std::vector<Fact> facts{};
  std::vector<Argument> arguments{};
  std::vector<Fact> premises{};  // Each a fact of an earlier step, or known beforehand.
  CellId cell{0};
  KindId kind{0};
  bool in_case = false;
  std::vector<Placement> fitting{};  // For `fit`: what the premises leave.
};

// The last step's first fact is what it proves. Cases do not nest.
using Proof = std::vector<Step>;

Technique hardest_in(const Proof& proof);

}  // namespace pips
