#include "passes/fills.h"
#include "passes/passes.h"

namespace pips {
namespace {

constexpr int kMostCountedValues = 16;
constexpr std::size_t kLargestListedRegion = 100;  // A count fits a byte.

// For each set of values that is counted, how many halves show one.
using SetCounts = std::array<std::uint8_t, 2 * kMostCountedValues>;

// A region whose fills are listed or whose values all differ, or else one cell.
struct Consumer {
  std::span<const CellId> cells;
  std::optional<Fills> fills{};
  SetCounts least{};
  SetCounts most{};
};

// The halves of one of the sets or, if inverted, all the others.
struct Stock {
  std::size_t set;
  bool inverted;
  ValueSet values;

  int least_in(const Consumer& consumer) const {
    return inverted ? static_cast<int>(consumer.cells.size()) - consumer.most[set] : consumer.least[set];
  }
};

class HalfCounter {
 public:
  explicit HalfCounter(PassContext& context)
      : context_(context), board_(context.board()), halves_(halves_in_tray(board_)) {
    for (const CellId cell : board_.cell_ids()) values_.push_back(context.values_at(cell));
    for (const int value : SetBits{board_.values()}) sets_.push_back(bit(value));
    for (const int value : SetBits{board_.values()}) {
      const ValueSet high = board_.values() & values_from(value);
      if (std::popcount(high) > 1 && std::popcount(board_.values() & ~high) > 1) sets_.push_back(high);
    }
    for (const int value : SetBits{board_.values()}) {
      members_[value] = {};
      for (std::size_t set = 0; set < sets_.size(); ++set) members_[value][set] = sets_[set] >> value & 1;
    }
  }

  void prune() {
    if (std::ranges::count(values_, 0) > 0) return;  // The search will find that there is no solution at once.
    consumers_.reserve(board_.cell_count());
    for (const RegionId id : board_.region_ids()) add_consumers(id);
    for (std::size_t set = 0; set < sets_.size(); ++set) {
      share_out({set, false, sets_[set]});
      share_out({set, true, board_.values() & ~sets_[set]});
    }
  }

 private:
  void add_consumers(RegionId id) {
    const auto cells = board_.cells_of(id);
    const auto open = std::ranges::count_if(cells, [&](CellId cell) { return !has_one_bit(values_[cell]); });
    std::optional<Fills> fills;
    if (open > 1 && cells.size() <= kLargestListedRegion && !board_.region(id).is_free())
      fills = Fills::of(context_, id);
    if (fills && fills->size() > 0) {
      Consumer& consumer = consumers_.emplace_back(Consumer{cells, std::move(fills)});
      consumer.least.fill(UINT8_MAX);
      for (std::size_t index = 0; index < consumer.fills->size(); ++index) {
        SetCounts counts{};
        for (const int value : (*consumer.fills)[index])
          for (std::size_t set = 0; set < counts.size(); ++set) counts[set] += members_[value][set];
        widen(consumer, counts);
      }
      return;
    }
    if (open > 1 && cells.size() <= kMostCountedValues && board_.region(id).all_different() && add_distinct(cells))
      return;
    for (const CellId& cell : cells) {
      Consumer& consumer = consumers_.emplace_back();
      consumer.cells = {&cell, 1};
      consumer.least.fill(UINT8_MAX);
      for (const int value : SetBits{values_[cell]}) widen(consumer, members_[value]);
    }
  }

  ValueSet values_among(std::span<const CellId> cells) const {
    ValueSet values = 0;
    for (const CellId cell : cells) values |= values_[cell];
    return values;
  }

  // Each value counts at most once. Returns false if the cells have too few values between them.
  bool add_distinct(std::span<const CellId> cells) {
    const ValueSet values = values_among(cells);
    Consumer consumer{cells};
    for (std::size_t set = 0; set < sets_.size(); ++set) {
      const auto most_of = [&](ValueSet wanted) {
        const auto takers = std::ranges::count_if(cells, [&](CellId cell) { return (values_[cell] & wanted) != 0; });
        return std::min<std::size_t>(takers, std::popcount(values & wanted));
      };
      consumer.most[set] = most_of(sets_[set]);
      consumer.least[set] = cells.size() - most_of(~sets_[set]);
      if (consumer.least[set] > consumer.most[set]) return false;
    }
    consumers_.push_back(std::move(consumer));
    return true;
  }

  bool is_confined(CellId cell, const Stock& stock) const { return (values_[cell] & ~stock.values) == 0; }
  int confined_among(std::span<const CellId> cells, const Stock& stock) const {
    return static_cast<int>(std::ranges::count_if(cells, [&](CellId cell) { return is_confined(cell, stock); }));
  }

