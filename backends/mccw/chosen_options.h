#pragma once

#include <span>
#include <vector>

#include "backends/support/survey.h"

namespace pips::mccw {

// The options on the search's path. Twins share one row, so a path stands for each way to pick one twin of each row.
class ChosenOptions {
 public:
  explicit ChosenOptions(const Survey& survey) {
    options_.reserve(64);
    for (std::size_t row = 0; row < survey.option_count(); ++row)
      if (survey.copies(row) > 1) link_twins(survey, row);
  }

  std::span<const OptionId> options() const { return options_; }

  void push(OptionId option) {
    if (!next_twin_.empty() && next_twin_[option] != option) twinned_.push_back(options_.size());
    options_.push_back(option);
  }

  void pop() {
    options_.pop_back();
    if (!twinned_.empty() && twinned_.back() == options_.size()) twinned_.pop_back();
  }

  // Turns to the next way, as an odometer does. Returns false when it has come round to the first.
  bool next_way() {
    for (const std::size_t position : twinned_) {
      const OptionId last = options_[position];
      options_[position] = next_twin_[last];
      if (options_[position] > last) return true;
    }
    return false;
  }

 private:
  void link_twins(const Survey& survey, std::size_t row) {
    const Cover& cover = survey.cover();
    if (next_twin_.empty()) {
      next_twin_.resize(cover.option_id_count());
      for (const OptionId option : cover.options()) next_twin_[option] = option;
    }
    OptionId last = survey.origin(row);
    for (std::size_t id = last + 1, linked = 1; linked < survey.copies(row); ++id) {
      const OptionId option(id);
      if (!cover.options().contains(option) || !std::ranges::equal(cover.entries(option), survey.entries(row)))
        continue;
      next_twin_[last] = option;
      last = option;
      ++linked;
    }
    next_twin_[last] = survey.origin(row);
  }

  RawVector<OptionId> next_twin_;  // In rising cycles. Empty if the cover has no twins.
  std::vector<OptionId> options_;
  std::vector<std::size_t> twinned_;  // The positions of the options that have twins.
};

}  // namespace pips::mccw
