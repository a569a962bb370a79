#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <vector>

#include "backends/frontier/planner.h"

namespace pips::frontier {

// Where the items on the frontier lie in a row, for one order. A field exists only from the first step that can change
// it to the last that reads it, and then its bits go to another. All zeros means that nothing has been taken.
//
// Here an option is known by its *place*: the options of each step in turn, and after those one for taking none.
class Fields {
 public:
  // One bit. The options that `test` it fit only while it is clear.
  struct Flag {
    Word bit = 0;
    Word first_step = UINT32_MAX;
    Word last_step = 0;
    bool demanded = false;  // It must be set in the end.
  };
  // The weight taken so far, with a guard bit above it. It lies within one half of a word.
  struct Counter {
    Word item;
    Word bit;
    Word bits;  // Without the guard.
    Word first_step;
    Word last_step;
    Weight top;           // The most that it can hold.
    std::int64_t supply;  // The most weight that its options could add up to.
  };
  struct FlagUse {
    Word flag;
    Word place;
  };

  Fields(const Survey& survey, const Incidence& incidence, const StaticOrder& order);

  std::size_t row_words = 1;
  bool hopeless = false;       // Some item cannot reach its lower bound.
  std::vector<Word> step_at;   // [place]
  std::vector<Word> key_bits;  // [step]: no bit past this is in use after it.
  Lists<Use> columns;          // [item], by place.
  std::vector<Flag> flags;
  std::vector<Counter> counters;
  std::vector<FlagUse> tests;
  std::vector<FlagUse> sets;
  // A required item with all its options in one step needs no bit: an option is of use only if it names all of those.
  std::vector<Word> passing_items;  // [step]
  std::vector<Word> passing_named;  // [place]

 private:
  template <class Tests, class Sets>
  void add_flag(std::span<const Use> column, bool demanded, const Tests& is_tester, const Sets& is_setter);
  void add_color_flags(std::span<const Use> column);
  void add_counted(Word item, const Item& bounds, Weight least);
  void assign_bits(std::size_t steps);

  // Flags that need not be set, by a hash of their testers: each flag, and where its run of `tests` begins.
  boost::unordered_flat_map<std::uint64_t, std::pair<Word, std::size_t>> by_testers_;
};

}  // namespace pips::frontier
