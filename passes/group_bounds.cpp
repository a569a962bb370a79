#include <utility>

#include "passes/cell_bounds.h"
#include "passes/passes.h"

namespace pips {
namespace {

// Some of a zone's cells, whose total may be known better than by adding up their ranges.
struct CellGroup {
  std::span<const CellId> cells;
  TotalBounds plain{0, 0};  // The sum of the ranges.
  TotalBounds total{0, 0};
  std::optional<EdgeId> edge{};  // If one domino covers them.
  bool all_equal = false;

  bool is_tighter(bool low) const { return low ? total.low > plain.low : total.high < plain.high; }
};

class GroupedZone {
 public:
  GroupedZone(PassContext& context, const Zone& zone)
      : context_(context), board_(context.board()), zone_(zone), ranges_(board_.cell_count(), kOutside) {}

  void prune() {
    if (!form_groups()) return;
    for (const CellGroup& group : groups_) all_ = all_ + group.total;
    for (const CellGroup& group : groups_) {
      if (group.all_equal) {
        bound_together(group);
      } else {
        bound_apart(group);
      }
    }
  }

 private:
  static constexpr TotalBounds kOutside{-1, -1};

  // Returns whether there is anything to find that cell-bounds would miss.
  bool form_groups() {
    for (const CellId cell : zone_.cells) {
      if (context_.values_at(cell) == 0) return false;
      ranges_[cell] = extremes_of(context_.values_at(cell));
    }
    groups_.reserve(zone_.cells.size());
    for (const CellId& cell : zone_.cells) {
      if (is_in_whole_region(cell)) {
        if (cell == board_.cells_of(board_.region_of(cell)).front()) add_region(board_.region_of(cell));
        continue;
      }
      const Link* link = only_link(cell);
      if (link == nullptr || ranges_[link->other].low < 0 || is_in_whole_region(link->other) ||
          only_link(link->other) == nullptr) {
        add_group({&cell, 1});
      } else if (link->side == 0) {
        add_pair(link->edge);
      }
    }
    return std::ranges::any_of(groups_, [](const CellGroup& group) {
      return (group.all_equal && group.total.low < group.total.high) || group.is_tighter(true) ||
             group.is_tighter(false);
    });
  }

  // The residual holds whole regions.
  bool is_in_whole_region(CellId cell) const {
    const RegionId id = board_.region_of(cell);
    return !zone_.region && board_.cells_of(id).size() > 1 &&
           (board_.region(id).all_equal() || board_.region(id).all_different() || board_.total_bounds(id));
  }

  const Link* only_link(CellId cell) const {
    const Link* only = nullptr;
    for (const Link& link : board_.links(cell))
      if (context_.may_pair(link.edge) && std::exchange(only, &link) != nullptr) return nullptr;
    return only;
  }

  CellGroup& add_group(std::span<const CellId> cells) {
    CellGroup& group = groups_.emplace_back(CellGroup{cells});
    for (const CellId cell : cells) group.plain = group.plain + ranges_[cell];
    group.total = group.plain;
    return group;
  }

  static void narrow(CellGroup& group, TotalBounds bounds) {
    group.total = {std::max(group.total.low, bounds.low), std::min(group.total.high, bounds.high)};
  }

  void add_region(RegionId id) {
    CellGroup& group = add_group(board_.cells_of(id));
    group.all_equal = board_.region(id).all_equal();
    if (const std::optional<TotalBounds> bounds = board_.total_bounds(id)) narrow(group, *bounds);
    if (board_.region(id).all_different()) narrow(group, totals_of_distinct(group.cells));
  }

  bool is_settled(CellId cell) const { return ranges_[cell].low == ranges_[cell].high; }

  // The cells that are not settled take the smallest, or the largest, of the values that those leave.
  TotalBounds totals_of_distinct(std::span<const CellId> cells) const {
    TotalBounds totals{0, 0};
    ValueSet rising = board_.values();
    for (const CellId cell : cells) {
      if (!is_settled(cell)) continue;
      totals = totals + ranges_[cell];
      rising &= ~bit(ranges_[cell].low);
    }
    ValueSet falling = rising;
    for (const CellId cell : cells) {
      if (is_settled(cell) || rising == 0) continue;
      totals = totals + TotalBounds{extremes_of(rising).low, extremes_of(falling).high};
      rising &= rising - 1;
      falling &= ~std::bit_floor(falling);
    }
    return totals;
  }

