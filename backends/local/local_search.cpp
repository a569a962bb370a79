// Ejection chains with item weighting. The chosen options always keep to every upper bound and color. A step picks an
// item that is short of its lower bound, and takes the one of its options that gains most for what it must eject.
// Items gain weight while they stay unmet, so the hard ones come to be covered first and the easy ones give way.
#include "backends/local/local_search.h"

#include <algorithm>
#include <cassert>
#include <random>

namespace pips::local {
namespace {

// All measured on boards of 120 to 300 dominoes.
constexpr Work kWorkPerEntrySetUp = 8;
constexpr std::size_t kBytesPerEntry = 20;
constexpr Work kWorkPerStep = 100;
constexpr Work kWorkPerEntry = 2;
constexpr double kHopefulStepsPerItem = 24;
constexpr double kLeastHopefulStepsPerItem = 0.5;
constexpr double kNearlyMet = 5;  // Unmet items.
constexpr double kMostHope = 4;
constexpr int kFirstWeight = 3;  // Of a required item. It gains 1 each time that it takes an ejection to cover it.
constexpr int kTabuSteps = 3;    // For which an ejected option stays out.
constexpr std::int64_t kUndoingLoss = 1 << 20;  // For ejecting the option that the last step took.

class Walk {
 public:
  Walk(const Survey& survey, const Incidence& incidence, unsigned seed)
      : survey_(survey),
        incidence_(incidence),
        items_(survey.item_count()),
        holders_(survey.item_count()),
        moved_at_(survey.option_count()),
        losses_(survey.option_count()),
        random_(seed) {
    for (Word item = 0; item < items_.size(); ++item) {
      const Survey::ItemFacts& facts = survey.item(item);
      ItemState& state = items_[item];
      state.takes_one = facts.takes_one();
      state.high = state.takes_one ? 1 : survey.bounds(item).high;
      state.low = facts.kind == ItemKind::required ? 1 : facts.kind == ItemKind::counted ? survey.bounds(item).low : 0;
      state.weight = facts.kind == ItemKind::required ? kFirstWeight : 0;
      update(item);
    }
  }

  bool solved() const { return unmet_.empty(); }
  std::size_t fewest_unmet() const { return fewest_unmet_; }
  Work work() const { return work_; }
  std::uint64_t steps() const { return steps_; }

  std::vector<OptionId> solution() const {
    std::vector<OptionId> options;
    for (Word option = 0; option < losses_.size(); ++option)
      if (losses_[option] != 0) options.push_back(survey_.origin(option));
    return options;
  }

  void step() {
    ++steps_;
    // A counted item is usually met along with the required ones.
    Word item = unmet_[random_() % unmet_.size()];
    for (int tries = 0; tries < 8 && !items_[item].takes_one; ++tries) item = unmet_[random_() % unmet_.size()];
    std::int64_t best_score = INT64_MIN;
    Word best = kNone;
    std::size_t entries = 0;
    for (const Use use : incidence_.columns[item]) {
      const Word option = use.option;
      if (losses_[option] != 0 || (moved_at_[option] != 0 && moved_at_[option] + kTabuSteps > steps_)) continue;
      entries += incidence_.rows[option].size();
      const std::int64_t score = weigh(option, best_score);
      if (score > best_score || (score == best_score && moved_at_[option] < moved_at_[best]))
        std::tie(best_score, best) = std::tuple(score, option);
    }
    work_ += kWorkPerStep + kWorkPerEntry * static_cast<double>(entries);
    if (best == kNone) return;
    weigh(best, INT64_MIN);
    const std::size_t ejections = ejected_.size();
    for (const Word option : ejected_) drop(option);
    take(best);
    fewest_unmet_ = std::min(fewest_unmet_, unmet_.size());
    if (ejections == 0 || !items_[item].takes_one) return;
    ++items_[item].weight;
    ++losses_[best];
  }

 private:
  static constexpr Word kNone = UINT32_MAX;

  struct ItemState {
    Weight load = 0;  // Or its color, negated.
    Weight low;
    Weight high;
    std::int32_t weight;
    Word holder = kNone;  // If it takes one.
    Word place = kNone;   // In unmet_.
    bool takes_one;
  };

  std::int64_t eject(Word option) {
    if (std::ranges::find(ejected_, option) != ejected_.end()) return 0;
    ejected_.push_back(option);
    return losses_[option] + (moved_at_[option] + 1 >= steps_ ? kUndoingLoss : 0);
  }

