#pragma once

#include "backends/support/lists.h"
#include "backends/support/survey.h"

namespace pips {

// An entry, as its item sees it.
struct Use {
  Word option;
  std::int32_t amount;  // As in Entry.
};

// A surveyed cover as a sparse matrix, both ways round and without its unused items.
struct Incidence {
  explicit Incidence(const Survey& survey);

  Lists<Entry> rows;   // [option]
  Lists<Use> columns;  // [item], in the order of the options.
};

}  // namespace pips
