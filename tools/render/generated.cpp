#include "tools/render/generated.h"

#include "pips/json.h"
#include "pips/render.h"
#include "tools/render/figures.h"

namespace pips {

std::string one_of(Uniqueness unique) {
  return unique == Uniqueness::solutions ? "one solution" : unique == Uniqueness::grids ? "one grid" : "one family";
}

std::string completion_in_words(const Recipe& recipe, const Completion& completion) {
  const Generated& made = completion.made;
  std::string size = counted(made.puzzle.dominoes.size(), "domino", "dominoes");
  if (recipe.loose) return size;
  if (completion.count != 1)
    return format("{}, not unique: {}{} {}", size, completion.count_is_exact ? "" : "at least ",
                  grouped(completion.count), name_of(recipe.unique));
  return format("{}, {}{}", size, one_of(recipe.unique), made.grade ? format(", {}", name_of(*made.grade)) : "");
}

std::string generated_title(const Recipe& recipe, const Completion& completion) {
  return format("Seed {}: {}", recipe.seed, completion_in_words(recipe, completion));
}

std::string generated_json(const Recipe& recipe, const Completion& completion) {
  const Generated& made = completion.made;
  JsonWriter json;
  json.begin_object().field("seed", recipe.seed);
  if (!completion.done) {
    json.field("status", "timeout").field("unique", completion.count == 1);
    json.field("count", completion.count).field("exact", completion.count_is_exact);
  }
  if (made.grade) json.field("grade", name_of(*made.grade));
  json.field("solution", made.solution);
  return json.text() + ',' + print_puzzle(made.puzzle, PuzzleFormat::json).substr(1);
}

std::string generated_pips(const Recipe& recipe, const Completion& completion) {
  return format("# {}\n{}", generated_title(recipe, completion),
                print_puzzle(completion.made.puzzle, PuzzleFormat::pips));
}

std::string conflict_json(const Conflict& conflict, const Draft& draft) {
  constexpr std::array<std::string_view, 4> kCauses{"shape", "no_solution", "symmetry", "ambiguity"};
  JsonWriter json;
  json.begin_object().field("status", "unsolvable").key("conflict").begin_object();
  json.field("cause", kCauses.at(static_cast<std::size_t>(conflict.cause))).field("text", describe(conflict, draft));
  json.key("regions").begin_array();
  for (const RegionId region : conflict.regions)
    if (!draft.puzzle.regions[region].is_free()) json.value(draft.puzzle.regions[region].name);
  json.end_array().field("placed", conflict.placed).field("dominoes", conflict.dominoes).field("cells", conflict.cells);
  return json.end_object().end_object().line();
}

}  // namespace pips
