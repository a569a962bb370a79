// An option that weighs w on an item keeps one unit of that weight, and leaves the rest to a ladder: exact helper
// items, the rungs 2, 3, ..., each with a helper option that covers it and adds a unit to the item. A ladder hangs on
// a host, an exact item of the option. Every option of the host covers the rungs above its own weight, and exactly one
// of them is chosen, so the helpers for rungs 2 to w are forced and no others fit. In a puzzle the hosts are cells.
#include "ir/unweight.h"

#include <array>
#include <map>
#include <numeric>

#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

class Unweighter {
 public:
  explicit Unweighter(const Cover& cover) : cover_(cover), units_(cover.item_count()) {}

  UnweightedCover run() {
    for (const OptionId option : cover_.options()) keep_if_it_fits(option);
    const bool possible = add_scaled_items();
    count_shared_options();
    for (Row& row : rows_) hang_ladders(row);
    rows_.insert(rows_.end(), stand_ins_.begin(), stand_ins_.end());
    reserve_within_limits();
    for (auto& [host, ladders] : ladders_)
      for (auto& [item, ladder] : ladders) add_rungs(ladder);
    for (const Row& row : rows_) add_option(row);
    for (const auto& [host, ladders] : ladders_)
      for (const auto& [item, ladder] : ladders) add_helper_options(item, ladder);
    if (!possible) result_.cover.add_primary();
    return std::move(result_);
  }

 private:
  struct Ladder {
    Weight top = 1;
    ItemId second_rung{0};
  };
  struct Load {
    ItemId host;
    ItemId item;
    Weight weight;
  };
  struct Row {
    std::vector<Entry> entries;
    std::vector<Load> loads{};
  };

  void poll() { poll_stop(rows_seen_++, 1024); }

  void keep_if_it_fits(OptionId option) {
    poll();
    const auto entries = cover_.entries(option);
    if (std::ranges::any_of(entries, [&](Entry entry) { return entry.weight() > cover_.item(entry.item).high; }))
      return;
    for (const Entry entry : entries) units_[entry.item] = std::gcd(units_[entry.item], entry.weight());
    rows_.push_back({{entries.begin(), entries.end()}});
    result_.origin.push_back(option);
  }

  // Measures each item in the largest unit that divides its weights. Returns whether every range holds a multiple.
  bool add_scaled_items() {
    bool possible = true;
    for (const ItemId id : cover_.item_ids()) {
      const Item& item = cover_.item(id);
      const Weight unit = std::max(units_[id], 1);
      const Weight low = (item.low + unit - 1) / unit;
      possible = possible && low <= item.high / unit;
      result_.cover.add_item({low, std::max({item.high / unit, low, 1}), item.primary});
    }
    for (Row& row : rows_)
      for (Entry& entry : row.entries)
        if (entry.weight() > 0) entry.amount /= units_[entry.item];
    return possible;
  }

  bool is_exact(ItemId item) const { return result_.cover.item(item) == Item{1, 1, true}; }

  void count_shared_options() {
    for (const Row& row : rows_) {
      poll();
      for (const Entry heavy : row.entries) {
        if (heavy.weight() <= 1) continue;
        for (const Entry entry : row.entries)
          if (is_exact(entry.item)) ++shared_[{entry.item, heavy.item}];
      }
    }
  }

  // The host that most of an item's heavy options share needs the fewest ladders.
  void hang_ladders(Row& row) {
    poll();
    std::vector<ItemId> hosts;
    for (const Entry entry : row.entries)
      if (is_exact(entry.item)) hosts.push_back(entry.item);
    for (std::size_t index = 0; index < row.entries.size(); ++index) {
      const Entry heavy = row.entries[index];
      if (heavy.weight() <= 1) continue;
      if (hosts.empty()) {
        // The option gets a host of its own, which a helper covers when the option is not chosen.
        hosts.push_back(result_.cover.add_primary());
        row.entries.push_back(Entry::weighted(hosts[0]));
        stand_ins_.push_back({{row.entries.back()}});
      }
      const ItemId host = std::ranges::max(hosts, {}, [&](ItemId exact) { return shared_[{exact, heavy.item}]; });
      row.loads.push_back({host, heavy.item, heavy.weight()});
      Weight& top = ladders_[host][heavy.item].top;
      top = std::max(top, heavy.weight());
      row.entries[index].amount = 1;
    }
  }

  // Calls `visit` with each ladder that hangs on one of the row's items, and the row's weight on it.
  template <class Visit>
  void for_each_ladder(const Row& row, Visit visit) {
    poll();
    for (const Entry entry : row.entries) {
      const auto hosted = ladders_.find(entry.item);
      if (hosted == ladders_.end()) continue;
      for (const auto& [item, ladder] : hosted->second) {
        Weight weight = 1;
        for (const Load& load : row.loads)
          if (load.host == entry.item && load.item == item) weight = load.weight;
        visit(ladder, weight);
      }
    }
  }

  void reserve_within_limits() {
    std::size_t rungs = 0;
    for (const auto& [host, ladders] : ladders_)
      for (const auto& [item, ladder] : ladders) rungs += ladder.top - 1;
    std::size_t entries = 2 * rungs;
    for (const Row& row : rows_) {
      entries += row.entries.size();
      for_each_ladder(row, [&](const Ladder& ladder, Weight weight) { entries += ladder.top - weight; });
    }
    const std::size_t items = result_.cover.item_count() + rungs;
    if (items > limits::kItems || entries > limits::kEntries) {
      throw InputError(
          format("the weights are too large to spell out: that takes {} items and {} entries, and the "
                 "limits are {} and {}",
                 items, entries, limits::kItems, limits::kEntries));
    }
    result_.cover.reserve(items, rows_.size() + rungs, entries);
  }

  void add_rungs(Ladder& ladder) {
    ladder.second_rung = ItemId(result_.cover.item_count());
    for (Weight height = 2; height <= ladder.top; ++height) result_.cover.add_primary();
  }

  static Entry rung(const Ladder& ladder, Weight height) {
    return Entry::weighted(ItemId(ladder.second_rung + height - 2));
  }

  void add_option(const Row& row) {
    std::vector<Entry> entries = row.entries;
    for_each_ladder(row, [&](const Ladder& ladder, Weight weight) {
      for (Weight height = weight + 1; height <= ladder.top; ++height) entries.push_back(rung(ladder, height));
    });
    result_.cover.add_option(entries);
  }

  void add_helper_options(ItemId item, const Ladder& ladder) {
    for (Weight height = 2; height <= ladder.top; ++height)
      result_.cover.add_option(std::array{rung(ladder, height), Entry::weighted(item)});
  }

  const Cover& cover_;
  std::size_t rows_seen_ = 0;
  std::vector<Weight> units_;
  std::vector<Row> rows_;
  std::vector<Row> stand_ins_;
  std::map<std::pair<ItemId, ItemId>, std::size_t> shared_;  // By host and item.
  std::map<ItemId, std::map<ItemId, Ladder>> ladders_;       // By host, then item.
  UnweightedCover result_;
};

}  // namespace

UnweightedCover unweight(const Cover& cover) { return Unweighter(cover).run(); }

}  // namespace pips
