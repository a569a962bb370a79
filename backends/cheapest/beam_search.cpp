#include "backends/cheapest/beam_search.h"

#include "backends/frontier/recorder.h"
#include "backends/frontier/spec_makers.h"
#include "backends/frontier/sweep.h"

namespace pips::cheapest {
namespace {

using frontier::Partition;

// All measured on the kinds of cover in docs/performance.md.
constexpr std::size_t kFirstBeam = 256;
constexpr std::size_t kBeamOverLast = 4;
constexpr std::size_t kOptionsOverBeam = 8;  // A narrow beam has no use for dearer ones, and planning would be slow.
constexpr std::size_t kOptionsPerItem = 16;  // Beside those.
constexpr std::size_t kRankedInBeam = 128;   // Inputs of the sample that fall inside the beam.
constexpr double kLastSweepOverLast = 48;    // If one with no beam looks like taking less, a width is skipped.
constexpr double kPlanningOverLastSweep = 0.5;
constexpr double kMostSweepsForecast = 8;
constexpr Work kWorkPerPlannedCost = 4;  // Of a whole sweep, for each unit of its order's cost.
constexpr Work kWorkPerEntryPrepared = 25;
constexpr Work kWorkPerRecordedArc = 25;
constexpr Work kWorkPerRankedInput = 15;
constexpr Work kWorkPerRecordedLayer = 1000;
constexpr double kSumsWithin = 1e-7;  // Relative. More than rounding takes from a sum of penalties.

// One search, on the options that can still be in a solution worth having.
class BeamSweep {
 public:
  BeamSweep(const Problem& whole, RootBound root, double ceiling, std::size_t beam)
      : root_(std::move(root)),
        beam_(beam),
        least_dropped_(dearest_kept(whole.survey, ceiling)),
        cover_(within(whole.survey.cover(), ceiling)),
        problem_(cover_, whole.request) {}

  // False if the cover does not fit.
  bool start(Layers layers, Work planning) {
    work_ = kWorkPerEntryPrepared * static_cast<double>(problem_.survey.entry_count() + cover_.option_id_count());
    if (layers == Layers::fixed_order) {
      const frontier::Planner planner = frontier::planner_after(problem_, planning);
      work_ += planner.spent();
      planned_work_ = kWorkPerPlannedCost * planner.best().cost;
      maker_ = frontier::fixed_order_maker(problem_, planner.best());
    } else {
      maker_ = frontier::propagating_maker(problem_, nullptr);
    }
    if (!maker_) return false;
    spec_ = maker_();
    sweep_.emplace(*spec_, spec_->root(), problem_.request, 1);
    penalty_of_.emplace(*spec_, root_.penalties, 0);
    return true;
  }

  // False if the layer was cut short.
  bool step(double ceiling, std::size_t memory) {
    const Work before = work();
    RawVector<frontier::Arc>& arcs = *recorder_.next_layer();
    const frontier::Sweep::Step step = sweep_->step(memory - std::min(memory, recorder_.bytes()), &arcs);
    if (step.cut) return false;
    work_ += kWorkPerRecordedLayer + kWorkPerRecordedArc * static_cast<double>(arcs.size());
    const double gap = gap_to(ceiling);
    reached_.assign(step.states + 1, HUGE_VAL);
    for (const frontier::Arc& arc : arcs) reached_[arc.child] = std::min(reached_[arc.child], penalty_by(arc.move));

    numbers_.assign(step.states + 1, kDropped);
    numbers_[Partition::kSolutions] = Partition::kSolutions;
    kept_.assign(1, 0);
    scaled_work_ += narrowing_ * (work() - before);
    if (!sweep_->done()) prune(gap);
    std::size_t size = 0;
    for (const frontier::Arc arc : arcs) {
      arcs[size] = {arc.move, numbers_[arc.child]};
      size += numbers_[arc.child] != kDropped && penalty_by(arc.move) <= gap ? 1 : 0;
    }
    arcs.resize(size);
    std::swap(penalties_, kept_);
    recorder_.keep_layer(penalties_.size() - 1);
    return true;
  }

