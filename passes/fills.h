#pragma once

#include <boost/container/small_vector.hpp>

#include "passes/context.h"

namespace pips {

// The ways to give each of a region's cells one of its values so that the rule holds, whatever the tray has.
class Fills {
 public:
  // Nothing if there are too many ways to try.
  static std::optional<Fills> of(PassContext& context, RegionId id);

  std::size_t size() const { return values_.size() / cells_; }
  // A value for each cell, in the region's order.
  std::span<const std::uint8_t> operator[](std::size_t index) const {
    return {values_.data() + index * cells_, cells_};
  }

 private:
  using Choices = boost::container::small_vector<ValueSet, 8>;
  using Partial = boost::container::small_vector<int, 8>;

  explicit Fills(std::size_t cells) : cells_(cells) { values_.reserve(128); }
  void extend(const Region& region, const Choices& choices, Partial& values, std::int64_t total);

  std::size_t cells_;
  std::vector<std::uint8_t> values_;
};

}  // namespace pips
