#include "pips/render.h"
#include "tools/render/generated.h"
#include "tools/render/hints/phrases.h"
#include "tools/web/binding/call.h"

namespace pips::web {
namespace {

// These searches may never end, and have something to show at any time, so unlike the others they have a deadline.
SearchSettings timed_settings(const Arguments& arguments) {
  SearchSettings settings = page_settings();
  settings.timeout = arguments.has("seconds") ? std::chrono::seconds(arguments["seconds"].integer) : kTimeToComplete;
  return settings;
}

Uniqueness uniqueness_in(const Arguments& arguments) {
  return arguments.has("unique") ? find_uniqueness(arguments["unique"].text) : Uniqueness::solutions;
}

void write_conflict(JsonWriter& json, const Conflict& conflict, const Draft& draft) {
  std::vector<std::size_t> dominoes = conflict.placed;
  dominoes.insert(dominoes.end(), conflict.dominoes.begin(), conflict.dominoes.end());
  json.key("conflict").begin_object().field("text", as_sentence(describe(conflict, draft)));
  json.field("cells", conflict.cells).field("dominoes", dominoes).key("regions").begin_array();
  for (const RegionId region : conflict.regions) json.value(region.value);
  json.end_array().end_object();
}

void write_change(JsonWriter& json, const Change& change, const Puzzle& before) {
  std::string text = as_sentence(describe(change, before));
  text.pop_back();  // It labels a button, so it has no period.
  json.begin_object().field("text", text).field("cells", change.region.cells).field("count", change.count);
  if (change.domino) json.field("domino", *change.domino);
  write_editor_puzzle(json.key("puzzle"), change.puzzle);
  json.end_object();
}

}  // namespace

void call_finish(const Arguments& arguments, JsonWriter& json) {
  const Draft draft = arguments.unfinished();
  Recipe recipe{.seed = static_cast<std::uint64_t>(arguments["seed"].integer), .unique = uniqueness_in(arguments)};
  if (arguments.has("grade")) recipe.grade = find_grade(arguments["grade"].text);
  const Completion completion = complete_draft(draft, recipe, timed_settings(arguments));
  if (completion.conflict) return write_conflict(json, *completion.conflict, draft);

  write_editor_puzzle(json.key("puzzle"), completion.made.puzzle);
  json.field("solution", completion.made.solution).field("done", completion.done);
  json.field("unique", completion.count == 1).field("count", completion.count);
  json.field("exact", completion.count_is_exact).field("text", completion_in_words(recipe, completion));
  if (completion.made.grade) json.field("grade", name_of(*completion.made.grade));
}

void call_changes(const Arguments& arguments, JsonWriter& json) {
  const Instance instance = arguments.puzzle();
  const Suggestions suggestions = suggest_changes(instance, uniqueness_in(arguments), timed_settings(arguments));
  const Puzzle* before = instance.puzzle.get();
  json.key("changes").begin_array();
  for (const Change& change : suggestions.ranked) write_change(json, change, *before);
  json.end_array().key("series").begin_array();
  for (const Change& change : suggestions.series) {
    write_change(json, change, *before);
    before = &change.puzzle;
  }
  json.end_array().field("stopped", suggestions.stopped);
}

}  // namespace pips::web
