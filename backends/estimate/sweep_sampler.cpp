// A sweep that keeps a sample of each layer (a particle filter, resampled as by Fearnhead and Clifford). A state that
// is kept with probability p has its ways divided by p, so the count's expectation stays as it was, whatever the
// probabilities are. Equal states still merge, which is what puts it far ahead of sampling paths one by one.
#include <utility>

#include "backends/estimate/guide.h"
#include "backends/estimate/sampler.h"
#include "backends/frontier/spec_makers.h"
#include "backends/frontier/sweep.h"

namespace pips::estimation {
namespace {

using frontier::Spec;
using frontier::SpecMaker;

// Beyond the sweep's own. Measured on boards of 24 and 55 dominoes.
constexpr Work kWorkPerArc = 4;
constexpr Work kWorkPerParent = 3;
constexpr Work kWorkPerSampledState = 12;
constexpr Work kWorkPerSampledLayer = 800;
constexpr int kThresholdRounds = 3;  // By then the sample is within a few percent of its width.

// Of a state, or what an option multiplies those by.
struct Mass {
  double ways = 0;
  double priority = 0;  // Its ways, times a guess at the solutions below it.
};

class SampledSweep {
 public:
  SampledSweep(Spec& spec, const std::vector<Mass>& of_option, const Guide* guide, const Request& request)
      : guide_(guide), factors_(spec, of_option, {1, 1}), sweep_(spec, spec.root(), request, 1), stop_(request.stop) {}

  std::optional<Run> run(std::size_t width, const Profile& profile, std::mt19937_64& random) {
    const std::vector<double> widening = profile.widening();
    run_.width = static_cast<double>(width);
    for (std::size_t depth = 0; !sweep_.done(); ++depth) {
      const Work before = run_.work + sweep_.work();
      arcs_.clear();
      const frontier::Sweep::Step step = sweep_.step(SIZE_MAX, &arcs_);
      if (step.cut || stop_.reached()) return std::nullopt;
      run_.bytes = std::max(run_.bytes, sweep_.bytes() + arcs_.size() * (sizeof(frontier::Arc) + sizeof(Mass)));
      look_ahead(depth, step.states);
      const auto parents = static_cast<double>(masses_.size() - 1);
      const double loss = follow_arcs(step.states);
      const double places = std::max(run_.width * widening[std::min(depth + 1, widening.size() - 1)], 1.0);
      if (!sweep_.done() && static_cast<double>(step.states) > places) resample(places, uniform(random));
      run_.profile.record(depth, std::max(parents, 1.0), run_.work + sweep_.work() - before + 1, loss);
      run_.work += kWorkPerSampledLayer;
    }
    run_.work += sweep_.work();
    run_.nodes = sweep_.nodes();
    return std::move(run_);
  }

 private:
  // Where a state knows its moves already, they are a look one step ahead.
  void look_ahead(std::size_t step, std::size_t states) {
    std::swap(outlooks_, parents_outlooks_);
    const frontier::Partition* partition = sweep_.done() ? nullptr : sweep_.top().partitions.data();
    if (partition == nullptr || (guide_ == nullptr && partition->moves.size() == 0)) {
      outlooks_.assign(states + 1, 1);
    } else if (guide_ != nullptr) {
      run_.work += guide_->weigh(step, *partition, outlooks_);
    } else {
      outlooks_.assign(states + 1, 0);
      for (std::size_t index = 0; index < partition->moves.size(); ++index) {
        const frontier::Move move = partition->moves[index];
        outlooks_[move.state] += factors_[move].priority;
      }
    }
  }

  // The logarithm of the factor by which the step shrank the parents' effective sample size.
  double loss_in_step() const {
    double before = 0;
    double after = 0;
    double squares = 0;
    for (std::size_t state = 1; state < masses_.size(); ++state) {
      const double score = masses_[state].priority * parents_outlooks_[state];
      const double below = masses_[state].priority * below_[state];
      before += score;
      after += below;
      squares += below * below / (score + 1e-300);
    }
    const double loss = std::log(squares * before / (after * after));
    const double most = std::log(static_cast<double>(masses_.size()));
    return std::isfinite(loss) ? std::clamp(loss, 0.0, most) : most;
  }

