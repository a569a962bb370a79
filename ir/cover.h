#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "ir/ids.h"
#include "ir/option_set.h"
#include "ir/support/raw_vector.h"

namespace pips {

using Weight = std::int32_t;
using Color = std::int32_t;  // From 1.

// A primary item bounds the total weight of the chosen options. A secondary item, always [0:1], is used at most
// once, or any number of times in one color.
struct Item {
  Weight low;
  Weight high;
  bool primary;

  bool operator==(const Item&) const = default;
};

// An option's use of an item: a positive weight (1 on a secondary item), or a color.
struct Entry {
  ItemId item;
  std::int32_t amount;  // A color is stored negated.

  static Entry weighted(ItemId item, Weight weight = 1) { return {item, weight}; }
  static Entry colored(ItemId item, Color color) { return {item, -color}; }
  Weight weight() const { return std::max(amount, 0); }  // 0 if colored.
  Color color() const { return std::max(-amount, 0); }   // 0 if not.
  bool operator==(const Entry&) const = default;
};

// A weighted exact cover instance with multiplicities and colors. A solution is a set of live options that satisfies
// every item. Each live option names a primary item, and no item twice. A weight may exceed its item's upper bound,
// which may be 0: such an option is in no solution.
class Cover {
 public:
  Cover() = default;
  Cover(const Cover& other);  // Copying or growing a large one may throw Stopped.
  Cover(Cover&&) = default;
  Cover& operator=(const Cover& other) { return *this = Cover(other); }
  Cover& operator=(Cover&&) = default;

  ItemId add_primary(Weight low = 1, Weight high = 1) { return add_item({low, high, true}); }
  ItemId add_secondary() { return add_item({0, 1, false}); }
  ItemId add_item(Item item) {
    items_.emplace_back() = item;
    return ItemId(items_.size() - 1);
  }

  OptionId add_option(std::span<const Entry> entries);
  // Adds `count` options of at most `longest` entries, in place: `write(index, out)` puts one option's entries at
  // `out`, and returns their end. It may add items.
  template <class Write>
  void add_options(std::size_t count, std::size_t longest, const Write& write);
  // Uses up ids without making live options, so that later options keep the numbers they had elsewhere.
  void skip_options(std::size_t count);
  void reserve(std::size_t items, std::size_t options, std::size_t entries);

  // Adds an entry for an item that the option does not name yet.
  void extend_option(OptionId option, Entry entry) {
    Row& row = rows_[option];
    if (row.end == row.room_end) make_room(row);
    entries_[row.end++] = entry;
  }
  std::span<Entry> entries_to_edit(OptionId option) {
    return {entries_.data() + rows_[option].begin, entries_.data() + rows_[option].end};
  }
  // Says that every solution of the other items satisfies those from `first` up to `end`, so that an engine may
  // ignore them. It keeps one such run of items, and forgets it when it gains an option or a bound changes.
  void mark_implied(std::size_t first, std::size_t end) {
    implied_ = {first == implied_.second ? implied_.first : first, end};
  }
  void set_upper_bound(ItemId item, Weight high) {
    items_[item].high = high;
    implied_ = {};
  }
  void remove(OptionId option) { live_.erase(option); }
  void remove_window(OptionId first, std::uint64_t options) { live_.erase_window(first, options); }
  // Goes back to what options() gave earlier, with no entry added since.
  void restore(const OptionSet& options) { live_ = options; }

  std::size_t item_count() const { return items_.size(); }
  std::pair<std::size_t, std::size_t> implied_items() const { return implied_; }
  bool is_implied(std::size_t item) const { return item - implied_.first < implied_.second - implied_.first; }
  IdRange<ItemId> item_ids() const { return {items_.size()}; }
  const Item& item(ItemId id) const { return items_[id]; }

  // The options that have not been removed. Ids stay as they are when others go.
  const OptionSet& options() const { return live_; }
  std::size_t option_id_count() const { return rows_.size(); }
  std::span<const Entry> entries(OptionId option) const {
    return {entries_.data() + rows_[option].begin, entries_.data() + rows_[option].end};
  }

 private:
  // An option's place in entries_, with room to grow.
  struct Row {
    std::uint32_t begin;
    std::uint32_t end;
    std::uint32_t room_end;
  };

  Row* add_live_rows(std::size_t count);
  void make_room(Row& row);
  void resize_entries(std::size_t size) {
    if (size > entries_.capacity()) grow_entries(size);
    entries_.resize(size);
  }
  void grow_entries(std::size_t size);

  std::vector<Item> items_;
  std::pair<std::size_t, std::size_t> implied_;
  RawVector<Row> rows_;
  RawVector<Entry> entries_;
  OptionSet live_;
};

template <class Write>
void Cover::add_options(std::size_t count, std::size_t longest, const Write& write) {
  Row* const rows = add_live_rows(count);
  auto begin = static_cast<std::uint32_t>(entries_.size());
  resize_entries(begin + count * longest);
  Entry* const entries = entries_.data();
  for (std::size_t index = 0; index < count; ++index) {
    const auto end = static_cast<std::uint32_t>(write(index, entries + begin) - entries);
    rows[index] = {begin, end, end};
    begin = end;
  }
  entries_.resize(begin);
}

// Whether the options are live, distinct and satisfy every item. It does no search.
bool is_solution(const Cover& cover, std::span<const OptionId> options);

}  // namespace pips