  // The weight that taking the option would cover, less what it would uncover. Gives up once that is below `to_beat`.
  std::int64_t weigh(Word option, std::int64_t to_beat) {
    ejected_.clear();
    std::int64_t score = 0;
    const std::span<const Entry> row = incidence_.rows[option];
    for (const Entry entry : row) {
      const ItemState& state = items_[entry.item];
      score += state.weight;
      if (state.holder != kNone) score -= eject(state.holder);
    }
    for (const Entry entry : row) {
      if (score < to_beat) break;
      const ItemState& state = items_[entry.item];
      if (state.takes_one || state.load == 0) continue;
      const std::vector<Use>& holders = holders_[entry.item];
      if (entry.amount < 0 || state.load < 0) {
        if (entry.amount != state.load)
          for (const Use holder : holders) score -= eject(holder.option);
        continue;
      }
      std::int64_t over = std::int64_t{state.load} + entry.amount - state.high;
      if (over <= 0) continue;
      for (const Use holder : holders)
        if (std::ranges::find(ejected_, holder.option) != ejected_.end()) over -= holder.amount;
      while (over > 0) {
        // The cheapest that makes room or, failing that, the heaviest.
        const Use* choice = nullptr;
        const auto merit = [&](const Use& holder) {
          return std::tuple(std::min<std::int64_t>(holder.amount, over), -losses_[holder.option]);
        };
        for (const Use& holder : holders)
          if (std::ranges::find(ejected_, holder.option) == ejected_.end() &&
              (choice == nullptr || merit(holder) > merit(*choice)))
            choice = &holder;
        score -= eject(choice->option);
        over -= choice->amount;
      }
    }
    return score;
  }

  void take(Word option) {
    losses_[option] = 1;
    moved_at_[option] = steps_;
    for (const Entry entry : incidence_.rows[option]) {
      ItemState& state = items_[entry.item];
      losses_[option] += state.weight;
      if (state.takes_one) {
        state.holder = option;
        state.load = 1;
      } else {
        holders_[entry.item].push_back({option, entry.amount});
        state.load = entry.amount < 0 ? entry.amount : state.load + entry.amount;
      }
      assert(state.load <= state.high);
      update(entry.item);
    }
  }

  void drop(Word option) {
    losses_[option] = 0;
    moved_at_[option] = steps_;
    for (const Entry entry : incidence_.rows[option]) {
      ItemState& state = items_[entry.item];
      std::vector<Use>& holders = holders_[entry.item];
      if (!state.takes_one) std::erase_if(holders, [option](Use holder) { return holder.option == option; });
      state.holder = kNone;
      state.load = holders.empty() ? 0 : state.load - std::max(entry.amount, 0);
      update(entry.item);
    }
  }

  void update(Word item) {
    ItemState& state = items_[item];
    const bool unmet = state.low > 0 && state.load < state.low;
    if (unmet == (state.place != kNone)) return;
    if (unmet) {
      state.place = unmet_.size();
      unmet_.push_back(item);
    } else {
      items_[unmet_.back()].place = state.place;
      unmet_[std::exchange(state.place, kNone)] = unmet_.back();
      unmet_.pop_back();
    }
  }

  const Survey& survey_;
  const Incidence& incidence_;
  std::vector<ItemState> items_;
  std::vector<std::vector<Use>> holders_;  // [item that takes several]
  std::vector<Word> unmet_;
  std::size_t fewest_unmet_ = SIZE_MAX;
  std::vector<std::uint64_t> moved_at_;  // [option]: the step that last took or dropped it.
  std::vector<std::int32_t> losses_;     // [option]: 0 unless it is chosen.
  std::vector<Word> ejected_;
  std::minstd_rand random_;
  std::uint64_t steps_ = 0;
  Work work_ = 0;
};

class LocalStrategy : public Strategy {
 public:
  LocalStrategy(Problem& problem, unsigned seed) : problem_(problem), seed_(seed) {
    standing_.outcome.strategy = "local-search";
    standing_.next = kWorkPerEntrySetUp * static_cast<double>(problem.survey.entry_count() + 1000);
  }

  void advance(Work work, std::size_t /*memory*/) override {
    if (!problem_.can_afford(kBytesPerEntry)) return retire();
    if (!walk_) walk_.emplace(problem_.survey, problem_.incidence(), seed_);
    const Work until = walk_->work() + std::max(work, standing_.next);
    while (!walk_->solved() && walk_->work() < until && (walk_->steps() % 16 != 0 || !problem_.request.stop.reached()))
      walk_->step();
    standing_.spent = standing_.next + walk_->work();
    standing_.outcome.nodes = walk_->steps();
    // Every item has its turn. After that, a walk that is far from a solution seldom gets there.
    const double near = std::min(kNearlyMet / static_cast<double>(walk_->fewest_unmet() + 1), 1.0);
    const double hopeful = std::max(kHopefulStepsPerItem * near * near, kLeastHopefulStepsPerItem) *
                           static_cast<double>(problem_.survey.item_count());
    standing_.hope = std::min(hopeful / static_cast<double>(walk_->steps() + 1), kMostHope);
    if (!walk_->solved()) return;
    standing_.outcome.solution = walk_->solution();
    settle(1);
  }

 private:
  Problem& problem_;
  const unsigned seed_;
  std::optional<Walk> walk_;
};

}  // namespace

std::unique_ptr<Strategy> strategy(Problem& problem, unsigned seed) {
  return std::make_unique<LocalStrategy>(problem, seed);
}

}  // namespace pips::local
