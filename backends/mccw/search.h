#pragma once

#include <memory>

#include "backends/search.h"
#include "backends/support/survey.h"

namespace pips::mccw {

// Algorithm M on one thread, in a form that can pause.
class Search {
 public:
  // A step is a branch, a solution, or a row hidden or shown. This many take 0.1-1 ms on rows of 2-20 entries.
  static constexpr std::int64_t kStepsBetweenPolls = 1 << 14;
  // Up to here a scan finds the most constrained item 1-4x as fast as a tournament. They draw level at about 2,500
  // items (Sudoku, quasigroups, domino tilings).
  static constexpr std::size_t kMostItemsToScan = 2048;

  // Nothing if the request's stop condition comes while the cover is being linked.
  static std::unique_ptr<Search> start(const Survey& survey, const Request& request);
  virtual ~Search() = default;

  // Nothing if it has paused, after so many polls.
  virtual std::optional<Outcome> run_for(std::uint64_t polls) = 0;
  virtual Outcome so_far() const = 0;
  virtual double share_done() const = 0;
};

}  // namespace pips::mccw
