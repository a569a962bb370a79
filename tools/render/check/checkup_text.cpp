#include <algorithm>
#include <utility>

#include "pips/render.h"
#include "tools/render/figures.h"
#include "tools/render/generated.h"
#include "tools/render/hints/phrases.h"
#include "tools/render/hints/play_output.h"
#include "tools/render/terminal/draw_board.h"

namespace pips {
namespace {

// In the order of the enum.
constexpr std::array kPartWords{"the count",
                                "why there is no solution",
                                "the odds",
                                "the grade",
                                "the spare rules",
                                "a change that leaves one solution",
                                "a series of changes",
                                "the tilings",
                                "the families",
                                "the grids"};

// Never rounds a value that is possible to 0%, nor one that is unsure to 100%.
std::string odds_in_percent(double share) {
  return share < 0.01 ? "<1%" : share > 0.99 ? ">99%" : format("{:.0f}%", 100 * share);
}

class CheckupText {
 public:
  CheckupText(const Instance& instance, const Checkup& checkup, TextStyle style)
      : puzzle_(instance.need_puzzle()), checkup_(checkup), style_(style), names_(puzzle_) {
    text_ = format("{}: {}\n", printable(instance.name), headline());
    add_figures();
    if (checkup.broken) {
      add_finished_board(instance.placed, *checkup.broken);
    } else if (placed_count(instance.placed) > 0) {
      say("The board is not finished, so its dominoes are left out here; `pips hint` judges them.");
    }
    if (checkup.obstacle) add_obstacle(*checkup.obstacle);
    if (checkup.ambiguity) add_ambiguity(*checkup.ambiguity);
    if (!checkup.odds.empty()) add_odds();
    if (checkup.change) add_change(*checkup.change);
    if (checkup.no_change_helps)
      say(format("No change of one rule, and no rule on one free cell, leaves exactly {}.", one_of(checkup.unique)));
    if (checkup.suggestions) add_suggestions(*checkup.suggestions);
    if (checkup.spare) add_spare_rules(*checkup.spare);
    const auto part_words = [](CheckupPart part) { return kPartWords.at(static_cast<std::size_t>(part)); };
    if (!checkup.omitted.empty())
      say(format("Left out as too slow: {}. --timeout gives the check longer.",
                 listed(names_of(checkup.omitted, part_words))));
    if (checkup.stopped) say("The check was stopped, so this report is partial.");
  }

  const std::string& text() const { return text_; }

 private:
  void say(std::string_view paragraph) { text_ += format("\n{}\n", paragraph); }

  std::string headline() const {
    if (checkup_.solutions == 0) return "no solution";
    if (checkup_.only_flips) return "unique but for flips";
    if (checkup_.solution && checkup_.solutions != 1 && checkup_.unique == Uniqueness::grids)
      return "unique but for the dominoes' outlines";
    if (checkup_.families == 1 && checkup_.solutions != 1) return "unique but for flips and moves inside regions";
    return checkup_.solution ? "unique" : checkup_.ambiguity ? "not unique" : "not known";
  }

  void add_figures() {
    const auto add = [&](std::string_view name, const std::optional<Count>& count) {
      if (count) text_ += format("  {:<11}{}\n", name, grouped(*count));
    };
    add("solutions", checkup_.solutions);
    add("grids", checkup_.grids);
    add("families", checkup_.families);
    add("tilings", checkup_.tilings);
    if (checkup_.grading) text_ += format("  {:<11}{}\n", "grade", grading_in_words(*checkup_.grading));
  }

  void add_finished_board(const Position& placed, const std::vector<BrokenRule>& broken) {
    if (broken.empty()) return say("The finished board is right.");
    say(format("The finished board breaks {}:", counted(broken.size(), "rule")));
    Overlay overlay{placed};
    for (const BrokenRule& rule : broken) {
      text_ += format("  {}\n", describe(rule, puzzle_));
      std::ranges::copy(puzzle_.regions[rule.region].cells, std::back_inserter(overlay.marked));
    }
    text_ += draw_board(puzzle_, overlay, style_);
  }

