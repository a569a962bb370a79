#include "tools/render/draw/board_svg.h"

#include <algorithm>

#include "tools/lib/search/naming.h"
#include "tools/render/draw/markup.h"
#include "tools/render/draw/outline.h"
#include "tools/render/draw/pieces.h"

namespace pips {
namespace {

constexpr int kHues = 6;
constexpr int kBoardMargin = 22;  // Room for the slab's rim and the badges that hang over it.
constexpr int kAxisMargin = 12;
constexpr int kWidestGap = 3;  // Of empty rows or columns: islands may lie a million cells apart.
constexpr int kMostPips = 9;
constexpr double kTrayScale = 0.66;
constexpr int kSlotWidth = 122;
constexpr int kSlotHeight = 64;

bool needs_numerals(const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.dominoes, [](Domino one) { return std::max(one.first, one.second) > kMostPips; });
}

// Where each row, or each column, of the cells is drawn.
std::map<int, int> places_along(int Cell::*axis, const auto& cells) {
  std::map<int, int> places;
  for (const auto& [cell, region] : cells) places[cell.*axis] = 0;
  for (auto last = places.begin(), next = last; next != places.end(); last = next++)
    next->second = last->second + std::min(next->first - last->first, kWidestGap + 1);
  return places;
}

int length_of(const std::map<int, int>& places) {
  return places.empty() ? 0 : (places.rbegin()->second + 1) * kCellSize;
}

class BoardPainter {
 public:
  BoardPainter(const Puzzle& puzzle, const BoardPicture& picture) : puzzle_(puzzle), picture_(picture), names_(puzzle) {
    for (std::size_t region = 0; region < puzzle.regions.size(); ++region)
      for (const Cell cell : puzzle.regions[region].cells) regions_[cell] = region;
    if (picture.canvas)
      for (int row = picture.canvas->first.row; row <= picture.canvas->last.row; ++row)
        for (int column = picture.canvas->first.column; column <= picture.canvas->last.column; ++column)
          regions_.try_emplace({row, column});
    rows_ = places_along(&Cell::row, regions_);
    columns_ = places_along(&Cell::column, regions_);
    choose_hues();
    placed_.resize(puzzle.dominoes.size());
    for (std::optional<CellPair>& cells : placed_)
      if (cells && !(region_at((*cells)[0]) && region_at((*cells)[1]) && are_neighbors((*cells)[0], (*cells)[1])))
        cells.reset();
  }

  // `head` goes first inside the element.
  std::string paint(std::string_view head) const {
    const int margin = kBoardMargin + (picture_.names ? kAxisMargin : 0);
    const int count = picture_.tray ? static_cast<int>(puzzle_.dominoes.size()) : 0;
    const int room = std::max(static_cast<int>((length_of(columns_) + margin) / (kSlotWidth * kTrayScale)), 5);
    const int tray_rows = (count + room - 1) / room;
    const int per_row = count == 0 ? 0 : (count + tray_rows - 1) / tray_rows;
    const double tray_width = per_row * kSlotWidth * kTrayScale;
    const double width = std::max<double>(length_of(columns_) + 2 * margin, tray_width + 16);
    const int tray_top = margin + length_of(rows_) + kBoardMargin;
    const double height = tray_top + (count == 0 ? 0 : tray_rows * kSlotHeight * kTrayScale + 12);

    const bool heated =
        std::ranges::any_of(picture_.notes, [](const auto& note) { return note.second.heat.has_value(); });
    std::string svg =
        open_svg(heated ? "board heated" : "board", width, height,
                 format("A Pips board with {} of {} dominoes placed", placed_count(placed_), placed_.size()));
    svg += head;
    svg += format(R"svg(<g transform="translate({:.0f} {})">)svg", (width - length_of(columns_)) / 2, margin);
    svg += paint_cells() + paint_regions() + paint_placed() + paint_notes() + paint_badges() + paint_axes() + "</g>";
    if (count > 0)
      svg += format(R"svg(<g class="tray" transform="translate({:.0f} {}) scale({})">{}</g>)svg",
                    (width - tray_width) / 2, tray_top + 4, kTrayScale, paint_tray(per_row));
    return svg + "</svg>\n";
  }

