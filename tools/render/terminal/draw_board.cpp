#include "tools/render/terminal/draw_board.h"

#include <algorithm>
#include <array>

#include "tools/lib/search/naming.h"
#include "tools/render/terminal/board_grid.h"

namespace pips {
namespace {

// Of the terminal's 256 colors: pink, blue, orange, green, violet, yellow and teal.
constexpr std::array<std::uint8_t, 7> kRegionTints{218, 153, 223, 151, 183, 229, 116};
constexpr std::uint8_t kFreeTint = 253;

// The board's cells in reading order, each in the group of its region, with a tint that its neighbors do not have.
class TintedBoard {
 public:
  explicit TintedBoard(const Puzzle& puzzle) {
    for (std::size_t index = 0; index < puzzle.regions.size(); ++index)
      for (const Cell cell : puzzle.regions[index].cells) cells.push_back({cell, static_cast<int>(index), "", {}});
    std::ranges::sort(cells, {}, &GridCell::cell);
    std::size_t next = 0;
    for (const Region& region : puzzle.regions) {
      for (std::size_t tries = 1; tries < kRegionTints.size() && touches(region, kRegionTints[next]); ++tries)
        next = (next + 1) % kRegionTints.size();
      for (const Cell cell : region.cells) find(cell)->ink.tint = region.is_free() ? kFreeTint : kRegionTints[next];
      if (!region.is_free()) next = (next + 1) % kRegionTints.size();
    }
  }

  GridCell* find(Cell cell) {
    const auto found = std::ranges::lower_bound(cells, cell, {}, &GridCell::cell);
    return found != cells.end() && found->cell == cell ? &*found : nullptr;
  }

  std::string draw(const std::vector<Cell>& marked, TextStyle style) {
    for (GridCell& shown : cells) {
      if (std::ranges::count(marked, shown.cell) == 0) continue;
      shown.text = format("[{}]", shown.text);
      shown.ink = {shown.ink.tint, true, false};
    }
    std::size_t width = 5;  // Odd, so that one character can stand in the middle.
    for (const GridCell& shown : cells) width = std::max(width, display_width(shown.text) | 1);
    return draw_grid(cells, width, style);
  }

  std::vector<GridCell> cells;

 private:
  bool touches(const Region& region, std::uint8_t tint) {
    for (const auto [row, column] : region.cells)
      for (const Cell near : {Cell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
        if (const GridCell* other = find(near); other != nullptr && other->ink.tint == tint) return true;
    return false;
  }
};

std::string_view bare_cell_sign(TextStyle style) { return style.ascii ? "." : "·"; }

std::string rule_sign(const Region& region, TextStyle style) {
  std::string badge = badge_of(region);
  if (!style.ascii || display_width(badge) == badge.size()) return badge;
  const RuleInfo& rule = region.info();
  return rule.has_target ? format("{}{}", rule.typed, region.target) : std::string(rule.typed);
}

}  // namespace

// A region's first cell shows its rule, and the others only its name.
std::string draw_regions(const Puzzle& puzzle, const std::vector<Cell>& marked, TextStyle style) {
  TintedBoard board(puzzle);
  std::vector<bool> introduced(puzzle.regions.size());
  for (GridCell& shown : board.cells) {
    const Region& region = puzzle.regions[shown.group];
    shown.ink.bold = !region.is_free() && !introduced[shown.group];
    shown.ink.faint = !shown.ink.bold;
    shown.text = region.is_free() ? bare_cell_sign(style) : region.name;
    if (shown.ink.bold) shown.text += ' ' + rule_sign(region, style);
    introduced[shown.group] = true;
  }
  return board.draw(marked, style);
}

std::string draw_dominoes(const Puzzle& puzzle, const Overlay& overlay, TextStyle style) {
  TintedBoard board(puzzle);
  for (GridCell& shown : board.cells)
    shown = {shown.cell, kNoGroup, std::string(bare_cell_sign(style)), {shown.ink.tint, false, true}};
  for (std::size_t index = 0; index < overlay.placed.size(); ++index) {
    for (const int side : {0, 1}) {
      GridCell* shown = overlay.placed[index] ? board.find((*overlay.placed[index])[side]) : nullptr;
      const int value = side == 0 ? puzzle.dominoes[index].first : puzzle.dominoes[index].second;
      if (shown != nullptr)
        *shown = {shown->cell, static_cast<int>(index), std::to_string(value), {shown->ink.tint, true}};
    }
  }
  return board.draw(overlay.marked, style);
}

std::string draw_board(const Puzzle& puzzle, const Overlay& overlay, TextStyle style) {
  std::string regions = draw_regions(puzzle, overlay.marked, style);
  if (placed_count(overlay.placed) == 0) return regions;
  return side_by_side(regions, draw_dominoes(puzzle, overlay, style), style);
}

std::string draw_tray(const Puzzle& puzzle, const Position& placed, TextStyle style) {
  std::string text;
  for (std::size_t index = 0; index < puzzle.dominoes.size(); ++index)
    if (index >= placed.size() || !placed[index]) text += name_of(puzzle.dominoes[index]) + ' ';
  return text.empty() ? text : folded("Tray: ", text, style.width);
}

}  // namespace pips
