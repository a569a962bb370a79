#include "frontend/screenshot/seen_board.h"

#include <set>

namespace pips::screenshot {
namespace {

constexpr int kBoardReach = 30;  // In cells from the lattice's origin, which is near the middle of the badges.
constexpr int kDown = 1;
constexpr int kUp = 3;
// A domino's outline is darker than this share of its face's luma. In a small picture it is no darker than the slab's
// rim beside the page, which the second share rules out.
constexpr float kOutline = 0.8F;
constexpr float kPlainOutline = 0.68F;

// The page of the light theme, or a domino on a free cell.
bool is_pale(Color color) { return color.luma() > 215 && color.chroma() < 16; }

class BoardReader {
 public:
  BoardReader(const Picture& picture, const Lattice& lattice) : picture_(picture), lattice_(lattice) {}

  SeenBoard read() {
    survey();
    pair_halves();
    SeenBoard board{lattice_};
    std::set<Cell> seen;
    for (const auto& [cell, square] : squares_) {
      if (!may_be_cell(cell) || seen.contains(cell)) continue;
      const std::vector<Cell> island = island_of(cell, seen);
      if (is_on_slab(island))
        for (const Cell member : island) board.cells[member] = squares_.at(member);
    }
    if (board.cells.empty()) return board;
    for (PlacedDomino& domino : dominoes_) {
      // One below the board is a tile of the tray that happens to fit the lattice.
      if (board.cells.contains(domino.cells[0]))
        board.dominoes.push_back(std::move(domino));
      else if (domino.cells[0].row < board.cells.begin()->first.row)
        board.flaws.push_back({board.cells.begin()->first, "could not make out the domino above"});
    }
    find_flaws(board);
    board.dark_theme = is_dark_theme(board);
    return board;
  }

 private:
  // A point by one of a cell's sides: `along` it from its middle, and `inward` from it.
  Point by_side(Cell cell, int side, float along, float inward) const {
    const Point outward{static_cast<float>(kSides[side].column), static_cast<float>(kSides[side].row)};
    return lattice_.center(cell) + (outward * (0.5F - inward) + Point{outward.y, outward.x} * along) * lattice_.pitch;
  }

  // The color of most of a square, if it is light enough for a cell.
  std::optional<Color> face_color(Cell cell) const {
    std::vector<Color> colors;
    std::vector<float> lumas;
    for (int row = -4; row <= 4; ++row)
      for (int column = -4; column <= 4; ++column) {
        if (std::abs(row) + std::abs(column) > 6) continue;  // Badges reach into the corners.
        colors.push_back(picture_.at(lattice_.center(cell) + Point{0.08F * column, 0.08F * row} * lattice_.pitch));
        lumas.push_back(colors.back().luma());
      }
    const float usual = quantile(lumas, 0.7F);
    std::erase_if(colors, [&](Color color) { return std::abs(color.luma() - usual) > 14; });
    if (usual < 100 || colors.size() < lumas.size() / 3) return std::nullopt;
    Color mean;
    for (const Color color : colors) mean = mean + color * (1.0F / colors.size());
    return mean;
  }

  void survey() {
    for (int row = -kBoardReach; row <= kBoardReach; ++row)
      for (int column = -kBoardReach; column <= kBoardReach; ++column) {
        const Cell cell{row, column};
        if (!picture_.contains(lattice_.center(cell))) continue;
        if (const std::optional<Color> color = face_color(cell))
          squares_[cell] = {*color, false, badge_at(picture_, lattice_.badge_center(cell), lattice_.pitch, *color)};
      }
  }

  bool is_under_badge(Point point) const {
    const auto square = squares_.find(lattice_.owner_of(point));
    return square != squares_.end() && square->second.badge &&
           (point - square->second.badge->center).l1_norm() < 0.42F * lattice_.pitch;
  }