 private:
  // Hues go round in turn, skipping those of the regions that touch this one, even at a corner.
  void choose_hues() {
    hues_.resize(puzzle_.regions.size());
    int next = 0;
    for (std::size_t region = 0; region < hues_.size(); ++region) {
      if (puzzle_.regions[region].is_free()) continue;
      std::array<int, kHues> contacts{};
      for (const Cell cell : puzzle_.regions[region].cells)
        for (const int down : {-1, 0, 1})
          for (const int right : {-1, 0, 1})
            if (const auto hue = hue_at({cell.row + down, cell.column + right}))
              contacts[*hue] += down == 0 || right == 0 ? 4 : 1;
      int best = next;
      for (int turn = 1; turn < kHues; ++turn)
        if (contacts[(next + turn) % kHues] < contacts[best]) best = (next + turn) % kHues;
      hues_[region] = best;
      next = (best + 1) % kHues;
    }
  }

  std::optional<std::size_t> region_at(Cell cell) const {
    const auto found = regions_.find(cell);
    return found == regions_.end() ? std::nullopt : found->second;
  }
  std::optional<int> hue_at(Cell cell) const {
    const auto region = region_at(cell);
    return region ? hues_[*region] : std::nullopt;
  }

  Cell place_of(Cell cell) const { return {rows_.at(cell.row), columns_.at(cell.column)}; }
  int x_of(Cell cell) const { return place_of(cell).column * kCellSize; }
  int y_of(Cell cell) const { return place_of(cell).row * kCellSize; }
  Shape shape_of(const std::vector<Cell>& cells) const {
    Shape shape;
    for (const Cell cell : cells)
      if (regions_.contains(cell)) shape.insert(place_of(cell));
    return shape;
  }
  std::string box_of(Cell cell) const {
    return format(R"(x="{}" y="{}" width="54" height="54" rx="9")", x_of(cell) + 3, y_of(cell) + 3);
  }
  static std::string coordinates_of(Cell cell) {
    return format(R"( data-row="{}" data-column="{}")", cell.row, cell.column);
  }

  std::string paint_cells() const {
    Shape slab;
    std::string svg;
    for (const auto& [cell, region] : regions_) {
      if (!region) {
        svg += format(R"(<rect class="hole"{} {}/>)", coordinates_of(cell), box_of(cell));
        continue;
      }
      slab.insert(place_of(cell));
      const auto found = picture_.notes.find(cell);
      const CellNote note = found == picture_.notes.end() ? CellNote{} : found->second;
      svg += format(R"(<rect class="cell"{0} data-name="{1}" data-region="{2}" {3}><title>{1}{4}{5}</title></rect>)",
                    coordinates_of(cell), names_.name(cell), *region, box_of(cell), note.tooltip.empty() ? "" : ": ",
                    escape_markup(note.tooltip));
      if (note.heat) svg += format(R"(<rect class="heat" {} opacity="{:.2f}"/>)", box_of(cell), *note.heat);
    }
    return format("<path class=\"slab\" d=\"{}\"/>\n{}\n", outline_of(slab, -5, 16), svg);
  }

  std::string paint_regions() const {
    std::string svg;
    for (std::size_t region = 0; region < hues_.size(); ++region)
      if (const std::optional<int> hue = hues_[region])
        svg += format("<path class=\"region hue{}\" data-region=\"{}\" d=\"{}\"/>\n", *hue, region,
                      outline_of(shape_of(puzzle_.regions[region].cells), 2.5, 10));
    return svg;
  }

  DominoLook look_of(std::size_t domino) const {
    return {.halves = {{{puzzle_.dominoes[domino].first}, {puzzle_.dominoes[domino].second}}}, .numerals = numerals_};
  }

  std::string paint_placed() const {
    std::string svg;
    for (std::size_t domino = 0; domino < puzzle_.dominoes.size(); ++domino) {
      const std::optional<CellPair> cells = placed_[domino];
      if (!cells) continue;
      const auto [first, second] = *cells;
      DominoLook look = look_of(domino);
      look.toward = {second.row - first.row, second.column - first.column};
      for (const int half : {0, 1})
        look.halves[half] = {look.halves[half].value, coordinates_of((*cells)[half]), hue_at((*cells)[half])};
      svg += format(R"svg(<g class="domino placed" data-domino="{}" transform="translate({} {})">)svg", domino,
                    x_of(first) + kCellSize / 2, y_of(first) + kCellSize / 2);
      svg += format("<title>{}-{} on {}-{}</title>{}</g>\n", look.halves[0].value, look.halves[1].value,
                    names_.name(first), names_.name(second), draw_domino(look));
    }
    return svg;
  }

