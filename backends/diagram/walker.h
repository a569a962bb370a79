#pragma once

#include <array>
#include <cstring>
#include <vector>

#include "backends/diagram/diagram.h"

namespace pips {

// Visits the paths below a node of a diagram, which need not be finished. It keeps its buffers from walk to walk.
class Walker {
 public:
  // For one finished diagram with far more paths than nodes. It spells out the paths from the nodes that have only a
  // few, since stepping through those takes most of a walk's time in mispredicted jumps.
  void list_endings(const Diagram& diagram);

  // Calls `visit` with `prefix` and the options of each path, until it returns false. Returns whether it never did.
  template <class Visit>
  bool walk(const Diagram& diagram, Diagram::NodeId from, std::span<const OptionId> prefix, const Visit& visit) {
    if (from == Diagram::kAccept) return visit(prefix);
    if (waiting_.size() < prefix.size() + 16) grow(2 * prefix.size() + 16);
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
      } else if (const std::span<const Ending> endings = endings_of(arc.next); !endings.empty()) {
        OptionId* const path = path_.data();
        for (const Ending& ending : endings) {
          std::memcpy(path + depth + 1, ending.options.data(), sizeof ending.options);
          if (!visit(std::span<const OptionId>(path, depth + 1 + ending.size))) return false;
        }
      } else {
        waiting_[depth++] = rest;
        if (depth == waiting_.size()) grow(2 * depth);
        rest = diagram.arcs(arc.next);
      }
    }
  }

 private:
  static constexpr std::size_t kLongestEnding = 8;

  struct Ending {
    std::array<OptionId, kLongestEnding> options;
    std::uint32_t size;
  };

  // None unless they are all listed.
  std::span<const Ending> endings_of(Diagram::NodeId node) const {
    if (node + 1 >= first_endings_.size()) return {};
    return {endings_.data() + first_endings_[node], endings_.data() + first_endings_[node + 1]};
  }
  void grow(std::size_t depth) {
    path_.resize(depth + kLongestEnding);
    waiting_.resize(depth);
  }

  std::vector<Ending> endings_;
  std::vector<std::uint32_t> first_endings_;  // [node]
  std::vector<OptionId> path_;
  std::vector<std::span<const Diagram::Arc>> waiting_;
};

}  // namespace pips