  // The luma of the darkest unbroken line along a side, as a share of the face's. Dashes have gaps, and do not count.
  float line_along(Cell cell, int side, float outermost, float innermost) const {
    constexpr float kStep = 0.0125F;
    float darkest = 255;
    for (int depth = 0; outermost + depth * kStep <= innermost; ++depth) {
      float lightest = 0;
      for (int step = -10; step <= 10; ++step)
        if (const Point point = by_side(cell, side, 0.028F * step, outermost + depth * kStep); !is_under_badge(point))
          lightest = std::max(lightest, picture_.at(point).luma());
      darkest = std::min(darkest, lightest);
    }
    return darkest / squares_.at(cell).color.luma();
  }

  float outline(Cell cell, int side) const { return line_along(cell, side, -0.025F, 0.076F); }

  // The side on which a half goes on into its partner, if the other three have a domino's outline.
  std::optional<int> open_side(Cell cell) const {
    std::array<float, 4> lines;
    int open = 0;
    for (int side = 0; side < 4; ++side) {
      lines[side] = outline(cell, side);
      if (side > 0 && std::min(lines[side], lines[open]) > kOutline) return std::nullopt;
      if (lines[side] > lines[open]) open = side;
    }
    for (int side = 0; side < 4; ++side)
      if (side != open && lines[side] > lines[open] - 0.05F) return std::nullopt;
    return open;
  }

  Half half_on(Cell cell) const {
    return read_half(picture_, lattice_.center(cell) - Point{0, 0.015F * lattice_.pitch}, lattice_.pitch,
                     squares_.at(cell).color.luma());
  }

  // A gap of two cells has the outlines of its neighbors around it, but no shadow or divider of its own.
  bool is_double_blank(Cell first, int side) {
    const Cell second = beside(first, side);
    const bool has_shadow = line_along(second, kDown, 0.07F, 0.09F) < line_along(first, kUp, 0.07F, 0.09F) - 0.12F;
    // The count of dominoes shows a mistake about bare cells, but not one about a hole.
    if (!is_pale(squares_.at(first).color) || !is_pale(squares_.at(second).color)) return has_shadow;
    const bool has_divider = outline(first, side) < 0.975F;
    if (!has_divider && outline(first, side ^ 1) > kPlainOutline) return false;
    if (has_divider != has_shadow) doubtful_gaps_.push_back(first);
    return has_divider && has_shadow;
  }

  void pair_halves() {
    for (auto& [cell, square] : squares_) {
      const std::optional<int> side = open_side(cell);
      if (!side || *side > kDown) continue;
      const Cell other = beside(cell, *side);
      if (!squares_.contains(other) || open_side(other) != (*side ^ 2)) continue;
      SeenDomino seen{lattice_.box(cell).joined(lattice_.box(other)), {half_on(cell), half_on(other)}};
      if (std::ranges::all_of(seen.halves, &Half::is_blank) && !is_double_blank(cell, *side)) continue;
      square.covered = squares_.at(other).covered = true;
      dominoes_.push_back({{cell, other}, std::move(seen)});
    }
  }

  bool may_be_cell(Cell cell) const {
    const auto square = squares_.find(cell);
    if (square == squares_.end()) return false;
    const Color color = square->second.color;
    return square->second.covered || (!is_pale(color) && color.chroma() < 130);
  }

  // Whether a strip of the page lies just past this side, as it does between the board and a frame.
  bool are_apart(Cell cell, int side) const {
    if (squares_.at(beside(cell, side)).covered) return false;
    for (int step = 3; step <= 10; ++step) {
      const Color color = picture_.at(by_side(cell, side, 0, -0.04F * step));
      if (color.chroma() < 16 && (color.luma() > 235 || color.luma() < 35)) return true;
    }
    return false;
  }

  std::vector<Cell> island_of(Cell first, std::set<Cell>& seen) const {
    std::vector<Cell> island{first};
    seen.insert(first);
    for (std::size_t next = 0; next < island.size(); ++next)
      for (int side = 0; side < 4; ++side) {
        const Cell cell = island[next];
        const Cell other = beside(cell, side);
        if (may_be_cell(other) && !are_apart(cell, side) && !are_apart(other, side ^ 2) && seen.insert(other).second)
          island.push_back(other);
      }
    return island;
  }

