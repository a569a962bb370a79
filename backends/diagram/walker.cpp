#include "backends/diagram/walker.h"

namespace pips {

void Walker::list_endings(const Diagram& diagram) {
  constexpr std::size_t kMostForNode = 128;    // Measured on real puzzles and tilings.
  constexpr std::size_t kMostInAll = 1 << 15;  // They stay in the CPU's cache.
  endings_.assign(1, {});
  first_endings_ = {0, 0, 1};  // kReject has none, and kAccept an empty one.
  for (std::size_t node = Diagram::kAccept + 1; node < diagram.node_count() && endings_.size() < kMostInAll; ++node) {
    const std::size_t first = endings_.size();
    const auto add_those_of = [&](Diagram::Arc arc) {
      for (std::size_t index = first_endings_[arc.next]; index < first_endings_[arc.next + 1]; ++index) {
        Ending ending = endings_[index];
        if (ending.size == ending.options.size() || endings_.size() == first + kMostForNode) return false;
        if (arc.option != Diagram::kNoOption) {
          std::ranges::copy_n(endings_[index].options.begin(), ending.size++, ending.options.begin() + 1);
          ending.options[0] = arc.option;
        }
        endings_.push_back(ending);
      }
      return !endings_of(arc.next).empty();
    };
    if (!std::ranges::all_of(diagram.arcs(Diagram::NodeId(node)), add_those_of)) endings_.resize(first);
    first_endings_.push_back(endings_.size());
  }
}

}  // namespace pips
