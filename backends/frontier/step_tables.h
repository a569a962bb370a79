#pragma once

#include <vector>

#include "backends/frontier/fields.h"
#include "backends/frontier/kernel.h"

namespace pips::frontier {

// What each step of an order does to a row. Taking an option turns a word into `((word + added) | set) & kept`.
struct StepTables {
  struct Step {
    Word first_option;  // Options are numbered anew, without those that are of no use.
    Word options;
    Word first_half;
    Word halves;
    std::size_t first_test;
    Word key_bits;
    bool has_twins;
  };
  struct Effect {
    std::uint64_t added;
    std::uint64_t set;
  };
  struct WordMasks {
    std::uint64_t kept;
    std::uint64_t unchanged;  // Bits that are in use, and that no option of the step alters.
  };
  // Once an item has met its lower bound and all that is left of it would fit, its total no longer matters. So a
  // counter from `low` to `low + span` becomes `low`.
  struct Clamp {
    Word bit;
    Word mask;
    Word low;
    Word span;
  };

  // The fields fit kMostRowWords.
  StepTables(const Survey& survey, const StaticOrder& order, const Fields& fields);

  std::size_t row_words;
  std::vector<Step> steps;  // The last takes no option, and leaves only solutions.
  std::vector<TestedHalf> halves;
  std::vector<HalfTest> tests;
  std::vector<Effect> effects;    // [option][word]
  std::vector<WordMasks> masks;   // [step][word]
  Lists<Clamp> clamps;            // [step]
  std::vector<Word> copies;       // [option]
  std::vector<OptionId> origins;  // [option]
};

}  // namespace pips::frontier