  bool done() const { return sweep_->done(); }
  std::optional<Diagram> take_diagram() { return recorder_.diagram(*spec_, problem_.request.stop); }
  // No solution that costs less was dropped for the beam's sake.
  double complete_below() const { return root_.bound + least_dropped_ * (1 - kSumsWithin); }
  Work work() const { return work_ + (sweep_ ? sweep_->work() : 0); }
  // Of a search with no beam. Both guesses tend to be high.
  Work unpruned_work() const { return std::min(planned_work_, scaled_work_); }
  std::uint64_t nodes() const { return sweep_->nodes(); }
  std::size_t bytes() const { return sweep_->bytes() + recorder_.bytes(); }

 private:
  static constexpr Word kDropped = UINT32_MAX;

  double gap_to(double ceiling) const { return (ceiling - root_.bound) * (1 + kSumsWithin); }
  double penalty_by(frontier::Move move) { return penalties_[move.state] + (*penalty_of_)[move]; }

  // Infinite if the ceiling rules out all that it would.
  double dearest_kept(const Survey& survey, double ceiling) const {
    std::vector<double> penalties = root_.penalties;
    std::erase_if(penalties, [&](double penalty) { return penalty > gap_to(ceiling); });
    const std::size_t most = kOptionsOverBeam * beam_ + kOptionsPerItem * survey.item_count();
    if (penalties.size() <= most) return HUGE_VAL;
    std::nth_element(penalties.data(), penalties.data() + most, penalties.data() + penalties.size());
    return penalties[most];
  }

  Cover within(Cover cover, double ceiling) const {
    for (const OptionId option : OptionSet(cover.options()))
      if (root_.penalties[option] > std::min(gap_to(ceiling), least_dropped_)) cover.remove(option);
    return cover;
  }

  // What competes for the beam is the layer's moves, where it knows them, and otherwise its states.
  void prune(double gap) {
    const Partition& partition = sweep_->top().partitions[0];
    const bool by_moves = partition.moves.size() != 0;
    const std::size_t inputs = spec_->inputs(partition);
    const auto penalty = [&](std::size_t input) {
      return by_moves ? reached_[partition.moves[input].state] + (*penalty_of_)[partition.moves[input]]
                      : reached_[input + 1];
    };
    work_ += kWorkPerRankedInput * static_cast<double>(inputs);
    ranked_.resize(inputs + 1);
    std::size_t size = 0;
    for (std::size_t input = 0; input < inputs; ++input) size += (ranked_[size] = penalty(input)) <= gap ? 1 : 0;
    double last = gap;
    std::size_t ties = SIZE_MAX;  // That are kept, of those that equal the last.
    if (size > beam_) {
      // The beam need only be about so wide, so a sample gives its edge.
      const std::size_t stride = beam_ / kRankedInBeam | 1;
      std::size_t sampled = 0;
      for (std::size_t index = 0; index < size; index += stride) ranked_[sampled++] = ranked_[index];
      const std::size_t edge = beam_ / stride;
      std::nth_element(ranked_.data(), ranked_.data() + edge, ranked_.data() + sampled);
      last = ranked_[edge];
      ties = stride * std::count(ranked_.data(), ranked_.data() + edge, last);
      narrowing_ = std::min(narrowing_ * static_cast<double>(size) / static_cast<double>(beam_), 1e30);
      least_dropped_ = std::min(least_dropped_, last);
    }
    moves_.clear();
    for (std::size_t input = 0; input < inputs; ++input) {
      const double own = penalty(input);
      if (own > last || (own == last && ties == 0)) continue;
      ties -= own == last ? 1 : 0;
      numbers_[by_moves ? partition.moves[input].state : input + 1] = 0;
      if (by_moves) moves_.push_back(partition.moves[input]);
    }

    std::size_t state = 0;
    frontier::Layer layer = sweep_->top().subset([&](Limb* ways) {
      if (numbers_[++state] == kDropped) return false;
      numbers_[state] = kept_.size();
      kept_.push_back(reached_[state]);
      *ways = 0;  // Nobody asks for the count, which would only grow long.
      return true;
    });
    Partition& kept = layer.partitions[0];
    kept.moves.clear();
    for (const frontier::Move move : moves_) kept.moves.add({numbers_[move.state], move.option});
    sweep_->replace_top(std::move(layer));
  }

