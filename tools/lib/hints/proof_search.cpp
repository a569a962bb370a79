#include "tools/lib/hints/proof_search.h"

#include "tools/lib/hints/cases.h"
#include "tools/lib/hints/cheapest_first.h"

namespace pips {
namespace {

// Costs are in words, and work in steps looked at, so that a run repeats.
constexpr int kShortEnough = 60;  // No case beats a proof of this length by much.
constexpr int kWorthPolishing = 120;
constexpr int kWorthASecondTry = 280;
constexpr int kLongestCase = 200;
constexpr std::size_t kCasesInASweep = 16;
constexpr std::size_t kMostWrongAnswersTried = 5;
constexpr std::size_t kMostWork = 45000;
constexpr std::size_t kPolishWork = 12000;
constexpr int kMostEffort = 70;
constexpr std::size_t kMostSifted = 150;

struct SiftedCase {
  Fact assumption;
  std::optional<int> effort;
  int rank = INT32_MAX;

  // That its case should take, going by the ladder.
  int most_words() const { return std::min(kLongestCase, 30 + 4 * effort.value()); }
};

// The wrong answers that the ladder refutes, those first whose whole question it settles with the least effort.
std::vector<SiftedCase> sift_cases(Candidates& candidates, Completions* completions) {
  Ladder ladder(candidates);
  std::vector<SiftedCase> trials;
  for (const Question& question : list_questions(candidates, completions, kMostWrongAnswersTried)) {
    if (trials.size() >= kMostSifted) break;
    std::vector<std::size_t> answers;
    int effort = question.right > 1 ? 10 : 0;
    for (const Fact& answer : question.wrong) {
      auto trial = std::ranges::find(trials, answer, &SiftedCase::assumption);
      if (trial == trials.end()) trial = trials.insert(trial, {answer, ladder.effort_to_refute(answer, kMostEffort)});
      answers.push_back(trial - trials.begin());
      effort += trial->effort.value_or(kMostEffort);
    }
    for (const std::size_t index : answers)
      trials[index].rank = std::min(trials[index].rank, effort + trials[index].effort.value_or(0));
  }
  std::erase_if(trials, [](const SiftedCase& trial) { return !trial.effort; });
  std::ranges::stable_sort(trials, {}, &SiftedCase::rank);
  return trials;
}

// The same of a list, less those whose opposite is known.
std::vector<SiftedCase> sift_cases(Candidates& candidates, std::span<const Fact> assumptions,
                                   const std::vector<Fact>& facts) {
  std::vector<SiftedCase> trials;
  for (const Fact& assumption : assumptions)
    if (std::ranges::count(facts, opposite_of(assumption)) == 0)
      if (const std::optional<int> effort = Ladder(candidates).effort_to_refute(assumption, kMostEffort))
        trials.push_back({assumption, effort});
  return trials;
}

std::vector<Fact> assumptions_in(const Proof& proof, const Layout& layout) {
  std::vector<Fact> assumptions;
  for (const Step& step : proof) {
    if (step.type != Step::Type::assumed) continue;
    const auto* lies = std::get_if<Lies>(&step.facts.front());
    assumptions.push_back(lies != nullptr ? Fact(Lies{layout.spot_of(lies->spot.placement)}) : step.facts.front());
  }
  return assumptions;
}

// Fills in what the premises leave on a cell, for the words to name.
void add_fitting(Proof& proof, Candidates& candidates, const Candidates::State& given) {
  const Board& board = candidates.board();
  for (Step& step : proof) {
    if (step.type != Step::Type::fit) continue;
    candidates.restore(given);
    for (const Fact& premise : step.premises) {
      const auto* lies = std::get_if<Lies>(&premise);
      if (lies != nullptr && !lies->spot.either_way) {
        candidates.place(lies->spot.placement);
      } else {
        candidates.learn(premise);
      }
    }
    for (const Link& link : board.links(step.cell))
      candidates.for_each_on(link.edge, [&](const Placement& placement) { step.fitting.push_back(placement); });
  }
}

// How often cases are tried, as steps are taken up to a rising cost.
struct SweepLevels {
  int first_level;
  int growth_percent;
};

constexpr SweepLevels kFirstSchedule{36, 60};
constexpr SweepLevels kSecondSchedule{90, 40};
constexpr SweepLevels kPolishSchedule{24, 25};

class ProofFinder {
 public:
  ProofFinder(Candidates& candidates, const ProofRequest& request)
      : candidates_(candidates), request_(request), given_(candidates.save()), cost_(request.most_words) {}

  std::optional<Proof> find() {
    CheapestFirst direct(candidates_, request_, cost_);
    direct.advance(cost_);
    keep_if_better(direct);
    if (request_.aim == Aim::domino || request_.aim == Aim::contradiction) {
      if (cost_ > kShortEnough) search_with_cases(kFirstSchedule);
      // Which cases look best depends on how much is known when they are tried.
      if (cost_ > kWorthASecondTry) search_with_cases(kSecondSchedule);
      // With the cases that led nowhere out of the way, the others rest on less.
      if (best_ && cost_ > kWorthPolishing && hardest_in(*best_) == Technique::cases)
        search_with_cases(kPolishSchedule, assumptions_in(*best_, given_.layout));
    }
    if (best_) add_fitting(*best_, candidates_, given_);
    candidates_.restore(given_);
    return std::move(best_);
  }

 private:
  void keep_if_better(const CheapestFirst& search) {
    int cost = 0;
    std::optional<Proof> proof = search.best_proof(cost);
    if (!proof || (best_ && cost >= cost_)) return;
    best_ = std::move(proof);
    cost_ = cost;
  }

  // Tries the given cases or, with none, the most promising.
  void search_with_cases(SweepLevels schedule, const std::vector<Fact>& only = {}) {
    const std::size_t most_work = only.empty() ? kMostWork : kMostWork + kPolishWork;
    if (work_ >= most_work) return;
    candidates_.restore(given_);
    CheapestFirst search(candidates_, request_, cost_ + (best_ && !only.empty() ? cost_ / 8 : 0));
    const auto has_time = [&] { return work_ + search.work() < most_work; };
    Candidates::State argued = given_;
    std::size_t learned = 0;
    for (int level = schedule.first_level; level < search.bound() && has_time();
         level += level * schedule.growth_percent / 100) {
      const bool has_more = search.advance(level);
      if (level >= search.bound()) break;
      if (level > schedule.first_level && learned == search.facts().size() && has_more) continue;
      candidates_.restore(argued);
      for (; learned < search.facts().size(); ++learned) candidates_.learn(search.facts()[learned]);
      argued = candidates_.save();
      std::vector<SiftedCase> trials =
          only.empty() ? sift_cases(candidates_, request_.completions) : sift_cases(candidates_, only, search.facts());
      trials.resize(std::min(trials.size(), kCasesInASweep));
      for (const SiftedCase& trial : trials)
        if (has_time()) search.try_case(trial.assumption, level + trial.most_words());
    }
    search.advance(search.bound());
    work_ += search.work();
    keep_if_better(search);
  }

  Candidates& candidates_;
  const ProofRequest& request_;
  const Candidates::State given_;
  std::optional<Proof> best_;
  int cost_;
  std::size_t work_ = 0;
};

}  // namespace

std::optional<Proof> find_proof(Candidates& candidates, const ProofRequest& request) {
  return ProofFinder(candidates, request).find();
}

}  // namespace pips
