#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ir/cover.h"

namespace pips {

// A cover as linear constraints on 0-1 variables. The first variables are the live options, in order. Each later one
// says that some chosen option gives an item a certain color, so the options decide it and it adds no solutions.
struct PseudoBooleanModel {
  struct Term {
    std::uint32_t variable;
    std::int32_t coefficient;
  };

  // Bounds the sum of at least one term. A bound that cannot be broken is left out, and one of the two is there.
  struct Constraint {
    std::vector<Term> terms;
    std::optional<std::int32_t> low;
    std::optional<std::int32_t> high;
  };

  // A constraint with one bound, for the formats that have no ranges.
  struct Row {
    std::span<const Term> terms;
    std::string_view relation;  // "=", ">=" or "<="
    std::int32_t bound;
  };

  std::vector<Row> rows() const;

  std::uint32_t option_count = 0;
  std::uint32_t variable_count = 0;  // At least 1.
  std::vector<Constraint> constraints;
};

PseudoBooleanModel encode_pseudo_boolean(const Cover& cover);

}  // namespace pips
