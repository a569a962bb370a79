#include "ir/export/exporters.h"
#include "ir/export/pseudo_boolean.h"
#include "ir/support/format.h"

namespace pips {

std::string write_opb(const Cover& cover) {
  const PseudoBooleanModel model = encode_pseudo_boolean(cover);
  std::string lines;
  std::size_t line_count = 0;
  const auto add_line = [&](const PseudoBooleanModel::Constraint& constraint, int sign, std::string_view relation,
                            std::int32_t bound) {
    for (const auto term : constraint.terms) lines += format("{:+} x{} ", sign * term.coefficient, term.variable + 1);
    lines += format("{} {} ;\n", relation, sign * bound);
    ++line_count;
  };
  // The format has no "at most", so an upper bound is a lower bound on the negated sum.
  for (const auto& constraint : model.constraints) {
    const bool exact = constraint.low == constraint.high;
    if (constraint.low) add_line(constraint, 1, exact ? "=" : ">=", *constraint.low);
    if (constraint.high && !exact) add_line(constraint, -1, ">=", *constraint.high);
  }
  return format("* #variable= {} #constraint= {}\n* The first {} variables are the options.\n", model.variable_count,
                line_count, model.option_count) +
         lines;
}

}  // namespace pips
