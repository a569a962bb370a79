// pips-z3: Z3 on the text that `pips compile --to smt2` writes.
#include <z3++.h>

#include <stdexcept>

#include "tools/helpers/serve.h"

namespace pips {
namespace {

// An option with an item that the others fill exactly cannot be added to a solution to make another.
bool has_exact_item(const Cover& cover, OptionId option) {
  return std::ranges::any_of(cover.entries(option),
                             [&](Entry entry) { return cover.item(entry.item).low == cover.item(entry.item).high; });
}

std::uint64_t decisions_of(const z3::solver& solver) {
  const z3::stats statistics = solver.statistics();
  for (unsigned index = 0; index < statistics.size(); ++index)
    if (statistics.key(index) == "sat decisions") return statistics.uint_value(index);
  return 0;
}

Outcome search_z3(const Cover& cover, const Request& request) {
  z3::context context;
  z3::solver solver(context, "QF_FD");
  solver.from_string(write_smt2(cover).c_str());
  std::vector<std::pair<OptionId, z3::expr>> variables;
  for (const OptionId option : cover.options())
    variables.emplace_back(option, context.bool_const(("x" + std::to_string(variables.size() + 1)).c_str()));

  Collector collector(request);
  for (z3::check_result result = solver.check(); result != z3::unsat; result = solver.check()) {
    if (result == z3::unknown) throw std::runtime_error("Z3 gave up: " + solver.reason_unknown());
    const z3::model model = solver.get_model();
    std::vector<OptionId> chosen;
    z3::expr_vector differences(context);  // Every other solution has one of these.
    for (const auto& [option, variable] : variables) {
      if (model.eval(variable, true).is_true()) {
        chosen.push_back(option);
        differences.push_back(!variable);
      } else if (!has_exact_item(cover, option)) {
        differences.push_back(variable);
      }
    }
    if (!collector.take(chosen) || !collector.poll(0)) break;
    solver.add(z3::mk_or(differences));
  }
  return collector.finish(decisions_of(solver));
}

}  // namespace
}  // namespace pips

int main(int argc, char** argv) {
  return pips::serve(argc, argv, std::string("Z3 ") + Z3_get_full_version(), pips::search_z3);
}
