#pragma once

#include <vector>

#include "backends/frontier/spec.h"

namespace pips::frontier {

// Keeps the arcs of a sweep whose layers are all whole, and turns them into solutions once it is over.
class Recorder {
 public:
  // For one solution, any one arc into each state will do.
  explicit Recorder(bool all_arcs) : all_arcs_(all_arcs) {}

  RawVector<Arc>* next_layer() {
    arcs_.clear();
    return &arcs_;
  }
  // With the number of states that those arcs lead to, kSolutions aside.
  void keep_layer(std::size_t states);
  // What the diagram will take as well.
  std::size_t bytes() const { return bytes_ + arcs_.capacity() * sizeof(Arc); }

  // There must be one.
  std::vector<OptionId> solution(const Spec& spec) const;
  // Uses the arcs up. Nothing if the stop condition comes first.
  std::optional<Diagram> diagram(const Spec& spec, const StopCondition& stop);

 private:
  struct Kept {
    GrowingTable<Arc> arcs;
    std::size_t arc_count;
    std::size_t states;
  };

  bool all_arcs_;
  RawVector<Arc> arcs_;
  std::vector<Kept> layers_;
  std::size_t bytes_ = 0;
};

}  // namespace pips::frontier
