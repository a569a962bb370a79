#pragma once

#include <string>
#include <vector>

#include "tools/lib/hints/technique.h"
#include "tools/lib/hints/worksheet.h"

namespace pips {

// A fact and how it was come by.
struct Inference {
  enum class Role : std::uint8_t {
    deduced,
    known,    // From an earlier step, so it needs no argument.
    assumed,  // Opens a case.
    refuted,  // Follows a case: the opposite of its assumption.
    noticed,  // Read off the placements that are left, where another argument needs it in so many words.
  };

  Technique technique;
  Fact fact;
  std::vector<CellId> cells{};  // Those that the argument is about.
  Role role = Role::deduced;
  bool by_halves = false;  // A bound on a total comes from the tray's halves, not from what each cell can show.
  std::string reason{};    // A pass's own words, for arguments that have no others.
  int scope = 0;           // Which case it belongs to, from 1.
  OptionSet before{};      // The live options that it was drawn from.
};

// Everything that was inferred, in order. Each option that is no longer live is ruled out by one of its facts.
class Trail {
 public:
  // A technique at one place, to do without in the hope of a shorter way round.
  struct Detour {
    Technique technique;
    std::vector<CellId> cells;  // Those of its inferences.

    bool operator==(const Detour&) const = default;
  };

  explicit Trail(std::vector<Detour> detours = {}) : detours_(std::move(detours)) {}
  const std::vector<Inference>& inferences() const { return inferences_; }

  bool avoids(Technique technique, const std::vector<CellId>& cells) const;

  // Call before the sheet learns the fact.
  void add(const Worksheet& sheet, Inference inference);
  void open_case() { scope_ = ++cases_; }
  void close_case() { scope_ = 0; }

  // Has the sheet, as it was before a pass ran, learn the facts behind that pass's removals, until a cell has no
  // placement left. Hundreds of removals come down to a few facts, such as "this cell is at least 4". Returns
  // whether it learned any.
  bool add_removals(Worksheet& sheet, Technique technique, std::span<const Removal> removals);

 private:
  void add_last_pair(Worksheet& sheet, const Inference& inference);

  std::vector<Detour> detours_;
  std::vector<Inference> inferences_;
  int scope_ = 0;
  int cases_ = 0;
};

// Whether it is about filling an equals region from the halves that are left.
bool asks_for_equal_halves(const Board& board, const Inference& inference);
// The totals that an argument about a region's total, or about all the pips, allows on its cells.
TotalBounds total_bounds_of(const Board& board, const Inference& inference);

}  // namespace pips
