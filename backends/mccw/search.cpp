#include "backends/mccw/search.h"

#include "backends/collector.h"
#include "backends/mccw/chosen_options.h"
#include "backends/mccw/item_choice.h"
#include "backends/mccw/links.h"
#include "backends/split/part_filter.h"

namespace pips::mccw {
namespace {

// Branch k on an item chooses its kth row and rules out those before it, so no set of options is reached twice. If
// the item's lower bound is met, a last branch takes none of its rows.
template <bool kWeighted, class ItemChoice>
class DancingSearch final : public Search {
 public:
  DancingSearch(Lists lists, const Survey& survey, const Request& request)
      : links_(std::move(lists)),
        choice_(links_.item_count()),
        chosen_(survey),
        collector_(request),
        parts_(request.split),
        tree_(request.tree) {
    levels_.reserve(64);
  }

  [[gnu::flatten]] std::optional<Outcome> run_for(std::uint64_t polls) override {
    for (bool go_on = true; go_on;) {
      if (steps_ <= 0) [[unlikely]] {
        if (polls-- == 0) return std::nullopt;
        steps_ = kStepsBetweenPolls + levels_.size();
        if (!collector_.poll(share_done())) break;
      }
      if (at_ == At::node) visit();
      go_on = at_ == At::solution ? take_solutions() : next_branch();
    }
    for (const Level& level : levels_)
      if (level.tried > 0 && tree_ != nullptr) tree_->leave();
    return collector_.finish(nodes_);
  }

  Outcome so_far() const override { return {Status::stopped, collector_.found(), {}, nodes_}; }

  [[gnu::noinline]] double share_done() const override {
    double done = 0;
    double share = 1;
    for (const Level& level : levels_) {
      share /= level.branches;
      done += share * (level.tried - 1);
    }
    return done;
  }

 private:
  using Mark = typename Links<kWeighted>::Mark;

  // Where the search stands: at a node not yet looked at, at a solution not yet taken, or done with either.
  enum class At : std::uint8_t { node, solution, end };

  // How a level goes through its item's rows.
  enum class Way : std::uint8_t {
    covered,     // They exclude each other, so all are hidden once for all the branches.
    one_by_one,  // Each is hidden as its turn comes.
    last,        // Any one of them rules out every other row, so each can be judged without touching a link.
  };

  struct Level {
    ItemId item;
    Way way;
    bool exhausted;
    NodeId row;  // Of the present branch: the list's head before the first, and in the one that takes no row.
    std::uint32_t branches;
    std::uint32_t tried;
    Weight residual;  // The item's, at the start.
    Mark start;
    Mark before_choice;
    std::uint64_t width;  // For the PartFilter.
  };

  // Finds a solution or opens a level, unless this is a dead end or another searcher's part.
  void visit() {
    at_ = At::end;
    const bool was_last = !levels_.empty() && levels_.back().way == Way::last;
    if (was_last || (links_.all_hidden() && links_.unmet_items().empty())) {
      if (!claim(true)) return;
      at_ = At::solution;
      if (tree_ != nullptr) tree_->solution();
      return;
    }
    const ItemId item = choice_.best(links_);
    steps_ -= ItemChoice::steps(links_);
    // A dead end is never a part: a searcher's killers, which depend on its past, may find one before it gets here.
    const std::int32_t branches = branches_on(item);
    if (branches <= 0) return;
    if (const std::optional<std::uint64_t> width = claim(false)) open_level(item, branches, *width);
  }

  // The present node's width, unless it is another searcher's part.
  std::optional<std::uint64_t> claim(bool solved) {
    std::uint64_t width = levels_.empty() ? parts_.root_width() : levels_.back().width;
    if (width == PartFilter::kInside) [[likely]]
      return width;
    if (!levels_.empty()) width = parts_.below(width, levels_.back().branches);
    if ((width == PartFilter::kInside || solved) && !parts_.claim()) return std::nullopt;
    return width;
  }

  std::int32_t branches_on(ItemId item) const {
    if (links_.is_met(item)) return links_.length(item) + 1;
    return kWeighted && links_.fits_only_one(item) ? links_.rows_that_meet(item) : links_.branches(item);
  }

  // Returns whether the search should go on.
  bool take_solutions() {
    do {
      if (!collector_.take(chosen_.options())) return false;
      if (!chosen_.next_way()) at_ = At::end;
    } while (--steps_ > 0 && at_ == At::solution);
    return true;
  }