  void add_obstacle(const Obstacle& obstacle) {
    say(format("{}{}", as_sentence(describe(obstacle, puzzle_)),
               obstacle.conflict.size() > 1 ? " Any fewer of these rules can hold." : ""));
    text_ += draw_regions(puzzle_, obstacle.cells, style_);
    if (!obstacle.violator) text_ += draw_tray(puzzle_, {}, style_);
  }

  void add_ambiguity(const Ambiguity& ambiguity) {
    const auto draw = [&](const Solution& solution) {
      return draw_dominoes(puzzle_, {as_position(solution), ambiguity.differences}, style_);
    };
    say("The board, and two solutions that differ in the marked cells:");
    text_ += draw_regions(puzzle_, ambiguity.differences, style_);
    text_ += side_by_side(draw(ambiguity.solutions[0]), draw(ambiguity.solutions[1]), style_);
  }

  void add_odds() {
    const auto is_settled = [](const CellOdds& odds) { return odds.values.size() == 1; };
    if (std::ranges::all_of(checkup_.odds, is_settled))
      return say("Every cell has the same value in every solution: only the dominoes' outlines differ.");
    say("The values that these cells can take, with their share of the solutions:");
    for (const CellOdds& odds : checkup_.odds) {
      if (is_settled(odds)) continue;
      std::string line = format("  {:<7}", names_.name(odds.cell));
      for (const ValueOdds& shown : odds.values)
        line += format(" {:>2}: {:<4}", shown.value, odds_in_percent(shown.solutions.share_of(*checkup_.solutions)));
      text_ += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    if (std::ranges::any_of(checkup_.odds, is_settled)) text_ += "  Each other cell has one value.\n";
  }

  void add_change(const RuleChange& change) {
    say(format("To leave exactly {}{}, {}.", one_of(checkup_.unique), change.keeps_a_solution ? "" : ", a new one",
               describe(Change{change.from, change.region}, puzzle_)));
  }

  void add_suggestions(const Suggestions& suggestions) {
    const auto add_row = [&](const Change& change, const Puzzle& before) {
      text_ += format("  {:>7}  {}\n", grouped(change.count), describe(change, before));
    };
    if (!suggestions.ranked.empty())
      say(format("The changes that leave the fewest {}{}:", name_of(checkup_.unique),
                 suggestions.stopped || suggestions.shortlisted ? ", of those tried" : ""));
    for (const Change& change : suggestions.ranked) add_row(change, puzzle_);
    if (suggestions.series.empty() && !suggestions.stopped)
      say(format("No series of changes was found that leaves {}. A region may have to be split{}.",
                 one_of(checkup_.unique),
                 checkup_.families == 1 ? ", unless `--unique families` will do"
                                        : ": leave its cells open, and try `pips generate --keep`"));
    if (suggestions.series.size() < 2) return;
    say(format("These {} changes, one after another, leave {}:", suggestions.series.size(), one_of(checkup_.unique)));
    const Puzzle* before = &puzzle_;
    for (const Change& change : suggestions.series) add_row(change, *std::exchange(before, &change.puzzle));
  }

  void add_spare_rules(const SpareRules& spare) {
    const auto name = [&](RegionId region) { return puzzle_.regions[region].name; };
    const std::string each = listed(names_of(spare.each, name));
    if (spare.each.empty()) return say("No rule can go without adding a solution.");
    if (spare.each.size() == 1) return say(format("The rule of region {} can go without adding a solution.", each));
    if (spare.each == spare.together)
      return say(format("The rules of regions {} can all go without adding a solution.", each));
    say(format(
        "Any one of the rules of regions {} can go without adding a solution.{}", each,
        spare.together.size() > 1 ? format(" {} can go together.", listed(names_of(spare.together, name))) : ""));
  }

  const Puzzle& puzzle_;
  const Checkup& checkup_;
  TextStyle style_;
  CellNames names_;
  std::string text_;
};

}  // namespace

std::string checkup_text(const Instance& instance, const Checkup& checkup, TextStyle style) {
  return CheckupText(instance, checkup, style).text();
}

}  // namespace pips
