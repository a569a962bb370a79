#include "ir/validate.h"

#include <algorithm>

#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

constexpr std::size_t kRegionNameLimit = 64;
constexpr std::string_view kAdviceOnDrafts = "; `pips generate --keep` completes a draft";

std::string region_label(const Puzzle& puzzle, std::size_t index) {
  const std::string& name = puzzle.regions[index].name;
  if (holds_open_cells(puzzle.regions[index])) return "open_cells";
  return name.empty() ? format("regions[{}]", index) : "region " + name;
}

void validate_tray(const Puzzle& puzzle) {
  if (puzzle.dominoes.size() > limits::kDominoes)
    throw InputError(format("{} dominoes are past the limit of {}", puzzle.dominoes.size(), limits::kDominoes));
  for (const auto [first, second] : puzzle.dominoes)
    if (std::min(first, second) < 0 || std::max(first, second) > limits::kPips)
      throw InputError(format("domino {}-{}: a half has from 0 to {} pips", first, second, limits::kPips));
}

void validate_regions(const Puzzle& puzzle) {
  std::vector<std::string> names;
  names.reserve(puzzle.regions.size());
  for (std::size_t index = 0; index < puzzle.regions.size(); ++index) {
    const Region& region = puzzle.regions[index];
    if (!(region.is_free() || holds_open_cells(region)) || !region.name.empty()) {
      if (!is_region_name(region.name))
        throw InputError(format("{} cannot name a region: use a letter, then up to {} letters, digits and underscores",
                                in_quotes(region.name), kRegionNameLimit - 1));
      names.push_back(to_lower(region.name));
    }
    if (region.rule > Rule::open) throw InputError(region_label(puzzle, index) + " has an unknown rule");
    if (region.cells.empty()) throw InputError(region_label(puzzle, index) + " has no cells");
    if (region.target < -limits::kTarget || region.target > limits::kTarget)
      throw InputError(format("{}: the target is past the limit of {}", region_label(puzzle, index), limits::kTarget));
  }
  std::ranges::sort(names);
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
    throw InputError(format("two regions are named {}", in_quotes(*twice)));
}

// Returns how many there are.
std::size_t validate_cells(const Puzzle& puzzle) {
  std::vector<std::pair<Cell, std::size_t>> owners;
  owners.reserve(2 * puzzle.dominoes.size());
  for (std::size_t index = 0; index < puzzle.regions.size(); ++index) {
    for (const Cell cell : puzzle.regions[index].cells) {
      if (!is_within_limits(cell))
        throw InputError(format("{}: cell [{}, {}] is past the limit of {} rows or columns",
                                region_label(puzzle, index), cell.row, cell.column, limits::kCoordinate));
      owners.emplace_back(cell, index);
    }
  }
  std::ranges::sort(owners);
  const auto twice = std::ranges::adjacent_find(owners, {}, &std::pair<Cell, std::size_t>::first);
  if (twice != owners.end()) {
    const std::string one = region_label(puzzle, twice[0].second);
    const std::string other = region_label(puzzle, twice[1].second);
    throw InputError(format("cell [{}, {}] is in {} {}", twice->first.row, twice->first.column, one,
                            one == other ? "twice" : "and in " + other));
  }
  return owners.size();
}

[[noreturn]] void refuse_tray_size(const Puzzle& puzzle, std::size_t cells) {
  throw InputError(format("the board has {}, but the tray's {} would cover {}", counted(cells, "cell"),
                          counted(puzzle.dominoes.size(), "domino", "dominoes"), 2 * puzzle.dominoes.size()));
}

}  // namespace

bool is_region_name(std::string_view name) {
  return !name.empty() && name.size() <= kRegionNameLimit && is_letter(name.front()) &&
         std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
}

bool is_within_limits(Cell cell) {
  return std::min(cell.row, cell.column) >= -limits::kCoordinate &&
         std::max(cell.row, cell.column) <= limits::kCoordinate;
}

void validate(const Puzzle& puzzle) {
  if (puzzle.dominoes.empty()) throw InputError(format("the puzzle has no dominoes{}", kAdviceOnDrafts));
  validate_tray(puzzle);
  validate_regions(puzzle);
  for (const Region& region : puzzle.regions) {
    if (holds_open_cells(region)) throw InputError(format("some cells are not yet in a region{}", kAdviceOnDrafts));
    if (region.rule == Rule::open)
      throw InputError(format("the rule of region {} is open{}", region.name, kAdviceOnDrafts));
  }
  if (const std::size_t cells = validate_cells(puzzle); cells != 2 * puzzle.dominoes.size())
    refuse_tray_size(puzzle, cells);
}

void validate_draft(const Puzzle& draft) {
  validate_tray(draft);
  validate_regions(draft);
  const std::size_t cells = validate_cells(draft);
  if (cells == 0) throw InputError("the board has no cells");
  if (cells > limits::kCells) throw InputError(format("the board is past the limit of {} cells", limits::kCells));
  if (cells % 2 != 0)
    throw InputError(format("the board has {}, and dominoes cover an even number", counted(cells, "cell")));
  if (cells < 2 * draft.dominoes.size()) refuse_tray_size(draft, cells);
}

void name_regions(Puzzle& puzzle) {
  std::vector<std::string> taken;
  for (const Region& region : puzzle.regions)
    if (!region.name.empty()) taken.push_back(to_lower(region.name));
  std::ranges::sort(taken);
  std::size_t next = 0;
  for (Region& region : puzzle.regions) {
    if (region.is_free() || !region.name.empty()) continue;
    do {
      region.name = default_region_name(next++);
    } while (std::ranges::binary_search(taken, to_lower(region.name)));
  }
}

}  // namespace pips
