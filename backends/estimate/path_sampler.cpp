#include "backends/estimate/sampler.h"
#include "backends/support/partial_solution.h"

namespace pips::estimation {
namespace {

// Items that are compared for each branch. Looking at all would make a path through a large cover quadratic.
constexpr Word kItemsCompared = 512;
// No side of a coin is less likely, so that a poor guess costs a bounded factor.
constexpr double kLeastChance = 0.02;

class Paths {
 public:
  Paths(Problem& problem, const Scaling& scaling, std::mt19937_64& random)
      : problem_(problem), odds_(scaling.odds), random_(random), left_(problem) {}

  std::optional<Run> run(std::size_t paths) {
    run_.width = static_cast<double>(paths);
    if (left_.propagate()) {
      const PartialSolution::Mark root = left_.mark();
      for (std::size_t path = 0; path < paths; ++path) {
        run_.log = log_sum(run_.log, descend() - std::log(run_.width));
        if (problem_.request.stop.reached()) return std::nullopt;
        left_.undo(root);
      }
    }
    run_.work += left_.spent() + static_cast<double>(problem_.survey.entry_count() + problem_.survey.item_count() + 1);
    return run_;
  }

 private:
  // The logarithm of one over the path's probability, if it ends in a solution.
  double descend() {
    double log = 0;
    first_unmet_ = 0;
    while (!left_.live().empty()) {
      const std::optional<Word> item = scarcest_item();
      log -= std::log(item ? branch_on(*item) : toss(left_.live()[0], odds_[left_.live()[0]], 1));
      if (!left_.propagate() || (++run_.nodes % 256 == 0 && problem_.request.stop.reached())) return -HUGE_VAL;
    }
    for (const Word option : left_.taken()) log += std::log(problem_.survey.copies(option));
    return log;
  }

  std::optional<Word> scarcest_item() {
    const Word items = problem_.survey.item_count();
    while (first_unmet_ < items && left_.need(first_unmet_) <= 0) ++first_unmet_;
    if (first_unmet_ == items) return std::nullopt;
    const Word end = std::min(items, first_unmet_ + kItemsCompared);
    Word best = first_unmet_;
    for (Word item = best; item < end; ++item)
      if (left_.need(item) > 0 && left_.options_of(item) < left_.options_of(best)) best = item;
    run_.work += end - first_unmet_;
    return best;
  }

  // These two return the probability of what they did.
  double branch_on(Word item) {
    const std::span<const Use> column = problem_.incidence().columns[item];
    run_.work += 2 * static_cast<double>(column.size());
    double total = 0;
    double weight = 0;
    Use heaviest{};
    for (const Use use : column) {
      if (!left_.is_live(use.option)) continue;
      total += odds_[use.option];
      weight += use.amount * odds_[use.option];
      if (use.amount > heaviest.amount) heaviest = use;
    }
    if (!problem_.survey.item(item).takes_one()) {
      // By its own odds, unless the item would then fall short of its lower bound or pass its upper one.
      const double odds = odds_[heaviest.option];
      const auto need = static_cast<double>(left_.need(item));
      const double room = need + problem_.survey.bounds(item).high - problem_.survey.bounds(item).low;
      const double taking = odds * std::clamp(weight / (1 + odds), need, room);
      return toss(heaviest.option, taking, std::max(weight - taking, 0.0));
    }
    double drawn = uniform(random_) * total;
    Word chosen = heaviest.option;
    for (const Use use : column) {
      if (!left_.is_live(use.option)) continue;
      chosen = use.option;
      if ((drawn -= odds_[chosen]) < 0) break;
    }
    left_.take(chosen);
    return odds_[chosen] / total;
  }

  double toss(Word option, double taking, double leaving) {
    const double chance = std::clamp(taking / (taking + leaving), kLeastChance, 1 - kLeastChance);
    if (uniform(random_) < chance) {
      left_.take(option);
      return chance;
    }
    left_.exclude(option);
    return 1 - chance;
  }

  Problem& problem_;
  const std::vector<double>& odds_;
  std::mt19937_64& random_;
  PartialSolution left_;
  Word first_unmet_ = 0;
  Run run_;
};

}  // namespace

Sampler path_sampler(Problem& problem, const Scaling& scaling) {
  return {[&](std::size_t width, const Profile&, std::mt19937_64& random) {
    return Paths(problem, scaling, random).run(width);
  }};
}

}  // namespace pips::estimation