  static void widen(Consumer& consumer, const SetCounts& counts) {
    for (std::size_t set = 0; set < counts.size(); ++set) {
      consumer.least[set] = std::min(consumer.least[set], counts[set]);
      consumer.most[set] = std::max(consumer.most[set], counts[set]);
    }
  }

  void share_out(const Stock& stock) {
    int spare = halves_among(halves_, stock.values);
    for (const Consumer& consumer : consumers_) spare -= stock.least_in(consumer);
    if (spare < 0) return context_.remove_all([&] { return explain(stock, nullptr); });
    for (const Consumer& consumer : consumers_)
      if (consumer.most[stock.set] - consumer.least[stock.set] > spare)
        ration(consumer, stock, stock.least_in(consumer) + spare);
  }

  // The consumer can have no more than `room` of the stock.
  void ration(const Consumer& consumer, const Stock& stock, int room) {
    const auto cells = consumer.cells;
    const bool gets_none = room == 0 || board_.region(board_.region_of(cells.front())).all_equal();
    const bool is_full = !gets_none && confined_among(cells, stock) == room;
    if (!gets_none && !is_full && !consumer.fills) return;
    boost::container::small_vector<ValueSet, 8> kept;
    for (const CellId cell : cells)
      kept.push_back(is_full && is_confined(cell, stock) ? stock.values : gets_none || is_full ? ~stock.values : 0);
    for (std::size_t index = 0; !gets_none && !is_full && index < consumer.fills->size(); ++index) {
      const auto fill = (*consumer.fills)[index];
      if (std::ranges::count_if(fill, [&](int value) { return (stock.values & bit(value)) != 0; }) > room) continue;
      for (std::size_t cell = 0; cell < cells.size(); ++cell) kept[cell] |= bit(fill[cell]);
    }
    std::optional<Reason> reason;
    for (std::size_t index = 0; index < cells.size(); ++index)
      context_.keep_values(cells[index], kept[index], [&](int) {
        if (!reason) {
          reason = explain(stock, &consumer);
          for (const CellId cell : cells)
            if (is_full ? is_confined(cell, stock) : !gets_none)
              reason->rest_on(board_, cell, is_full ? stock.values : values_[cell]);
        }
        reason->fact = Shows{cells[index], kept[index]};
        return *reason;
      });
  }

  // That most cells cannot take a 5 is better said of the few that can.
  Reason explain(const Stock& stock, const Consumer* rationed) const {
    const bool homes = stock.inverted && has_one_bit(sets_[stock.set]);
    const ValueSet counted = homes ? sets_[stock.set] : stock.values;
    Reason reason{HalfCount{counted, halves_among(halves_, counted), {}, homes}, Impossible{}};
    for (const Consumer& consumer : consumers_) {
      const int least = stock.least_in(consumer);
      if (&consumer == rationed || (least == 0 && !homes)) continue;
      const bool cell_by_cell = confined_among(consumer.cells, stock) == least;
      const ValueSet shared = values_among(consumer.cells) | stock.values;
      Share share{{}, homes ? consumer.most[stock.set] : least};
      for (const CellId cell : consumer.cells) {
        if (!cell_by_cell || is_confined(cell, stock))
          reason.rest_on(board_, cell, cell_by_cell ? stock.values : consumer.fills ? values_[cell] : shared);
        if (share.amount > 0 && (!cell_by_cell || is_confined(cell, stock) != homes)) share.cells.push_back(cell);
      }
      if (share.amount > 0) std::get<HalfCount>(reason.argument).shares.push_back(std::move(share));
    }
    return reason;
  }

  PassContext& context_;
  const Board& board_;
  HalfCounts halves_;
  std::vector<ValueSet> values_;  // By cell, before any removal.
  boost::container::static_vector<ValueSet, 2 * kMostCountedValues> sets_;
  std::array<SetCounts, limits::kPips + 1> members_;  // By value: 1 for each set that holds it.
  std::vector<Consumer> consumers_;
};

}  // namespace

// An 11 of two cells takes a 6, though neither cell need be one. Summed over all regions, such needs may use up a
// value, or leave a region only so many; and a value with few homes must fill them. The same goes for the halves
// above, or below, any value.
void prune_by_half_counts(PassContext& context) {
  if (std::popcount(context.board().values()) <= kMostCountedValues) HalfCounter(context).prune();
}

}  // namespace pips
