#pragma once

#include "backends/bidirectional/subset_sweep.h"

namespace pips::bidirectional {

// What a SubsetSweep of a diagram is likely to take, until its sides meet.
struct Forecast {
  struct Step {
    double tests;
    Work work;
  };

  // Corrected for each side by how far off it has been so far.
  Work left_of(const SubsetSweep& sweep) const;

  std::array<std::vector<Step>, 2> steps;  // [side]
  Work work = 0;
  std::vector<Word> pieces;  // The best to split by first.
};

// A mean-field model of a sweep: each node has a number of states, and for each piece the share of those that hold it.
class Forecaster {
 public:
  explicit Forecaster(const Relaxation& relaxation) : relaxation_(relaxation) {}

  // It gives up once that is over `most`.
  Forecast forecast(const RelaxedDiagram& diagram, Work most);
  Work spent() const { return spent_; }

 private:
  struct Node {
    alignas(16) std::array<float, kSubsetBits> shares{};  // [piece]
    float states = 0;
    float groups = 0;
  };
  struct Side {
    RawVector<Outlook> outlooks;
    std::vector<Node> layer;
    StepCounts ahead;  // Of its next step, as far as those are known before it.
  };

  // `kLanes` are enough for the pieces.
  template <std::size_t kLanes>
  void follow_arcs(const RelaxedDiagram& diagram, int side, std::size_t steps);
  template <std::size_t kLanes>
  float settle(Node& node, Outlook outlook) const;
  template <std::size_t kLanes>
  Work step(const RelaxedDiagram& diagram, int side, std::size_t steps);
  std::vector<Word> ranked_pieces() const;

  const Relaxation& relaxation_;
  std::array<Side, 2> sides_;
  std::vector<Node> next_;
  Work spent_ = 0;
};

}  // namespace pips::bidirectional