  Color rim(Cell cell, int side) const { return picture_.at(by_side(cell, side, 0, -0.03F)); }
  Color past_rim(Cell cell, int side) const { return picture_.at(by_side(cell, side, 0, -0.12F)); }

  // An island belongs to the board if the slab's rim shows around it. JPEG can drain so thin a line of its color,
  // but a tinted domino is proof enough.
  bool is_on_slab(const std::vector<Cell>& island) const {
    int sides = 0;
    int rims = 0;
    bool has_badge = false;
    for (const Cell cell : island) {
      const SeenCell& square = squares_.at(cell);
      if (square.covered && !is_pale(square.color) && square.badge) return true;
      has_badge |= square.badge.has_value();
      for (int side = 0; side < 4; ++side) {
        if (may_be_cell(beside(cell, side))) continue;
        ++sides;
        rims += is_slab_color(rim(cell, side)) && std::abs(rim(cell, side).luma() - past_rim(cell, side).luma()) > 15;
      }
    }
    return rims > (has_badge ? 0.1F : 0.5F) * sides;
  }

  void find_flaws(SeenBoard& board) const {
    for (const auto& [cell, square] : board.cells) {
      if (!square.covered && !half_on(cell).is_blank())
        board.flaws.push_back({cell, "could not make out what lies on"});
      for (int side = 0; side < 4; ++side) {
        const Cell other = beside(cell, side);
        if (board.cells.contains(other)) continue;
        if (is_cut_off(cell, side, !board.dominoes.empty()))
          board.flaws.push_back({cell, "the picture cuts the board off at"});
        else if (is_stray_half(other, side ^ 2) || std::ranges::count(doubtful_gaps_, other) > 0)
          board.flaws.push_back({cell, "could not make out the domino next to"});
      }
    }
  }

  // Missing cells show in the count of dominoes, unless those that lie on them are missing too.
  bool is_cut_off(Cell cell, int side, bool in_play) const {
    if (!picture_.contains(by_side(cell, side, 0, 0.1F))) return true;
    if (!in_play || picture_.contains(lattice_.center(beside(cell, side)))) return false;
    const Color edge = picture_.at(by_side(cell, side, 0, -0.03F));
    return !picture_.contains(by_side(cell, side, 0, -0.03F)) || !is_slab_color(edge);
  }

  bool is_stray_half(Cell cell, int side) const {
    if (!squares_.contains(cell) || outline(cell, side) > kPlainOutline) return false;
    const Half half = half_on(cell);
    return half.is_clear() && !half.is_blank();
  }

  bool is_dark_theme(const SeenBoard& board) const {
    int balance = 0;
    for (const auto& [cell, square] : board.cells)
      for (int side = 0; side < 4; ++side)
        if (!board.cells.contains(beside(cell, side)))
          balance += past_rim(cell, side).luma() < 100 && rim(cell, side).luma() < 172 ? 1 : -1;
    return balance > 0;
  }

  const Picture& picture_;
  const Lattice& lattice_;
  std::map<Cell, SeenCell> squares_;  // Those of one light color, the page's included.
  std::vector<PlacedDomino> dominoes_;
  std::vector<Cell> doubtful_gaps_;
};

}  // namespace

Box SeenBoard::box() const {
  Box all = lattice.box(cells.begin()->first);
  for (const auto& [cell, seen] : cells) all = all.joined(lattice.box(cell));
  return all;
}

bool SeenBoard::is_hole(const Box& gap) const {
  const Point middle = gap.center();
  const float reach = 0.3F * lattice.pitch;
  return cells.contains(lattice.cell_at({middle.x, gap.low.y - reach})) &&
         cells.contains(lattice.cell_at({middle.x, gap.high.y + reach}));
}

SeenBoard read_board(const Picture& picture, const Lattice& lattice) { return BoardReader(picture, lattice).read(); }

}  // namespace pips::screenshot
