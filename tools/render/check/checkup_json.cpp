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

void write_changes(JsonWriter& json, std::string_view key, const std::vector<Change>& changes, const Puzzle* before,
                   bool in_series) {
  json.objects(key, changes, [&](const Change& change) {
    json.field("text", describe(change, *before)).field("count", change.count);
    if (change.domino) {
      json.field("domino", *change.domino).field("becomes", change.puzzle.dominoes[*change.domino]);
    } else {
      write_region_rule(json.field("region", change.region.name).field("indices", change.region.cells), change.region);
    }
    if (in_series) before = &change.puzzle;
  });
}

void write_cell_odds(JsonWriter& json, const Checkup& checkup) {
  json.objects("odds", checkup.odds, [&](const CellOdds& odds) {
    json.field("cell", odds.cell).objects("values", odds.values, [&](const ValueOdds& shown) {
      json.field("value", shown.value).field("count", shown.solutions);
      json.field("share", shown.solutions.share_of(*checkup.solutions));
    });
  });
}

}  // namespace

std::string checkup_json(const Instance& instance, const Checkup& checkup) {
  const Puzzle& puzzle = instance.need_puzzle();
  const auto name = [&](RegionId region) { return puzzle.regions[region].name; };
  JsonWriter json;
  const auto add_part = [&](std::string_view key, const auto& part, const auto& add_fields) {
    if (!part) return;
    json.key(key).begin_object();
    add_fields(*part);
    json.end_object();
  };
  const std::string_view status = checkup.stopped ? "timeout" : checkup.solutions == 0 ? "unsolvable" : "solved";
  json.begin_object().field("name", instance.name).field("status", status).field("count", checkup.solutions);
  json.field("grids", checkup.grids).field("families", checkup.families).field("tilings", checkup.tilings);
  if (checkup.solutions == 0 || checkup.solution || checkup.ambiguity)
    json.field("unique", checkup.solution.has_value());
  if (checkup.only_flips) json.field("only_flips", true);
  if (checkup.solution) json.field("solution", checkup.solution);
  add_part("finished", checkup.broken, [&](const std::vector<BrokenRule>& broken) {
    json.field("right", broken.empty()).objects("broken", broken, [&](const BrokenRule& rule) {
      json.field("region", name(rule.region)).field("text", describe(rule, puzzle));
    });
  });
  add_part("obstacle", checkup.obstacle, [&](const Obstacle& obstacle) {
    json.field("text", describe(obstacle, puzzle)).field("cells", obstacle.cells);
    if (obstacle.violator) json.field("neighbors", obstacle.violator->neighbors);
    if (!obstacle.violator) json.field("conflict", names_of(obstacle.conflict, name));
  });
  add_part("ambiguity", checkup.ambiguity, [&](const Ambiguity& ambiguity) {
    json.field("solutions", ambiguity.solutions).field("differences", ambiguity.differences);
  });
  if (!checkup.odds.empty()) write_cell_odds(json, checkup);
  add_part("grading", checkup.grading, [&](const Grading& grading) {
    json.field("grade", name_of(grading.grade())).field("hardest", info_of(grading.hardest).name);
    json.field("cases", grading.cases).field("choices", grading.choices);
  });
  add_part("spare_rules", checkup.spare, [&](const SpareRules& spare) {
    json.field("each", names_of(spare.each, name)).field("together", names_of(spare.together, name));
  });
  add_part("change", checkup.change, [&](const RuleChange& change) {
    if (!change.region.name.empty()) json.field("region", change.region.name);
    write_region_rule(json.field("indices", change.region.cells), change.region);
    json.field("solution", change.solution).field("keeps_a_solution", change.keeps_a_solution);
  });
  if (checkup.no_change_helps) json.key("change").null();
  if (checkup.suggestions) {
    write_changes(json, "changes", checkup.suggestions->ranked, &puzzle, false);
    write_changes(json, "series", checkup.suggestions->series, &puzzle, true);
  }
  if (!checkup.omitted.empty()) json.field("omitted", names_of(checkup.omitted, field_of));
  return json.field("check_us", std::llround(checkup.microseconds)).end_object().line();
}

}  // namespace pips
