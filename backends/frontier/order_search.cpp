#include "backends/frontier/order_search.h"

#include <map>
#include <numeric>

#include "backends/split/thread_pool.h"
#include "ir/support/bits.h"

namespace pips::frontier {
namespace {

// All measured on boards of 20 to 28 dominoes, against the true work of 20 orders each.
constexpr std::size_t kBeam = 4;  // Twelve finds no better orders, and two finds worse ones.
constexpr std::size_t kSiftingTasks = 4;
constexpr std::size_t kRoundOverLastRound = 3;
constexpr double kLastGrowingRound = 1000;     // Variants. Far fewer have found all that the planner has to offer.
constexpr std::size_t kVariantsPerMutant = 2;  // The others start anew.
constexpr double kSiftingShare = 0.55;         // Of a round's budget.
constexpr double kBudgetOverLargeProbe = 12;
constexpr double kBudgetOverMerging = 6;  // At most, for one order. A good one takes far less.
constexpr Work kLongestLook = 6e7;        // Of either kind.
constexpr std::size_t kSmallProbe = 160;  // States.
constexpr std::size_t kFinalists = 4;
constexpr double kFinalistsWithin = 2;   // Doublings of the best rough score.
constexpr double kAlikeShare = 0.85;     // Of the options in the first halves of two orders.
constexpr double kPathsAsStates = 0.65;  // An exponent. The more paths there are, the more of them merge.
constexpr double kWidthOverProbe = 0.5;  // A sample cannot show what will merge, and the planner's widths can.
// A ranked order merges less than a fixed one with as many paths, and a sample is ranked to suit itself.
constexpr double kRankedOverFixed = 2.4;
constexpr double kCarefulProbe = 1000;  // States. In a smaller one the noise is more than the rough score's error.
constexpr double kTrueOverCareful = 2;  // The least of several estimates is too low.
constexpr double kTargetDepth = 0.7;    // Of the whole: a little past the widest layer.
constexpr std::size_t kTargets = 8;     // States. With two, the order that is picked takes a fifth longer.
constexpr double kMergingPastTargets = 0.85;  // Each layer, of the states for each arrival.
constexpr double kMostMergingPastTargets = 0.4;

double handicap(const OrderSearch::Order& order) { return order.empty() ? kRankedOverFixed : 1; }

// Most of a sweep's work is near its middle, and depends on which items came before and not on their order.
bool begin_alike(const StaticOrder& one, const StaticOrder& other) {
  const auto half_of = [](const StaticOrder& order) {
    std::set<Word> options;
    for (std::size_t step = 0; step < order.steps.size() / 2; ++step)
      options.insert(order.steps[step].begin(), order.steps[step].end());
    return options;
  };
  const std::set<Word> own = half_of(one);
  const std::set<Word> others = half_of(other);
  const auto shared = std::ranges::count_if(own, [&](Word option) { return others.contains(option); });
  return static_cast<double>(shared) >= kAlikeShare * static_cast<double>(std::max(own.size(), others.size()));
}

}  // namespace

OrderSearch::OrderSearch(Problem& problem, const Packing& packing)
    : problem_(problem), packing_(packing), planners_(kSiftingTasks, Planner(problem)), spent_(planners_[0].spent()) {}

Work OrderSearch::first_work(const Survey& survey, Work path_work) {
  constexpr double kVariantOverSetUp = 8;  // Of the planner.
  return (kVariantOverSetUp * Planner::first_work(survey) + kSmallProbe * path_work) / kSiftingShare;
}

Work OrderSearch::next_work() const { return static_cast<double>(variants_) * variant_work_ / kSiftingShare; }

void OrderSearch::run_tasks(std::size_t count, const std::function<void(std::size_t, Task&)>& run) {
  std::vector<Task> tasks(count);
  for (Task& task : tasks) task.random.seed(random_() ^ 0x2545F491);  // Or each would run one step behind the next.
  const std::size_t threads = std::min<std::size_t>(problem_.request.threads, count);
  std::atomic<std::size_t> next = 0;
  ThreadPool().run(threads, [&](unsigned /*thread*/) {
    for (std::size_t index = next++; index < count; index = next++) run(index, tasks[index]);
  });
  for (const Task& task : tasks) spent_ += task.spent / static_cast<double>(threads);
}

OrderSearch::Order OrderSearch::order_of(const StaticOrder& planned) const {
  return required_items_in(planned, packing_, problem_.survey);
}

// In doublings of the work.
double OrderSearch::rough_badness(const Order& order, double planned_cost, std::size_t width, Task& task) const {
  Propagating spec(packing_, problem_.instructions, order);
  const Probe sample = probe(spec, spec.root(), width, problem_.request, task.random);
  task.spent += sample.spent;
  double total = 0;
  double path_bits = 0;
  for (const Growth& layer : sample.layers) {
    total += rough_exp2(kPathsAsStates * path_bits) * layer.work;
    path_bits += rough_log2(layer.states + 1e-9);
  }
  return rough_log2(total * handicap(order)) + kWidthOverProbe * rough_log2(planned_cost);
}

std::vector<StaticOrder> OrderSearch::finalists() {
  const std::size_t tasks = std::min(kSiftingTasks, variants_);
  std::array<Work, kSiftingTasks> spent{};
  std::array<std::vector<std::pair<double, StaticOrder>>, kSiftingTasks> scored;
  std::array<Work, kSiftingTasks> probing{};
  run_tasks(tasks, [&](std::size_t index, Task& task) {
    Planner& planner = planners_[index];
    std::set<double> seen = costs_seen_;
    for (std::size_t made = 0; made < variants_ / tasks; ++made) {
      if (made != 0 && problem_.request.stop.reached()) break;
      const Work before = planner.spent();
      const bool mutant = (index + made + 1) % kVariantsPerMutant == 0;
      StaticOrder variant = planner.variant(mutant ? best_.groups : std::span<const Word>(), kBeam, task.random);
      const Work planned = task.spent += planner.spent() - before;
      if (!seen.insert(variant.cost).second) continue;
      const double badness = rough_badness(order_of(variant), variant.cost, kSmallProbe, task);
      probing[index] = task.spent - planned;
      scored[index].emplace_back(badness, std::move(variant));
    }
    spent[index] = task.spent;
  });
  variant_work_ = std::accumulate(spent.begin(), spent.end(), 0.0) / static_cast<double>(variants_);
  small_probe_work_ = std::max(small_probe_work_, std::ranges::max(probing));
  std::multimap<double, StaticOrder> sifted;
  for (auto& own : scored)
    for (auto& [badness, variant] : own)
      if (costs_seen_.insert(variant.cost).second) sifted.emplace(badness, std::move(variant));
  std::vector<StaticOrder> best;
  for (auto& [badness, variant] : sifted)
    if (best.size() < kFinalists && badness < sifted.begin()->first + kFinalistsWithin &&
        std::ranges::none_of(best, [&own = variant](const StaticOrder& other) { return begin_alike(own, other); }))
      best.push_back(std::move(variant));
  return best;
}

// A sample hardly merges, since a state's other parents are seldom in it. But items only ever close. So a sweep that
// keeps the states in which all the target's open items are open has every parent of each, and merges as the whole
// does.
Work OrderSearch::measure_merging(Spec& spec, const std::uint64_t* target, Work budget,
                                  std::vector<Merging>& layers) const {
  const std::size_t required = packing_.tables().required_items;
  const auto may_lead_to_target = [&](const std::uint64_t* row) {
    std::uint64_t closed = 0;
    for (std::size_t word = 0; 64 * word < required; ++word)
      closed |= target[word] & ~row[word] & low_bits(required - 64 * word);
    return closed == 0;
  };
  Sweep sweep(spec, spec.root(), problem_.request, 1);
  RawVector<Arc> arcs;
  std::vector<std::uint8_t> kept;
  for (Merging& layer : layers) {
    arcs.clear();
    sweep.step(SIZE_MAX, &arcs);
    if (sweep.done() || problem_.request.stop.reached()) break;
    const Partition& children = sweep.top().partitions[0];
    kept.assign(children.size, 0);
    double states = 0;
    double arrivals = 0;
    for (std::size_t state = 1; state < children.size; ++state)
      states += kept[state] = may_lead_to_target(children.row(state));
    for (const Arc& arc : arcs) arrivals += kept[arc.child];
    if (states == 0) break;
    layer.log_sum += rough_log2(states / arrivals);
    ++layer.sweeps;
    std::size_t state = 0;
    sweep.replace_top(sweep.top().subset([&](Limb*) { return kept[++state] != 0; }));
    if (sweep.done() || sweep.work() + spec.work(sweep.top(), sweep.inputs_left(sweep.top()), 0) > budget) break;
  }
  return sweep.work();
}

// In doublings of the work, from how a probe's states branch and how those near a few of them merge.
double OrderSearch::careful_badness(const Order& order, std::size_t width, Work budget, Task& task) const {
  Propagating spec(packing_, problem_.instructions, order);
  const auto target_depth = static_cast<std::size_t>(kTargetDepth * packing_.likely_depth()) + 1;
  Layer targets = spec.root();
  const Probe sample = probe(spec, targets, width, problem_.request, task.random, [&](const Layer& layer) {
    if (layer.depth <= target_depth) targets = sample_of(layer, kTargets, task.random);
  });
  task.spent += sample.spent;
  std::vector<Merging> merging(std::min(targets.depth, sample.layers.size()));
  const Work until = task.spent + budget;
  const Partition& rows = targets.partitions[0];
  for (std::size_t state = 1; state < rows.size && task.spent < until; ++state)
    task.spent += measure_merging(spec, rows.row(state), budget / 2, merging);

  double total = 0;
  double states = 1;
  double merged = 1;
  for (std::size_t depth = 0; depth < sample.layers.size(); ++depth) {
    const Growth& layer = sample.layers[depth];
    total += states * layer.work;
    const bool measured = depth < merging.size() && merging[depth].sweeps != 0;
    merged = measured ? rough_exp2(merging[depth].log_sum / merging[depth].sweeps)
                      : std::max(merged * kMergingPastTargets, kMostMergingPastTargets);
    states = std::min(states * std::min(layer.arrivals * merged, layer.states), 1e200);
  }
  return rough_log2(total * handicap(order) + 1);
}

OrderSearch::Proposal OrderSearch::improve(const Order& present) {
  std::vector<StaticOrder> rivals = finalists();
  const Work budget = next_work();
  if (variants_ < kSiftingTasks) {
    variants_ = kSiftingTasks;
  } else if (static_cast<double>(variants_) < kLastGrowingRound * problem_.request.budget_scale) {
    variants_ *= kRoundOverLastRound;
  }
  // A unit of such work fills about a byte.
  const Work most = std::min(kLongestLook, static_cast<double>(problem_.request.memory) / 2 / problem_.request.threads);
  const Work probing = std::min(budget / kBudgetOverLargeProbe, most);
  const Work merging = std::min(budget / kBudgetOverMerging, most);
  const auto width = static_cast<std::size_t>(kSmallProbe * std::max(probing / small_probe_work_, 1.0));
  const bool careful = static_cast<double>(width) >= kCarefulProbe * problem_.request.budget_scale;
  if (rivals.empty() || !best_.groups.empty()) rivals.push_back(best_);
  std::vector<Order> orders;
  orders.reserve(rivals.size() + 1);
  for (const StaticOrder& rival : rivals) orders.push_back(order_of(rival));
  const std::size_t at_present = std::ranges::find(orders, present) - orders.begin();
  if (at_present == orders.size()) orders.push_back(present);
  std::vector<double> badness(orders.size());
  run_tasks(orders.size(), [&](std::size_t index, Task& task) {
    const double cost = rivals[index < rivals.size() ? index : 0].cost;
    badness[index] = careful ? careful_badness(orders[index], width, merging, task)
                             : rough_badness(orders[index], cost, width, task);
  });
  const std::size_t best = std::min_element(badness.begin(), badness.begin() + rivals.size()) - badness.begin();
  best_ = std::move(rivals[best]);
  return {std::move(orders[best]), rough_exp2(badness[best] - badness[at_present]),
          careful ? kTrueOverCareful * rough_exp2(std::ranges::min(badness)) : HUGE_VAL};
}

}  // namespace pips::frontier
