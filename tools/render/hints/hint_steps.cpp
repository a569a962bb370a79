#include "tools/render/hints/narration.h"

#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

// The argument is told up to the remark that would give away the value or the domino, and that one veiled if it can be.
class StepWriter {
 public:
  StepWriter(const Lesson& lesson, const std::vector<Remark>& remarks, const Layout& layout)
      : lesson_(lesson),
        remarks_(remarks),
        placement_(lesson.spot.placement),
        layout_(layout),
        board_(layout.board()),
        is_forced_(lesson.type == Lesson::Type::forced) {
    side_ = merit_of(placement_.cells[1]) > merit_of(placement_.cells[0]) ? 1 : 0;
    find_cut();
  }

  void write(Hint& hint) const {
    const CellId cell = placement_.cells[side_];
    const int value = placement_.values[side_];
    const bool is_certain = settling(cell) < remarks_.size() || (is_forced_ && !lesson_.spot.either_way);
    hint.value = {board_.cell(cell), value, is_certain};
    const Sentence told{format("{} {} {}.", name_of(board_, cell), is_certain ? "is" : "can be", value),
                        {board_.cell(cell)}};
    hint.steps = {step({look()}), step(argument()), step({told}), {ending(), board_.cells(placement_.cells)}};
  }

 private:
  // The first remark that settles the cell's value, or else their number.
  std::size_t settling(CellId cell) const {
    const auto shares = [&](CellId other) { return share_a_value(board_, cell, other); };
    const auto settles = [&](const Remark& one) {
      return !one.sentence.in_case && std::ranges::any_of(one.settles, shares);
    };
    return std::ranges::find_if(remarks_, settles) - remarks_.begin();
  }

  // The third step gives the value that is found last, and not one that is plain to see.
  std::size_t merit_of(CellId cell) const {
    if (has_one_bit(RegionNeeds(layout_, board_.region_of(cell), layout_.values_left()).values())) return 0;
    return is_forced_ || settling(cell) < remarks_.size() ? 2 + settling(cell) : 1;
  }

  bool names_domino(std::string_view text) const {
    const auto [one, other] = placement_.values;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
      word = word.substr(0, word.find_first_of(",."));
      if (word == format("{}-{}", one, other) || word == format("{}-{}", other, one)) return true;
    }
    return false;
  }

  void find_cut() {
    if (remarks_.empty()) return;
    const std::size_t settled = settling(placement_.cells[side_]);
    while (cut_ < settled && cut_ + 1 < remarks_.size() && !names_domino(remarks_[cut_].sentence.text)) ++cut_;
    const Remark& remark = remarks_[cut_];
    const bool is_last = cut_ + 1 == remarks_.size();
    is_veiled_ = !remark.veiled.empty() && !names_domino(remark.veiled) && (cut_ == settled || (is_last && is_forced_));
    if (is_last && cut_ != settled && !names_domino(remark.sentence.text)) ++cut_;
    if (cut_ < remarks_.size() && remarks_[cut_].sentence.in_case)
      while (!remarks_[cut_].sentence.supposes) --cut_;
  }

  static HintStep step(std::vector<Sentence> sentences) {
    std::vector<Cell> cells;
    for (const Sentence& sentence : sentences) cells.insert(cells.end(), sentence.cells.begin(), sentence.cells.end());
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return {std::move(sentences), std::move(cells)};
  }

  // At the hardest argument outside a case, or the first assumption.
  Sentence look() const {
    const Remark* key = nullptr;
    for (const Remark& remark : remarks_) {
      const bool is_minor = remark.technique <= Technique::only_partner;
      if (!remark.focus || (remark.sentence.in_case && !remark.sentence.supposes)) continue;
      if (key == nullptr || (is_minor ? key->technique <= Technique::only_partner : remark.technique > key->technique))
        key = &remark;
    }
    const CellId focus = key != nullptr ? key->focus.value() : placement_.cells[0];
    const RegionId region = board_.region_of(focus);
    std::vector<CellId> cells{focus};
    if (!board_.region(region).is_free()) cells = layout_.open_among(board_.cells_of(region));
    const std::string place = cells.size() > 4
                                  ? format("{}, around {}", place_in_words(board_, focus), name_of(board_, focus))
                                  : place_in_words(board_, focus);
    return {as_sentence(advice_for(key, place)), board_.cells(cells)};
  }

  static std::string advice_for(const Remark* key, const std::string& place) {
    switch (key != nullptr ? key->technique : Technique::only_fit) {
      case Technique::halves_left:
      case Technique::combinations:
      case Technique::halves_taken: return format("look at {}, and count halves", place);
      case Technique::pip_count: return format("look at {}, and count pips", place);
      case Technique::cases:
      case Technique::search: return format("try cases at {}", place);
      default: return format("look at {}", place);
    }
  }

  // What to ask oneself, where the very first remark would give too much away.
  Sentence question() const {
    const Remark& first = remarks_.front();
    const std::string cell = name_of(board_, first.focus.value_or(placement_.cells[0]));
    return {first.sentence.supposes ? format("Follow each choice for {} until it fails.", cell)
                                    : format("Ask what can go on {}.", cell),
            first.sentence.cells};
  }

  std::vector<Sentence> argument() const {
    if (remarks_.empty())
      return {{format("This is a choice and not a deduction. The next steps give {}.",
                      lesson_.ways ? "the move that keeps the most ways open" : "a move that works"),
               {board_.cell(placement_.cells[0])}}};
    auto sentences = list_of<Sentence>(std::span(remarks_).first(cut_), &Remark::sentence);
    if (is_veiled_) sentences.push_back({remarks_[cut_].veiled, remarks_[cut_].sentence.cells});
    if (sentences.empty()) sentences.push_back(question());
    return sentences;
  }

  // What has not been told, and then the move.
  std::vector<Sentence> ending() const {
    auto sentences = list_of<Sentence>(std::span(remarks_).subspan(cut_ + (is_veiled_ ? 1 : 0)), &Remark::sentence);
    const std::string move = move_in_words(board_, lesson_.spot);
    sentences.push_back(
        {as_sentence(is_forced_ ? "put " + move : "it is safe to put " + move), board_.cells(placement_.cells)});
    return sentences;
  }

  const Lesson& lesson_;
  const std::vector<Remark>& remarks_;
  const Placement& placement_;
  const Layout& layout_;
  const Board& board_;
  bool is_forced_;
  int side_ = 0;  // Of the cell whose value is told.
  std::size_t cut_ = 0;
  bool is_veiled_ = false;
};

}  // namespace

void add_steps(Hint& hint, const Lesson& lesson, const std::vector<Remark>& remarks, const Layout& layout) {
  StepWriter(lesson, remarks, layout).write(hint);
}

}  // namespace pips
