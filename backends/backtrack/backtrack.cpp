#include "backends/backtrack/backtrack.h"

#include <algorithm>
#include <climits>

#include "backends/backtrack/table.h"
#include "backends/collector.h"
#include "ir/support/nearest_name.h"
#include "ir/support/text.h"

namespace pips {
namespace backtrack {
namespace {

using Pick = BacktrackStyle::Pick;

constexpr int kCellsBetweenPolls = 256;

class Player {
 public:
  Player(const Module& module, const Request& request, BacktrackStyle style)
      : board_(*module.board),
        live_(module.cover.options()),
        all_live_(live_.size() == board_.option_count()),
        style_(style),
        lists_options_(request.task != Task::count),
        table_(board_.puzzle()),
        collector_(request) {
    if (!style.ordered) return;
    std::ranges::stable_sort(table_.tray(), std::greater(), [](const Table::Pile& pile) {
      return std::pair(pile.domino.first == pile.domino.second, pile.domino.first + pile.domino.second);
    });
  }

  Outcome run() {
    play(0, 1);
    return collector_.finish(nodes_);
  }

 private:
  // This subtree is `share` of the whole, after `done`. Returns whether the search should go on. The calls go as deep
  // as there are dominoes, which ir/limits.h bounds.
  bool play(double done, double share) {
    ++nodes_;
    if (--work_ < 0) {
      work_ = kCellsBetweenPolls;
      if (!collector_.poll(done)) return false;
    }
    if (2 * std::ssize(laid_) == table_.cell_count()) return take_solution();
    if (style_.forward && some_cell_is_stuck()) return true;

    const std::size_t first = moves_.size();
    table_.for_each_move(pick_cell(), [&](const Table::Move& move) {
      if (all_live_ || live_.contains(option_of(move))) moves_.push_back(move);
      return true;
    });
    const std::size_t count = moves_.size() - first;
    for (std::size_t index = 0; index < count; ++index) {
      laid_.push_back(moves_[first + index]);
      table_.lay(laid_.back());
      if (!play(done + share * index / count, share / count)) return false;
      table_.lift(laid_.back());
      laid_.pop_back();
    }
    moves_.resize(first);
    return true;
  }

  OptionId option_of(const Table::Move& move) {
    const CellPair cells{table_.cell(move.cells[0]), table_.cell(move.cells[1])};
    return board_.find_option(table_.tray()[move.pile].domino, cells).value();
  }

  bool take_solution() {
    options_.clear();
    if (lists_options_)
      for (const Table::Move& move : laid_) options_.push_back(option_of(move));
    return collector_.take(options_);
  }

  int count_moves(int cell, int enough) {
    --work_;
    int count = 0;
    table_.for_each_move(cell, [&](const Table::Move& /*move*/) { return ++count < enough; });
    return count;
  }

  bool some_cell_is_stuck() {
    for (int cell = 0; cell < table_.cell_count(); ++cell)
      if (table_.is_open(cell) && count_moves(cell, 1) == 0) return true;
    return false;
  }

  // Lower is more constrained: an exact demand before a bound before none, then the region nearest to full.
  int looseness_of_region_at(int cell) const {
    const Region& region = table_.region_at(cell);
    const RuleInfo& rule = region.info();
    const bool loose =
        rule.total == TotalRule::below || rule.total == TotalRule::above || (rule.all_different && !rule.consecutive);
    return (region.is_free() ? 2 : loose) * table_.cell_count() + table_.open_cells_in_region_at(cell);
  }

  int pick_cell() {
    int best = 0;
    int best_score = INT_MAX;
    for (int cell = 0; cell < table_.cell_count() && best_score > 0; ++cell) {
      if (!table_.is_open(cell)) continue;
      if (style_.pick == Pick::first) return cell;
      const int score = style_.pick == Pick::fewest ? count_moves(cell, best_score) : looseness_of_region_at(cell);
      if (score >= best_score) continue;
      best = cell;
      best_score = score;
    }
    return best;
  }

  const Board& board_;
  const OptionSet& live_;
  bool all_live_;
  BacktrackStyle style_;
  bool lists_options_;
  Table table_;
  Collector collector_;
  std::vector<Table::Move> moves_;  // Those of every level, one after another.
  std::vector<Table::Move> laid_;
  std::vector<OptionId> options_;
  std::uint64_t nodes_ = 0;
  int work_ = 0;  // Left before the next poll.
};

struct StyleWord {
  std::string_view name;
  void (*apply)(BacktrackStyle&);
};

constexpr std::array<StyleWord, 5> kStyleWords{{
    {"first", [](BacktrackStyle& style) { style.pick = Pick::first; }},
    {"fewest", [](BacktrackStyle& style) { style.pick = Pick::fewest; }},
    {"region", [](BacktrackStyle& style) { style.pick = Pick::region; }},
    {"forward", [](BacktrackStyle& style) { style.forward = true; }},
    {"order", [](BacktrackStyle& style) { style.ordered = true; }},
}};

}  // namespace
}  // namespace backtrack

BacktrackStyle parse_backtrack_style(std::string_view words) {
  BacktrackStyle style;
  for (const std::string_view word : split(words, '+'))
    find_named(backtrack::kStyleWords, word, "backtrack variant").apply(style);
  return style;
}

Outcome search_backtrack(const Module& module, const Request& request, BacktrackStyle style) {
  return backtrack::Player(module, request, style).run();
}

}  // namespace pips
