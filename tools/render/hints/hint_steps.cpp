#include "tools/render/hints/hint_steps.h"

#include "ir/support/format.h"
#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

// The argument is told up to the remark that would give away the value or the domino, and that remark without its end.
class StepWriter {
 public:
  StepWriter(const Lesson& lesson, const Layout& layout)
      : lesson_(lesson),
        remarks_(lesson.remarks),
        placement_(lesson.spot.placement),
        layout_(layout),
        board_(layout.board()),
        is_forced_(lesson.type == Lesson::Type::forced) {
    find_cut();
  }

  void write(Hint& hint) const {
    hint.value = {board_.cell(cell_), value_, is_value_forced_};
    hint.steps = {
        look(),
        step(HintStep::Type::argument, argument()),
        step(HintStep::Type::value, {value()}),
        {HintStep::Type::domino, ending(), {board_.cell(placement_.cells[0]), board_.cell(placement_.cells[1])}}};
  }

 private:
  bool shares_value(CellId one, CellId other) const {
    const RegionId region = board_.region_of(one);
    return one == other || (region == board_.region_of(other) && board_.region(region).rule == Rule::equals);
  }

  // The first remark that settles the cell's value.
  std::optional<std::size_t> settling(CellId cell) const {
    for (std::size_t index = 0; index < remarks_.size(); ++index)
      if (!remarks_[index].sentence.in_case &&
          std::ranges::any_of(remarks_[index].settles, [&](CellId other) { return shares_value(cell, other); }))
        return index;
    return std::nullopt;
  }

  // The third step gives the value that takes more finding of the two.
  void find_cut() {
    const Glance glance(layout_);
    const std::size_t last = std::max<std::size_t>(remarks_.size(), 1) - 1;
    const auto merit = [&](CellId cell) {
      const std::optional<std::size_t> index = settling(cell);
      if (std::has_single_bit(glance.values_at(cell))) return std::size_t{0};
      if (!index) return is_forced_ ? last + 1 : 1;
      const auto is_minor = [](const Remark& remark) { return remark.technique <= Technique::only_partner; };
      const bool is_crux = std::all_of(remarks_.begin() + *index + 1, remarks_.end(), is_minor);
      return is_crux ? last + 2 + *index : *index + 1;
    };
    cell_ = placement_.cells[merit(placement_.cells[1]) > merit(placement_.cells[0]) ? 1 : 0];
    value_ = value_on(placement_, cell_);
    const std::optional<std::size_t> settled = settling(cell_);
    is_value_forced_ = settled || (is_forced_ && !lesson_.spot.either_way);
    cut_ = settled.value_or(last);
    for (std::size_t index = cut_; index-- > 0;)
      if (!remarks_[index].sentence.in_case && remarks_[index].names == placement_.kind) cut_ = index;
  }

  static HintStep step(HintStep::Type type, std::vector<Sentence> sentences) {
    std::vector<Cell> cells;
    for (const Sentence& sentence : sentences) cells.insert(cells.end(), sentence.cells.begin(), sentence.cells.end());
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return {type, std::move(sentences), std::move(cells)};
  }

  HintStep look() const {
    std::vector<CellId> foci;
    const Remark* key = nullptr;
    for (std::size_t index = 0; index < remarks_.size() && index <= cut_; ++index) {
      const Remark& remark = remarks_[index];
      if (!remark.sentence.in_case && (key == nullptr || remark.technique > key->technique)) key = &remark;
    }
    if (key != nullptr && key->technique > Technique::only_partner && key->focus) foci.push_back(*key->focus);
    foci.push_back(remarks_.empty() ? placement_.cells[0] : remarks_[cut_].focus.value_or(cell_));

    std::vector<std::string> places;
    Sentence sentence;
    for (const CellId focus : foci) {
      const RegionId region = board_.region_of(focus);
      const bool is_free = board_.region(region).rule == Rule::empty;
      std::vector<CellId> cells = is_free ? std::vector{focus} : layout_.open_among(board_.cells_of(region));
      std::string place = is_free ? "the free cell " + name_of(board_, focus) : place_in_words(board_, focus);
      if (cells.size() > 4) place += ", around " + name_of(board_, focus);
      if (!sentence.cells.empty() && std::ranges::count(sentence.cells, board_.cell(focus)) > 0) continue;
      places.push_back(std::move(place));
      for (const CellId cell : cells) sentence.cells.push_back(board_.cell(cell));
    }
    sentence.text = as_sentence(format("look at {}{}", listed(places, "and at"), key != nullptr ? aside(*key) : ""));
    return step(HintStep::Type::look, {std::move(sentence)});
  }

