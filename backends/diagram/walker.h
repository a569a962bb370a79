#pragma once

#include <vector>

#include "backends/diagram/diagram.h"

namespace pips {

// Visits the paths below a node of a diagram, which need not be finished. It keeps its buffers from walk to walk.
class Walker {
 public:
  // Calls `visit` with `prefix` and the options of each path, until it returns false. Returns whether it never did.
  template <class Visit>
  bool walk(const Diagram& diagram, Diagram::NodeId from, std::span<const OptionId> prefix, const Visit& visit) {
    if (from == Diagram::kAccept) return visit(prefix);
    if (path_.size() < prefix.size() + 16) grow(2 * prefix.size() + 16);
    std::ranges::copy(prefix, path_.begin());
    std::size_t depth = prefix.size();
    std::span<const Diagram::Arc> rest = diagram.arcs(from);
    for (;;) {
      if (rest.empty()) {
        if (depth == prefix.size()) return true;
        rest = waiting_[--depth];
        continue;
      }
      const Diagram::Arc arc = rest.front();
      rest = rest.subspan(1);
      path_[depth] = arc.option;
      if (arc.next == Diagram::kAccept) {
        if (!visit(std::span<const OptionId>(path_.data(), depth + (arc.option != Diagram::kNoOption ? 1 : 0))))
          return false;
      } else if (arc.option == Diagram::kNoOption) {
        rest = diagram.arcs(arc.next);  // It was the last of its node, so nothing waits.
      } else {
        waiting_[depth++] = rest;
        if (depth == path_.size()) grow(2 * depth);
        rest = diagram.arcs(arc.next);
      }
    }
  }

 private:
  void grow(std::size_t depth) {
    path_.resize(depth);
    waiting_.resize(depth);
  }

  std::vector<OptionId> path_;
  std::vector<std::span<const Diagram::Arc>> waiting_;
};

}  // namespace pips
