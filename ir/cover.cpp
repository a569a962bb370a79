#include "ir/cover.h"

#include "ir/tally.h"

namespace pips {

OptionId Cover::add_option(std::span<const Entry> entries) {
  add_options(1, entries.size(), [&](std::size_t, Entry* out) { return std::ranges::copy(entries, out).out; });
  return OptionId(rows_.size() - 1);
}

Cover::Row* Cover::add_live_rows(std::size_t count) {
  const std::size_t first = rows_.size();
  rows_.resize(first + count);
  live_.grow_to(rows_.size());
  for (std::size_t done = 0; done < count; done += 64)
    live_.insert_window(OptionId(first + done), low_bits(count - done));
  return rows_.data() + first;
}

void Cover::skip_options(std::size_t count) {
  rows_.resize(rows_.size() + count, Row{});
  live_.grow_to(rows_.size());
}

void Cover::reserve(std::size_t items, std::size_t options, std::size_t entries) {
  items_.reserve(items);
  rows_.reserve(options);
  entries_.reserve(entries);
  live_.grow_to(options);
}

// Few options outlive the passes, so moving those that grow beats leaving room in all. Most move only once.
void Cover::make_room(Row& row) {
  constexpr std::uint32_t kLeastRoom = 6;
  const auto begin = static_cast<std::uint32_t>(entries_.size());
  const std::uint32_t size = row.end - row.begin;
  const std::uint32_t room_end = begin + size + std::max(size / 4, kLeastRoom);
  entries_.resize(room_end);
  std::copy_n(entries_.data() + row.begin, size, entries_.data() + begin);
  row = {begin, begin + size, room_end};
}

bool is_solution(const Cover& cover, std::span<const OptionId> options) {
  Tally tally(cover);
  return tally.add_all(options) && tally.lower_bounds_met();
}

}  // namespace pips
