#include "backends/mccw/mccw.h"
#include "backends/mccw/search.h"
#include "backends/split/shard.h"
#include "backends/split/thread_pool.h"
#include "backends/split/workers.h"

namespace pips {
namespace mccw {
namespace {

// In nanoseconds, the middle of 18 shuffled covers: Sudoku, quasigroups, tilings, colorings and word squares.
constexpr Work kWorkPerEntryLinked = 10;
constexpr Work kWorkPerLink = 2;  // To take it out, or to put it back.
constexpr Work kWorkPerLinkInTournament = 5;
constexpr Work kWorkPerBranch = 30;
constexpr double kHopefulNodesPerItem = 1;  // With no restarts, a first solution comes at once or very late.

class LinksStrategy : public Strategy {
 public:
  LinksStrategy(const Problem& problem, double least_hope)
      : survey_(problem.survey), request_(problem.request), least_hope_(least_hope) {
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
    const Work per_link = survey_.item_count() <= Search::kMostItemsToScan ? kWorkPerLink : kWorkPerLinkInTournament;
    standing_.next = Search::kStepsBetweenPolls * per_link * (length + 1);
    const auto polls = static_cast<std::uint64_t>(work / standing_.next) + 1;
    pool_.run(threads, [&](unsigned thread) {
      auto& [search, outcome] = searches_[thread];
      if (!search) search = Search::start(survey_, request_);
      if (!outcome) outcome = search ? search->run_for(polls) : Outcome{};
    });
    standing_.spent += static_cast<double>(polls) * standing_.next;

    Outcome all{Status::solved, 0, {}, 0, "mccw"};
    for (const auto& [search, outcome] : searches_) {
      const Outcome own = outcome ? *outcome : search->so_far();
      all.count += own.count;
      all.nodes += own.nodes;
      all.solution = own.solution;
      if (own.status == Status::stopped || own.status == Status::limit) all.status = Status::stopped;
    }
    standing_.outcome = all;
    standing_.hope = std::min(
        kHopefulNodesPerItem * static_cast<double>(survey_.item_count()) / static_cast<double>(all.nodes), 1.0);
    standing_.hope = std::max(standing_.hope, least_hope_);
    if (all.status == Status::solved) settle(all.count);
    if (standing_.left && searches_[0].first) forecast_tree(searches_[0].first->share_done(), spent_before_);
  }

  Outcome count_parts(const Request& request) override {
    Outcome outcome = search_mccw(survey_.cover(), request);
    outcome.strategy = "mccw";
    return outcome;
  }

 private:
  const Survey& survey_;
  Request request_;
  double least_hope_;
  std::vector<std::pair<std::unique_ptr<Search>, std::optional<Outcome>>> searches_;
  Work spent_before_ = 0;
  ThreadPool pool_;
  std::atomic<std::uint64_t> parts_given_ = 0;
  const Split split_{split_width_for(request_.threads), [this] { return parts_given_++; }};
};

}  // namespace
}  // namespace mccw

std::unique_ptr<Strategy> mccw_strategy(const Problem& problem, double least_hope) {
  return std::make_unique<mccw::LinksStrategy>(problem, least_hope);
}

// A choice hides every option of each of its items, and shows it again.
Work mccw_node_work(const Survey& survey) {
  const auto entries = static_cast<double>(survey.entry_count());
  const double length = entries / static_cast<double>(survey.option_count() + 1);
  const double hidden = length * entries / static_cast<double>(survey.item_count() + 1);
  return mccw::kWorkPerBranch + 2 * mccw::kWorkPerLink * length * hidden;
}

}  // namespace pips
