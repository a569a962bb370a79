#include "frontend/placement.h"
#include "frontend/puzzle_file.h"
#include "frontend/spelling.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/json.h"
#include "ir/support/text.h"
#include "ir/validate.h"

#include <algorithm>

namespace pips {
namespace {

using JsonType = JsonValue::Type;

// A member that is there and not null.
const JsonValue* given(const JsonValue& object, std::string_view key) {
  const JsonValue* member = object.find(key);
  return member != nullptr && member->type != JsonType::null ? member : nullptr;
}

// Reads each element of a member that must be a list, and puts the element's path in front of any error.
template <class Read>
void read_list(const JsonValue& object, std::string_view key, Read read) {
  const JsonValue* list = given(object, key);
  if (list == nullptr) throw InputError(format("'{}' is missing", key));
  if (list->type != JsonType::array) throw InputError(format("'{}' must be a list", key));
  for (std::size_t index = 0; index < list->children.size(); ++index)
    at_place([&] { return format("{}[{}]", key, index); }, [&] { read(list->children[index]); });
}

// Other programs write 12 as "12" or 12.0.
std::int64_t read_whole_number(const JsonValue& value, std::string_view what, std::int64_t low, std::int64_t high) {
  if (value.type == JsonType::integer)
    return value.integer >= low && value.integer <= high
               ? value.integer
               : parse_integer(std::to_string(value.integer), what, low, high);
  if (value.type != JsonType::string && value.type != JsonType::real)
    throw InputError(format("{} must be a number", what));
  std::string_view digits = trim(value.text);
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  return parse_integer(digits, what, low, high);
}

const std::vector<JsonValue>& two_elements(const JsonValue& value, std::string_view shape) {
  if (value.type != JsonType::array || value.children.size() != 2) throw InputError(format("expected {}", shape));
  return value.children;
}

template <class Pair>
Pair read_pair(const JsonValue& value, std::string_view shape, std::string_view what, int low, int high) {
  const std::vector<JsonValue>& two = two_elements(value, shape);
  return {static_cast<int>(read_whole_number(two[0], what, low, high)),
          static_cast<int>(read_whole_number(two[1], what, low, high))};
}

Cell read_cell(const JsonValue& value) {
  return read_pair<Cell>(value, "a cell, [row, column]", "a row or column", -limits::kCoordinate, limits::kCoordinate);
}

Domino read_domino(const JsonValue& value) {
  return read_pair<Domino>(value, "a domino, such as [6, 5]", "a half", 0, limits::kPips);
}

Region read_region(const JsonValue& value) {
  const JsonValue* type = given(value, "type");
  if (type == nullptr || type->type != JsonType::string) throw InputError("a region needs a 'type', such as \"sum\"");
  const RuleInfo* rule = rule_spelled(type->text);
  if (rule == nullptr)
    throw InputError(format("unknown rule {}; the rules are {}", in_quotes(type->text),
                            join(names_of(all_rules(), &RuleInfo::name), ", ")));

  Region region;
  region.rule = rule->rule;
  const JsonValue* target = given(value, "target");
  if (target != nullptr) region.target = read_whole_number(*target, "the target", -limits::kTarget, limits::kTarget);
  if (rule->has_target && target == nullptr) throw InputError(format("the rule '{}' needs a 'target'", rule->name));
  // Programs with one record for every rule write a target of 0.
  if (!rule->has_target && region.target != 0) throw InputError(format("the rule '{}' takes no target", rule->name));
  if (const JsonValue* name = given(value, "name"); name != nullptr && !region.is_free())
    region.name = trim(name->text);
  read_list(value, "indices", [&](const JsonValue& cell) { region.cells.push_back(read_cell(cell)); });
  return region;
}

StoredPuzzle read_puzzle_object(const JsonValue& object, Validator check) {
  StoredPuzzle stored;
  Puzzle& puzzle = stored.puzzle;
  if (given(object, "dominoes") != nullptr)
    read_list(object, "dominoes", [&](const JsonValue& value) { puzzle.dominoes.push_back(read_domino(value)); });
  const bool has_open_cells = given(object, "open_cells") != nullptr;
  if (given(object, "regions") != nullptr || !has_open_cells)
    read_list(object, "regions", [&](const JsonValue& value) { puzzle.regions.push_back(read_region(value)); });
  name_regions(puzzle);
  Region open{.rule = Rule::open};
  if (has_open_cells)
    read_list(object, "open_cells", [&](const JsonValue& cell) { open.cells.push_back(read_cell(cell)); });
  if (!open.cells.empty()) puzzle.regions.push_back(std::move(open));
  check(puzzle);

  stored.placed.resize(puzzle.dominoes.size());
  const JsonValue* placed = given(object, "placed");
  if (placed == nullptr) return stored;
  if (!placed->children.empty() && placed->children.size() != puzzle.dominoes.size())
    throw InputError(format("'placed' has {} for {}; write null for one in the tray",
                            counted(placed->children.size(), "entry", "entries"),
                            counted(puzzle.dominoes.size(), "domino", "dominoes")));
  read_list(object, "placed", [&](const JsonValue& value) {
    if (value.type == JsonType::null) return;
    const std::vector<JsonValue>& cells = two_elements(value, "two cells, or null");
    place(puzzle, stored.placed, &value - placed->children.data(), {read_cell(cells[0]), read_cell(cells[1])});
  });
  return stored;
}

}  // namespace

StoredPuzzle read_unfinished_puzzle(const JsonValue& object) {
  return read_puzzle_object(object, [](const Puzzle&) {});
}

PuzzleFile read_json(std::string_view text, std::string_view level, Validator check) {
  const JsonValue root = parse_json(text);
  if (std::ranges::none_of(kLevels, [&](std::string_view name) { return root.find(name) != nullptr; })) {
    if (root.find("dominoes") == nullptr && root.find("regions") == nullptr && root.find("open_cells") == nullptr)
      throw InputError("expected an object with 'dominoes' and 'regions', or with 'easy', 'medium' or 'hard'");
    return {{read_puzzle_object(root, check)}, {}};
  }

  PuzzleFile file;
  for (const std::string_view name : kLevels) {
    const JsonValue* object = root.find(name);
    if (object == nullptr || (!level.empty() && level != name)) continue;
    const auto read_level = [&] {
      const JsonValue* dominoes = object->type == JsonType::null ? object : object->find("dominoes");
      const bool is_draft = check != validate && given(*object, "regions") != nullptr;
      if (dominoes != nullptr && dominoes->type == JsonType::null && !is_draft)
        return file.notes.push_back(format("skipped the {} level, which is empty", name));
      file.puzzles.emplace_back(read_puzzle_object(*object, check)).level = name;
    };
    at_place([&] { return name; }, read_level);
  }
  if (file.puzzles.empty() && file.notes.empty()) file.notes.push_back(format("there is no {} level", level));
  return file;
}

}  // namespace pips
