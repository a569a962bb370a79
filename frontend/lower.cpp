#include "frontend/lower.h"

#include "frontend/lower_rules.h"
#include "ir/limits.h"
#include "ir/module_builder.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

// Large trays of large values in sequential regions can make far more entries than memory holds.
void refuse_past_entry_limit(const Board& board, const HalfEntries& halves) {
  constexpr std::size_t kMostEntriesOfOption = 3 + 2 * (limits::kPips + 2);
  if (board.option_count() * kMostEntriesOfOption <= limits::kEntries) return;
  std::size_t entries = 3 * board.option_count();
  for (const CellId cell : board.cell_ids())
    for (const Tile& tile : board.tiles())
      entries += board.links(cell).size() * halves.in(board.region_of(cell)).of(tile.values[0]).size();
  if (entries > limits::kEntries)
    throw InputError(
        format("the puzzle's cover would have {} entries, past the limit of {}", entries, limits::kEntries));
}

// Most halves carry one entry or none, and a call to memmove would cost more than the rest of the option.
Entry* append_half(std::span<const Entry> half, Entry* out) {
  if (half.size() > 1) [[unlikely]]
    return std::ranges::copy(half, out).out;
  if (!half.empty()) *out++ = half.front();
  return out;
}

// An option names its kind of domino, its two cells, and then what each half adds.
void add_placements(Module& module, ModuleBuilder& builder, const HalfEntries& halves, Edge edge) {
  const Board& board = *module.board;
  const HalfEntries::Halves first = halves.in(board.region_of(edge[0]));
  const HalfEntries::Halves second = halves.in(board.region_of(edge[1]));
  const auto add_all = [&](const auto& add_second_half) {
    const Tile* const tiles = board.tiles().data();
    const std::size_t first_kind = board.cell_count();
    const std::array cells{Entry::weighted(ItemId(edge[0])), Entry::weighted(ItemId(edge[1]))};
    module.cover.add_options(
        board.tiles().size(), 3 + first.longest + second.longest, [=](std::size_t index, Entry* out) {
          const Tile tile = tiles[index];
          out[0] = Entry::weighted(ItemId(first_kind + tile.kind));
          out[1] = cells[0];
          out[2] = cells[1];
          return add_second_half(second.of(tile.values[1]), out + 3, append_half(first.of(tile.values[0]), out + 3));
        });
  };

  const bool share_items =
      board.region_of(edge[0]) == board.region_of(edge[1]) || (first.some_impossible && second.some_impossible);
  if (!share_items)
    return add_all([](std::span<const Entry> half, Entry*, Entry* end) { return append_half(half, end); });
  add_all([&](std::span<const Entry> half, Entry* begin, Entry* end) {
    for (const Entry entry : half) end = builder.merge(begin, end, entry);
    return end;
  });
}

}  // namespace

Module lower(std::shared_ptr<const Puzzle> puzzle) {
  Module module;
  const Board& board = module.board.emplace(std::move(puzzle));
  module.roles.reserve(4 * board.cell_count());
  module.cover.reserve(4 * board.cell_count(), board.option_count(), 8 * board.option_count());

  ModuleBuilder builder(module);
  for (const CellId cell : board.cell_ids()) builder.add_primary({ItemRole::Type::cell, static_cast<int>(cell)}, 1, 1);
  for (const KindId kind : board.kind_ids()) {
    const int copies = board.kinds()[kind].copies;
    builder.add_primary({ItemRole::Type::domino, static_cast<int>(kind)}, copies, copies);
  }
  const HalfEntries halves(board, builder);
  refuse_past_entry_limit(board, halves);

  const bool is_large = board.option_count() > 100'000;
  for (const Edge& edge : board.edges()) {
    if (is_large) poll_stop();
    add_placements(module, builder, halves, edge);
  }
  return module;
}

Module lower(Puzzle puzzle) { return lower(std::make_shared<const Puzzle>(std::move(puzzle))); }

}  // namespace pips
