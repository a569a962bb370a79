#include "tools/lib/hints/proof_search.h"

#include "tools/lib/hints/cases.h"
#include "tools/lib/hints/cheapest_first.h"

namespace pips {
namespace {

// Costs are in words, and work in steps looked at, so that a run repeats.
constexpr int kShortEnough = 60;  // No case beats a proof of this length by much.
constexpr int kFirstSweep = 36;
constexpr int kLongestCase = 200;
constexpr std::size_t kCasesInASweep = 24;
constexpr std::size_t kMostWrongAnswersTried = 5;
constexpr std::size_t kMostWork = 60000;
constexpr int kMostEffort = 70;
constexpr std::size_t kMostSifted = 150;

struct Trial {
  Fact assumption;
  std::optional<int> effort;
  int rank = INT32_MAX;
};

// The wrong answers that the ladder refutes, those first whose whole question it settles with the least effort.
std::vector<Trial> sift_cases(Candidates& candidates, Completions* completions) {
  Ladder ladder(candidates);
  std::vector<Trial> trials;
  for (const Question& question : list_questions(candidates, completions, kMostWrongAnswersTried)) {
    if (trials.size() >= kMostSifted) break;
    std::vector<std::size_t> answers;
    int effort = question.right > 1 ? 10 : 0;
    for (const Fact& answer : question.wrong) {
      auto trial = std::ranges::find(trials, answer, &Trial::assumption);
      if (trial == trials.end()) trial = trials.insert(trial, {answer, ladder.effort_to_refute(answer, kMostEffort)});
      answers.push_back(trial - trials.begin());
      effort += trial->effort.value_or(kMostEffort);
    }
    for (const std::size_t index : answers)
      trials[index].rank = std::min(trials[index].rank, effort + trials[index].effort.value_or(0));
  }
  std::erase_if(trials, [](const Trial& trial) { return !trial.effort; });
  std::ranges::stable_sort(trials, {}, &Trial::rank);
  return trials;
}

// Takes steps up to a rising cost, and at each level tries the most promising cases.
void search_with_cases(CheapestFirst& search, Candidates& candidates, const Candidates::State& given,
                       Completions* completions) {
  Candidates::State argued = given;
  std::size_t learned = 0;
  for (int level = kFirstSweep; level < search.bound() && search.work() < kMostWork; level += level * 60 / 100) {
    const bool has_more = search.advance(level);
    if (level >= search.bound()) break;
    if (level > kFirstSweep && learned == search.facts().size() && has_more) continue;
    candidates.restore(argued);
    for (; learned < search.facts().size(); ++learned) candidates.learn(search.facts()[learned]);
    argued = candidates.save();
    std::vector<Trial> trials = sift_cases(candidates, completions);
    trials.resize(std::min(trials.size(), kCasesInASweep));
    for (const Trial& trial : trials)
      if (search.work() < kMostWork) search.try_case(trial.assumption, level + kLongestCase);
  }
  search.advance(search.bound());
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

}  // namespace

std::optional<Proof> find_proof(Candidates& candidates, const ProofRequest& request) {
  const Candidates::State given = candidates.save();
  int cost = request.most_words;
  CheapestFirst direct(candidates, request, cost);
  direct.advance(cost);
  std::optional<Proof> best = direct.best_proof(cost);
  if ((request.aim == Aim::domino || request.aim == Aim::contradiction) && cost > kShortEnough) {
    candidates.restore(given);
    CheapestFirst search(candidates, request, cost);
    search_with_cases(search, candidates, given, request.completions);
    int with_cases = 0;
    if (std::optional<Proof> proof = search.best_proof(with_cases); proof && with_cases < cost) best = std::move(proof);
  }
  if (best) add_fitting(*best, candidates, given);
  candidates.restore(given);
  return best;
}

}  // namespace pips
