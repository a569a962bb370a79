#include "pips/bench.h"

#include "tools/render/bench/race_output.h"

namespace pips {
namespace {

Race race_for(const BenchPlan& plan, const SearchSettings& settings) {
  if (plan.backends.empty() || plan.pass_lists.empty()) throw InputError("give a backend and a pass list");
  const RaceRules rules{plan.task, plan.repeat, settings};
  if (!plan.ablate) return plan_race(rules, plan.backends, plan.pass_lists);
  if (plan.backends.size() > 1 || plan.backends[0] == "all" || plan.pass_lists.size() > 1)
    throw InputError("--ablate takes one backend and one pass list");
  return plan_ablation(rules, plan.backends[0], plan.pass_lists[0]);
}

Cells summary_for(const Race& race, bool ablate) {
  if (race.runs.empty()) throw InputError("no instance has been timed");
  return ablate ? ablation_cells(race) : summary_cells(race);
}

}  // namespace

Bench::Bench(const BenchPlan& plan, const SearchSettings& settings)
    : race_(std::make_unique<Race>(race_for(plan, settings))), ablate_(plan.ablate) {}

Bench::~Bench() = default;

BenchRun Bench::run(const Instance& instance) {
  const InstanceRun& timed = race_->runs.emplace_back(run_instance(*race_, instance));
  BenchRun told{{}, false, run_json(*race_, timed)};
  for (std::size_t index = 0; index < timed.trials.size(); ++index) {
    const std::optional<Trial>& trial = timed.trials[index];
    if (trial && trial->error)
      told.faults.push_back(format("{}: {}", race_->configurations[index].label, *trial->error));
    if (trial && !trial->finished()) told.unfinished = true;
  }
  if (const std::optional<std::string> words = disagreement_in(*race_, timed)) told.faults.push_back(*words);
  return told;
}

std::size_t Bench::run_count() const { return race_->runs.size(); }

std::string Bench::table() const { return race_table(*race_, summary_for(*race_, ablate_)); }

std::string Bench::csv() const { return race_csv(*race_); }

std::string Bench::json() const {
  return join(names_of(race_->runs, [&](const InstanceRun& run) { return run_json(*race_, run); }), "");
}

std::string Bench::html() const { return race_page(*race_, summary_for(*race_, ablate_)); }

}  // namespace pips
