#include <bit>
#include <cstdlib>

#include "ir/export/exporters.h"
#include "ir/export/pseudo_boolean.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {

std::string write_opb(const Cover& cover) {
  const PseudoBooleanModel model = encode_pseudo_boolean(cover);
  const std::vector<PseudoBooleanModel::Row> rows = model.rows();
  std::string lines;
  std::size_t equalities = 0;
  std::uint64_t largest = 1;  // Of the sums of a row's numbers, signs aside.
  for (const PseudoBooleanModel::Row row : rows) {
    poll_stop();
    // The format has no "at most", so an upper bound is a lower bound on the negated sum.
    const int sign = row.relation == "<=" ? -1 : 1;
    std::uint64_t size = std::abs(row.bound);
    for (const auto [variable, coefficient] : row.terms) {
      lines += format("{:+} x{} ", sign * coefficient, variable + 1);
      size += std::abs(coefficient);
    }
    lines += format("{} {} ;\n", row.relation == "=" ? "=" : ">=", sign * row.bound);
    equalities += row.relation == "=" ? 1 : 0;
    largest = std::max(largest, size);
  }
  return format("* #variable= {} #constraint= {} #equal= {} intsize= {}\n* The first {} variables are the options.\n",
                model.variable_count, rows.size(), equalities, std::bit_width(largest), model.option_count) +
         lines;
}

}  // namespace pips