  static std::string_view aside(const Remark& key) {
    switch (key.technique) {
      case Technique::only_place:
      case Technique::reserved: return ", and at where the dominoes in the tray can go";
      case Technique::halves_left:
      case Technique::combinations:
      case Technique::halves_taken: return ", and count the halves in the tray";
      case Technique::odd_part:
      case Technique::pairing: return ", and at how the open cells can pair up";
      case Technique::pip_count: return ", and count the pips in the tray";
      case Technique::cases:
      case Technique::search: return ". You will have to try cases";
      default: return "";
    }
  }

  bool is_veiled(std::size_t index) const { return index == cut_ || remarks_[index].technique >= Technique::cases; }

  std::vector<Sentence> argument() const {
    if (remarks_.empty())
      return {{format("This is a choice and not a deduction. The next steps give {}.",
                      lesson_.ways ? "the move that keeps the most ways open" : "a move that works"),
               {board_.cell(placement_.cells[0])}}};
    std::vector<Sentence> sentences;
    for (std::size_t index = 0; index <= cut_; ++index) {
      const Remark& remark = remarks_[index];
      if (remark.sentence.in_case) continue;
      if (!is_veiled(index)) {
        sentences.push_back(remark.sentence);
      } else if (!remark.veiled.empty() && (sentences.empty() || sentences.back().text != remark.veiled)) {
        sentences.push_back({remark.veiled, remark.sentence.cells});
      }
    }
    return sentences;
  }

  Sentence value() const {
    const std::string name = name_of(board_, cell_);
    if (!is_value_forced_) return {format("{} can be {}.", name, value_), {board_.cell(cell_)}};
    return {format("{} is {}.", name, value_), {board_.cell(cell_)}, false, {Shows{cell_, bit(value_)}}};
  }

  // Whether the value or the move is all that the veiled words left out.
  bool adds_nothing(std::size_t index) const {
    const Remark& remark = remarks_[index];
    return remark.veils_only_its_end && (remark.names || !remark.settles.empty());
  }

  // What has not been told in full, and then the move.
  std::vector<Sentence> ending() const {
    std::vector<Sentence> sentences;
    for (std::size_t index = 0; index < remarks_.size(); ++index)
      if (index > cut_ || remarks_[index].sentence.in_case || (is_veiled(index) && !adds_nothing(index)))
        sentences.push_back(remarks_[index].sentence);
    const std::string move = move_in_words(board_, lesson_.spot);
    sentences.push_back({as_sentence(is_forced_ ? "put " + move : "it is safe to put " + move),
                         {board_.cell(placement_.cells[0]), board_.cell(placement_.cells[1])}});
    return sentences;
  }

  const Lesson& lesson_;
  const std::vector<Remark>& remarks_;
  const Placement& placement_;
  const Layout& layout_;
  const Board& board_;
  bool is_forced_;
  std::size_t cut_ = 0;
  CellId cell_{0};
  int value_ = 0;
  bool is_value_forced_ = false;
};

}  // namespace

void add_steps(Hint& hint, const Lesson& lesson, const Layout& layout) { StepWriter(lesson, layout).write(hint); }

}  // namespace pips
