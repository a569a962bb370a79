#include <algorithm>

#include "tools/lib/search/naming.h"
#include "tools/render/draw/markup.h"
#include "tools/render/inspect/pictures.h"

namespace pips {
namespace {

constexpr std::size_t kMapLeft = 78;
constexpr std::size_t kMapWidth = 1000;
constexpr double kWidestColumn = 16;
constexpr std::size_t kFewestColumns = 64;  // That fill the width.
constexpr std::size_t kMostMapRows = 100;
constexpr double kLeastBandHeight = 15;  // Room for its name.

// In the order in which they win a spot that several entries share.
enum class MatrixSpot : std::uint8_t { empty, removed, kept };

// Items of one sort, drawn together.
struct Band {
  std::string_view name;
  std::size_t items = 0;
  std::size_t first_row = 0;
  std::size_t rows = 0;
};

std::size_t band_of(const Trace& trace, ItemId item) {
  if (item >= trace.before.cover.item_count()) return 3;
  if (!trace.after.board) return trace.after.cover.item(item).primary ? 0 : 1;
  const ItemRole::Type type = trace.after.roles[item].type;
  return type == ItemRole::Type::cell ? 0 : type == ItemRole::Type::domino ? 1 : 2;
}

// Path data for the runs of this sort of spot, along lines one unit apart.
std::string runs_of(MatrixSpot sort, std::span<const std::vector<MatrixSpot>> rows) {
  std::string path;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<MatrixSpot>& spots = rows[row];
    path += format("M0 {}.5", row);
    for (auto pen = spots.begin(), start = pen; (start = std::find(pen, spots.end(), sort)) != spots.end();) {
      const auto end = std::find_if(start, spots.end(), [&](MatrixSpot spot) { return spot != sort; });
      path += format("m{} 0h{}", start - pen, end - start);
      pen = end;
    }
  }
  return path;
}

}  // namespace

std::string draw_minimap(const Trace& trace, const Cover& cover) {
  if (cover.options().size() == 0) return "";
  const bool has_board = trace.after.board.has_value();
  std::array<Band, 4> bands{
      {{has_board ? "cells" : "primary"}, {has_board ? "dominoes" : "secondary"}, {"rules"}, {"implied"}}};
  std::vector<std::size_t> row_of(cover.item_count());
  for (const ItemId item : cover.item_ids()) row_of[item] = bands[band_of(trace, item)].items++;

  const std::size_t items_per_row = trace.after.cover.item_count() / kMostMapRows + 1;
  std::size_t row_count = 0;
  for (Band& band : bands) {
    band.first_row = row_count;
    row_count += band.rows = (band.items + items_per_row - 1) / items_per_row;
  }
  for (const ItemId item : cover.item_ids())
    row_of[item] = bands[band_of(trace, item)].first_row + row_of[item] / items_per_row;

  // A matrix that has shrunk to a sliver is stretched.
  const std::size_t at_first = trace.before.cover.options().size();
  const std::size_t stretch = std::max<std::size_t>(at_first / std::max(4 * cover.options().size(), kFewestColumns), 1);
  const std::size_t all_options = at_first / stretch;
  const std::size_t all_columns = std::min(all_options, kMapWidth);
  const std::size_t columns = (cover.options().size() * all_columns + all_options - 1) / all_options;
  std::vector<std::vector<MatrixSpot>> rows(row_count, std::vector<MatrixSpot>(columns));
  std::size_t rank = 0;
  for (const OptionId option : cover.options()) {
    poll_stop(rank);
    const std::size_t column = rank++ * all_columns / all_options;
    const MatrixSpot sort = trace.after.cover.options().contains(option) ? MatrixSpot::kept : MatrixSpot::removed;
    for (const Entry entry : cover.entries(option))
      rows[row_of[entry.item]][column] = std::max(rows[row_of[entry.item]][column], sort);
  }

  const double column_width =
      std::min(static_cast<double>(kMapWidth) / static_cast<double>(all_columns), kWidestColumn);
  const double row_height = std::clamp(200.0 / static_cast<double>(trace.after.cover.item_count() + 1), 2.5, 10.0);
  std::string svg;
  double top = 0;
  for (const Band& band : bands) {
    if (band.rows == 0) continue;
    const auto spots = std::span(rows).subspan(band.first_row, band.rows);
    svg += format(R"(<text x="0" y="{:.1f}">{}</text>)", top + 10, band.name);
    svg += format(R"svg(<g transform="translate({} {:.1f}) scale({:.3f} {:.2f})"><rect width="{}" height="{}"/>)svg",
                  kMapLeft, top, column_width, row_height, columns, band.rows);
    svg += format("<path class=\"removed\" d=\"{}\"/><path class=\"kept\" d=\"{}\"/></g>\n",
                  runs_of(MatrixSpot::removed, spots), runs_of(MatrixSpot::kept, spots));
    top += std::max(band.rows * row_height + 5, kLeastBandHeight);
  }
  if (stretch > 1)
    svg += format(R"(<text x="{:.0f}" y="10">stretched to {} times its width</text>)",
                  kMapLeft + columns * column_width + 10, stretch);
  const std::string label =
      format("A matrix of {} and {}", counted(cover.options().size(), "option"), counted(cover.item_count(), "item"));
  return open_svg("minimap", kMapLeft + kMapWidth, std::max(top, 1.0), label) + svg + "</svg>";
}

}  // namespace pips
