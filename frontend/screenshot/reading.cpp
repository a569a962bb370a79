#include "frontend/screenshot/reading.h"

#include <set>

#include "frontend/screenshot/regions.h"
#include "frontend/screenshot/white_balance.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips::screenshot {
namespace {

constexpr std::size_t kMostCells = 120;  // The game's boards have up to 32.

// Turns what was seen into a puzzle whose top row and left column are 0.
class Transcriber {
 public:
  Transcriber(const Picture& picture, SeenBoard board) : picture_(picture), board_(std::move(board)) {
    corner_ = board_.lattice.cell_at(board_.box().low + Point{0.5F, 0.5F} * board_.lattice.pitch);
    reading_.lattice = board_.lattice;
    reading_.lattice.origin = board_.lattice.box(corner_).low;
    reading_.box = board_.box();
  }

  Reading transcribe() {
    add_regions();
    for (const PlacedDomino& domino : board_.dominoes) {
      const auto [first, second] = domino.cells;
      add_domino(domino.seen, format("the domino on {}-{}", name(first), name(second)));
      reading_.placed.emplace_back(CellPair{moved(first), moved(second)});
    }
    const std::vector<SeenDomino> tray = read_tray(picture_, board_);
    for (std::size_t index = 0; index < tray.size(); ++index)
      add_domino(tray[index], format("domino {} of the tray", index + 1));
    reading_.placed.resize(reading_.puzzle.dominoes.size());

    std::set<Cell> named;
    for (const Flaw& flaw : board_.flaws)
      if (named.insert(flaw.cell).second)
        reading_.problems.push_back({format("{} {}", flaw.text, name(flaw.cell)), board_.lattice.box(flaw.cell)});
    check_count(tray.size());
    return std::move(reading_);
  }

  std::size_t legible_labels() const { return legible_labels_; }

 private:
  Cell moved(Cell cell) const { return {cell.row - corner_.row, cell.column - corner_.column}; }
  std::string name(Cell cell) const { return format("r{}c{}", moved(cell).row + 1, moved(cell).column + 1); }

  void add_regions() {
    std::vector<Region>& regions = reading_.puzzle.regions;
    std::set<Cell> tinted;
    for (const std::vector<Cell>& cells : find_regions(board_)) {
      Region& region = regions.emplace_back(Region{default_region_name(regions.size()), Rule::equals, 0, {}});
      for (const Cell cell : cells) region.cells.push_back(moved(cell));
      tinted.insert(cells.begin(), cells.end());
      if (const std::optional<Badge>& badge = board_.cells.at(cells.back()).badge) read_rule(*badge, cells.back());
    }
    for (const auto& [cell, seen] : board_.cells)
      if (!tinted.contains(cell)) regions.push_back({"", Rule::empty, 0, {moved(cell)}});
  }

  // For the last region so far.
  void read_rule(const Badge& badge, Cell cell) {
    reading_.box = reading_.box.joined(badge.box());
    const auto [labels, legible] = read_label(picture_, badge);
    legible_labels_ += legible;
    Doubt doubt{reading_.puzzle.regions.size() - 1, badge.box(), format("the badge at {}", name(cell)), legible,
                labels};
    if (labels.empty()) return reading_.problems.push_back({doubt.text(), doubt.box});
    doubt.apply(0, reading_.puzzle);
    if (!legible || labels.size() > 1) reading_.doubts.push_back(std::move(doubt));
  }

  void add_domino(const SeenDomino& seen, const std::string& place) {
    Doubt doubt{reading_.puzzle.dominoes.size(), seen.box, place, true};
    for (const int first : seen.halves[0].values)
      for (const int second : seen.halves[1].values) doubt.dominoes.push_back({first, second});
    reading_.puzzle.dominoes.push_back(doubt.dominoes[0]);
    reading_.domino_boxes.push_back(seen.box);
    reading_.box = reading_.box.joined(seen.box);
    if (doubt.dominoes.size() > 1) reading_.doubts.push_back(std::move(doubt));
  }

  void check_count(std::size_t in_tray) {
    const std::size_t bare = board_.bare_cells();
    if (bare == 2 * in_tray) return;
    reading_.tray_missing = in_tray == 0;
    reading_.problems.push_back({reading_.tray_missing
                                     ? "the tray is not in the picture"
                                     : format("found {} to cover but {} in the tray, so some may be cut off or hidden",
                                              counted(bare, "cell"), counted(in_tray, "domino", "dominoes"))});
  }

  const Picture& picture_;
  SeenBoard board_;
  Cell corner_{};
  Reading reading_;
  std::size_t legible_labels_ = 0;
};

std::optional<Reading> read_as_it_is(const Picture& picture) {
  const std::vector<Badge> badges = find_badges(picture);
  if (badges.empty()) return std::nullopt;
  SeenBoard board = read_board(picture, fit_lattice(picture, badges));
  if (board.cells.size() < 2 || board.cells.size() > kMostCells) return std::nullopt;
  std::vector<Problem> strays;
  for (const Badge& badge : badges)
    if (const auto owner = board.cells.find(board.lattice.owner_of(badge.center));
        owner == board.cells.end() || !owner->second.badge)
      strays.push_back({format("found no cell for the badge {} pixels from the left and {} from the top",
                               std::lround(badge.center.x), std::lround(badge.center.y)),
                        badge.box()});
  Transcriber transcriber(picture, std::move(board));
  Reading reading = transcriber.transcribe();
  // Any picture may have some diamonds, but not with labels on them.
  if (4 * transcriber.legible_labels() < badges.size()) return std::nullopt;
  reading.problems.insert(reading.problems.end(), strays.begin(), strays.end());
  return reading;
}

bool is_better(const Reading& one, const Reading& other) { return one.problems.size() < other.problems.size(); }

}  // namespace

std::string Doubt::text() const {
  if (!legible || candidate_count() > 4) return format("could not read {}", place);
  std::vector<std::string> texts;
  for (const Label& label : labels) texts.push_back(label.text());
  for (const Domino& domino : dominoes) texts.push_back(format("{}-{}", domino.first, domino.second));
  return format("{} could be {}", place, join(texts, " or "));
}

void Doubt::apply(std::size_t candidate, Puzzle& puzzle) const {
  if (labels.empty()) {
    puzzle.dominoes[index] = dominoes[candidate];
  } else {
    puzzle.regions[index].rule = labels[candidate].rule;
    puzzle.regions[index].target = labels[candidate].target;
  }
}

Reading read_pixels(const Picture& picture) {
  check_size(picture.width, picture.height);
  std::optional<Reading> reading = read_as_it_is(picture);
  if (!reading || !reading->problems.empty())
    if (const std::optional<Bitmap> balanced = white_balanced(picture))
      if (auto other = read_as_it_is(balanced->picture()); other && (!reading || is_better(*other, *reading)))
        reading = std::move(other);
  if (!reading) throw InputError("no Pips board was found in the picture");
  return std::move(*reading);
}

}  // namespace pips::screenshot
