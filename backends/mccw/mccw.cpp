#include "backends/mccw/mccw.h"

#include "backends/collector.h"
#include "backends/mccw/item_choice.h"
#include "backends/mccw/links.h"
#include "backends/split/part_filter.h"
#include "backends/split/shard.h"
#include "backends/split/workers.h"

namespace pips {
namespace mccw {
namespace {

constexpr std::size_t kMostItemsToScan = 1024;
constexpr std::int64_t kWorkBetweenPolls = 1 << 14;  // Branches and hidden rows.

struct NoObserver {
  void enter(ItemId /*item*/, std::optional<OptionId> /*option*/) {}
  void leave() {}
  void solution() {}
};

// Branch k on an item chooses its kth row and rules out those before it, so no set of options is reached twice. If
// the item's lower bound is met, a last branch takes none of its rows.
template <class ItemChoice, class Observer>
class Search {
 public:
  Search(const Cover& cover, const Request& request, Observer& observer)
      : links_(cover, request.stop), choice_(links_), collector_(request), parts_(request.split), observer_(observer) {
    levels_.reserve(64);
    chosen_.reserve(64);
  }

  Outcome run() { return *run_for(UINT64_MAX); }

  // Nothing if it has paused, after so many polls.
  std::optional<Outcome> run_for(std::uint64_t polls) {
    if (!links_.complete()) return Outcome{};
    for (;; ++nodes_) {
      if (work_ <= 0 && polls-- == 0) return std::nullopt;
      if (!keep_going() || !visit() || !next_branch()) break;
    }
    for (const Level& level : levels_)
      if (level.tried > 0) observer_.leave();
    return collector_.finish(nodes_);
  }

  Outcome so_far() const { return {Status::stopped, collector_.found(), {}, nodes_}; }

  double share_done() const {
    double done = 0;
    double share = 1;
    for (const Level& level : levels_) {
      share /= level.branches;
      done += share * (level.tried - 1);
    }
    return done;
  }

 private:
  struct Level {
    ItemId item;
    std::uint32_t branches;
    std::uint32_t tried;
    std::uint32_t rows;  // As they are hidden, they line up on the trail from `start`.
    Links::Mark start;   // Before any of them was hidden.
    Links::Mark before_choice;
    std::uint64_t width;  // For the PartFilter.
  };

  bool keep_going() {
    if (work_ > 0) return true;
    work_ = kWorkBetweenPolls + levels_.size();
    return collector_.poll(share_done());
  }

  // Takes a solution or opens a level, unless this is a dead end or another searcher's part. Returns whether the search
  // should go on.
  bool visit() {
    if (links_.starved()) return true;
    std::uint64_t width = levels_.empty() ? parts_.root_width() : levels_.back().width;
    if (width != PartFilter::kInside) [[unlikely]] {
      if (!levels_.empty()) width = parts_.below(width, levels_.back().branches);
      const bool is_part = width == PartFilter::kInside || links_.all_hidden();
      if (is_part && !parts_.claim()) return true;
    }
    if (links_.all_hidden()) {
      observer_.solution();
      return collector_.take(chosen_);
    }
    const ItemId item = choice_.best(links_);
    const std::uint32_t rows = links_.length(item);
    const std::uint32_t branches = links_.is_met(item) ? rows + 1 : links_.branches(item);
    if (width == PartFilter::kInside && links_.has_every_row(item) && !links_.is_met(item) &&
        links_.fits_only_one(item))
      return try_last_rows(item, branches);
    levels_.push_back({item, branches, 0, rows, links_.mark(), {}, width});
    // Rows that exclude each other can be hidden once for all the branches.
    if (links_.fits_only_one(item)) links_.hide_heavier(item, 0);
    touch_since(levels_.back().start);
    return true;
  }

  // Any one of the item's rows rules out all that are left, so each can be judged without touching a link. Most nodes
  // of a search with many solutions are of this kind.
  bool try_last_rows(ItemId item, std::uint32_t branches) {
    bool go_on = true;
    const Links::Node* node = &links_.head(item);
    for (; branches > 0 && go_on; --branches, ++nodes_, --work_) {
      node = &links_.below(*node);
      observer_.enter(item, links_.option(node->row));
      if (links_.would_finish(node->row)) {
        observer_.solution();
        chosen_.push_back(links_.option(node->row));
        go_on = collector_.take(chosen_);
        chosen_.pop_back();
      }
      observer_.leave();
    }
    return go_on;
  }

  // Backs up to the deepest level with a branch left, and enters it. Returns whether there was one.
  bool next_branch() {
    for (; !levels_.empty(); levels_.pop_back()) {
      Level& level = levels_.back();
      if (level.tried > 0 && swap_in_twin(level)) return true;
      if (level.tried > 0) leave(level);
      if (level.tried < level.branches) {
        enter(level);
        return true;
      }
      undo(level.start);
    }
    return false;
  }

  // If the next branch's row is a twin of the chosen one and was hidden with it, the links are already right for it.
  bool swap_in_twin(Level& level) {
    const std::uint32_t position = level.start.hidden + level.tried;
    if (level.tried == level.branches || position >= level.before_choice.hidden) return false;
    const RowId row = links_.hidden_row(position);
    if (!links_.are_twins(links_.hidden_row(position - 1), row)) return false;
    ++level.tried;
    chosen_.back() = links_.option(row);
    observer_.leave();
    observer_.enter(level.item, chosen_.back());
    --work_;
    return true;
  }

  void enter(Level& level) {
    const std::uint32_t branch = level.tried++;
    if (links_.length(level.item) > 0) links_.hide(links_.first_row(level.item));
    level.before_choice = links_.mark();
    if (branch == level.rows) return observer_.enter(level.item, std::nullopt);
    const RowId row = links_.hidden_row(level.start.hidden + branch);
    observer_.enter(level.item, links_.option(row));
    chosen_.push_back(links_.option(row));
    links_.choose(row);
    choice_.touch(links_, row);
    touch_since(level.before_choice);
    --work_;
  }

