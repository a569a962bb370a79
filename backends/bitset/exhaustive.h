#pragma once

#include <algorithm>

#include "backends/bitset/item_order.h"
#include "backends/bitset/search.h"

namespace pips::bitset {

// Enough sample states that planning takes a small part of the time that a search does (loose boards).
inline constexpr std::size_t kSamplesForShortSearch = 12;
inline constexpr std::size_t kSamplesForLongSearch = 128;

// What counting and recording share. A search that must finish every branch starts again as it proves longer, each
// time with a more careful order of the items.
class Exhaustive : public Strategy {
 protected:
  enum class Stage : std::uint8_t { unstarted, unplanned, planned, long_planned };

  Exhaustive(Matrix& matrix, const Request& request) : matrix_(matrix), request_(request) {
    standing_.outcome.strategy = "bitset";
    standing_.next = matrix.build_work();
    standing_.left = standing_.next;
  }

  // Moves on to the next stage if it is time, and returns whether it did.
  bool replan() {
    // In nodes. Starting on threads costs a few milliseconds, as the top of the tree goes uncached.
    constexpr double kWorthPlanning = 10'000;
    constexpr double kWorthThreads = 200'000;
    const auto nodes = static_cast<double>(standing_.outcome.nodes) / request_.budget_scale;
    const double left = *standing_.left / node_work_ / request_.budget_scale;
    if (stage_ == Stage::unstarted) {
      matrix_.build();
      standing_.spent += standing_.next;
      costs_ = quick_costs(matrix_);
    } else if (stage_ == Stage::unplanned && nodes > kWorthPlanning / 4 && left > std::max(kWorthPlanning, 2 * nodes)) {
      costs_ = static_order_costs(matrix_, kSamplesForShortSearch);
    } else if (stage_ == Stage::planned && nodes > kWorthThreads && left > nodes) {
      costs_ = static_order_costs(matrix_, kSamplesForLongSearch);
    } else {
      return false;
    }
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
    spent_before_stage_ = standing_.spent;
    return true;
  }

  // A turn is long enough for a few paths to the bottom, which is all that most puzzles take.
  std::uint64_t least_nodes() const {
    const double paths = std::max(3.0 * static_cast<double>(matrix_.required_count()), 128.0);
    const double nodes = std::min(paths, (standing_.outcome.nodes == 0 ? kFirstTurn : kLongestLeastTurn) / node_work_);
    return static_cast<std::uint64_t>(nodes * request_.budget_scale) + 1;
  }
  std::uint64_t nodes_for(Work work) const {
    return std::max(static_cast<std::uint64_t>(work / node_work_), least_nodes());
  }

  // For a turn in which so many threads visited so many nodes.
  void account(std::uint64_t nodes, std::size_t threads, double share_done) {
    standing_.outcome.nodes += nodes;
    standing_.spent += static_cast<double>(nodes) * node_work_ / static_cast<double>(threads);
    standing_.next = static_cast<double>(least_nodes()) * node_work_;
    forecast_tree(share_done, spent_before_stage_);
  }

  Matrix& matrix_;
  const Request& request_;
  Stage stage_ = Stage::unstarted;
  std::optional<Costs> costs_;

 private:
  static constexpr Work kFirstTurn = 4'000;  // Enough to tell a loose board from a real puzzle.
  static constexpr Work kLongestLeastTurn = 50'000;

  const Work node_work_ = matrix_.node_work();
  Work spent_before_stage_ = 0;
};

}  // namespace pips::bitset
