#include <algorithm>
#include <map>

#include "frontend/placement.h"
#include "frontend/puzzle_file.h"
#include "ir/support/format.h"
#include "ir/support/json_writer.h"

namespace pips {
namespace {

constexpr int kLongestSpelledGap = 8;  // A wide board gives a longer run of holes or empty rows as a number.
constexpr int kLargestLetterBoard = 100;

using CellWords = std::map<Cell, std::string_view>;

// Each cell's word, moved so that no coordinate is negative.
CellWords words_by_cell(const Puzzle& puzzle) {
  const Cell corner = CellNames(puzzle).corner();
  CellWords words;
  for (const Region& region : puzzle.regions)
    for (const Cell cell : region.cells)
      words[{cell.row - std::min(corner.row, 0), cell.column - std::min(corner.column, 0)}] =
          region.is_free()           ? "-"
          : holds_open_cells(region) ? "?"
                                     : std::string_view(region.name);
  return words;
}

std::string write_rows(const CellWords& words) {
  std::size_t longest = 1;
  int columns = 0;
  for (const auto& [cell, word] : words) {
    longest = std::max(longest, word.size());
    columns = std::max(columns, cell.column + 1);
  }
  const bool wide = longest > 1 || std::max(columns, words.rbegin()->first.row) > kLargestLetterBoard;

  std::string text = wide ? "wide\n" : "";
  const auto put = [&](std::string_view word) {
    text += word;
    if (wide) text.append(longest - std::min(longest, word.size()) + 1, ' ');
  };
  const auto put_holes = [&](int count) {
    if (wide && count > kLongestSpelledGap) return put(format(".{}", count));
    for (; count > 0; --count) put(".");
  };
  const auto end_row = [&](int column) {
    if (!wide) put_holes(columns - column);
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  };

  Cell next{0, 0};
  for (const auto& [cell, word] : words) {
    if (cell.row > next.row && next.column > 0) {
      end_row(next.column);
      next = {next.row + 1, 0};
    }
    if (wide && cell.row > next.row) text += format("~{}\n", cell.row - next.row);
    for (; !wide && next.row < cell.row; ++next.row) end_row(0);
    put_holes(cell.column - next.column);
    put(word);
    next = {cell.row, cell.column + 1};
  }
  end_row(next.column);
  return text;
}

// A paragraph of words, a line for each `per_line`.
std::string paragraph_of(const std::vector<std::string>& words, std::size_t per_line) {
  std::string text;
  for (std::size_t index = 0; index < words.size(); ++index)
    text.append(index % per_line == 0 ? "\n" : " ") += words[index];
  return words.empty() ? text : text + '\n';
}

}  // namespace

std::string write_pips(const Puzzle& puzzle, const Position& placed) {
  std::vector<std::string> rules;
  for (const Region& region : puzzle.regions) {
    const RuleInfo& rule = rule_info(region.rule);
    if (region.is_free() || holds_open_cells(region)) continue;
    rules.push_back(format("{} {}{}", region.name, rule.typed, rule.has_target ? std::to_string(region.target) : ""));
  }
  const bool past_nine =
      std::ranges::any_of(puzzle.dominoes, [](Domino one) { return std::max(one.first, one.second) > 9; });
  const CellNames names(puzzle);
  std::vector<std::string> dominoes;
  std::vector<std::string> placements;
  for (std::size_t index = 0; index < puzzle.dominoes.size(); ++index) {
    const Domino domino = puzzle.dominoes[index];
    dominoes.push_back(format("{}{}{}", domino.first, past_nine ? "-" : "", domino.second));
    if (index < placed.size() && placed[index]) placements.push_back(typed_placement(names, {domino, *placed[index]}));
  }
  return write_rows(words_by_cell(puzzle)) + paragraph_of(rules, 1) + paragraph_of(dominoes, 16) +
         paragraph_of(placements, 1);
}

void write_json(JsonWriter& json, const Puzzle& puzzle, Position placed, JsonDialect dialect) {
  const bool for_page = dialect == JsonDialect::page;
  bool with_names = for_page;
  std::size_t named = 0;
  for (const Region& region : puzzle.regions)
    if (!region.is_free() && !holds_open_cells(region) && region.name != default_region_name(named++))
      with_names = true;

  json.begin_object().field("dominoes", puzzle.dominoes).key("regions").begin_array();
  std::vector<Cell> open_cells;
  for (const Region& region : puzzle.regions) {
    if (holds_open_cells(region)) {
      open_cells.insert(open_cells.end(), region.cells.begin(), region.cells.end());
      continue;
    }
    write_rule(json.begin_object().field("indices", region.cells), region, dialect);
    if (with_names && !region.name.empty()) json.field("name", region.name);
    json.end_object();
  }
  json.end_array();
  if (!open_cells.empty()) json.field("open_cells", open_cells);
  placed.resize(puzzle.dominoes.size());
  if (for_page || placed_count(placed) > 0) json.field("placed", placed);
  json.end_object();
}

void write_rule(JsonWriter& json, const Region& region, JsonDialect dialect) {
  json.field("type", region.info().name);
  if (!region.info().has_target) return;
  dialect == JsonDialect::page ? json.field("target", std::to_string(region.target))
                               : json.field("target", region.target);
}

std::string write_json(const Puzzle& puzzle, const Position& placed) {
  JsonWriter json;
  write_json(json, puzzle, placed, JsonDialect::file);
  return json.line();
}

}  // namespace pips
