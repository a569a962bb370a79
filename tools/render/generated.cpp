#include "tools/render/generated.h"

#include "frontend/puzzle_file.h"
#include "ir/support/format.h"
#include "ir/support/json_writer.h"
#include "ir/support/text.h"

namespace pips {

std::string generated_title(const Recipe& recipe, const Generated& made) {
  return format("Seed {}: {}{}", recipe.seed, counted(made.puzzle.dominoes.size(), "domino", "dominoes"),
                made.grade ? format(", one solution, {}", name_of(*made.grade)) : "");
}

std::string generated_json(const Recipe& recipe, const Generated& made) {
  JsonWriter json;
  json.begin_object().field("seed", recipe.seed);
  if (made.grade) json.field("grade", name_of(*made.grade));
  json.field("solution", made.solution);
  return json.text() + ',' + write_json(made.puzzle).substr(1);
}

std::string generated_pips(const Recipe& recipe, const Generated& made) {
  return format("# {}\n{}", generated_title(recipe, made), write_pips(made.puzzle));
}

}  // namespace pips
