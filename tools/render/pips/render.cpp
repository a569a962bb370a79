#include "pips/render.h"

#include "tools/lib/analyze/tilings.h"
#include "tools/lib/search/naming.h"
#include "tools/render/draw/board_svg.h"
#include "tools/render/terminal/draw_board.h"

namespace pips {
namespace {

// Each region by its name or, with `demands`, as in "have region A total 5". Free cells go together.
std::vector<std::string> regions_in_words(const std::vector<RegionId>& regions, const Puzzle& puzzle, bool demands) {
  std::vector<std::string> parts;
  std::vector<std::string> free_cells;
  for (const RegionId id : regions) {
    const Region& region = puzzle.regions.at(id);
    if (!region.is_free()) {
      parts.push_back(format("region {}{}", region.name, demands ? ' ' + demand_of(region) : ""));
      continue;
    }
    for (const Cell cell : region.cells) free_cells.push_back(CellNames(puzzle).name(cell));
  }
  if (!free_cells.empty()) parts.push_back(demands ? listed(free_cells) + " be free" : "the free cells");
  return parts;
}

std::vector<std::string> parts_in_conflict(const Conflict& conflict, const Draft& draft) {
  const Puzzle& puzzle = draft.puzzle;
  const CellNames names(puzzle);
  std::vector<std::string> parts = regions_in_words(conflict.regions, puzzle, true);
  for (const std::size_t index : conflict.placed) {
    const CellPair cells = draft.placed.at(index).value();
    parts.push_back(
        format("the {} lie on {}-{}", name_of(puzzle.dominoes.at(index)), names.name(cells[0]), names.name(cells[1])));
  }
  const auto dominoes =
      names_of(conflict.dominoes, [&](std::size_t index) { return name_of(puzzle.dominoes.at(index)); });
  if (!dominoes.empty()) parts.push_back("the tray hold " + listed(dominoes));
  return parts;
}

}  // namespace

std::string draw_text(const Puzzle& puzzle, const Position& position, TextStyle style) {
  const Position placed = make_instance(puzzle, position).placed;
  return draw_board(puzzle, {placed}, style) + draw_tray(puzzle, placed, style);
}

std::string draw_svg(const Puzzle& puzzle, const Position& position, std::string_view title) {
  const Position placed = make_instance(puzzle, position).placed;
  return draw_board_file(puzzle, {.position = placed, .tray = placed_count(placed) < placed.size()}, title);
}

std::string describe(const BrokenRule& broken, const Puzzle& puzzle) {
  return breach_of(puzzle.regions.at(broken.region), broken.values);
}

std::string describe(const Obstacle& obstacle, const Puzzle& puzzle) {
  if (obstacle.violator) return "the board cannot be tiled: " + describe(*obstacle.violator, CellNames(puzzle));
  return "no way of laying these dominoes lets " + listed(regions_in_words(obstacle.conflict, puzzle, true));
}

std::string describe(const Change& change, const Puzzle& puzzle) {
  if (change.domino)
    return format("replace the {} with {}", name_of(puzzle.dominoes.at(*change.domino)),
                  name_of(change.puzzle.dominoes.at(*change.domino)));
  const Region& old = puzzle.regions.at(change.from.value());
  const std::string demand = demand_of(change.region);
  if (old.is_free())
    return format("have the free cell {} {}", CellNames(puzzle).name(change.region.cells.at(0)), demand);
  return format("have region {} {} rather than {}", old.name, demand, demand_of(old));
}

std::string describe(const Conflict& conflict, const Draft& draft) {
  if (conflict.violator) return describe(Obstacle{conflict.violator, {}, {}}, draft.puzzle);
  const std::string set = conflict.top ? format(" from a double-{} set", *conflict.top) : "";
  if (conflict.cause == Conflict::Cause::ambiguity) {
    const std::vector<std::string> where = regions_in_words(conflict.regions, draft.puzzle, false);
    return format("no completion{} is unique{}", conflict.top ? " with dominoes" + set : "",
                  where.empty() ? "" : ": even the best has solutions that differ in " + listed(where));
  }
  const std::string parts = listed(parts_in_conflict(conflict, draft));
  if (conflict.cause == Conflict::Cause::no_solution) return format("no way of laying dominoes{} lets {}", set, parts);
  return format(
      "no completion is unique: every way of laying dominoes{} that lets {} has some that can be flipped or "
      "moved with no half leaving its region",
      set, parts);
}

}  // namespace pips
