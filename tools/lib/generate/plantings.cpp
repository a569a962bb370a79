#include "tools/lib/generate/plantings.h"

#include <algorithm>

#include "frontend/lower.h"
#include "tools/lib/search/ask.h"

namespace pips {
namespace {

// The draft with its open parts free, and every domino that may be laid in its tray. Passes count on the whole tray
// being used, so they run only if it is.
Module lower_with_every_kind(const Givens& givens) {
  Puzzle puzzle = givens.draft().puzzle;
  for (Region& region : puzzle.regions)
    if (region.rule == Rule::open) region = {.cells = std::move(region.cells)};
  for (const Domino kind : givens.kinds())
    if (givens.copies(kind) == 0) puzzle.dominoes.push_back(kind);
  Module module = lower(std::move(puzzle));
  return givens.open_dominoes() == 0 ? prepared(std::move(module)) : std::move(module);
}

bool agrees_with_placed(const Placement& placement, const Givens& givens) {
  return std::ranges::all_of(std::array{0, 1}, [&](int side) {
    const CellId cell = placement.cells[side];
    return !givens.is_placed(cell) || (givens.placed().partners[cell] == placement.cells[1 - side] &&
                                       givens.placed().values[cell] == placement.values[side]);
  });
}

// Options keep their ids. A domino from outside the tray is optional, and a border is an item whose color is the one
// domino that may lie across it.
Cover cover_of_plantings(const Module& module, const Givens& givens) {
  const Board& board = *module.board;
  Cover cover;
  for (const ItemId id : module.cover.item_ids()) {
    Item item = module.cover.item(id);
    if (const ItemRole& role = module.roles[id]; role.type == ItemRole::Type::domino) {
      const auto [first, second] = board.kinds()[role.subject].values;
      if (givens.copies({first, second}) == 0) item.low = 0;
    }
    cover.add_item(item);
  }
  const bool asymmetric = givens.symmetry() != Symmetry::allowed;
  const std::size_t first_border = cover.item_count();
  for (int border = 0; asymmetric && border < givens.border_count(); ++border) cover.add_secondary();
  std::vector<std::vector<Entry>> squares(board.edges().size());  // For each edge.
  for (const EdgeId edge : board.edge_ids()) {
    for (const EdgeId facing : givens.facing(edge)) {
      if (facing < edge) continue;
      const Entry square = Entry::weighted(cover.add_secondary());
      for (const EdgeId side : {edge, facing}) squares[side].push_back(square);
    }
  }

  for (const OptionId option : module.cover.options()) {
    poll_stop(option);
    const Placement placement = board.placement(option);
    const auto [border, inside, reversed] = givens.crossing(board.edge_of(option));
    const int first = placement.values[reversed ? 1 : 0];
    const int second = placement.values[reversed ? 0 : 1];
    if (!agrees_with_placed(placement, givens) || (asymmetric && inside && first != second)) continue;
    std::vector<Entry> entries(module.cover.entries(option).begin(), module.cover.entries(option).end());
    if (asymmetric)
      entries.push_back(Entry::colored(ItemId(first_border + border), 1 + first * (board.top() + 1) + second));
    std::ranges::copy(squares[board.edge_of(option)], std::back_inserter(entries));
    cover.skip_options(option - cover.option_id_count());
    cover.add_option(entries);
  }
  return cover;
}

class ConflictFinder {
 public:
  ConflictFinder(const Givens& givens, const Budget& budget)
      : givens_(givens), budget_(budget), draft_(givens.draft()), symmetry_(givens.symmetry()) {}

