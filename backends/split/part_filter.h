#pragma once

#include "backends/search.h"

namespace pips {

// An engine's side of a Split. It carries a width down each path: root_width(), then below() at every branch.
class PartFilter {
 public:
  explicit PartFilter(const Split* split) : split_(split) {}

  // The width of every node inside a part, and of all nodes when there is no split.
  static constexpr std::uint64_t kInside = 0;

  std::uint64_t root_width() const { return split_ == nullptr ? kInside : 1; }
  std::uint64_t below(std::uint64_t width, std::uint64_t branches) const {
    return width * branches < split_->width ? width * branches : kInside;
  }

  // Called once for each part, in order. Returns whether it falls to this searcher.
  bool claim() {
    if (!wanted_) wanted_ = split_->next_part();
    if (met_++ != *wanted_) return false;
    wanted_.reset();
    return true;
  }

 private:
  const Split* split_;
  std::uint64_t met_ = 0;
  std::optional<std::uint64_t> wanted_;
};

}  // namespace pips