  void open_level(ItemId item, std::uint32_t branches, std::uint64_t width) {
    Level& level = levels_.emplace_back();
    level.item = item;
    level.way = is_last_level(item) ? Way::last : links_.fits_only_one(item) ? Way::covered : Way::one_by_one;
    level.row = Lists::head(item);
    level.branches = branches;
    level.residual = links_.residual(item);
    level.start = links_.mark();
    level.width = width;
    if (level.way != Way::covered) return;
    links_.cover(item);
    level.before_choice = links_.mark();
    touch_since(level.start);
  }

  // Whether exactly one more row must be chosen. An item that allows only one is in every row, so in this item's first.
  bool is_last_level(ItemId item) const {
    if (links_.is_met(item)) return false;
    const auto allows_one = [&](ItemId limit) { return links_.has_every_row(limit) && links_.fits_only_one(limit); };
    bool last = allows_one(item);
    if (links_.has_multiplicities())
      links_.for_others(links_.first_row(item), [&](NodeId node) {
        last = last || (allows_one(links_.item_of(node)) && links_.is_open(links_.item_of(node)));
      });
    return last;
  }

  // Backs up to the deepest level with a branch left, and enters it. Returns whether there was one.
  bool next_branch() {
    while (!levels_.empty()) {
      Level& level = levels_.back();
      if (level.tried > 0) leave(level);
      if (level.tried < level.branches && !level.exhausted) {
        at_ = enter(level) ? At::node : At::end;
        return true;
      }
      if (level.way == Way::covered) links_.uncover(level.item, level.residual);
      undo(level.start);
      levels_.pop_back();
    }
    return false;
  }

  // Returns false if the branch is a dead end.
  bool enter(Level& level) {
    ++level.tried;
    ++nodes_;
    --steps_;
    level.row = level.way == Way::one_by_one ? links_.first_row(level.item) : links_.below(level.row);
    if (level.row == level.item) {
      assert(level.tried == level.branches);
      if (tree_ != nullptr) tree_->enter(level.item, std::nullopt);
      return true;
    }
    if (tree_ != nullptr) tree_->enter(level.item, links_.option(level.row));
    chosen_.push(links_.option(level.row));
    if (level.way == Way::last) return links_.would_finish(level.row);
    if (level.way == Way::one_by_one) {
      level.exhausted = !links_.hide(level.row);
      level.before_choice = links_.mark();
    }
    const bool alive = links_.choose(level.row, level.way == Way::covered);
    choice_.touch(links_, level.row);
    touch_since(level.before_choice);
    return alive;
  }

  void leave(const Level& level) {
    if (tree_ != nullptr) tree_->leave();
    if (level.row == level.item) return;
    chosen_.pop();
    if (level.way == Way::last) return;
    links_.unchoose(level.row, level.way == Way::covered);
    choice_.touch(links_, level.row);
    undo(level.before_choice);
  }

  void undo(Mark mark) {
    touch_since(mark);
    links_.undo(mark);
  }

  void touch_since(Mark mark) {
    const std::uint32_t end = links_.mark().hidden;
    steps_ -= end - mark.hidden;
    for (std::uint32_t position = mark.hidden; position < end; ++position)
      choice_.touch(links_, links_.hidden_row(position));
  }

  Links<kWeighted> links_;
  ItemChoice choice_;
  ChosenOptions chosen_;
  Collector collector_;
  PartFilter parts_;
  TreeObserver* tree_;
  std::vector<Level> levels_;
  At at_ = At::node;
  std::uint64_t nodes_ = 1;
  std::int64_t steps_ = 0;  // Left before the next poll.
};

template <bool kWeighted>
std::unique_ptr<Search> search_on(Lists lists, const Survey& survey, const Request& request) {
  if (survey.item_count() <= Search::kMostItemsToScan)
    return std::make_unique<DancingSearch<kWeighted, ItemScan>>(std::move(lists), survey, request);
  return std::make_unique<DancingSearch<kWeighted, ItemTournament>>(std::move(lists), survey, request);
}

}  // namespace

std::unique_ptr<Search> Search::start(const Survey& survey, const Request& request) {
  Lists lists(survey, request.stop);
  if (!lists.complete) return nullptr;
  const auto search = lists.has_weights ? search_on<true> : search_on<false>;
  return search(std::move(lists), survey, request);
}

}  // namespace pips::mccw
