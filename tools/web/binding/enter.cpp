#include "pips/files.h"
#include "pips/generate.h"
#include "pips/passes.h"
#include "pips/puzzle.h"
#include "pips/report.h"
#include "tools/render/draw/board_svg.h"
#include "tools/web/binding/call.h"

namespace pips::web {
namespace {

std::string format_to_read(const Arguments& arguments) {
  if (arguments.has("format")) return arguments["format"].text;
  std::string extension = extension_of(arguments["name"].text);
  if (extension == "json" || extension == "pips") return extension;
  throw InputError("the name ends in neither .json nor .pips");
}

}  // namespace

void call_about(const Arguments& /*arguments*/, JsonWriter& json) {
  json.field("style", report_style()).objects("rules", all_rules(), [&](const RuleInfo& rule) {
    json.field("name", rule.name).field("typed", rule.typed).field("badge", rule.badge);
    json.field("hasTarget", rule.has_target).field("demand", rule.demand);
  });
  const auto add_row = [&](const Listed& row) { json.field("name", row.name).field("summary", row.summary); };
  json.objects("passes", list_passes(), add_row).objects("backends", list_backends(), add_row);
}

void call_read(const Arguments& arguments, JsonWriter& json) {
  if (arguments.has("puzzle")) {
    const Draft stored = arguments.unfinished();
    write_editor_puzzle(json.key("puzzles").begin_array().begin_object().field("level", "").key("puzzle"),
                        stored.puzzle, stored.placed);
    json.end_object().end_array().key("notes").raw("[]");
    return;
  }
  const Contents contents = parse_drafts(arguments["text"].text, format_to_read(arguments));
  json.objects("puzzles", contents.instances, [&](const Instance& instance) {
    write_editor_puzzle(json.field("level", instance.level).key("puzzle"), instance.need_puzzle(), instance.placed);
  });
  json.field("notes", contents.notes);
}

// Fails unless the puzzle is whole.
void call_validate(const Arguments& arguments, JsonWriter& /*json*/) { arguments.position(); }

void call_write(const Arguments& arguments, JsonWriter& json) {
  const Draft draft = arguments.unfinished();
  json.field("pips", print_draft(draft, PuzzleFormat::pips)).field("json", print_draft(draft, PuzzleFormat::json));
}

void call_rule(const Arguments& arguments, JsonWriter& json) {
  write_region_rule(json, parse_typed_rule(arguments["text"].text), true);
}

void call_dominoes(const Arguments& arguments, JsonWriter& json) {
  json.field("dominoes", parse_typed_dominoes(arguments["text"].text));
}

void call_generate(const Arguments& arguments, JsonWriter& json) {
  Recipe recipe{.seed = static_cast<std::uint64_t>(arguments["seed"].integer),
                .dominoes = static_cast<int>(arguments["dominoes"].integer)};
  if (arguments.has("grade")) recipe.grade = find_grade(arguments["grade"].text);
  write_editor_puzzle(json.key("puzzle"), generate(recipe, page_settings()).puzzle);
}

void call_draw(const Arguments& arguments, JsonWriter& json) {
  const Draft stored = arguments.unfinished();
  Puzzle puzzle = stored.puzzle;
  BoardPicture picture{
      .position = stored.placed, .marked_cells = arguments.cells("marked"), .tray = false, .names = true};
  if (const std::vector<Cell> corners = arguments.cells("canvas"); corners.size() == 2)
    picture.canvas = {corners[0], corners[1]};
  for (Region& region : puzzle.regions) {
    if (!holds_open_cells(region)) continue;
    region.rule = Rule::empty;
    for (const Cell cell : region.cells) picture.notes[cell].label = "?";
  }
  if (arguments.has("notes")) {
    for (const JsonValue& entry : arguments["notes"].children) {
      const Arguments note(entry);
      CellNote& drawn = picture.notes[note.cell("cell")];
      drawn.label = note["label"].text;
      if (note.has("detail")) drawn.detail = note["detail"].text;
      if (note.has("tooltip")) drawn.tooltip = note["tooltip"].text;
      if (note.has("percent")) drawn.heat = static_cast<double>(note["percent"].integer) / 100;
    }
  }
  json.field("board", draw_board_svg(puzzle, picture));
  json.field("tray", names_of(puzzle.dominoes, [&](Domino domino) { return draw_domino_svg(puzzle, domino); }));
}

}  // namespace pips::web