  const RootBound root_;
  const std::size_t beam_;
  double least_dropped_;
  const Cover cover_;
  Problem problem_;
  frontier::SpecMaker maker_;
  std::unique_ptr<frontier::Spec> spec_;
  std::optional<frontier::Sweep> sweep_;
  std::optional<frontier::ByMove<double>> penalty_of_;
  frontier::Recorder recorder_{true};
  std::vector<double> penalties_{0, 0};  // [state of the top layer]: the least on any path to it.
  Work work_ = 0;
  Work planned_work_ = HUGE_VAL;
  Work scaled_work_ = 0;
  double narrowing_ = 1;  // The paths that the beam has kept stand for this many times as many.

  // Of the layer at hand.
  std::vector<double> reached_;
  std::vector<double> kept_;
  std::vector<Word> numbers_;  // [state]: among those that are kept.
  RawVector<double> ranked_;
  RawVector<frontier::Move> moves_;
};

class BeamStrategy : public Strategy {
 public:
  BeamStrategy(Problem& problem, Layers layers, const RootBound& root, Incumbents& incumbents)
      : problem_(problem),
        layers_(layers),
        root_(root),
        incumbents_(incumbents),
        beam_(static_cast<std::size_t>(problem.request.budget_scale * kFirstBeam) + 1) {
    standing_.outcome.strategy = layers == Layers::fixed_order ? "frontier" : "propagating-frontier";
    standing_.next = kWorkPerEntryPrepared * static_cast<double>(problem.survey.entry_count());
    if (layers == Layers::fixed_order) standing_.next += frontier::Planner::first_work(problem.survey);
  }

  void advance(Work work, std::size_t memory) override {
    const Work until = standing_.spent + work;
    const Work left = standing_.left.value_or(0);
    standing_.next = 0;
    if (!sweep_) {
      sweep_.emplace(problem_, root_, incumbents_.rounded_ceiling(), beam_);
      if (!sweep_->start(layers_, kPlanningOverLastSweep * last_work_)) return give_up();
    }
    while (!sweep_->done()) {
      if (!sweep_->step(incumbents_.rounded_ceiling(), memory)) return give_up();
      standing_.spent = spent_before_ + sweep_->work();
      standing_.outcome.nodes = nodes_before_ + sweep_->nodes();
      standing_.bytes = sweep_->bytes();
      if (standing_.left) standing_.left = std::max(left - (standing_.spent - until + work), 0.0);
      if (standing_.spent >= until || problem_.request.stop.reached()) return;
    }
    const std::optional<Diagram> diagram = sweep_->take_diagram();
    if (!diagram || !incumbents_.offer_all(*diagram, problem_.request.stop)) return give_up();
    if (sweep_->complete_below() > incumbents_.rounded_ceiling()) return settle(incumbents_.size());
    widen();
  }

 private:
  void give_up() {
    sweep_.reset();
    retire();
  }

  // Each widening tends to reach as much further as the last one did.
  void widen() {
    const double reach = sweep_->complete_below();
    last_work_ = sweep_->work();
    if (last_reach_) {
      const double sweeps = (incumbents_.rounded_ceiling() - reach) / std::max(reach - *last_reach_, 1e-9);
      const Work by_reach = last_work_ * std::pow(kBeamOverLast, std::clamp(sweeps, 1.0, kMostSweepsForecast));
      standing_.left = std::max(std::min(by_reach, sweep_->unpruned_work()), 2 * last_work_);
    }
    last_reach_ = reach;
    spent_before_ = standing_.spent = spent_before_ + last_work_;
    nodes_before_ = standing_.outcome.nodes;
    standing_.bytes = 0;
    beam_ *= sweep_->unpruned_work() < kLastSweepOverLast * last_work_ ? kBeamOverLast * kBeamOverLast : kBeamOverLast;
    sweep_.reset();
  }

  Problem& problem_;
  const Layers layers_;
  const RootBound& root_;
  Incumbents& incumbents_;
  std::size_t beam_;
  std::optional<BeamSweep> sweep_;
  Work spent_before_ = 0;
  std::uint64_t nodes_before_ = 0;
  Work last_work_ = 0;
  std::optional<double> last_reach_;
};

}  // namespace

std::unique_ptr<Strategy> beam_strategy(Problem& problem, Layers layers, const RootBound& root,
                                        Incumbents& incumbents) {
  return std::make_unique<BeamStrategy>(problem, layers, root, incumbents);
}

}  // namespace pips::cheapest
