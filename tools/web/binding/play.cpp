#include <cmath>

#include "pips/hints.h"
#include "pips/render.h"
#include "tools/web/binding/call.h"

namespace pips::web {
namespace {

constexpr std::size_t kFamiliesShown = 500;

// Rounded, but never to 0 or 100, which would claim a certainty.
int percent_of(const Count& part, const Count& whole) {
  return part == whole ? 100 : std::clamp(static_cast<int>(std::lround(100 * part.share_of(whole))), 1, 99);
}

}  // namespace

void call_count(const Arguments& arguments, JsonWriter& json) {
  const Instance instance = arguments.puzzle();
  const Count count = search(instance, {Task::count}, page_settings()).count;
  json.field("count", count);
  if (count != 0) return;
  const Obstacle obstacle = find_obstacle(instance, page_settings());
  json.key("obstacle").begin_object().field("text", describe(obstacle, *instance.puzzle));
  json.field("cells", obstacle.cells).end_object();
}

void call_hint(const Arguments& arguments, JsonWriter& json) {
  const int steps = static_cast<int>(arguments["steps"].integer);
  AdviceSettings asked{.steps = steps, .json = true};
  if (arguments.has("known")) asked.known = read_marks(arguments["known"]);
  const std::string line = hint(arguments.position(), asked, page_settings()).text;
  json.raw(std::string_view(line).substr(1, line.rfind('}') - 1));  // Its members.
}

// One that keeps the placed dominoes, if there is one.
void call_solve(const Arguments& arguments, JsonWriter& json) {
  for (const bool keeps : {true, false}) {
    const Answer answer = search(keeps ? arguments.position() : arguments.puzzle(), {Task::first}, page_settings());
    if (answer.has_solution) {
      json.field("solution", answer.places).field("keepsPlaced", keeps);
      return;
    }
  }
  throw InputError("this puzzle has no solution");
}

void call_families(const Arguments& arguments, JsonWriter& json) {
  const Classes classes = count_classes(arguments.puzzle(), Grouping::families, kFamiliesShown, page_settings());
  if (classes.examples.empty()) throw InputError("this puzzle has no solution");
  json.field("count", classes.count).objects("families", classes.examples, [&](const ClassExample& example) {
    json.field("solution", example.places).field("size", example.solutions);
  });
}

// Over the ways to finish the position, with a cell's likeliest value first.
void call_odds(const Arguments& arguments, JsonWriter& json) {
  const Instance instance = arguments.position();
  const Count ways = search(instance, {Task::count}, page_settings()).count;
  if (ways == 0) throw InputError("there is no way to finish from here, so there are no odds");
  const CellNames names(*instance.puzzle);
  json.field("ways", ways).objects("cells", cell_odds(instance, page_settings()), [&](CellOdds odds) {
    std::ranges::stable_sort(odds.values, std::greater{}, &ValueOdds::solutions);
    json.field("cell", odds.cell).field("name", names.name(odds.cell));
    json.objects("values", odds.values, [&](const ValueOdds& value) {
      json.field("value", value.value).field("percent", percent_of(value.solutions, ways));
    });
  });
}

}  // namespace pips::web
