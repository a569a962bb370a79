// In either theme a tile is a light face inside a darker outline, so faces are connected components of light pixels.
#include "frontend/screenshot/tray.h"

#include "frontend/screenshot/seen_board.h"

namespace pips::screenshot {
namespace {

struct Component {
  Box box;
  float area;
  int parent;
};

struct PixelRun {
  int begin;
  int end;
  int component;
};

// Run-based labeling with union-find. Only components between these widths or heights are returned.
std::vector<Component> light_components(const Picture& picture, int threshold, float shortest, float longest) {
  std::vector<Component> components;
  const auto root = [&](int index) {
    while (components[index].parent != index)
      index = components[index].parent = components[components[index].parent].parent;
    return index;
  };
  const auto merge = [&](int into, const Component& part) {
    components[into].box = components[into].box.joined(part.box);
    components[into].area += part.area;
  };
  std::vector<PixelRun> above;
  std::vector<PixelRun> runs;
  for (int y = 0; y < picture.height; ++y) {
    const std::uint8_t* row = picture.rgba + std::size_t{4} * picture.width * y;
    const auto is_light = [&](int x) { return row[4 * x] + 2 * row[4 * x + 1] + row[4 * x + 2] > 4 * threshold; };
    std::size_t first = 0;
    for (int x = 0; x < picture.width; ++x) {
      if (!is_light(x)) continue;
      PixelRun run{x, x, -1};
      while (x < picture.width && is_light(x)) run.end = ++x;
      const Component piece{{{1.0F * run.begin, 1.0F * y}, {1.0F * run.end, y + 1.0F}},
                            static_cast<float>(run.end - run.begin),
                            static_cast<int>(components.size())};
      while (first < above.size() && above[first].end <= run.begin) ++first;
      for (std::size_t index = first; index < above.size() && above[index].begin < run.end; ++index) {
        const int other = root(above[index].component);
        if (run.component < 0) run.component = other;
        if (other == run.component) continue;
        merge(run.component, components[other]);
        components[other].parent = run.component;
      }
      if (run.component >= 0) {
        merge(run.component, piece);
      } else if (piece.area > 2) {  // Specks would take memory, and no face starts with one that matters.
        run.component = piece.parent;
        components.push_back(piece);
      }
      if (run.component >= 0) runs.push_back(run);
    }
    above.swap(runs);
    runs.clear();
  }

  std::vector<Component> whole;
  for (int index = 0; index < std::ssize(components); ++index) {
    const float length = std::max(components[index].box.width(), components[index].box.height());
    if (components[index].parent == index && length >= shortest && length <= longest)
      whole.push_back(components[index]);
  }
  return whole;
}

struct TrayTile {
  SeenDomino domino;
  float length;
  bool has_divider;
};

std::optional<TrayTile> read_tile(const Picture& picture, const Component& face) {
  const Box& box = face.box;
  const bool upright = box.height() > box.width();
  const float length = std::max(box.width(), box.height());
  const float breadth = std::min(box.width(), box.height());
  if (length < 1.8F * breadth || length > 2.45F * breadth || face.area < 0.55F * length * breadth) return std::nullopt;

  // The shadow along the bottom is not part of the face, though the pips are centered as if it were.
  const float size = upright ? breadth : length / 2;
  const Point along = upright ? Point{0, 1} : Point{1, 0};
  const Point middle = box.center() + Point{0, 0.025F * size};
  std::vector<float> lumas;
  for (const float step : {-0.89F, -0.61F, -0.39F, -0.11F, 0.11F, 0.39F, 0.61F, 0.89F})
    for (const float aside : {-0.11F, 0.11F}) {
      const Color color = picture.at(middle + (along * step + Point{along.y, along.x} * aside) * size);
      lumas.push_back(color.chroma() < 24 ? color.luma() : 0);
    }
  const float luma = quantile(lumas, 0.6F);
  if (luma < 200) return std::nullopt;

  float divider = luma;
  for (int step = -4; step <= 4; ++step)
    divider = std::min(divider, picture.at(middle + along * (0.015F * step * size)).luma());
  return TrayTile{{box,
                   {read_half(picture, middle - along * (size / 2), size, luma),
                    read_half(picture, middle + along * (size / 2), size, luma)}},
                  2 * size,
                  divider < luma - 6};
}

std::vector<SeenDomino> find_tiles(const Picture& picture, const SeenBoard& board, int threshold) {
  constexpr std::size_t kMostTiles = 500;
  const float pitch = board.lattice.pitch;
  const float board_top = board.box().low.y;
  std::vector<TrayTile> tiles;
  for (const Component& face : light_components(picture, threshold, std::max(20.0F, 0.5F * pitch), 6 * pitch)) {
    // A battery icon is much like a tile, but the tray is never above the board.
    if (face.box.high.y < board_top || board.cells.contains(board.lattice.cell_at(face.box.center()))) continue;
    if (board.is_hole(face.box)) continue;
    if (auto tile = read_tile(picture, face)) tiles.push_back(std::move(*tile));
    if (tiles.size() == kMostTiles) break;
  }

  // Tiles are of one size: that which shows the most dominoes beyond doubt.
  const auto is_as_long = [](const TrayTile& tile, float length) { return std::abs(tile.length / length - 1) < 0.08F; };
  float length = 0;
  std::ptrdiff_t most = 0;
  for (const TrayTile& model : tiles) {
    const auto count = std::ranges::count_if(tiles, [&](const TrayTile& tile) {
      const auto& [first, second] = tile.domino.halves;
      return is_as_long(tile, model.length) && first.is_clear() && second.is_clear() &&
             (tile.has_divider || !first.is_blank() || !second.is_blank());
    });
    if (count <= most) continue;
    most = count;
    length = model.length;
  }
  if (most == 0) return {};
  std::erase_if(tiles, [&](const TrayTile& tile) { return !is_as_long(tile, length); });

  // The slot that a played domino leaves may look like the double blank, but for the divider, which blur can hide.
  if (2 * tiles.size() > board.bare_cells())
    std::erase_if(tiles, [](const TrayTile& tile) {
      return !tile.has_divider && std::ranges::all_of(tile.domino.halves, &Half::is_blank);
    });

  std::vector<SeenDomino> dominoes;
  dominoes.reserve(tiles.size());
  for (TrayTile& tile : tiles) dominoes.push_back(std::move(tile.domino));
  std::ranges::sort(dominoes, {}, [](const SeenDomino& domino) { return domino.box.center().y; });
  for (auto row = dominoes.begin(); row != dominoes.end();) {
    const float bottom = row->box.center().y + length / 4;
    const auto end =
        std::find_if(row, dominoes.end(), [&](const SeenDomino& domino) { return domino.box.center().y > bottom; });
    std::ranges::sort(row, end, {}, [](const SeenDomino& domino) { return domino.box.low.x; });
    row = end;
  }
  return dominoes;
}

}  // namespace

std::vector<SeenDomino> read_tray(const Picture& picture, const SeenBoard& board) {
  // The first lies between the lumas of a tile's shadow and its divider. In a small picture the outline is fainter.
  std::vector<SeenDomino> most;
  for (const int threshold : {200, 220}) {
    std::vector<SeenDomino> dominoes = find_tiles(picture, board, threshold);
    if (dominoes.size() > most.size()) most = std::move(dominoes);
    if (2 * most.size() >= board.bare_cells()) break;
  }
  return most;
}

}  // namespace pips::screenshot
