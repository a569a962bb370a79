#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/lib/bench/trial.h"
#include "tools/lib/search/naming.h"

// Backends and pass lists side by side.
namespace pips {

// Every configuration on one instance.
struct InstanceRun {
  Instance instance;                         // Without its cover.
  std::vector<std::optional<Trial>> trials;  // In the configurations' order. Nothing for one that sat out.

  std::optional<double> fastest_us() const;  // Of those that finished.
};

struct Race {
  RaceRules rules;
  std::vector<Configuration> configurations{};
  bool open_to_all = false;  // Then a backend that needs a board sits out a bare cover. Otherwise that is its error.
  std::string cpu{};
  std::vector<InstanceRun> runs{};
};

// Each backend with each pass list, except that one which models the board runs once, with none. The name `all`
// stands for every backend that is installed. Throws an InputError for a name that is unknown or not installed.
Race plan_race(const RaceRules& rules, std::span<const std::string> backends, std::span<const std::string> pass_lists);

// One backend with no pass, then the first of the list, then the first two, and so on.
Race plan_ablation(const RaceRules& rules, const std::string& backend, const std::string& pass_list);

InstanceRun run_instance(const Race& race, const Instance& instance);

// Two configurations whose answers cannot both be right, if there are any. The first one finished.
std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const InstanceRun& run);

// The backend's own, or ours for one that is built in. Nothing if it is not installed.
std::optional<std::string> version_of(const Backend& backend);

}  // namespace pips
