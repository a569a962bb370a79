#include "tools/render/terminal/board_grid.h"

#include <algorithm>

#include "tools/lib/search/naming.h"

namespace pips {
namespace {

// The rows, or the columns, that get room in the picture.
class GridAxis {
 public:
  GridAxis(const std::vector<GridCell>& cells, int Cell::*coordinate) {
    auto used = list_of<int>(cells, [&](const GridCell& shown) { return shown.cell.*coordinate; });
    std::ranges::sort(used);
    for (const int value : used) {
      if (!values_.empty() && value > values_.back() + 1) values_.push_back(values_.back() + 1);
      if (values_.empty() || value > values_.back()) values_.push_back(value);
    }
  }

  std::size_t size() const { return values_.size(); }
  std::size_t slot(int value) const { return std::ranges::lower_bound(values_, value) - values_.begin(); }
  std::string number(std::size_t slot) const {
    const bool stands_for_many = slot + 1 < size() && values_[slot + 1] > values_[slot] + 1;
    return stands_for_many ? ".." : std::to_string(values_[slot] - values_.front() + 1);
  }

 private:
  std::vector<int> values_;
};

std::string list_cells(const std::vector<GridCell>& cells, const GridAxis& rows, const GridAxis& columns) {
  std::string text;
  for (const GridCell& shown : cells)
    text += format("r{}c{}: {}\n", rows.number(rows.slot(shown.cell.row)),
                   columns.number(columns.slot(shown.cell.column)), shown.text);
  return text;
}

}  // namespace

std::string draw_grid(const std::vector<GridCell>& cells, std::size_t width, TextStyle style) {
  const GridAxis rows(cells, &Cell::row);
  const GridAxis columns(cells, &Cell::column);
  if (rows.size() * columns.size() > 1000 + 20 * cells.size()) return list_cells(cells, rows, columns);

  // With a border of holes, so that every cell has four neighbors.
  const std::size_t stride = columns.size() + 2;
  std::vector<const GridCell*> grid((rows.size() + 2) * stride);
  const auto index_of = [&](Cell cell) { return (rows.slot(cell.row) + 1) * stride + columns.slot(cell.column) + 1; };
  for (const GridCell& shown : cells) grid[index_of(shown.cell)] = &shown;

  width = std::max(width, columns.number(columns.size() - 1).size());
  const std::size_t margin = std::max<std::size_t>(rows.number(rows.size() - 1).size(), 2) + 1;
  const auto left_of = [&](std::size_t column) { return margin + column * (width + 1); };
  Canvas canvas(2 * rows.size() + 2, left_of(columns.size()) + 1);
  const auto write_centered = [&](std::size_t y, std::size_t x, std::string_view text, Ink ink) {
    canvas.write(y, x + 1 + (width - std::min(width, display_width(text))) / 2, text, ink);
  };
  for (std::size_t column = 0; column < columns.size(); ++column)
    write_centered(0, left_of(column), columns.number(column), {.faint = true});
  for (std::size_t row = 0; row < rows.size(); ++row)
    canvas.write(2 * row + 2, margin - 1 - rows.number(row).size(), rows.number(row), {.faint = true});

  for (const GridCell& shown : cells) {
    const std::size_t index = index_of(shown.cell);
    const std::size_t y = 2 * (index / stride);
    const std::size_t x = left_of(index % stride - 1);
    const auto walled_from = [&](std::size_t other) {
      return shown.group != kNoGroup && (grid[other] == nullptr || grid[other]->group != shown.group);
    };
    if (walled_from(index - stride)) canvas.line_across(y - 1, x, width + 1);
    if (walled_from(index + stride)) canvas.line_across(y + 1, x, width + 1);
    if (walled_from(index - 1)) canvas.line_down(y - 1, x, 2);
    if (walled_from(index + 1)) canvas.line_down(y - 1, x + width + 1, 2);

    // The tint flows on to the right and down, within a group.
    const auto shares_tint = [&](std::size_t other) {
      return grid[other] != nullptr &&
             (shown.group == kNoGroup ? grid[other]->ink.tint == shown.ink.tint : !walled_from(other));
    };
    const bool right = shares_tint(index + 1);
    canvas.tint(y, x + 1, width + (right ? 1 : 0), shown.ink.tint);
    if (shares_tint(index + stride))
      canvas.tint(y + 1, x + 1, width + (right && shares_tint(index + stride + 1) ? 1 : 0), shown.ink.tint);
    write_centered(y, x, shown.text, shown.ink);
  }
  return canvas.render(style);
}

}  // namespace pips
