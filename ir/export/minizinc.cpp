#include "ir/export/exporters.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

constexpr std::string_view kSharedModel = R"(
set of int: Cell = 1..2 * n;
set of int: Domino = 1..n;
set of int: Half = 1..2 * n;  % Domino d is halves 2d - 1 and 2d.
array[Half] of int: other_half = [h + 2 * (h mod 2) - 1 | h in Half];
test is_double(int: d) = tray[2 * d - 1] = tray[2 * d];
test repeats(int: d) = d > 1 /\ tray[2 * d - 1] = tray[2 * d - 3] /\ tray[2 * d] = tray[2 * d - 2];

array[Cell] of var {tray[h] | h in Half}: pips :: add_to_output;
array[Cell] of var Cell: twin :: add_to_output;
constraint forall(c in Cell)(twin[c] in {beside[c, way] | way in 1..4});
constraint sum(pips) = sum(tray);
)";

constexpr std::string_view kCentersModel = R"(
% Each domino covers one black cell.
set of int: Center = index_set(black);
array[Center] of var Domino: domino;
array[Center] of var 1..4: direction;
array[Center] of var 0..1: flip;
array[Center] of var Half: half;
array[Domino] of var Center: center;
constraint length(black) = n;
constraint inverse(domino, center);
constraint all_different([twin[black[b]] | b in Center]);
constraint forall(b in Center)(
  (half[b] = 2 * domino[b] - flip[b]) :: domain /\
  twin[black[b]] = [beside[black[b], way] | way in 1..4][direction[b]] /\
  twin[twin[black[b]]] = black[b] /\
  pips[black[b]] = tray[half[b]] /\
  pips[twin[black[b]]] = [tray[other_half[h]] | h in Half][half[b]]);

% A double lies one way round, and identical dominoes lie in order.
constraint forall(b in Center, d in Domino where is_double(d))(half[b] != 2 * d - 1);
constraint forall(d in Domino where repeats(d))(center[d - 1] < center[d]);

solve :: int_search(domino ++ direction ++ flip ++ pips, dom_w_deg, indomain_min) satisfy;
)";

constexpr std::string_view kGridModel = R"(
array[Cell] of var Half: half;
array[Half] of var Cell: place;
constraint inverse(half, place);
constraint forall(c in Cell)(
  pips[c] = tray[half[c]] /\
  half[twin[c]] = other_half[half[c]] /\
  twin[twin[c]] = c);

% A double lies one way round, and identical dominoes lie in order.
constraint forall(d in Domino where is_double(d))(place[2 * d - 1] < place[2 * d]);
constraint forall(d in Domino where repeats(d))(place[2 * d - 2] < place[2 * d]);

solve :: int_search(half ++ twin ++ pips, dom_w_deg, indomain_min) satisfy;
)";

std::string minizinc_list(const std::vector<int>& numbers) {
  return '[' + join(names_of(numbers, [](int number) { return std::to_string(number); }), ", ") + ']';
}