  // Returns the step's loss.
  double follow_arcs(std::size_t states) {
    next_.assign(states + 1, {});
    below_.assign(masses_.size(), 0);
    for (const frontier::Arc& arc : arcs_) {
      const Mass factor = factors_[arc.move];
      next_[arc.child].ways += masses_[arc.move.state].ways * factor.ways;
      next_[arc.child].priority += masses_[arc.move.state].priority * factor.priority;
      below_[arc.move.state] += factor.priority * outlooks_[arc.child];
    }
    run_.work += kWorkPerArc * static_cast<double>(arcs_.size()) + kWorkPerParent * static_cast<double>(masses_.size());
    const double loss = loss_in_step();
    std::swap(masses_, next_);
    run_.log =
        log_sum(run_.log, log_unit_ + std::log(std::exchange(masses_[frontier::Partition::kSolutions], {}).ways));

    Mass total{1e-300, 1e-300};
    for (const Mass mass : masses_) total = {total.ways + mass.ways, total.priority + mass.priority};
    log_unit_ += std::log(total.ways);
    const Mass shrink{1 / total.ways, 1 / total.priority};
    for (Mass& mass : masses_) mass = {mass.ways * shrink.ways, mass.priority * shrink.priority};
    return loss;
  }

  // States that score more are all kept, and the others in proportion, so that the sample has about its width.
  double threshold(double width) const {
    double threshold = HUGE_VAL;
    for (int round = 0; round < kThresholdRounds; ++round) {
      double below = 0;
      double places = width;
      for (const double score : scores_) {
        below += score < threshold ? score : 0;
        places -= score < threshold ? 0 : 1;
      }
      if (places < 1 || below == 0) break;
      threshold = below / places;
    }
    return threshold;
  }

  // Systematic sampling: neighbors in a layer are alike, and so are best spread evenly.
  void resample(double width, double credit) {
    scores_.resize(masses_.size());
    for (std::size_t state = 0; state < scores_.size(); ++state)
      scores_[state] = outlooks_[state] * masses_[state].priority;
    const double per_score = 1 / threshold(width);
    next_.assign(1, {});
    std::size_t state = 0;
    sweep_.replace_top(sweep_.top().subset([&](Limb* ways) {
      const double chance = std::min(scores_[++state] * per_score, 1.0);
      if ((credit += chance) < 1) return false;
      credit -= 1;
      outlooks_[next_.size()] = outlooks_[state];
      next_.push_back({masses_[state].ways / chance, masses_[state].priority / chance});
      *ways = 0;  // The sweep's own count is of no use here, and would only grow long.
      return true;
    }));
    run_.work += kWorkPerSampledState * static_cast<double>(state);
    std::swap(masses_, next_);
  }

  const Guide* guide_;  // Or none.
  frontier::ByMove<Mass> factors_;
  frontier::Sweep sweep_;
  StopCondition stop_;
  RawVector<frontier::Arc> arcs_;
  std::vector<Mass> masses_{{}, {1, 1}};  // [state of the top layer]
  std::vector<Mass> next_;
  std::vector<double> outlooks_{1, 1};  // Likewise: what its priority is multiplied by, for its score.
  std::vector<double> parents_outlooks_;
  std::vector<double> below_;  // [parent]: its children's outlooks.
  std::vector<double> scores_;
  double log_unit_ = 0;  // Of the ways.
  Run run_;
};

}  // namespace

std::vector<Sampler> sweep_samplers(Problem& problem, const Scaling& scaling, Work planning) {
  const Survey& survey = problem.survey;
  const frontier::StaticOrder order = frontier::planner_after(problem, planning).best();
  const std::array makers{frontier::fixed_order_maker(problem, order), frontier::propagating_maker(problem, nullptr),
                          frontier::propagating_maker(problem, &order)};
  std::vector<Sampler> samplers;
  for (const bool tilted : {true, false}) {
    const auto of_option = std::make_shared<std::vector<Mass>>(survey.cover().option_id_count());
    for (Word option = 0; option < survey.option_count(); ++option) {
      const double copies = survey.copies(option);
      (*of_option)[survey.origin(option)] = {copies, tilted ? copies * scaling.tilts[option] : copies};
    }
    for (const SpecMaker& make : makers) {
      if (!make) continue;
      const bool propagates = &make != makers.data();
      const auto guide = tilted && !propagates ? std::make_shared<const Guide>(problem, order, scaling) : nullptr;
      const auto run = [make, of_option, guide, &problem](std::size_t width, const Profile& profile,
                                                          std::mt19937_64& random) {
        return SampledSweep(*make(), *of_option, guide.get(), problem.request).run(width, profile, random);
      };
      samplers.push_back({run, propagates});
    }
  }
  return samplers;
}

}  // namespace pips::estimation
