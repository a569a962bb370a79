// Regions that share an edge never share a tint. So cells are compared with their neighbors and not with a palette,
// which themes and color profiles would shift. The clustering is Kruskal's, grown from seeds that are never joined:
// each cell with a badge, and an imaginary free cell that is next to all.
#include "frontend/screenshot/regions.h"

#include <limits>

namespace pips::screenshot {
namespace {

constexpr Color kLightCell{225, 203, 197};
constexpr Color kDarkCell{181, 161, 152};
constexpr Color kDominoFace{244, 244, 244};

constexpr float kSameTint = 13;      // The nearest two tints, purple and indigo, are 17 apart.
constexpr float kClearlyNearer = 4;  // What a cell's own region must beat any other by.

constexpr Cell kUntinted{std::numeric_limits<int>::min(), 0};

struct TintEdge {
  float distance;
  Cell one;
  Cell other;
};

// That of a free cell with no domino, as this picture has it if it has one.
Color bare_color(const SeenBoard& board) {
  const Color usual = board.dark_theme ? kDarkCell : kLightCell;
  Color nearest = usual;
  float least = 50;
  for (const auto& [cell, seen] : board.cells) {
    // No tint has this hue, however light or dull: pink and purple have more blue, orange and olive less.
    const auto [red, green, blue] = seen.color;
    const bool is_beige = red > green + 8 && green > blue && green - blue < 0.7F * (red - green) && red - blue < 45;
    if (seen.covered || seen.badge || !is_beige || (seen.color - usual).length() >= least) continue;
    least = (seen.color - usual).length();
    nearest = seen.color;
  }
  return nearest;
}

// From the look of a free cell, which is only known roughly: hence the discount.
float untinted_distance(const SeenCell& cell, Color bare) {
  if (cell.covered) return cell.color.luma() > 215 ? cell.color.chroma() : 255;
  return 0.45F * (cell.color - bare).length();
}

// A tint is translucent, so a domino under it shows as a share of the step from a bare cell to a domino's face.
float tint_distance(const SeenCell& one, const SeenCell& other, Color bare) {
  if (one.covered == other.covered) return (one.color - other.color).length();
  const Color step = kDominoFace - bare;
  const Color difference = one.covered ? one.color - other.color : other.color - one.color;
  const float share = std::clamp(difference.dot(step) / step.dot(step), 0.62F, 0.86F);
  return (difference - step * share).length();
}

}  // namespace

std::vector<std::vector<Cell>> find_regions(SeenBoard& board) {
  const Color bare = bare_color(board);
  std::map<Cell, Cell> parents{{kUntinted, kUntinted}};  // Union-find. A seed is always a root.
  std::vector<TintEdge> edges;
  for (const auto& [cell, seen] : board.cells) {
    parents[cell] = cell;
    edges.push_back({untinted_distance(seen, bare), cell, kUntinted});
    if (seen.badge && seen.covered && edges.back().distance < kSameTint / 2)
      board.flaws.push_back({cell, "a domino hides the region at"});
    for (const int side : {0, 1})
      if (const auto other = board.cells.find(beside(cell, side)); other != board.cells.end())
        edges.push_back({tint_distance(seen, other->second, bare), cell, other->first});
  }
  std::ranges::sort(edges, {}, &TintEdge::distance);
  const auto root = [&](Cell cell) {
    while (parents[cell] != cell) cell = parents[cell];
    return cell;
  };
  const auto is_seed = [&](Cell cell) { return cell == kUntinted || board.cells.at(cell).badge; };

  std::map<Cell, float> joined_at;  // For each cell, the distance at which it reached a seed.
  for (const TintEdge& edge : edges) {
    Cell kept = root(edge.one);
    Cell joining = root(edge.other);
    if (kept == joining) continue;
    if (is_seed(joining)) std::swap(kept, joining);
    if (is_seed(joining)) {
      for (const Cell cell : {edge.one, edge.other})
        if (joined_at.contains(cell) && edge.distance < joined_at[cell] + kClearlyNearer)
          board.flaws.push_back({cell, "could not tell which region holds"});
    } else if (edge.distance < kSameTint) {
      if (is_seed(kept))
        for (const auto& [cell, parent] : parents)
          if (root(cell) == joining) joined_at[cell] = edge.distance;
      parents[joining] = kept;
    }
  }

  std::vector<std::vector<Cell>> regions;
  std::map<Cell, std::size_t> numbers;
  for (const auto& [cell, parent] : parents) {
    if (root(cell) == kUntinted) continue;
    const auto [entry, is_new] = numbers.try_emplace(root(cell), regions.size());
    if (is_new) regions.emplace_back();
    regions[entry->second].push_back(cell);
  }
  for (const std::vector<Cell>& cells : regions)
    if (!board.cells[cells.back()].badge) board.flaws.push_back({cells.back(), "found no badge for the region at"});
  return regions;
}

}  // namespace pips::screenshot
