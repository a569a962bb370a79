// pips-cpsat: OR-Tools' CP-SAT on the constraints that `pips compile --to opb` writes.
#include <ortools/base/version.h>
#include <ortools/sat/cp_model_solver.h>

#include <stdexcept>

#include "tools/helpers/serve.h"

namespace pips {
namespace {

namespace sat = operations_research::sat;

sat::CpModelProto to_proto(const PseudoBooleanModel& model) {
  sat::CpModelProto proto;
  for (std::uint32_t index = 0; index < model.variable_count; ++index) {
    auto* variable = proto.add_variables();
    variable->add_domain(0);
    variable->add_domain(1);
  }
  for (const auto& constraint : model.constraints) {
    auto* linear = proto.add_constraints()->mutable_linear();
    for (const auto [variable, coefficient] : constraint.terms) {
      linear->add_vars(variable);
      linear->add_coeffs(coefficient);
    }
    linear->add_domain(constraint.low ? *constraint.low : INT64_MIN);
    linear->add_domain(constraint.high ? *constraint.high : INT64_MAX);
  }
  return proto;
}

Outcome search_cpsat(const Cover& cover, const Request& request) {
  Collector collector(request);
  const auto take = [&](const sat::CpSolverResponse& response) {
    std::vector<OptionId> chosen;
    int variable = 0;
    for (const OptionId option : cover.options())
      if (response.solution(variable++) != 0) chosen.push_back(option);
    collector.take(chosen);
    collector.poll(0);
  };

  // CP-SAT can list all solutions only on one thread.
  const bool wants_all = request.task != Task::first;
  sat::SatParameters parameters;
  parameters.set_enumerate_all_solutions(wants_all);
  parameters.set_num_workers(wants_all ? 1 : request.threads);
  // With these four left on, it is tens of times slower on large boards.
  parameters.set_linearization_level(0);
  parameters.set_cp_model_presolve(false);
  parameters.set_cp_model_probing_level(0);
  parameters.set_symmetry_level(0);
  sat::Model solver;
  solver.Add(sat::NewSatParameters(parameters));
  if (wants_all) solver.Add(sat::NewFeasibleSolutionObserver(take));

  const sat::CpSolverResponse response = sat::SolveCpModel(to_proto(encode_pseudo_boolean(cover)), &solver);
  if (response.status() != sat::OPTIMAL && response.status() != sat::INFEASIBLE)
    throw std::runtime_error("CP-SAT gave up: " + response.solution_info());
  if (!wants_all && response.status() == sat::OPTIMAL) take(response);
  return collector.finish(response.num_branches());
}

}  // namespace
}  // namespace pips

int main(int argc, char** argv) {
  return pips::serve(argc, argv, "OR-Tools " + operations_research::OrToolsVersionString(), pips::search_cpsat);
}