  void leave(const Level& level) {
    observer_.leave();
    if (level.tried > level.rows) return;
    const RowId row = links_.hidden_row(level.start.hidden + level.tried - 1);
    links_.unchoose(row);
    choice_.touch(links_, row);
    chosen_.pop_back();
    undo(level.before_choice);
  }

  void undo(Links::Mark mark) {
    touch_since(mark);
    links_.undo(mark);
  }

  void touch_since(Links::Mark mark) {
    const std::uint32_t end = links_.mark().hidden;
    work_ -= end - mark.hidden;
    for (std::uint32_t position = mark.hidden; position < end; ++position)
      choice_.touch(links_, links_.hidden_row(position));
  }

  Links links_;
  ItemChoice choice_;
  Collector collector_;
  PartFilter parts_;
  Observer& observer_;
  std::vector<Level> levels_;
  std::vector<OptionId> chosen_;
  std::uint64_t nodes_ = 1;
  std::int64_t work_ = 0;  // Left before the next poll.
};

template <class Observer>
Outcome search_observed(const Cover& cover, const Request& request, Observer& observer) {
  if (cover.item_count() <= kMostItemsToScan) return Search<ItemScan, Observer>(cover, request, observer).run();
  return Search<ItemTournament, Observer>(cover, request, observer).run();
}

// Measured on Sudoku, pentominoes and tilings.
constexpr Work kWorkPerEntryLinked = 10;
constexpr Work kWorkPerLink = 4;  // To take it out and put it back.
constexpr Work kWorkPerBranch = 50;
constexpr double kHopefulNodesPerItem = 1;  // With no restarts, a first solution comes at once or very late.

class LinksStrategy : public Strategy {
 public:
  explicit LinksStrategy(const Problem& problem) : survey_(problem.survey), request_(problem.request) {
    if (request_.task == Task::enumerate) request_.task = Task::count;
    standing_.next = kWorkPerEntryLinked * static_cast<double>(survey_.entry_count());
    if (request_.task != Task::first) standing_.left = standing_.next;
  }

  // A search that has proved long starts again on threads, if there are several.
  void advance(Work work, std::size_t /*memory*/) override {
    constexpr Work kWorthThreads = 1e7;
    const std::size_t threads =
        request_.task == Task::count && standing_.spent > request_.budget_scale * kWorthThreads ? request_.threads : 1;
    if (searches_.size() != threads) {
      if (searches_.empty()) standing_.spent += standing_.next;
      spent_before_ = standing_.spent;
      request_.split = threads > 1 ? &split_ : nullptr;
      searches_.clear();
      searches_.resize(threads);
    }
    const double length = static_cast<double>(survey_.entry_count()) / static_cast<double>(survey_.option_count() + 1);
    standing_.next = kWorkBetweenPolls * kWorkPerLink * (length + 1);
    const auto polls = static_cast<std::uint64_t>(work / standing_.next) + 1;
    run_on_threads(threads, [&](unsigned thread) {
      auto& [search, outcome] = searches_[thread];
      if (!search) search = std::make_unique<Search<ItemTournament, NoObserver>>(survey_.cover(), request_, nobody_);
      if (!outcome) outcome = search->run_for(polls);
    });
    standing_.spent += static_cast<double>(polls) * standing_.next;

    Outcome all{Status::solved, 0, {}, 0, "mccw"};
    for (const auto& [search, outcome] : searches_) {
      const Outcome own = outcome.value_or(search->so_far());
      all.count += own.count;
      all.nodes += own.nodes;
      all.solution = own.solution;
      if (own.status == Status::stopped || own.status == Status::limit) all.status = Status::stopped;
    }
    standing_.outcome = all;
    standing_.hope = std::min(
        kHopefulNodesPerItem * static_cast<double>(survey_.item_count()) / static_cast<double>(all.nodes), 1.0);
    if (all.status == Status::solved) settle(all.count);
    if (standing_.left) forecast_tree(searches_[0].first->share_done(), spent_before_);
  }

  Outcome count_parts(const Request& request) override {
    Outcome outcome = search_mccw(survey_.cover(), request);
    outcome.strategy = "mccw";
    return outcome;
  }

 private:
  const Survey& survey_;
  Request request_;
  NoObserver nobody_;
  std::vector<std::pair<std::unique_ptr<Search<ItemTournament, NoObserver>>, std::optional<Outcome>>> searches_;
  Work spent_before_ = 0;
  std::atomic<std::uint64_t> parts_given_ = 0;
  const Split split_{split_width_for(request_.threads), [this] { return parts_given_++; }};
};

}  // namespace
}  // namespace mccw

std::unique_ptr<Strategy> mccw_strategy(const Problem& problem) {
  return std::make_unique<mccw::LinksStrategy>(problem);
}

// A choice hides every option of each of its items.
Work mccw_node_work(const Survey& survey) {
  const auto entries = static_cast<double>(survey.entry_count());
  const double length = entries / static_cast<double>(survey.option_count() + 1);
  const double hidden = length * entries / static_cast<double>(survey.item_count() + 1);
  return mccw::kWorkPerBranch + mccw::kWorkPerLink * length * hidden;
}

Outcome search_mccw(const Cover& cover, const Request& request) {
  if (request.tree != nullptr) return mccw::search_observed(cover, request, *request.tree);
  return share_among_threads(request, [&cover](const Request& own) {
    mccw::NoObserver nobody;
    return mccw::search_observed(cover, own, nobody);
  });
}

}  // namespace pips
