#include "tools/lib/analyze/hall_violator.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#include <set>

#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

using CellGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

// A cell that a largest matching leaves bare has only taken neighbors. Their partners compete with it, as do the
// partners of those cells' neighbors, and so on: a set with one neighbor too few (Hall's theorem).
HallViolator violator_around(CellId bare, const Board& board, const std::vector<std::size_t>& partners) {
  std::vector<CellId> rivals{bare};
  std::set<Cell> neighbors;
  for (std::size_t index = 0; index < rivals.size(); ++index)
    for (const Link& link : board.links(rivals[index]))
      if (neighbors.insert(board.cell(link.other)).second) rivals.emplace_back(partners[link.other]);

  std::ranges::sort(rivals);
  HallViolator violator{{}, {neighbors.begin(), neighbors.end()}};
  for (const CellId cell : rivals) violator.cells.push_back(board.cell(cell));
  return violator;
}

std::string cell_list(const std::vector<Cell>& cells, const CellNames& names) {
  std::vector<std::string> parts;
  parts.reserve(cells.size());
  for (const Cell cell : cells) parts.push_back(names.name(cell));
  return listed(parts);
}

}  // namespace

std::optional<HallViolator> find_hall_violator(const Board& board) {
  CellGraph graph(board.cell_count());
  for (const Edge& edge : board.edges()) add_edge(edge[0].value, edge[1].value, graph);
  std::vector<std::size_t> partners(board.cell_count());
  edmonds_maximum_cardinality_matching(graph, partners.data());

  std::optional<HallViolator> smallest;
  for (const CellId cell : board.cell_ids()) {
    if (partners[cell] != CellGraph::null_vertex()) continue;
    HallViolator found = violator_around(cell, board, partners);
    if (!smallest || found.cells.size() < smallest->cells.size()) smallest = std::move(found);
  }
  return smallest;
}

std::string describe(const HallViolator& violator, const CellNames& names) {
  constexpr std::size_t kMostNamed = 6;
  const auto& [cells, neighbors] = violator;
  if (neighbors.empty()) return format("{} has no neighbor", names.name(cells.front()));
  if (cells.size() > kMostNamed)
    return format("{} cells, from {} to {}, each need a neighbor of their own, but have only {} between them",
                  cells.size(), names.name(cells.front()), names.name(cells.back()), neighbors.size());
  return format("{} each need a neighbor of their own, but have only {} between them", cell_list(cells, names),
                cell_list(neighbors, names));
}

}  // namespace pips
