#include "backends/bidirectional/forecast.h"

#include <numeric>
#include <utility>

#include "backends/support/rough_math.h"

namespace pips::bidirectional {
namespace {

// All measured on generated boards of 12 to 28 dominoes.
// Of the subsets that a node has room for. A piece that half its states hold has a variance of a quarter, and would
// double them if it were independent of the others.
constexpr double kDoublingsPerVariance = 3.6;
constexpr double kGroupDoublingsPerVariance = 5;
constexpr Work kWorkPerStepForecast = 100;
constexpr Work kWorkPerArcForecast = 5;
constexpr Work kWorkPerLaneForecast = 0.125;
constexpr Work kWorkPerNodeForecast = 20;

}  // namespace

Work Forecast::left_of(const SubsetSweep& sweep) const {
  Work left = 0;
  for (const int side : {0, 1})
    for (std::size_t step = sweep.steps(side); step < steps[side].size(); ++step)
      left += steps[side][step].work * (sweep.tests_ahead(side) + 1) / (steps[side][sweep.steps(side)].tests + 1);
  return left;
}

// Takes the pieces of a state to be independent.
template <std::size_t kLanes>
void Forecaster::follow_arcs(const RelaxedDiagram& diagram, int side, std::size_t steps) {
  const Side& own = sides_[side];
  const Word first_parent = diagram.nodes_at(side, steps).first;
  const auto [first, end] = diagram.nodes_at(side, steps + 1);
  next_.assign(end - first, {});
  const std::span<const RelaxedDiagram::Arc> arcs = diagram.arcs_from(side, steps);
  for (const RelaxedDiagram::Arc& arc : arcs) {
    const Node& __restrict from = own.layer[arc.ends[side] - first_parent];
    Node& __restrict to = next_[arc.ends[1 - side] - first];
    const Subset earlier = relaxation_.earlier_copies(side, arc.piece);
    float ready = 1;
    for (const int copy : SetBits{earlier}) ready = std::min(ready, from.shares[copy]);
    const float flow = from.states * std::max(ready - from.shares[arc.piece], 0.0F);
    to.states += flow;
    for (std::size_t lane = 0; lane < kLanes; ++lane) to.shares[lane] += flow * from.shares[lane];
    for (const int copy : SetBits{relaxation_.copies[arc.piece]})
      to.shares[copy] += flow * (static_cast<float>((earlier | bit(arc.piece)) >> copy & 1) - from.shares[copy]);
  }
  spent_ += kWorkPerStepForecast +
            (kWorkPerArcForecast + kWorkPerLaneForecast * kLanes) * static_cast<double>(arcs.size()) +
            kWorkPerNodeForecast * (end - first);
}

// Turns the node's sums into shares, drops the states that its outlook rules out, and merges the rest. Returns how many
// arrived.
template <std::size_t kLanes>
float Forecaster::settle(Node& node, Outlook outlook) const {
  const float scale = 1 / (node.states + 1e-20F);
  for (std::size_t lane = 0; lane < kLanes; ++lane) node.shares[lane] *= scale;
  float arrivals = node.states;
  for (const int piece : SetBits{relaxation_.whole() & ~outlook.possible})
    arrivals *= std::exchange(node.shares[piece], 1.0F);
  for (const int piece : SetBits{relaxation_.whole() & outlook.certain})
    arrivals *= 1 - std::exchange(node.shares[piece], 0.0F);
  arrivals = std::max(arrivals, 0.0F);

  std::array<float, kLanes> variances;
  for (std::size_t lane = 0; lane < kLanes; ++lane) variances[lane] = node.shares[lane] * (1 - node.shares[lane]);
  const auto low_end = variances.begin() + relaxation_.low_count;
  const float high = std::accumulate(low_end, variances.begin() + relaxation_.depth, 0.0F);
  const auto within = [](float count, double doublings) {
    return static_cast<float>(count / (1 + count / rough_exp2(doublings)));
  };
  node.states = within(arrivals, kDoublingsPerVariance * std::accumulate(variances.begin(), low_end, high));
  node.groups = within(node.states, kGroupDoublingsPerVariance * high);
  return arrivals;
}

template <std::size_t kLanes>
Work Forecaster::step(const RelaxedDiagram& diagram, int side, std::size_t steps) {
  follow_arcs<kLanes>(diagram, side, steps);
  Side& own = sides_[side];
  std::swap(own.layer, next_);
  const Word first = diagram.nodes_at(side, steps + 1).first;
  StepCounts counts = std::exchange(own.ahead, {});
  for (std::size_t node = 0; node < own.layer.size(); ++node) {
    counts.arrivals += settle<kLanes>(own.layer[node], own.outlooks[first + node]);
    counts.groups += own.layer[node].groups;
  }
  if (steps + 1 == diagram.depth()) return counts.work();
  for (const RelaxedDiagram::Arc& arc : diagram.arcs_from(side, steps + 1)) {
    ++own.ahead.arcs;
    own.ahead.tests += own.layer[arc.ends[side] - first].states;
    own.ahead.streams += own.layer[arc.ends[side] - first].groups;
  }
  return counts.work();
}

// By how evenly they fall to the two sides.
std::vector<Word> Forecaster::ranked_pieces() const {
  std::array<float, kSubsetBits> evenness{};
  for (const Side& side : sides_) {
    Node sum{.states = 1e-20F};
    for (const Node& node : side.layer) {
      sum.states += node.states;
      for (std::size_t lane = 0; lane < kSubsetBits; ++lane) sum.shares[lane] += node.states * node.shares[lane];
    }
    for (std::size_t lane = 0; lane < kSubsetBits; ++lane)
      evenness[lane] += sum.shares[lane] / sum.states * (1 - sum.shares[lane] / sum.states);
  }
  std::vector<Word> pieces(relaxation_.depth);
  std::iota(pieces.begin(), pieces.end(), 0);
  std::ranges::sort(pieces, {}, [&](Word piece) { return std::pair(-evenness[piece], piece); });
  return pieces;
}

Forecast Forecaster::forecast(const RelaxedDiagram& diagram, Work most) {
  Forecast made;
  if (diagram.arcs.empty()) return made;
  for (const int side : {0, 1}) {
    Side& own = sides_[side];
    find_outlooks(diagram, side, {}, own.outlooks);
    own.layer.assign(1, {.states = 1, .groups = 1});
    const auto arcs = static_cast<double>(diagram.arcs_from(side, 0).size());
    own.ahead = {.arcs = arcs, .streams = arcs, .tests = arcs};
    made.steps[side].reserve(diagram.depth());
  }
  for (std::size_t steps = 0; steps < diagram.depth(); ++steps) {
    const int side = sides_[1].ahead.tests < sides_[0].ahead.tests ? 1 : 0;
    const double tests = sides_[side].ahead.tests;
    const Work work = relaxation_.depth <= kSubsetBits / 2
                          ? step<kSubsetBits / 2>(diagram, side, made.steps[side].size())
                          : step<kSubsetBits>(diagram, side, made.steps[side].size());
    made.steps[side].push_back({tests, work});
    if ((made.work += work) > most) return made;
  }
  made.pieces = ranked_pieces();
  return made;
}

}  // namespace pips::bidirectional
