#pragma once

#include <cmath>
#include <set>

#include "backends/cheapest/cheapest.h"
#include "backends/diagram/diagram.h"

namespace pips::cheapest {

// The best solutions so far, which all strategies share.
class Incumbents {
 public:
  Incumbents(std::span<const std::int64_t> costs, std::int64_t ceiling, std::uint64_t limit);

  std::int64_t cost_of(OptionId option) const { return option == Diagram::kNoOption ? 0 : costs_[option]; }
  // Every cost is a multiple of it.
  std::int64_t unit() const { return unit_; }
  // A solution that costs more is of no use.
  std::int64_t ceiling() const { return ceiling_; }
  // The same or a little more, with room for the rounding of one sum or difference.
  double rounded_ceiling() const {
    return static_cast<double>(ceiling_) + std::abs(static_cast<double>(ceiling_)) * 0x1p-50;
  }
  std::size_t size() const { return best_.size(); }
  std::uint64_t limit() const { return limit_; }
  std::uint64_t offers() const { return offers_; }

  // The same one may come twice.
  void offer(std::vector<OptionId> solution);
  // Takes the shortest paths of a diagram. False if the stop condition comes first.
  bool offer_all(const Diagram& diagram, const StopCondition& stop);
  std::vector<CostedSolution> take();

 private:
  std::span<const std::int64_t> costs_;
  std::int64_t unit_ = 0;
  std::int64_t ceiling_;
  std::uint64_t limit_;
  std::uint64_t offers_ = 0;
  std::set<CostedSolution> best_;
};

}  // namespace pips::cheapest