  void add_pair(EdgeId edge) {
    CellGroup& group = add_group(board_.edges()[edge]);
    group.edge = edge;
    TotalBounds totals{INT32_MAX, 0};
    for (const TileBlock& block : context_.blocks()) {
      for (const int index : SetBits{context_.live_tiles(edge, block)}) {
        const std::int64_t total = block.tile(index).values[0] + block.tile(index).values[1];
        totals = {std::min(totals.low, total), std::max(totals.high, total)};
      }
    }
    if (totals.low <= totals.high) narrow(group, totals);
  }

  void rest_on_other_groups(Reason& reason, const CellGroup& own, bool too_high) const {
    for (const CellGroup& group : groups_) {
      if (&group == &own) continue;
      if (!group.is_tighter(too_high)) {
        for (const CellId cell : group.cells) rest_on_bound(reason, board_, cell, ranges_[cell], too_high);
        continue;
      }
      const std::int64_t amount = too_high ? group.total.low : group.total.high;
      std::get<CellBounds>(reason.argument)
          .groups.push_back({{group.cells.begin(), group.cells.end()}, static_cast<int>(amount)});
      for (const CellId cell : group.cells)
        if (!group.edge && is_settled(cell) && board_.region(board_.region_of(cell)).all_different())
          reason.premises.emplace_back(Shows{cell, bit(ranges_[cell].low)});
      if (!group.edge) continue;
      const Edge& cells = board_.edges()[*group.edge];
      reason.premises.emplace_back(Paired{cells[0], cells[1]});
      reason.premises.emplace_back(too_high ? Totals{cells, amount, 2 * limits::kPips} : Totals{cells, 0, amount});
    }
  }

  void bound_apart(const CellGroup& group) {
    const auto explain = [&](const Edge& own, TotalBounds others, bool too_high) {
      Reason reason = bounding(zone_, own, others, too_high);
      for (const CellId cell : group.cells)
        if (!has_cell(own, cell)) rest_on_bound(reason, board_, cell, ranges_[cell], too_high);
      rest_on_other_groups(reason, group, too_high);
      return reason;
    };
    const TotalBounds outside = all_ - group.total;
    for (const CellId cell : group.cells)
      keep_within(context_, zone_, cell, outside + group.plain - ranges_[cell], explain);
    if (group.edge) keep_within(context_, zone_, *group.edge, group.total, outside, explain);
  }

  // Equal cells share out their room evenly.
  void bound_together(const CellGroup& group) {
    const TotalBounds others = all_ - group.total;
    const TotalBounds room = room_beside(zone_, others);
    const int size = static_cast<int>(group.cells.size());
    const ValueSet low_enough = room.high < 0 ? 0 : values_up_to(room.high / size);
    const ValueSet high_enough = values_from((room.low + size - 1) / size);
    for (const CellId cell : group.cells)
      context_.keep_values(cell, low_enough & high_enough, [&](int value) {
        const bool too_high = (low_enough & bit(value)) == 0;
        Reason reason{CellBounds{zone_.demand(), too_high, too_high ? others.low : others.high, {}, size},
                      Shows{cell, too_high ? low_enough : high_enough}};
        rest_on_other_groups(reason, group, too_high);
        return reason;
      });
  }

  PassContext& context_;
  const Board& board_;
  const Zone& zone_;
  std::vector<TotalBounds> ranges_;
  std::vector<CellGroup> groups_;
  TotalBounds all_{0, 0};
};

}  // namespace

// Cell by cell, 6-5 lying either way round seems to make 10 to 12, and a region above 10 may seem to make just 10. So
// two cells that can only pair with each other count as the dominoes that fit there, and in the residual a region
// counts as its rule allows.
void prune_by_group_bounds(PassContext& context) {
  for (const Zone& zone : context.zones())
    if (zone.cells.size() > 2 && context.has_news(zone.cells)) GroupedZone(context, zone).prune();
}

}  // namespace pips
