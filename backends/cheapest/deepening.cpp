#include "backends/cheapest/deepening.h"

#include "backends/cheapest/ascent_search.h"

namespace pips::cheapest {
namespace {

// All measured on the kinds of cover in docs/performance.md. A search that aims too high costs little, as its own
// solutions soon bring the ceiling down.
constexpr std::size_t kOptionsInFirstSearch = 12;  // Beside those with no penalty.
constexpr double kSearchOverLast = 16;             // In nodes: what a rise of the threshold aims at.
constexpr double kLeastSearchOverLast = 4;
constexpr double kLastSearchOverLast = 100;  // If one that ends it all looks like taking less, it is next.
constexpr double kMostGapOverLast = 2;       // And twice that, once the last search has found a few solutions.
constexpr double kFewSolutionsFound = 3;
constexpr double kLeastPower = 1.5;  // If nodes grow more slowly with the gap, the threshold no longer prunes.
constexpr double kNodesPerItemToTell = 20;
constexpr double kNodesAsSolutions = 0.75;  // An exponent.
constexpr double kSolutionsOverLimit = 2;   // What the last search aims at.
constexpr double kLeftOverForecast = 0.3;   // A forecast takes the ceiling to stay where it is.
constexpr double kUnknownOverThisSearch = 3;
constexpr Work kWorkBetweenStops = 200'000;

class Deepening : public Strategy {
 public:
  Deepening(Problem& problem, const RootBound& root, Incumbents& incumbents)
      : problem_(problem), root_(root), incumbents_(incumbents), base_(root.bound) {
    standing_.outcome.strategy = "iterative-deepening";
  }

  void advance(Work work, std::size_t memory) override {
    const Work until = standing_.spent + work;
    // The root's relaxation was not yet solved, or much of its tree is done.
    if (root_.bound - base_ > gap_to(threshold_) / 4) start_over();
    do {
      if (!search_) {
        threshold_ = std::min(next_threshold(), incumbents_.rounded_ceiling());
        search_.emplace(problem_, root_, threshold_, incumbents_);
      }
      if (!search_->done()) search_->advance(std::min(until, standing_.spent + kWorkBetweenStops) - spent_before_);
      standing_.spent = spent_before_ + search_->spent();
      standing_.outcome.nodes = nodes_before_ + search_->nodes();
      standing_.bytes = search_->bytes();
      if (search_->bytes() > memory) {
        search_.reset();
        return retire();
      }
      if (last_) forecast();
      if (!search_->done()) continue;
      if (threshold_ >= incumbents_.rounded_ceiling()) return settle(incumbents_.size());
      finish_search();
    } while (standing_.spent < until && !problem_.request.stop.reached());
  }

 private:
  struct Finished {
    double gap;
    double nodes;
    double solutions;
    Work work;
  };

  double unit() const { return static_cast<double>(incumbents_.unit()); }
  double gap_to(double cost) const { return std::max(cost - base_, unit()); }
  // Over the last search. Nodes grow about as a power of the gap.
  double growth_to(double cost) const { return std::pow(gap_to(cost) / last_->gap, power_); }
  // Likewise, for a search that has as many solutions as are wanted.
  double growth_to_limit() const {
    const double wanted = kSolutionsOverLimit * static_cast<double>(incumbents_.limit());
    return last_->solutions == 0 ? HUGE_VAL : std::pow(wanted / last_->solutions, kNodesAsSolutions);
  }

  double first_gap() const {
    std::vector<double> penalties;
    for (const double penalty : root_.penalties)
      if (penalty > unit() / 4 && penalty != HUGE_VAL) penalties.push_back(penalty);
    if (penalties.empty()) return unit();
    const std::size_t rank = std::min(penalties.size() / 4, kOptionsInFirstSearch);
    std::nth_element(penalties.data(), penalties.data() + rank, penalties.data() + penalties.size());
    return std::max(penalties[rank], unit());
  }

  double next_threshold() const {
    if (!last_) return base_ + first_gap();
    if (saturated_ || growth_to(incumbents_.rounded_ceiling()) < kLastSearchOverLast) return HUGE_VAL;
    const double to_limit = growth_to_limit();
    const double growth = to_limit < kLastSearchOverLast ? std::max(to_limit, kLeastSearchOverLast) : kSearchOverLast;
    const double most = kMostGapOverLast * (last_->solutions < kFewSolutionsFound ? 1 : 2);
    const double gap = last_->gap * std::min(std::pow(growth, 1 / power_), most);
    // Past 2^53, a unit may be lost in the sum.
    return std::nextafter(std::max(base_ + gap, threshold_ + unit()), HUGE_VAL);
  }

  void finish_search() {
    const Finished own{gap_to(threshold_), static_cast<double>(search_->nodes() + 10),
                       static_cast<double>(search_->solutions()), search_->spent()};
    if (last_ && own.gap > last_->gap) {
      const double power = std::log(own.nodes / last_->nodes) / std::log(own.gap / last_->gap);
      saturated_ =
          power < kLeastPower && own.nodes > kNodesPerItemToTell * static_cast<double>(problem_.survey.item_count());
      power_ = std::max(power, kLeastPower);
    }
    last_ = own;
    drop_search();
  }

  void start_over() {
    base_ = root_.bound;
    last_.reset();
    saturated_ = false;
    drop_search();
  }

  void drop_search() {
    spent_before_ = standing_.spent;
    nodes_before_ = standing_.outcome.nodes;
    search_.reset();
  }

  void forecast() {
    const double ceiling = incumbents_.rounded_ceiling();
    const double in_all = std::min(growth_to(ceiling), growth_to_limit());
    const double now = std::min({growth_to(threshold_), in_all, kLastSearchOverLast});
    const double done = std::max(search_->share_done(), 1e-3);
    const Work spent = search_->spent();
    const Work expected = last_->work * now;
    // The first branches are the cheapest, and so the largest: the share that is done says too little.
    const Work by_share = spent * (1 - done) / done;
    const Work left = spent < expected / 2 ? std::min(expected - spent, by_share) : std::sqrt(by_share * spent / 2);
    // With no solution of its own yet, the optimum is anywhere up to the ceiling. Until the incumbents are full, that
    // is only the sum of all costs.
    double later = last_->solutions == 0 ? std::sqrt(in_all / now) : in_all / now;
    if (incumbents_.size() < incumbents_.limit() && last_->solutions == 0)
      later = std::min(later, kUnknownOverThisSearch);
    const bool is_last = in_all <= now || threshold_ >= ceiling;
    standing_.left = kLeftOverForecast * (left + (is_last ? 0 : later * (left + spent)));
  }

  Problem& problem_;
  const RootBound& root_;
  Incumbents& incumbents_;
  double base_;  // The root's bound, from which gaps are measured.
  std::optional<AscentSearch> search_;
  double threshold_ = 0;
  std::optional<Finished> last_;
  double power_ = 2;
  bool saturated_ = false;
  Work spent_before_ = 0;
  std::uint64_t nodes_before_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> deepening_strategy(Problem& problem, const RootBound& root, Incumbents& incumbents) {
  return std::make_unique<Deepening>(problem, root, incumbents);
}

}  // namespace pips::cheapest
