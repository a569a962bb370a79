#include "tools/lib/search/draft.h"

#include "frontend/placement.h"
#include "frontend/puzzle_file.h"
#include "frontend/spelling.h"
#include "ir/support/format.h"
#include "tools/lib/search/instance.h"

namespace pips {

Draft validated(Draft draft) {
  validate_draft(draft.puzzle);
  draft.placed = checked_position(draft.puzzle, draft.placed);
  return draft;
}

Draft blank_draft(std::vector<Cell> cells) { return {{{}, {{.rule = Rule::open, .cells = std::move(cells)}}}}; }

Draft only_draft_in(const Contents& contents) {
  if (contents.instances.empty()) throw InputError(contents.notes.at(0));
  const Instance& instance = contents.instances.front();
  Draft draft{instance.need_board(), instance.placed};
  if (contents.instances.size() > 1)
    throw InputError(format("the file has {} puzzles: pick one with --level", contents.instances.size()));
  return draft;
}

Draft parse_draft(std::string_view text, PuzzleFormat written_as, std::string_view level) {
  const Format& known = find_format(written_as == PuzzleFormat::json ? "json" : "pips");
  return only_draft_in(read_text(text, format_for_drafts(known), "", level));
}

std::string print_draft(const Draft& draft, PuzzleFormat written_as) {
  const auto [puzzle, placed] = validated(draft);
  return written_as == PuzzleFormat::json ? write_json(puzzle, placed) : write_pips(puzzle, placed);
}

Contents parse_drafts(std::string_view text, std::string_view from) {
  return read_text(text, format_for_drafts(find_format(from)), "");
}

Region parse_typed_rule(std::string_view text) {
  if (std::optional<Region> region = parse_rule(with_plain_signs(text))) return std::move(*region);
  throw InputError(in_quotes(text) + " is not a rule: write 12, <5, >3, = or ≠");
}

std::vector<Domino> parse_typed_dominoes(std::string_view text) { return parse_dominoes(text); }

}  // namespace pips
