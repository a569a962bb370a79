#include "tools/lib/analyze/classes.h"

#include <algorithm>

#include "ir/support/error.h"
#include "tools/lib/analyze/bag_sets.h"
#include "tools/lib/analyze/parts.h"

namespace pips {
namespace {

using LabelId = Labels::LabelId;

// The labels in about the order in which the diagram settles their places. Adding a label to a set of bags is
// cheap when it comes before those that are there.
std::vector<LabelId> labels_from_root(const Diagram& diagram, const Labels& labels) {
  struct Heights {
    double sum = 0;
    double arcs = 0;
  };
  std::vector<LabelId> order;
  for (const LabelId label : labels.ids()) order.push_back(label);
  boost::unordered_flat_map<std::uint32_t, Heights> of_place;
  std::vector<int> heights(diagram.node_count());
  for (const Diagram::NodeId node : IdRange<Diagram::NodeId>{heights.size()}) {
    for (const Diagram::Arc arc : diagram.arcs(node)) {
      heights[node] = heights[arc.next];
      if (arc.option == Diagram::kNoOption) continue;
      ++heights[node];
      for (const LabelId label : labels.of(arc.option)) {
        of_place[labels.place(label)].sum += heights[node];
        of_place[labels.place(label)].arcs += 1;
      }
    }
  }
  std::ranges::stable_sort(order, std::greater(), [&](LabelId label) {
    const Heights& seen = of_place[labels.place(label)];
    return seen.sum / std::max(seen.arcs, 1.0);
  });
  return order;
}

// The classes of the solutions, as bags of positions in `order`.
BagSets::Set project(const Diagram& diagram, const Labels& labels, const std::vector<LabelId>& order, BagSets& sets) {
  std::vector<std::uint32_t> ranks(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  std::vector<BagSets::Set> endings(diagram.node_count(), BagSets::kNone);
  endings[Diagram::kAccept] = BagSets::kEmptyBag;
  for (const Diagram::NodeId node : IdRange<Diagram::NodeId>{endings.size()}) {
    for (const Diagram::Arc arc : diagram.arcs(node)) {
      BagSets::Set bags = endings[arc.next];
      if (arc.option != Diagram::kNoOption)
        for (const LabelId label : labels.of(arc.option)) bags = sets.add_to_each(bags, ranks[label]);
      endings[node] = sets.unite(endings[node], bags);
    }
  }
  return endings[diagram.root()];
}

class ClassCounter {
 public:
  ClassCounter(const Module& module, Grouping grouping, const Budget& budget, std::size_t examples)
      : labels_(module, grouping), budget_(budget), examples_(examples) {}

  Classes run() {
    try {
      split_until_done(labels_, budget_,
                       [&](const Cover& part, bool one_class) { return one_class ? add_one(part) : add_all(part); });
    } catch (const Stopped&) {
      classes_.stopped = true;
    }
    std::ranges::sort(classes_.examples, [](const ClassExample& one, const ClassExample& other) {
      return one.solutions != other.solutions ? one.solutions > other.solutions : one.solution < other.solution;
    });
    return std::move(classes_);
  }

 private:
  bool wants_example() const { return classes_.examples.size() < examples_; }

  void add_example(const Cover& members) {
    classes_.examples.push_back({list_solutions(members, budget_, 1).front(), count_solutions(members, budget_)});
  }

  bool add_one(const Cover& part) {
    classes_.count += 1;
    if (wants_example()) add_example(part);
    return true;
  }

  bool add_all(const Cover& part) {
    const Budget half{budget_.stop, budget_.memory / 2};
    const std::optional<Diagram> diagram = diagram_within(part, budget_, half.memory);
    if (!diagram) return false;
    if (diagram->count() == 0) return true;
    const std::vector<LabelId> order = labels_from_root(*diagram, labels_);
    BagSets sets(half);
    BagSets::Set classes = BagSets::kNone;
    try {
      classes = project(*diagram, labels_, order, sets);
    } catch (const BagSets::Full&) {
      return false;
    }
    classes_.count += sets.size(classes);
    sets.for_each(classes, [&](std::span<const std::uint32_t> bag) {
      if (!wants_example()) return false;
      std::vector<Labels::Demand> demands;
      demands.reserve(order.size());
      for (const LabelId label : order) demands.push_back({label, 0});
      for (const std::uint32_t rank : bag) ++demands[rank].times;
      add_example(labels_.narrowed(demands));
      return true;
    });
    return true;
  }

  Labels labels_;
  const Budget& budget_;
  std::size_t examples_;
  Classes classes_;
};

}  // namespace

Classes count_classes(const Module& module, Grouping grouping, const Budget& budget, std::size_t examples) {
  if (!module.board) throw InputError("grids and families need a puzzle's board, and this is a bare cover");
  return ClassCounter(module, grouping, budget, examples).run();
}

}  // namespace pips
