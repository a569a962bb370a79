#pragma once

#include "backends/bidirectional/relaxation.h"
#include "backends/strategy.h"

namespace pips::bidirectional {

using SiteOrder = std::vector<std::uint8_t>;

// A layered decision diagram whose paths are the solutions of a Relaxation. Those that take every piece
// are the cover's. It is reduced, and every node lies on a path.
//
// A sweep may start at either end, which is its *side*: 0 or 1.
struct RelaxedDiagram {
  struct Arc {
    Word ends[2];                               // [side]: the node that is nearer to it.
    Word piece : 32 - Relaxation::kOptionBits;  // One copy, as its bit in a Subset.
    Word option : Relaxation::kOptionBits;      // 0 where twins are merged.
    Word twins;
  };

  std::size_t depth() const { return first_arcs.size() - 1; }
  std::size_t node_count() const { return first_nodes.back(); }
  // The nodes so many steps from a side, and the arcs that lead on from those.
  std::pair<Word, Word> nodes_at(int side, std::size_t steps) const {
    const std::size_t layer = side == 0 ? steps : depth() - steps;
    return {first_nodes[layer], first_nodes[layer + 1]};
  }
  std::span<const Arc> arcs_from(int side, std::size_t steps) const {
    const std::size_t layer = side == 0 ? steps : depth() - 1 - steps;
    return {arcs.data() + first_arcs[layer], arcs.data() + first_arcs[layer + 1]};
  }

  RawVector<Arc> arcs;  // None if there is no solution.
  std::vector<Word> first_arcs;
  std::vector<Word> first_nodes;
  double paths = 0;  // With twins told apart, and the copies of a piece not.
};

// Builds diagrams in which each node branches on its first open site. It keeps its memory from one to the next.
class DiagramBuilder {
 public:
  explicit DiagramBuilder(const Relaxation& relaxation) : relaxation_(relaxation) {}

  // False if that would take over so much work.
  bool build(const SiteOrder& order, Work most, RelaxedDiagram& diagram);
  Work spent() const { return spent_; }

 private:
  // Finds equal keys among those of one layer, which the caller numbers and keeps.
  class Index {
   public:
    void start(Word first_number);
    // Makes room for those so far, whose hashes `hash_of(number)` gives, and for some more.
    template <class HashOf>
    void reserve(Word next_number, std::size_t more, const HashOf& hash_of);
    // The number of the key that `is_same(number)` accepts, or else `next_number`, which is then taken.
    template <class IsSame>
    Word find_or_add(std::uint64_t hash, Word next_number, const IsSame& is_same);

   private:
    RawVector<Word> slots_;
    int bits_ = 0;
    Word first_ = 0;
  };
  // The sites that are covered, which many nodes share. Shapes are laid out first, so that no node is made for one
  // that cannot be completed.
  struct Shape {
    std::uint64_t covered;
    Wide open_fields;  // That a later option may name.
    Wide under;        // Adding it carries into the guard of each field whose lower bound is within reach.
    Word first_step;
    Word end_step;  // Those that lead to a dead end are dropped.
  };
  struct Step {
    Word placement;
    Word shape;
  };
  struct Node {
    Wide fields;
    Word shape;
    Word first_arc;
  };
  struct Arc {
    Word node;
    Word option;
  };

  bool lay_out_shapes(const SiteOrder& order, Work until);
  void drop_dead_shapes();
  template <class Fields>
  bool add_nodes(Work until);
  template <class Fields>
  void take_step(Word node, Step step);
  void reduce(RelaxedDiagram& diagram);
  void add_copies(RelaxedDiagram& diagram);

  const Relaxation& relaxation_;
  Index index_;
  std::vector<Shape> shapes_;
  std::vector<Step> steps_;
  std::vector<Weight> supplies_;  // [shape][floor]: the most that later options add, up to the lower bound.
  Word first_final_shape_ = 0;
  RawVector<Node> nodes_;
  RawVector<Arc> arcs_;
  Word node_count_ = 0;
  Word arc_count_ = 0;
  std::vector<Word> layers_;    // The first node of each.
  RawVector<Word> reduced_;     // [node]
  RawVector<Word> arc_starts_;  // [reduced node]
  RawVector<double> paths_;     // [reduced node]
  Work spent_ = 0;
};

}  // namespace pips::bidirectional
