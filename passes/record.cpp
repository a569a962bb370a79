// How a PassContext hands on the reasons for its removals. None of this runs unless somebody asks.
#include "ir/limits.h"

#include "passes/context.h"

namespace pips {

void PassContext::read_marks(const Marks& marks) {
  const std::size_t edges = board().edges().size();
  for (std::size_t index = 0; index < blocks_.size(); ++index)
    blocks_[index].read_live(marks.tiles.subspan(index * edges, edges));
  for (const CellId cell : board().cell_ids())
    cells_[cell] = {.values = marks.values[cell], .stale = false, .changed_in = marks.change[cell]};
  marked_edges_ = marks.edges;
}

std::vector<Reason> PassContext::survey(const Pass& pass, std::uint32_t since) {
  std::vector<Reason> reasons;
  surveyed_ = &reasons;
  is_watched_ = true;
  previous_run_ = since + 1;
  edge_lost_in_ = UINT32_MAX;
  pass.run(*this);
  surveyed_ = nullptr;
  is_watched_ = removals_ != nullptr;
  return reasons;
}

std::uint64_t PassContext::asked_among(EdgeId edge, const TileBlock& block, std::uint64_t tiles) const {
  tiles &= live_tiles(edge, block);
  return only_ != nullptr ? tiles & only_->window(board().option_of(edge, block.first())) : tiles;
}

void PassContext::record_option(OptionId option, const std::function<Reason()>& explain) {
  if (only_ == nullptr || only_->contains(option))
    removals_->push_back({option, pass_, std::make_shared<Reason>(explain())});
}

bool PassContext::record_tiles(EdgeId edge, const TileBlock& block, std::uint64_t tiles,
                               const std::function<Reason(const Placement&)>& explain) {
  poll();
  // By the last reason that this pass gave.
  const auto ruled_out = [&]() -> std::uint64_t {
    if (surveyed_ != nullptr ? surveyed_->empty() : removals_->empty() || removals_->back().pass != pass_) return 0;
    return tiles_ruled_out(board(), (surveyed_ != nullptr ? surveyed_->back() : *removals_->back().reason).fact, edge,
                           block);
  };
  std::uint64_t explained = ruled_out();
  for (const int index : SetBits{asked_among(edge, block, tiles)}) {
    const OptionId option = board().option_of(edge, TileId(block.first() + index));
    if ((explained & bit(index)) != 0) {
      if (surveyed_ == nullptr) removals_->push_back({option, pass_, removals_->back().reason});
      continue;
    }
    Reason reason = explain(board().placement(option));
    if (surveyed_ != nullptr) {
      surveyed_->push_back(std::move(reason));
    } else {
      removals_->push_back({option, pass_, std::make_shared<Reason>(std::move(reason))});
    }
    explained = ruled_out();
  }
  return surveyed_ == nullptr;
}

bool PassContext::record_edge(EdgeId edge, const std::function<Reason()>& explain) {
  if (surveyed_ != nullptr) {
    const bool is_over = !surveyed_->empty() && std::holds_alternative<Impossible>(surveyed_->back().fact);
    if (may_pair(edge) && !is_over) surveyed_->push_back(explain());
    return false;
  }
  for (const TileBlock& block : blocks_)
    record_tiles(edge, block, block.all(), [&](const Placement&) { return explain(); });
  return true;
}

bool PassContext::record_values(CellId cell, ValueSet doomed, const std::function<Reason(int)>& explain) {
  poll();
  const auto explained_by = [&](const Reason& reason, int value) {
    return (doomed & ~std::get<Shows>(reason.fact).values) | bit(value);
  };
  if (surveyed_ != nullptr) {
    while (doomed != 0) {
      const int value = std::countr_zero(doomed);
      doomed &= ~explained_by(surveyed_->emplace_back(explain(value)), value);
    }
    return false;
  }
  std::array<std::shared_ptr<const Reason>, limits::kPips + 1> reasons;
  for (const Link& link : board().links(cell)) {
    for (const TileBlock& block : blocks_) {
      for (const int index : SetBits{asked_among(link.edge, block, block.with_values(link.side, doomed))}) {
        const int value = block.tile(index).values[link.side];
        if (reasons[value] == nullptr) {
          const auto reason = std::make_shared<const Reason>(explain(value));
          for (const int other : SetBits{explained_by(*reason, value)})
            if (reasons[other] == nullptr) reasons[other] = reason;
        }
        removals_->push_back({board().option_of(link.edge, TileId(block.first() + index)), pass_, reasons[value]});
      }
    }
  }
  return true;
}

}  // namespace pips
