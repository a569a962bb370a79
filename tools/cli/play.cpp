#include "ir/support/format.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/render/answers.h"
#include "tools/render/hints/play_output.h"

namespace pips {
namespace {

// What `hint` and `explain` share: their flags, and the frame around their answer.
class PlayCommand {
 public:
  // Adds to the JSON object or the text, whichever is wanted.
  using Work = std::function<ExitStatus(const Instance&, const Budget&, JsonWriter&, std::string&)>;

  explicit PlayCommand(CommandLine& line) {
    flags.add_inputs(line);
    flags.add_limits(line);
    flags.add_json(line);
    flags.add_drawing(line);
  }

  ExitStatus run(const Work& work) const {
    return run_batch(flags, [&](Job& job) {
      const Instance& instance = job.instance;
      JsonWriter json;
      json.begin_object().field("name", instance.name);
      std::string text = format("{}{}", job.first ? "" : "\n", heading_of(instance));
      ExitStatus status = ExitStatus::stopped;
      try {
        status = work(instance, CallBudget(job.settings), json, text);
      } catch (const Stopped&) {
        json.field("status", "timeout");
        text += interrupt_flag() ? "interrupted\n" : "timed out\n";
      }
      job.print(flags.json ? json.end_object().line() : text);
      return status;
    });
  }

  CommonFlags flags;
};

ExitStatus run_hint(CommandLine& line) {
  PlayCommand command(line);
  int steps = 1;
  line.number("-s,--step", "N", steps, 0, kHintSteps,
              "How much to tell: 0 only whether the position can be finished, 1 where to look (default), 2 the "
              "argument, 3 a cell's value, 4 a domino");
  if (!line.parse()) return ExitStatus::answered;

  return command.run([&](const Instance& instance, const Budget& budget, JsonWriter& json, std::string& text) {
    const Puzzle& puzzle = instance.need_puzzle();
    const Hint hint = give_hint(puzzle, instance.placed, steps, budget);
    if (command.flags.json) {
      write_hint(json.field("status", hint.verdict == Hint::Verdict::unsolvable ? "unsolvable" : "solved"), puzzle,
                 hint);
      return ExitStatus::answered;
    }
    text += "hint\n" + hint_as_text(puzzle, instance.placed, hint, command.flags.style());
    const bool has_more = hint.verdict == Hint::Verdict::forced || hint.verdict == Hint::Verdict::open;
    if (has_more && steps < kHintSteps) text += format("\nFor more, add --step {}.\n", steps + 1);
    return ExitStatus::answered;
  });
}

ExitStatus run_explain(CommandLine& line) {
  PlayCommand command(line);
  if (!line.parse()) return ExitStatus::answered;

  return command.run([&](const Instance& instance, const Budget& budget, JsonWriter& json, std::string& text) {
    const Puzzle& puzzle = instance.need_puzzle();
    const std::optional<Explanation> explanation = explain(puzzle, instance.placed, budget);
    if (!explanation) {
      const Hint hint = give_hint(puzzle, instance.placed, 0, budget);
      write_hint(json.field("status", "unsolvable"), puzzle, hint);
      text += "nothing to explain\n" + hint_as_text(puzzle, instance.placed, hint, command.flags.style());
      return ExitStatus::answered;
    }
    const std::optional<Grading> grading = grade_puzzle(puzzle, budget.stop);
    if (!grading) throw Stopped();
    if (command.flags.json) {
      json.field("status", "solved").field("finishable", true).field("grade", name_of(grading->grade()));
      write_explanation(json.field("technique", info_of(grading->hardest).name), puzzle, *explanation);
    } else {
      text += grading_in_words(*grading) + '\n' +
              explanation_as_text(puzzle, instance.placed, *explanation, command.flags.style());
    }
    return ExitStatus::answered;
  });
}

}  // namespace

const Command kHintCommand{"hint", "Say whether a position can be finished, and nudge towards the next domino",
                           "pips hint docs/examples/daily.json --level hard --step 2", run_hint};
const Command kExplainCommand{"explain", "Walk through a whole solve in words, cheapest argument first",
                              "pips explain docs/examples/daily.json --level medium", run_explain};

}  // namespace pips
