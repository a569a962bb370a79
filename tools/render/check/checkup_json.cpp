#include <cmath>

#include "pips/json.h"
#include "pips/render.h"
#include "tools/lib/search/naming.h"

namespace pips {
namespace {

// In the order of the enum.
constexpr std::array kPartFields{"count",  "obstacle", "odds",    "grading",  "spare_rules",
                                 "change", "series",   "tilings", "families", "grids"};

const char* field_of(CheckupPart part) { return kPartFields.at(static_cast<std::size_t>(part)); }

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
    if (!checkup.omitted.empty()) json_.field("omitted", names_of(checkup_.omitted, field_of));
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
    json_.field(key, names_of(regions, [&](RegionId region) { return puzzle_.regions[region].name; }));
  }

  void add_fields(const std::vector<BrokenRule>& broken) {
    json_.field("right", broken.empty()).objects("broken", broken, [&](const BrokenRule& rule) {
      json_.field("region", puzzle_.regions[rule.region].name).field("text", describe(rule, puzzle_));
    });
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
    const Puzzle* before = &puzzle_;
    json_.objects(key, changes, [&](const Change& change) {
      json_.field("text", describe(change, *before)).field("count", change.count);
      if (change.domino) {
        json_.field("domino", *change.domino).field("becomes", change.puzzle.dominoes[*change.domino]);
      } else {
        write_region_rule(json_.field("region", change.region.name).field("indices", change.region.cells),
                          change.region);
      }
      if (in_series) before = &change.puzzle;
    });
  }

  void add_odds() {
    json_.objects("odds", checkup_.odds, [&](const CellOdds& odds) {
      json_.field("cell", odds.cell).objects("values", odds.values, [&](const ValueOdds& shown) {
        json_.field("value", shown.value).field("count", shown.solutions);
        json_.field("share", shown.solutions.share_of(*checkup_.solutions));
      });
    });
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
