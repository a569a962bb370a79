#include "tools/lib/bench/race.h"

#include <numeric>
#include <random>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "pips/files.h"

namespace pips {
namespace {

std::string cpu_model() {
  const std::string facts = unless_refused([] { return read_file("/proc/cpuinfo"); });
  for (const std::string_view line : split(facts, '\n'))
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  return "unknown";
}

std::string installed_version(const Backend& backend) {
  if (const auto version = version_of(backend)) return *version;
  throw InputError(format("the backend {} is not installed: {}", backend.name, backend.outside->how_to_get));
}

void enter_backend(Race& race, const Backend& backend, const std::string& version,
                   std::span<const std::string> pass_lists) {
  const auto is_entered = [&](const Configuration& other) { return other.backend.name == backend.name; };
  if (std::ranges::any_of(race.configurations, is_entered)) return;
  if (backend.needs_board) return race.configurations.push_back({backend.name, backend, "none", {}, version});
  for (const std::string& passes : pass_lists) {
    const std::string label = pass_lists.size() == 1 ? backend.name : format("{} ({})", backend.name, passes);
    race.configurations.push_back({label, backend, passes, pipeline_for(race.rules.task, passes), version});
  }
}

}  // namespace

std::optional<double> InstanceRun::fastest_us() const {
  std::optional<double> fastest;
  for (const auto& trial : trials)
    if (trial && trial->finished() && (!fastest || trial->total_us() < *fastest)) fastest = trial->total_us();
  return fastest;
}

Race plan_race(const RaceRules& rules, std::span<const std::string> backends, std::span<const std::string> pass_lists) {
  Race race{.rules = rules, .cpu = cpu_model()};
  for (const std::string& name : backends) {
    if (name == "all") {
      race.open_to_all = true;
      for (const Backend& backend : all_backends())
        if (const auto version = version_of(backend)) enter_backend(race, backend, *version, pass_lists);
    } else {
      const Backend backend = find_backend(name);
      enter_backend(race, backend, installed_version(backend), pass_lists);
    }
  }
  return race;
}

Race plan_ablation(const RaceRules& rules, const std::string& backend, const std::string& pass_list) {
  Configuration configuration{"none", find_backend(backend), "none", {}, {}};
  if (configuration.backend.needs_board) throw InputError(format("no pass changes what the backend {} does", backend));
  configuration.version = installed_version(configuration.backend);
  Race race{.rules = rules, .configurations = {configuration}, .cpu = cpu_model()};
  const auto add_step = [&](const Stage& stage) {
    const std::string name = describe_pipeline({stage});
    configuration.label = "+ " + name;
    configuration.passes = configuration.pipeline.empty() ? name : format("{},{}", configuration.passes, name);
    configuration.pipeline.push_back(stage);
    race.configurations.push_back(configuration);
  };
  for (const Stage& stage : pipeline_for(rules.task, pass_list)) {
    if (stage.repeated) {
      add_step(stage);
    } else {
      for (const Pass* pass : stage.passes) add_step({{pass}, false, stage.optional});
    }
  }
  return race;
}

InstanceRun run_instance(const Race& race, const Instance& instance) {
  InstanceRun run{instance, std::vector<std::optional<Trial>>(race.configurations.size())};
  run.instance.dump.reset();
  // Each leaves the caches and the branch predictor warmer for the next, so no one may always go first.
  std::vector<std::size_t> order(race.configurations.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::shuffle(order, std::mt19937(race.runs.size()));
  for (const std::size_t index : order) {
    const Configuration& configuration = race.configurations[index];
    if (race.rules.each.cancel != nullptr && *race.rules.each.cancel) continue;
    if (race.open_to_all && configuration.backend.needs_board && !instance.puzzle) continue;
    run.trials[index] = run_trial(instance, configuration, race.rules);
  }
  return run;
}

std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const InstanceRun& run) {
  const auto whole = std::ranges::find_if(run.trials, [](const auto& trial) { return trial && trial->finished(); });
  if (whole == run.trials.end()) return std::nullopt;
  const Answer& answer = (*whole)->answer;
  const auto rival = std::ranges::find_if(run.trials, [&](const std::optional<Trial>& other) {
    if (!other || other->error) return false;
    return other->finished() ? other->answer.count != answer.count || other->answer.id_sum != answer.id_sum
                             : other->answer.count > answer.count;
  });
  if (rival == run.trials.end()) return std::nullopt;
  return std::pair(whole - run.trials.begin(), rival - run.trials.begin());
}

std::optional<std::string> version_of(const Backend& backend) {
  return backend.outside ? backend.outside->version() : "pips " PIPS_VERSION;
}

}  // namespace pips
