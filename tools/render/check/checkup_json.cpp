#include <cmath>

#include "pips/json.h"
#include "pips/render.h"
#include "tools/lib/search/instance.h"

namespace pips {
namespace {

// In the order of the enum.
constexpr std::array kPartFields{"count",  "obstacle", "odds",    "grading",  "spare_rules",
                                 "change", "series",   "tilings", "families", "grids"};

class CheckupJson {
 public:
  CheckupJson(const Instance& instance, const Checkup& checkup) : puzzle_(instance.need_puzzle()), checkup_(checkup) {
    const std::string_view status = checkup.stopped ? "timeout" : checkup.solutions == 0 ? "unsolvable" : "solved";
    json_.begin_object().field("name", instance.name).field("status", status).field("count", checkup.solutions);
    json_.field("grids", checkup.grids).field("families", checkup.families).field("tilings", checkup.tilings);
    if (checkup.solutions == 0 || checkup.solution || checkup.ambiguity)
      json_.field("unique", checkup.solution.has_value());
    if (checkup.only_flips) json_.field("only_flips", true);
    if (checkup.solution) json_.field("solution", checkup.solution);
    add_part("finished", checkup.broken);
    add_part("obstacle", checkup.obstacle);
    add_part("ambiguity", checkup.ambiguity);
    if (!checkup.odds.empty()) add_odds();
    add_part("grading", checkup.grading);
    add_part("spare_rules", checkup.spare);
    add_part("change", checkup.change);
    if (checkup.no_change_helps) json_.key("change").null();
    if (checkup.suggestions) {
      add_changes("changes", checkup.suggestions->ranked, false);
      add_changes("series", checkup.suggestions->series, true);
    }
    if (!checkup.omitted.empty()) add_omissions();
    json_.field("check_us", std::llround(checkup.microseconds)).end_object();
  }

  std::string line() const { return json_.line(); }

 private:
  template <class Part>
  void add_part(std::string_view key, const std::optional<Part>& part) {
    if (!part) return;
    json_.key(key).begin_object();
    add_fields(*part);
    json_.end_object();
  }

  void add_names(std::string_view key, const std::vector<RegionId>& regions) {
    json_.key(key).begin_array();
    for (const RegionId region : regions) json_.value(puzzle_.regions[region].name);
    json_.end_array();
  }

  void add_fields(const std::vector<BrokenRule>& broken) {
    json_.field("right", broken.empty()).key("broken").begin_array();
    for (const BrokenRule& rule : broken)
      json_.begin_object()
          .field("region", puzzle_.regions[rule.region].name)
          .field("text", describe(rule, puzzle_))
          .end_object();
    json_.end_array();
  }

  void add_fields(const Obstacle& obstacle) {
    json_.field("text", describe(obstacle, puzzle_)).field("cells", obstacle.cells);
    if (obstacle.violator) {
      json_.field("neighbors", obstacle.violator->neighbors);
    } else {
      add_names("conflict", obstacle.conflict);
    }
  }

  void add_fields(const Ambiguity& ambiguity) {
    json_.field("solutions", ambiguity.solutions).field("differences", ambiguity.differences);
  }

  void add_fields(const Grading& grading) {
    json_.field("grade", name_of(grading.grade())).field("hardest", info_of(grading.hardest).name);
    json_.field("cases", grading.cases).field("choices", grading.choices);
  }

  void add_fields(const SpareRules& spare) {
    add_names("each", spare.each);
    add_names("together", spare.together);
  }

  void add_fields(const RuleChange& change) {
    const Region& region = change.region;
    if (!region.name.empty()) json_.field("region", region.name);
    write_region_rule(json_.field("indices", region.cells), region);
    json_.field("solution", change.solution).field("keeps_a_solution", change.keeps_a_solution);
  }

  void add_changes(std::string_view key, const std::vector<Change>& changes, bool in_series) {
    json_.key(key).begin_array();
    const Puzzle* before = &puzzle_;
    for (const Change& change : changes) {
      json_.begin_object().field("text", describe(change, *before)).field("count", change.count);
      if (change.domino) {
        json_.field("domino", *change.domino).field("becomes", change.puzzle.dominoes[*change.domino]);
      } else {
        write_region_rule(json_.field("region", change.region.name).field("indices", change.region.cells),
                          change.region);
      }
      json_.end_object();
      if (in_series) before = &change.puzzle;
    }
    json_.end_array();
  }

  void add_odds() {
    json_.key("odds").begin_array();
    for (const CellOdds& odds : checkup_.odds) {
      json_.begin_object().field("cell", odds.cell).key("values").begin_array();
      for (const ValueOdds& shown : odds.values) {
        json_.begin_object().field("value", shown.value).field("count", shown.solutions);
        json_.field("share", shown.solutions.share_of(*checkup_.solutions)).end_object();
      }
      json_.end_array().end_object();
    }
    json_.end_array();
  }

  void add_omissions() {
    json_.key("omitted").begin_array();
    for (const CheckupPart& part : checkup_.omitted) json_.value(kPartFields.at(static_cast<std::size_t>(part)));
    json_.end_array();
  }

  const Puzzle& puzzle_;
  const Checkup& checkup_;
  JsonWriter json_;
};

}  // namespace

std::string checkup_json(const Instance& instance, const Checkup& checkup) {
  return CheckupJson(instance, checkup).line();
}

}  // namespace pips