  Conflict run() {
    try {
      if (symmetry_ != Symmetry::allowed && !allows_any(draft_, Symmetry::allowed)) symmetry_ = Symmetry::allowed;
      for (std::size_t index = draft_.placed.size(); index-- > 0;)
        if (try_opening([&](Draft& draft) {
              draft.puzzle.dominoes.erase(draft.puzzle.dominoes.begin() + static_cast<std::ptrdiff_t>(index));
              draft.placed.erase(draft.placed.begin() + static_cast<std::ptrdiff_t>(index));
            }))
          dropped_.push_back(index);
      for (std::size_t index = 0; index < draft_.placed.size(); ++index)
        try_opening([&](Draft& draft) { draft.placed[index].reset(); });
      for (std::size_t index = 0; index < draft_.puzzle.regions.size(); ++index)
        try_opening([&](Draft& draft) {
          Region& region = draft.puzzle.regions[index];
          region = {.rule = Rule::open, .cells = std::move(region.cells)};
        });
    } catch (const Stopped&) {
      return what_is_left();
    }
    return what_is_left();
  }

 private:
  bool allows_any(const Draft& draft, Symmetry symmetry) const {
    return first_planting(Givens(draft, givens_.top(), symmetry), budget_).has_value();
  }

  // A domino that is taken from the tray can be laid again only if the set has it, and if it was not a second copy.
  // Else the draft is no more open for that, and a conflict of the one would not be a conflict of the other.
  bool is_more_open(const Draft& draft) const {
    const std::vector<Domino>& tray = draft_.puzzle.dominoes;
    if (draft.puzzle.dominoes.size() == tray.size())
      return draft.puzzle != draft_.puzzle || draft.placed != draft_.placed;
    const Domino taken = *std::ranges::mismatch(tray, draft.puzzle.dominoes).in1;
    return givens_.copies(taken) == 1 && std::max(taken.first, taken.second) <= givens_.top();
  }

  template <class Open>
  bool try_opening(const Open& open) {
    Draft draft = draft_;
    open(draft);
    if (!is_more_open(draft) || allows_any(draft, symmetry_)) return false;
    draft_ = std::move(draft);
    return true;
  }

  Conflict what_is_left() const {
    Conflict conflict{.cause =
                          symmetry_ == Symmetry::allowed ? Conflict::Cause::no_solution : Conflict::Cause::symmetry};
    if (2 * draft_.puzzle.dominoes.size() < givens_.board().cell_count()) conflict.top = givens_.top();
    for (const RegionId id : givens_.board().region_ids()) {
      const Region& region = draft_.puzzle.regions[id];
      if (holds_open_cells(region)) continue;
      conflict.regions.push_back(id);
      std::ranges::copy(region.cells, std::back_inserter(conflict.cells));
    }
    for (std::size_t index = 0, kept = 0; index < givens_.draft().placed.size(); ++index) {
      if (std::ranges::count(dropped_, index) > 0) continue;
      const std::optional<CellPair>& cells = draft_.placed[kept++];
      (cells ? conflict.placed : conflict.dominoes).push_back(index);
      if (cells) std::ranges::copy(*cells, std::back_inserter(conflict.cells));
    }
    std::ranges::sort(conflict.cells);
    conflict.cells.erase(std::unique(conflict.cells.begin(), conflict.cells.end()), conflict.cells.end());
    return conflict;
  }

  const Givens& givens_;
  const Budget& budget_;
  Draft draft_;
  Symmetry symmetry_;
  std::vector<std::size_t> dropped_;  // From the tray.
};

}  // namespace

std::optional<Planted> first_planting(const Givens& givens, const Budget& budget) {
  const Module module = lower_with_every_kind(givens);
  const std::optional<Options> options = first_solution(cover_of_plantings(module, givens), budget);
  return options ? std::optional(planted_from(*module.board, *options)) : std::nullopt;
}

std::vector<Planted> list_plantings(const Givens& givens, std::size_t limit, const Budget& budget) {
  const Module module = lower_with_every_kind(givens);
  std::vector<Options> solutions = list_solutions(cover_of_plantings(module, givens), budget, limit);
  std::ranges::sort(solutions);
  std::vector<Planted> plantings;
  plantings.reserve(solutions.size());
  for (const Options& options : solutions) plantings.push_back(planted_from(*module.board, options));
  return plantings;
}

Conflict find_conflict(const Givens& givens, const Budget& budget) { return ConflictFinder(givens, budget).run(); }

}  // namespace pips
