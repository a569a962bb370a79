#include "tools/lib/bench/race.h"

#include <array>
#include <cstdio>
#include <numeric>
#include <random>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/nearest_name.h"

namespace pips {
namespace {

struct NamedTask {
  std::string_view name;
  Task task;
};

constexpr std::array<NamedTask, 3> kNamedTasks{
    {{"first", Task::first}, {"count", Task::count}, {"enumerate", Task::enumerate}}};

std::string cpu_model() {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen("/proc/cpuinfo", "r"), std::fclose);
  std::array<char, 256> line{};
  std::array<char, 256> model{};
  while (file && std::fgets(line.data(), line.size(), file.get()) != nullptr)
    if (std::sscanf(line.data(), "model name : %255[^\n]", model.data()) == 1) return model.data();
  return "unknown";
}

std::string installed_version(const Backend& backend) {
  if (const auto version = version_of(backend)) return *version;
  throw InputError(format("the backend {} is not installed: {}", backend.name, backend.outside->how_to_get));
}

void enter_backend(Race& race, const Backend& backend, const std::string& version,
                   std::span<const std::string> pass_lists) {
  const auto is_entered = [&](const Contestant& other) { return other.backend.name == backend.name; };
  if (std::ranges::any_of(race.contestants, is_entered)) return;
  if (backend.needs_board) return race.contestants.push_back({backend.name, backend, "none", {}, version});
  for (const std::string& passes : pass_lists) {
    const std::string label = pass_lists.size() == 1 ? backend.name : format("{} ({})", backend.name, passes);
    race.contestants.push_back({label, backend, passes, pipeline_for(race.rules.task, passes), version});
  }
}

}  // namespace

std::optional<double> Heat::fastest_us() const {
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
  Contestant contestant{"none", find_backend(backend), "none", {}, {}};
  if (contestant.backend.needs_board) throw InputError(format("no pass changes what the backend {} does", backend));
  contestant.version = installed_version(contestant.backend);
  Race race{.rules = rules, .contestants = {contestant}, .cpu = cpu_model()};
  const auto add_step = [&](const Stage& stage) {
    std::string name = stage.repeated ? "repeat:" : "";
    for (const Pass* const& pass : stage.passes) (name += &pass == stage.passes.data() ? "" : "+") += pass->name;
    contestant.label = "+ " + name;
    contestant.passes = contestant.pipeline.empty() ? name : format("{},{}", contestant.passes, name);
    contestant.pipeline.push_back(stage);
    race.contestants.push_back(contestant);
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

Heat run_heat(const Race& race, const Instance& instance) {
  Heat heat{instance.name, std::vector<std::optional<Trial>>(race.contestants.size())};
  // Each leaves the caches and the branch predictor warmer for the next, so no one may always go first.
  std::vector<std::size_t> order(race.contestants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::shuffle(order, std::mt19937(race.heats.size()));
  for (const std::size_t index : order) {
    const Contestant& contestant = race.contestants[index];
    if (race.rules.interrupt != nullptr && *race.rules.interrupt) continue;
    if (race.open_to_all && contestant.backend.needs_board && !instance.puzzle) continue;
    heat.trials[index] = run_trial(instance, contestant, race.rules);
  }
  return heat;
}

std::optional<std::string> disagreement_in(const Race& race, const Heat& heat) {
  const auto whole = std::ranges::find_if(heat.trials, [](const auto& trial) { return trial && trial->finished(); });
  if (whole == heat.trials.end()) return std::nullopt;
  const Count& count = (*whole)->outcome.count;
  const std::string& label = race.contestants[whole - heat.trials.begin()].label;
  for (std::size_t index = 0; index < heat.trials.size(); ++index) {
    const std::optional<Trial>& other = heat.trials[index];
    if (!other || other->error) continue;
    const std::string& other_label = race.contestants[index].label;
    if (other->finished() ? other->outcome.count != count : other->outcome.count > count) {
      return format("{} and {} disagree: they found {} and {} solutions", label, other_label, count.to_string(),
                    other->outcome.count.to_string());
    }
    if (other->finished() && other->id_sum != (*whole)->id_sum)
      return format("{} and {} disagree: they listed different solutions", label, other_label);
  }
  return std::nullopt;
}

std::optional<std::string> version_of(const Backend& backend) {
  return backend.outside ? backend.outside->version() : "pips " PIPS_VERSION;
}

Pipeline pipeline_for(Task task, std::string_view pass_list) {
  return parse_pipeline(pass_list, task == Task::first ? Goal::one_solution : Goal::all_solutions);
}

std::string_view task_name(Task task) { return std::ranges::find(kNamedTasks, task, &NamedTask::task)->name; }

Task find_task(std::string_view name) { return find_named(kNamedTasks, name, "task").task; }

}  // namespace pips
