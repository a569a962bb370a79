#include <cstdlib>

#include "ir/export/exporters.h"
#include "ir/export/pseudo_boolean.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

// The operators take no negative numbers, so -x is written as (not x) - 1. A plain clause is written as one.
std::string smt2_assertion(const PseudoBooleanModel::Row& row) {
  poll_stop();
  const std::string_view relation = row.relation == "=" ? "pbeq" : row.relation == ">=" ? "pbge" : "pble";
  std::int64_t bound = row.bound;
  std::string coefficients;
  std::string literals;
  for (const auto [variable, coefficient] : row.terms) {
    coefficients += format(" {}", std::abs(coefficient));
    literals += coefficient > 0 ? format(" x{}", variable + 1) : format(" (not x{})", variable + 1);
    bound -= std::min(coefficient, 0);
  }
  if (relation == "pbge" && bound == 1) return format("(assert (or{}))\n", literals);
  return format("(assert ((_ {} {}{}){}))\n", relation, bound, coefficients, literals);
}

}  // namespace

std::string write_smt2(const Cover& cover) {
  const PseudoBooleanModel model = encode_pseudo_boolean(cover);
  std::string text = format("; The first {} variables are the options.\n(set-logic QF_FD)\n", model.option_count);
  for (std::uint32_t variable = 1; variable <= model.variable_count; ++variable)
    text += format("(declare-const x{} Bool)\n", variable);
  for (const PseudoBooleanModel::Row& row : model.rows()) text += smt2_assertion(row);
  return text + "(check-sat)\n";
}

}  // namespace pips