std::string minizinc_data(const Board& board) {
  std::vector<int> tray;
  for (const Kind& kind : board.kinds())
    for (int copy = 0; copy < kind.copies; ++copy) tray.insert(tray.end(), kind.values.begin(), kind.values.end());
  std::vector<int> beside;
  std::vector<int> black;
  for (const CellId id : board.cell_ids()) {
    const auto [row, column] = board.cell(id);
    for (const Cell next : {Cell{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
      const auto found = board.find_cell(next);
      beside.push_back(found ? static_cast<int>(*found) + 1 : 0);
    }
    if ((row + column - board.cell(CellId(0)).row - board.cell(CellId(0)).column) % 2 == 0) black.push_back(id + 1);
  }
  return format(
      "int: n = {};\narray[int] of int: tray = {};\narray[int] of int: black = {};\n"
      "% Up, left, right and down from each cell, or 0.\n"
      "array[int, int] of int: beside = array2d(1..2 * n, 1..4, {});\n",
      tray.size() / 2, minizinc_list(tray), minizinc_list(black), minizinc_list(beside));
}

// Any rule can be stated as a table of the sorted values that it allows.
std::string minizinc_table(const Board& board, const Region& region, const std::string& cells) {
  constexpr std::size_t kMostTried = 2'000'000;
  const std::size_t size = region.cells.size();
  std::vector<int> values;
  std::vector<int> rows;
  std::size_t tried = 0;
  const auto extend = [&](const auto& recur, int least) -> void {
    if (++tried > kMostTried)
      throw InputError(format("region {} is too large for the MiniZinc models to list its values", region.name));
    if (values.size() == size) {
      if (region.info().holds(values, region.target)) rows.insert(rows.end(), values.begin(), values.end());
      return;
    }
    for (const int value : SetBits{board.values() & ~low_bits(least)}) {
      values.push_back(value);
      recur(recur, value);
      values.pop_back();
    }
  };
  extend(extend, 0);
  if (rows.empty()) return "false";
  return format(
      "let {{ array[1..{0}] of var 0..{1}: sorted }} in sort({2}, sorted) /\\ "
      "table_int(sorted, array2d(1..{3}, 1..{0}, {4}))",
      size, board.top(), cells, rows.size() / size, minizinc_list(rows));
}

std::string minizinc_rule(const Board& board, RegionId id) {
  const auto numbers = list_of<int>(board.cells_of(id), [](CellId cell) { return cell + 1; });
  const std::string cells = format("[pips[c] | c in {}]", minizinc_list(numbers));
  if (const auto bounds = board.total_bounds(id))
    return bounds->low > bounds->high ? "false" : format("sum({}) in {}..{}", cells, bounds->low, bounds->high);
  const Region& region = board.region(id);
  if (region.all_equal()) return format("all_equal({})", cells);
  if (region.info().consecutive)
    return format("all_different({0}) /\\ max({0}) - min({0}) < {1}", cells, numbers.size());
  if (region.all_different()) return format("all_different({})", cells);
  // A target ties the values together. Without one, a rule that allows some values asks no more than that.
  if (region.info().allows == nullptr || region.info().has_target) return minizinc_table(board, region, cells);
  const auto allowed =
      list_if<int>(SetBits{board.values()}, [&](int value) { return region.info().allows(value, region.target); });
  return allowed.empty() ? "false"
                         : format("forall(value in {})(value in array2set({}))", cells, minizinc_list(allowed));
}

// Nothing unless a placement on the cell has been removed, by a pass or by a domino that is already placed.
std::string minizinc_placements(const Board& board, const OptionSet& options, CellId cell) {
  std::vector<int> rows;
  for (const Link& link : board.links(cell)) {
    for (const TileId tile : IdRange<TileId>{board.tiles().size()}) {
      if (!options.contains(board.option_of(link.edge, tile))) continue;
      const auto values = board.tiles()[tile].values;
      rows.insert(rows.end(), {static_cast<int>(link.other) + 1, values[link.side], values[1 - link.side]});
    }
  }
  if (rows.size() == 3 * board.links(cell).size() * board.tiles().size()) return "";
  if (rows.empty()) return "constraint false;\n";
  return format("constraint table_int([twin[{0}], pips[{0}], pips[twin[{0}]]], array2d(1..{1}, 1..3, {2}));\n",
                cell + 1, rows.size() / 3, minizinc_list(rows));
}

}  // namespace

std::string write_minizinc(const Module& module, MiniZincModel model) {
  if (!module.board) throw InputError("the MiniZinc models need a Pips puzzle, not a bare cover");
  const Board& board = *module.board;
  // Debian's MiniZinc and Gecode disagree on some of globals.mzn, so only what is needed is included.
  std::string text;
  for (const char* global : {"all_different", "all_equal", "inverse", "sort", "table_int"})
    text += format("include \"{}.mzn\";\n", global);
  text += format("\n{}{}\n", minizinc_data(board), kSharedModel);
  for (const RegionId id : board.region_ids())
    if (!board.region(id).is_free()) text += format("constraint {};\n", minizinc_rule(board, id));
  for (const CellId cell : board.cell_ids()) text += minizinc_placements(board, module.cover.options(), cell);
  return text += model == MiniZincModel::centers ? kCentersModel : kGridModel;
}

}  // namespace pips
