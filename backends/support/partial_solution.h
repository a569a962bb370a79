#pragma once

#include <optional>

#include "backends/strategy.h"

namespace pips {

// What is left of a cover once some options are taken and others ruled out, for a search that picks its own options.
// The live options are a sparse set, so going back is only moving its end.
class PartialSolution {
 public:
  struct Mark {
    std::size_t live;
    std::size_t taken;
  };

  explicit PartialSolution(Problem& problem);

  // These two take a live option. Afterwards, call `propagate`.
  void take(Word option);
  void exclude(Word option);
  // Takes each option that is the last of an unmet item. False on a wipe-out.
  bool propagate();
  // Just after `propagate` has succeeded.
  Mark mark() const { return {live_, taken_.size()}; }
  void undo(Mark mark);

  std::span<const Word> live() const { return {options_.data(), live_}; }
  bool is_live(Word option) const { return places_[option] < live_; }
  std::span<const Word> taken() const { return taken_; }
  std::int64_t need(Word item) const { return items_[item].need; }  // Up to its lower bound. Not positive once met.
  Word options_of(Word item) const { return items_[item].options; }
  Work spent() const;

 private:
  struct Left {
    std::int64_t need;
    std::int64_t room;
    std::int64_t supply;  // The weight of its live options.
    Word options;
  };

  const Survey& survey_;
  const Incidence& incidence_;
  std::vector<Left> items_;
  std::vector<Word> options_;
  std::vector<Word> places_;  // [option], in options_.
  std::size_t live_;
  std::vector<Word> taken_;
  std::vector<Word> urgent_;  // Items that may be forced or wiped out.
  std::uint64_t steps_ = 0;
};

}  // namespace pips
