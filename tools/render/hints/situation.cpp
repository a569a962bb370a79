#include "tools/render/hints/situation.h"

#include <limits>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/render/hints/phrases.h"

namespace pips {

std::string situation_at(const Notebook& notebook, CellId cell) {
  const Board& board = notebook.glance().board();
  const std::vector<CellId> partners = notebook.partners_of(cell);
  std::vector<std::string> sentences = notebook.demands_at(cell, partners);
  const std::size_t demands = sentences.size();
  if (partners.size() == 1 && !notebook.knows(Paired{cell, partners.front()}))
    sentences.insert(sentences.begin(),
                     format("{} can only pair with {}", name_of(board, cell), name_of(board, partners.front())));
  if (sentences.empty()) return {};
  for (std::string& sentence : sentences) sentence = capitalized(sentence);
  return join(sentences, ". ") + (demands > 1 ? ". So " : ", so ");
}

std::string footing_of(const Notebook& notebook, CellId cell) {
  const Board& board = notebook.glance().board();
  const std::vector<CellId> partners = notebook.partners_of(cell);
  if (partners.size() != 1) return "on " + name_of(board, cell);
  return notebook.knows(Paired{cell, partners.front()})
             ? "on " + pair_in_words(board, edge_between(cell, partners.front()))
             : "there";
}

std::vector<CellId> with_partners(const Notebook& notebook, CellId cell) {
  std::vector<CellId> cells = notebook.partners_of(cell);
  cells.insert(cells.begin(), cell);
  return cells;
}

std::string known_values_of(const Notebook& notebook, const std::vector<CellId>& cells) {
  const Layout& layout = notebook.glance().layout();
  std::vector<Shows> known;
  known.reserve(cells.size());
  for (const CellId cell : cells) known.push_back({cell, notebook.values_at(cell)});
  return listed(known_in_words(layout, known));
}

std::string homes_of(const Notebook& notebook, KindId kind) {
  const Layout& layout = notebook.glance().layout();
  const Board& board = layout.board();
  std::vector<CellId> fewest;
  int awkward = -1;
  for (const int value : board.kinds()[kind].values) {
    std::vector<CellId> cells;
    for (const CellId cell : board.cell_ids())
      if (layout.is_open(cell) && !notebook.spot_on(cell) && (notebook.values_at(cell) & bit(value)) != 0)
        cells.push_back(cell);
    if (awkward >= 0 && cells.size() >= fewest.size()) continue;
    fewest = std::move(cells);
    awkward = value;
  }
  if (fewest.empty()) return format("no open cell can take a {}, so ", awkward);
  return fewest.size() > 5 ? "" : format("only {} can take a {}, so ", cells_in_words(layout, fewest), awkward);
}

std::string unnamed_domino(const Notebook& notebook, KindId kind) {
  const Layout& layout = notebook.glance().layout();
  const Board& board = layout.board();
  std::string words = "one of the dominoes in the tray";
  int fewest = std::numeric_limits<int>::max();
  for (const int value : board.kinds()[kind].values) {
    int sharing = 0;
    for (const KindId other : board.kind_ids())
      sharing += layout.copies_left(other) > 0 && std::ranges::count(board.kinds()[other].values, value) > 0 ? 1 : 0;
    if (sharing < 2 || sharing >= fewest) continue;
    fewest = sharing;
    words = format("one of the {} dominoes with a {}", sharing, value);
  }
  return words;
}

std::string assumption_in_words(const Notebook& notebook, const Fact& fact, std::optional<KindId> secret) {
  const Board& board = notebook.glance().board();
  if (const auto* shows = std::get_if<Shows>(&fact))
    return format("{} is {}", name_of(board, shows->cell), std::countr_zero(shows->values));
  if (const auto* pair = std::get_if<Paired>(&fact))
    return format("{} pairs with {}", name_of(board, pair->cell), name_of(board, pair->partner));
  const Spot& spot = std::get<Lies>(fact).spot;
  if (spot.placement.kind == secret)
    return format("you put one of the dominoes that seem to fit on {}", pair_in_words(board, spot.placement.cells));
  return "you put " + spot_in_words(board, spot);
}

}  // namespace pips
