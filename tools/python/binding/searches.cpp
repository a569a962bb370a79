// Questions about an instance's solutions.
#include "pips/analysis.h"
#include "pips/estimate.h"
#include "pips/optimize.h"
#include "pips/stream.h"
#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

constexpr std::chrono::milliseconds kWaitBetweenSignalChecks{10};

Answer answer_to(const Query& query, const Instance& instance, const Settings& settings) {
  return call_without_gil(settings, [&](const SearchSettings& given) { return search(instance, query, given); });
}

std::optional<nb::list> first_solution_of(const Instance& instance, const Settings& settings) {
  const Answer answer = answer_to({Task::first}, instance, settings);
  return answer.has_solution ? std::optional(solution_of(answer.solution, answer.places)) : std::nullopt;
}

nb::object count_of(const Instance& instance, std::optional<std::uint64_t> limit, const Settings& settings) {
  return int_of(answer_to({Task::count, limit}, instance, settings).count);
}

nb::tuple estimate_of(const Instance& instance, std::uint64_t seed, const Settings& settings) {
  const EstimatedCount found =
      call_without_gil(settings, [&](auto& search) { return estimate_count(instance, search, seed); });
  if (!found.estimate) return nb::make_tuple(int_of(found.count), int_of(found.count), int_of(found.count), true);
  return nb::make_tuple(int_of(found.estimate->value), int_of(found.estimate->low), int_of(found.estimate->high),
                        false);
}

nb::list best_of(const Instance& instance, std::string item, bool maximize, std::uint64_t limit,
                 const Settings& settings) {
  const Objective objective{std::move(item), maximize, limit};
  const Optimum found = call_without_gil(settings, [&](auto& search) { return optimize(instance, objective, search); });
  nb::list best;
  for (const RankedSolution& ranked : found.best)
    best.append(nb::make_tuple(solution_of(ranked.options, ranked.places), ranked.objective, found.proved()));
  return best;
}

// One thread at a time may pull from a stream, which the generator around it ensures.
nb::list next_solution(SolutionStream& stream) {
  for (bool ready = stream.ready(); !ready;) {
    heed_signals();
    const nb::gil_scoped_release release;
    ready = stream.ready(kWaitBetweenSignalChecks);
  }
  const std::optional<SolutionStream::Found> found = stream.next();
  if (!found) throw nb::stop_iteration();
  return solution_of(found->options, found->places);
}

nb::list samples_of(const Instance& instance, std::uint64_t draws, std::uint64_t seed, const Settings& settings) {
  std::vector<std::pair<std::vector<OptionId>, Solution>> drawn;
  const auto keep = [&](std::span<const OptionId> options, const Solution& places) {
    drawn.emplace_back(std::vector(options.begin(), options.end()), places);
    return true;
  };
  call_without_gil(settings, [&](auto& search) { return sample_solutions(instance, draws, seed, keep, search); });
  nb::list samples;
  for (const auto& [options, places] : drawn) {
    heed_signals();
    samples.append(solution_of(options, places));
  }
  return samples;
}

auto option_counts_of(const Instance& instance, const Settings& settings) {
  const OptionOdds odds = call_without_gil(settings, [&](auto& search) { return option_odds(instance, search); });
  nb::list holding;
  for (const Count& count : odds.holding) holding.append(int_of(count));
  return std::pair(int_of(odds.solutions), holding);
}

nb::dict value_counts_of(const Instance& instance, const Settings& settings) {
  nb::dict cells;
  for (const CellOdds& odds : call_without_gil(settings, [&](auto& search) { return cell_odds(instance, search); })) {
    nb::dict values;
    for (const ValueOdds& value : odds.values) values[nb::int_(value.value)] = int_of(value.solutions);
    cells[nb::cast(odds.cell)] = values;
  }
  return cells;
}

template <Grouping grouping>
nb::object classes_of(const Instance& instance, const Settings& settings) {
  return int_of(
      call_without_gil(settings, [&](auto& search) { return count_classes(instance, grouping, 0, search); }).count);
}

}  // namespace

void bind_searches(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<SolutionStream>(module, "Stream")
      .def("__init__", [](SolutionStream* self, const Instance& instance,
                          const Settings& settings) { new (self) SolutionStream(instance, settings.search); })
      .def("__iter__", [](nb::handle self) { return nb::borrow(self); })
      .def("__next__", next_solution);
  module.def("solve", first_solution_of);
  module.def("count", count_of, "instance"_a, "limit"_a.none(), "settings"_a);
  module.def("estimate", estimate_of);
  module.def("optimize", best_of);
  module.def("sample", samples_of);
  module.def("option_counts", option_counts_of);
  module.def("value_counts", value_counts_of);
  module.def("count_grids", classes_of<Grouping::grids>);
  module.def("count_families", classes_of<Grouping::families>);
}

}  // namespace pips::python
