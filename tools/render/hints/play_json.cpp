#include <array>

#include "tools/render/hints/marks.h"
#include "tools/render/hints/play_output.h"

namespace pips {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 5> kVerdictNames{"finished", "forced", "open", "mistaken", "unsolvable"};
constexpr std::array<std::string_view, 4> kHintStepNames{"look", "argument", "value", "domino"};
constexpr std::array<std::string_view, 3> kExplainedStepNames{"forced", "covers", "chosen"};

void write_sentences(JsonWriter& json, std::string_view key, const std::vector<Sentence>& sentences) {
  json.key(key).begin_array();
  for (const Sentence& sentence : sentences) {
    json.begin_object().field("text", sentence.text).field("cells", sentence.cells);
    if (sentence.in_case && !sentence.supposes) json.field("in_case", true);
    json.end_object();
  }
  json.end_array();
}

// The same with all that a page can draw.
void write_arguments(JsonWriter& json, std::string_view key, const std::vector<Sentence>& sentences) {
  json.key(key).begin_array();
  for (const Sentence& sentence : sentences) {
    json.begin_object().field("text", sentence.text).field("cells", sentence.cells);
    if (sentence.in_case) json.field("in_case", true);
    if (sentence.supposes) json.field("suppose", true);
    write_marks(json.key("marks"), sentence.marks);
    json.key("ghosts").begin_array();
    for (const Ghost& ghost : sentence.ghosts)
      json.begin_object().field("values", ghost.domino).field("cells", ghost.cells).end_object();
    json.end_array().end_object();
  }
  json.end_array();
}

void write_move(JsonWriter& json, const Puzzle& puzzle, const Move& move) {
  json.key("move").begin_object().field("domino", move.domino).field("values", puzzle.dominoes[move.domino]);
  json.field("cells", move.cells).field("either_way", move.either_way).end_object();
}

}  // namespace

void write_hint(JsonWriter& json, const Puzzle& puzzle, const Hint& hint) {
  json.field("finishable", hint.finishable())
      .field("verdict", kVerdictNames.at(static_cast<std::size_t>(hint.verdict)));
  json.field("summary", hint.summary);
  if (hint.verdict == Hint::Verdict::mistaken)
    write_arguments(json.field("take_back", hint.take_back), "faults", hint.faults);
  if (hint.has_more) json.field("more", true);
  if (hint.ways) json.field("ways", *hint.ways);
  json.key("steps").begin_array();
  for (const HintStep& step : hint.steps) {
    json.begin_object()
        .field("type", kHintStepNames.at(static_cast<std::size_t>(step.type)))
        .field("cells", step.cells);
    write_sentences(json, "sentences", step.sentences);
    json.end_object();
  }
  json.end_array();
  if (hint.technique) json.field("technique", info_of(*hint.technique).name);
  if (hint.value) {
    json.key("value").begin_object().field("cell", hint.value->cell).field("value", hint.value->value);
    json.field("forced", hint.value->forced).end_object();
  }
  if (!hint.move) return;
  write_move(json, puzzle, *hint.move);
  write_arguments(json, "arguments", hint.arguments);
}

void write_explanation(JsonWriter& json, const Puzzle& puzzle, const Explanation& explanation) {
  json.key("steps").begin_array();
  for (const ExplainedStep& step : explanation.steps) {
    json.begin_object().field("type", kExplainedStepNames.at(static_cast<std::size_t>(step.type)));
    json.field("headline", step.headline);
    if (step.technique) json.field("technique", info_of(*step.technique).name);
    write_sentences(json, "sentences", step.sentences);
    if (step.move) write_move(json, puzzle, *step.move);
    json.end_object();
  }
  json.end_array().field("solution", explanation.finished);
}

}  // namespace pips
