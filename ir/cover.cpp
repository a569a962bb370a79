#include "ir/cover.h"

#include "ir/support/stop.h"
#include "ir/tally.h"

namespace pips {
namespace {

// A cover at the limits takes longer to copy than a timeout may wait.
template <class Value>
RawVector<Value> copy_in_pieces(const RawVector<Value>& values, std::size_t capacity) {
  constexpr std::size_t kPiece = 1 << 20;
  RawVector<Value> copy;
  copy.reserve(capacity);
  copy.resize(values.size());
  for (std::size_t done = 0; done < values.size(); done += kPiece) {
    if (done > 0) poll_stop();
    std::copy_n(values.data() + done, std::min(kPiece, values.size() - done), copy.data() + done);
  }
  return copy;
}

}  // namespace

Cover::Cover(const Cover& other)
    : items_(other.items_),
      implied_(other.implied_),
      rows_(copy_in_pieces(other.rows_, other.rows_.size())),
      entries_(copy_in_pieces(other.entries_, other.entries_.size())),
      live_(other.live_) {}

void Cover::grow_entries(std::size_t size) { entries_ = copy_in_pieces(entries_, std::max(size, 2 * entries_.size())); }

OptionId Cover::add_option(std::span<const Entry> entries) {
  implied_ = {};
  const OptionId id(rows_.size());
  const auto begin = static_cast<std::uint32_t>(entries_.size());
  for (const Entry entry : entries) entries_.push_back(entry);
  Row& row = rows_.emplace_back();
  row.begin = begin;
  row.end = row.room_end = static_cast<std::uint32_t>(entries_.size());
  live_.grow_to(rows_.size());
  live_.insert(id);
  return id;
}

Cover::Row* Cover::add_live_rows(std::size_t count) {
  implied_ = {};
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
  resize_entries(room_end);
  std::copy_n(entries_.data() + row.begin, size, entries_.data() + begin);
  row = {begin, begin + size, room_end};
}

bool is_solution(const Cover& cover, std::span<const OptionId> options) {
  Tally tally(cover);
  return tally.add_all(options) && tally.lower_bounds_met();
}

}  // namespace pips