  std::string paint_tray(int per_row) const {
    std::string svg;
    for (std::size_t domino = 0; domino < puzzle_.dominoes.size(); ++domino) {
      const DominoLook look = look_of(domino);
      svg += format(R"svg(<g transform="translate({} {})">{})svg", domino % per_row * kSlotWidth + 31,
                    domino / per_row * kSlotHeight + kSlotHeight / 2, draw_slot(domino));
      if (!placed_[domino])
        svg += format(R"(<g class="domino in-tray" data-domino="{}"><title>{}-{}</title>{}</g>)", domino,
                      look.halves[0].value, look.halves[1].value, draw_domino(look));
      svg += "</g>\n";
    }
    return svg;
  }

  std::string paint_notes() const {
    std::string svg;
    const auto write = [&](const char* css_class, Cell cell, double drop, const std::string& text) {
      if (text.empty()) return;
      svg += format(R"(<text class="{}" x="{}" y="{}" dy="{}em">{}</text>)", css_class, x_of(cell) + kCellSize / 2,
                    y_of(cell) + kCellSize / 2, drop, escape_markup(text));
    };
    for (const auto& [cell, note] : picture_.notes) {
      if (!region_at(cell)) continue;
      write("label", cell, note.detail.empty() ? 0.35 : -0.2, note.label);
      write("detail", cell, 0.85, note.detail);
    }
    const Shape marked = shape_of(picture_.marked_cells);
    if (marked.empty()) return svg;
    // The ring stands out by its weight as well as its color.
    return svg + format(R"(<path class="mark glow" d="{0}"/><path class="mark" d="{0}"/>)", outline_of(marked, 2, 10));
  }

  // A badge hangs on the lower right corner of its region's last cell, which no other region can claim.
  std::string paint_badges() const {
    std::string svg;
    for (std::size_t index = 0; index < hues_.size(); ++index) {
      const std::optional<int> hue = hues_[index];
      if (!hue) continue;
      const Region& region = puzzle_.regions[index];
      const std::vector<Shape> parts = parts_of(shape_of(region.cells));
      for (const Shape& part : parts) {
        const Cell last = *part.rbegin();
        svg += format(R"svg(<g class="badge hue{}{}" data-region="{}" transform="translate({} {})">)svg", *hue,
                      parts.size() > 1 ? " parted" : "", index, (last.column + 1) * kCellSize - 3,
                      (last.row + 1) * kCellSize - 3);
        svg += format("<title>Region {} must {}</title><g>{}</g></g>\n", escape_markup(region.name), demand_of(region),
                      draw_badge(&part == &parts.back() ? badge_of(region) : "",
                                 picture_.names || parts.size() > 1 ? region.name : ""));
      }
    }
    return svg;
  }

  std::string paint_axes() const {
    std::string svg;
    if (!picture_.names) return svg;
    for (const auto& [row, place] : rows_)
      if (row >= names_.corner().row)
        svg += format(R"(<text class="axis row" x="-10" y="{}" dy=".35em">r{}</text>)", place * kCellSize + 30,
                      row - names_.corner().row + 1);
    for (const auto& [column, place] : columns_)
      if (column >= names_.corner().column)
        svg += format(R"(<text class="axis" x="{}" y="-13">c{}</text>)", place * kCellSize + 30,
                      column - names_.corner().column + 1);
    return svg;
  }

  const Puzzle& puzzle_;
  const BoardPicture& picture_;
  CellNames names_;
  std::map<Cell, std::optional<std::size_t>> regions_;  // Nothing for a hole in the canvas.
  std::vector<std::optional<int>> hues_;                // Nothing for free cells.
  std::map<int, int> rows_;
  std::map<int, int> columns_;
  Position placed_ = picture_.position;  // Those that lie on two neighboring cells of the board.
  bool numerals_ = needs_numerals(puzzle_);
};

}  // namespace

std::string draw_board_svg(const Puzzle& puzzle, const BoardPicture& picture) {
  return BoardPainter(puzzle, picture).paint("");
}

std::string draw_domino_svg(const Puzzle& puzzle, Domino domino) {
  return format(R"svg({0}<g transform="translate({1} {1})">{2}</g></svg>)svg",
                open_svg("board", 2 * kCellSize, kCellSize, format("{}-{}", domino.first, domino.second)),
                kCellSize / 2,
                draw_domino({.halves = {{{domino.first}, {domino.second}}}, .numerals = needs_numerals(puzzle)}));
}

std::string draw_board_file(const Puzzle& puzzle, const BoardPicture& picture, std::string_view title) {
  return BoardPainter(puzzle, picture)
      .paint(format(R"(<title>{}</title><style>{}</style><rect class="backdrop" width="100%" height="100%" rx="16"/>)",
                    escape_markup(title), board_style()));
}

}  // namespace pips
