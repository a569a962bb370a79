#pragma once

#include <optional>
#include <vector>

#include "backends/strategy.h"

namespace pips::symmetry {

// Looks for permutations of the items that map a cover's options onto its options, by individualization and refinement
// (after McKay), without backtracking. Hashes only guide it: each permutation is checked in full.
class Automorphisms {
 public:
  // Items or options with different classes are not swapped by any automorphism that fixes the individualized ones.
  struct Classes {
    std::vector<std::uint64_t> items;
    std::vector<std::uint64_t> options;
    std::size_t item_classes = 0;
  };

  // It does no more once `work` has fallen to 0.
  Automorphisms(const Survey& survey, const Incidence& incidence, const StopCondition& stop, Work& work);

  const Classes& root() const { return root_; }
  Classes fixing_item(Classes classes, Word item);
  // Tries for an automorphism that keeps to the classes and takes one option to the other. Gives each option's image.
  std::optional<std::vector<Word>> mapping(const Classes& classes, Word option, Word image);
  bool exhausted() const { return work_ <= 0 || stop_.reached(); }

 private:
  void refine(Classes& classes);
  std::optional<std::vector<Word>> images_under(std::span<const Word> item_images);

  const Incidence& incidence_;
  const Survey& survey_;
  const StopCondition& stop_;
  Work& work_;
  Classes root_;
  std::vector<std::pair<std::uint64_t, Word>> by_hash_;  // The options, by a hash of their entries.
};

}  // namespace pips::symmetry
