#include "ir/cover.h"

#include <utility>

#include "ir/tally.h"

namespace pips {

ItemId Cover::add_item(Item item) {
  items_.push_back(item);
  return ItemId(items_.size() - 1);
}

OptionId Cover::add_option(std::span<const Entry> entries) {
  const OptionId option(rows_.size());
  rows_.push_back({static_cast<std::uint32_t>(entries_.size()), static_cast<std::uint32_t>(entries.size())});
  for (const Entry entry : entries) entries_.push_back(entry);
  live_.grow_to(rows_.size());
  live_.insert(option);
  return option;
}

void Cover::skip_options(std::size_t count) {
  rows_.resize(rows_.size() + count);
  live_.grow_to(rows_.size());
}

void Cover::reserve(std::size_t items, std::size_t options, std::size_t entries) {
  items_.reserve(items);
  rows_.reserve(options);
  entries_.reserve(entries);
  live_.grow_to(options);
}

void Cover::extend_option(OptionId option, Entry entry) {
  Row& row = rows_[option];
  if (row.begin + row.size != entries_.size()) {
    // Only the last row can grow in place. Few options outlive the passes, so moving one beats repacking all.
    const std::uint32_t old_begin = std::exchange(row.begin, static_cast<std::uint32_t>(entries_.size()));
    for (std::uint32_t index = 0; index < row.size; ++index) entries_.push_back(entries_[old_begin + index]);
  }
  entries_.push_back(entry);
  ++row.size;
}

bool is_solution(const Cover& cover, std::span<const OptionId> options) {
  Tally tally(cover);
  return tally.add_all(options) && tally.lower_bounds_met();
}

}  // namespace pips
