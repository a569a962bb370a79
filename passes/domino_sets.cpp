#include "passes/passes.h"

namespace pips {
namespace {

constexpr int kMostSetsTried = 1 << 16;

bool has_few_bits(std::uint64_t word) {
  for (std::size_t count = 0; count < kFew; ++count) word &= word - 1;
  return word == 0;
}

// Adds the kind, and returns false if that would make more than a few dominoes.
bool add_kind(const Board& board, Few<KindId>& kinds, int& copies, KindId kind) {
  if (std::ranges::count(kinds, kind) > 0) return true;
  if ((copies += board.kinds()[kind].copies) > static_cast<int>(kFew)) return false;
  kinds.push_back(kind);
  return true;
}

// What fits the cell, if that is two to four dominoes.
std::optional<CoveredBy> few_kinds_at(const PassContext& context, CellId cell) {
  CoveredBy covered{cell, {}};
  int copies = 0;
  for (const TileBlock& block : context.blocks()) {
    std::uint64_t tiles = 0;
    for (const Link& link : context.board().links(cell)) tiles |= context.live_tiles(link.edge, block);
    for (const int index : SetBits{tiles})
      if (!add_kind(context.board(), covered.kinds, copies, block.tile(index).kind)) return std::nullopt;
  }
  return copies > 1 ? std::optional(covered) : std::nullopt;
}

class DominoSetSearch {
 public:
  explicit DominoSetSearch(PassContext& context) : context_(context), board_(context.board()) {
    for (const CellId cell : board_.cell_ids())
      if (const std::optional<CoveredBy> covered = few_kinds_at(context, cell)) choosy_.push_back(*covered);
    for (const CoveredBy& covered : choosy_) {
      std::uint64_t& hashed = hashes_.emplace_back();
      for (const KindId kind : covered.kinds) hashed |= bit(kind % 64);
    }
  }

  // `hashed` has a bit for each of the kinds, which rejects most cells at once.
  void extend(std::size_t from, const Few<KindId>& kinds, std::uint64_t hashed, int copies) {
    for (std::size_t next = from; next < choosy_.size() && --effort_left_ > 0; ++next) {
      if (!has_few_bits(hashed | hashes_[next])) continue;
      Few<KindId> more = kinds;
      int more_copies = copies;
      const CoveredBy& covered = choosy_[next];
      if (!std::ranges::all_of(covered.kinds, [&](KindId kind) { return add_kind(board_, more, more_copies, kind); }) ||
          could_share_a_domino(covered.cell))
        continue;
      chosen_.push_back(&covered);
      if (std::ssize(chosen_) == more_copies) {
        reserve(more);
      } else {
        extend(next + 1, more, hashed | hashes_[next], more_copies);
      }
      chosen_.pop_back();
    }
  }

 private:
  bool is_chosen(CellId cell) const {
    return std::ranges::any_of(chosen_, [&](const CoveredBy* covered) { return covered->cell == cell; });
  }

  bool could_share_a_domino(CellId cell) const {
    return std::ranges::any_of(board_.links(cell),
                               [&](const Link& link) { return is_chosen(link.other) && context_.may_pair(link.edge); });
  }

  void reserve(const Few<KindId>& kinds) {
    Few<CellId> cells;
    for (const CoveredBy* covered : chosen_) cells.push_back(covered->cell);
    for (const KindId kind : kinds) {
      for (const TileBlock& block : context_.blocks()) {
        const std::uint64_t tiles = block.of_kind(board_.kinds()[kind]);
        for (const EdgeId edge : board_.edge_ids()) {
          if ((context_.live_tiles(edge, block) & tiles) == 0) continue;
          if (is_chosen(board_.edges()[edge][0]) || is_chosen(board_.edges()[edge][1])) continue;
          context_.remove_tiles(edge, block, tiles, [&](const Placement&) {
            return Reason{Reservation{kinds, cells, true}, Confined{kind, cells}, premises()};
          });
        }
      }
    }
  }

  std::vector<Fact> premises() const {
    std::vector<Fact> facts;
    for (const CoveredBy* covered : chosen_) {
      facts.emplace_back(*covered);
      for (const Link& link : board_.links(covered->cell))
        if (link.side == 0 && is_chosen(link.other)) facts.emplace_back(Apart{board_.edges()[link.edge]});
    }
    return facts;
  }

  PassContext& context_;
  const Board& board_;
  std::vector<CoveredBy> choosy_;
  std::vector<std::uint64_t> hashes_;
  Few<const CoveredBy*> chosen_;
  int effort_left_ = kMostSetsTried;
};

}  // namespace

// Cells that cannot share a domino need one each. If only as many dominoes fit them, such as the three doubles for
// three equals regions, those lie nowhere else. `forced` does this for one cell, and this pass for two to four.
void prune_by_domino_sets(PassContext& context) { DominoSetSearch(context).extend(0, {}, 0, 0); }

}  // namespace pips
