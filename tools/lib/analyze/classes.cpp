#include "tools/lib/analyze/analysis.h"

#include <algorithm>

#include "ir/support/error.h"
#include "ir/support/text.h"
#include "tools/lib/analyze/parts.h"
#include "tools/lib/analyze/zdd.h"

namespace pips {
namespace {

using LabelId = Labels::LabelId;

// The labels in about the order in which the diagram settles their places. Adding a label to a ZDD is
// cheap when it comes before those that are there.
std::vector<LabelId> labels_from_root(const Diagram& diagram, const Labels& labels) {
  struct Heights {
    double sum = 0;
    double arcs = 0;
  };
  std::vector<LabelId> order = list_of<LabelId>(labels.ids());
  boost::unordered_flat_map<std::uint32_t, Heights> of_place;
  std::vector<int> heights(diagram.node_count());
  for (const Diagram::NodeId node : IdRange<Diagram::NodeId>{heights.size()}) {
    poll_stop(node);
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

// The classes of the solutions, as multisets of positions in `order`.
Zdd::Set project(const Diagram& diagram, const Labels& labels, const std::vector<LabelId>& order, Zdd& sets) {
  std::vector<std::uint32_t> ranks(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  std::vector<Zdd::Set> endings(diagram.node_count(), Zdd::kNone);
  endings[Diagram::kAccept] = Zdd::kUnit;
  for (const Diagram::NodeId node : IdRange<Diagram::NodeId>{endings.size()}) {
    for (const Diagram::Arc arc : diagram.arcs(node)) {
      Zdd::Set members = endings[arc.next];
      if (arc.option != Diagram::kNoOption)
        for (const LabelId label : labels.of(arc.option)) members = sets.add_to_each(members, ranks[label]);
      endings[node] = sets.unite(endings[node], members);
    }
  }
  return endings[diagram.root()];
}

// Keeps the largest classes of all the parts. Their labels' hashes break ties, so the parts make no difference.
class ClassCounter {
 public:
  ClassCounter(const Module& module, Grouping grouping, const Budget& budget, std::size_t examples)
      : module_(module), labels_(module, grouping), budget_(budget), examples_(examples) {}

  Classes run() {
    const Clock::time_point start = Clock::now();
    Classes classes;
    try {
      split_until_done(labels_, budget_,
                       [&](const Cover& part, bool one_class) { return one_class ? add_one(part) : add_all(part); });
      SolutionChecker checker(module_);
      for (const auto& [rank, carried] : largest_) {
        Options options = member_of(carried);
        classes.examples.push_back({options, checker.check(options), rank.weight});
      }
      classes.status = count_ == 0 ? Status::unsolvable : Status::solved;
    } catch (const Stopped&) {
      classes.status = Status::stopped;
    }
    classes.count = count_;
    classes.search_us = microseconds_since(start);
    if (classes.status == Status::stopped) throw StoppedSearch(std::move(classes));
    return classes;
  }

 private:
  // Returns whether it is among the largest so far.
  bool offer(const Zdd::Rank& rank, std::vector<LabelId> carried) {
    if (largest_.size() == examples_) {
      if (!(rank < largest_.rbegin()->first)) return false;
      largest_.erase(std::prev(largest_.end()));
    }
    largest_.emplace(rank, std::move(carried));
    return true;
  }

  Options member_of(const std::vector<LabelId>& carried) const {
    std::vector<Labels::Demand> demands;
    for (const LabelId label : labels_.ids()) demands.push_back({label, 0});
    for (const LabelId label : carried) ++demands[label].times;
    return list_solutions(labels_.narrowed(demands), budget_, 1).at(0);
  }

  bool add_one(const Cover& part) {
    count_ += 1;
    if (examples_ == 0) return true;
    Zdd::Rank rank{count_solutions(part, budget_), 0};
    const Options member = first_solution(part, budget_).value();
    std::vector<LabelId> carried;
    for (const OptionId option : member) std::ranges::copy(labels_.of(option), std::back_inserter(carried));
    for (const LabelId label : carried) rank.cost += labels_.hash(label);
    offer(rank, std::move(carried));
    return true;
  }

  bool add_all(const Cover& part) {
    const Budget half{budget_.stop, budget_.memory / 2};
    const std::optional<Diagram> diagram = diagram_within(part, budget_, half.memory);
    if (!diagram) return false;
    if (diagram->count() == 0) return true;
    const std::vector<LabelId> order = labels_from_root(*diagram, labels_);
    Zdd sets(half, examples_ > 0);
    Zdd::Set classes = Zdd::kNone;
    try {
      classes = project(*diagram, labels_, order, sets);
    } catch (const Zdd::Full&) {
      return false;
    }
    count_ += sets.size(classes);
    if (examples_ == 0) return true;
    const auto costs = list_of<std::uint64_t>(order, [&](LabelId label) { return labels_.hash(label); });
    sets.for_each(classes, costs, [&](std::span<const std::uint32_t> member, const Zdd::Rank& rank) {
      return offer(rank, list_of<LabelId>(member, [&](std::uint32_t position) { return order[position]; }));
    });
    return true;
  }

  const Module& module_;
  Labels labels_;
  const Budget& budget_;
  std::size_t examples_;
  Count count_;
  std::multimap<Zdd::Rank, std::vector<LabelId>> largest_;  // With the labels that each one's solutions carry.
};

}  // namespace

Classes count_classes(const Module& module, Grouping grouping, const Budget& budget, std::size_t examples) {
  if (!module.board) throw InputError("grids and families need a puzzle's board, and this is a bare cover");
  return ClassCounter(module, grouping, budget, examples).run();
}

Classes count_classes(const Instance& instance, Grouping grouping, std::size_t examples,
                      const SearchSettings& settings) {
  Classes classes;
  const auto count = [&](const Module& module, const Budget& budget) -> Answer {
    return classes = count_classes(module, grouping, budget, examples);
  };
  static_cast<Answer&>(classes) = compile_and(instance, pipeline_for(Task::count, settings.passes), settings, count);
  return classes;
}

}  // namespace pips
