#include <array>

#include "tools/render/hints/marks.h"
#include "tools/render/hints/play_output.h"

namespace pips {
namespace {

// In the order of the enums, and of the steps.
constexpr std::array<std::string_view, 5> kVerdictNames{"finished", "forced", "open", "mistaken", "unsolvable"};
constexpr std::array<std::string_view, 4> kHintStepNames{"look", "argument", "value", "domino"};
constexpr std::array<std::string_view, 3> kExplainedStepNames{"forced", "covers", "chosen"};

void write_sentences(JsonWriter& json, const std::vector<Sentence>& sentences) {
  json.objects("sentences", sentences, [&](const Sentence& sentence) {
    json.field("text", sentence.text).field("cells", sentence.cells);
    if (sentence.in_case && !sentence.supposes) json.field("in_case", true);
  });
}

// The same with all that a page can draw.
void write_arguments(JsonWriter& json, std::string_view key, const std::vector<Sentence>& sentences) {
  json.objects(key, sentences, [&](const Sentence& sentence) {
    json.field("text", sentence.text).field("cells", sentence.cells);
    if (sentence.in_case) json.field("in_case", true);
    if (sentence.supposes) json.field("suppose", true);
    write_marks(json.key("marks"), sentence.marks);
    json.objects("ghosts", sentence.ghosts,
                 [&](const Ghost& ghost) { json.field("values", ghost.domino).field("cells", ghost.cells); });
  });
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
  json.objects("steps", hint.steps, [&](const HintStep& step) {
    json.field("type", kHintStepNames.at(&step - hint.steps.data())).field("cells", step.cells);
    write_sentences(json, step.sentences);
  });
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
  json.objects("steps", explanation.steps, [&](const ExplainedStep& step) {
    json.field("type", kExplainedStepNames.at(static_cast<std::size_t>(step.type)));
    json.field("headline", step.headline);
    if (step.technique) json.field("technique", info_of(*step.technique).name);
    write_sentences(json, step.sentences);
    if (step.move) write_move(json, puzzle, *step.move);
  });
  json.field("solution", explanation.finished);
}

}  // namespace pips
