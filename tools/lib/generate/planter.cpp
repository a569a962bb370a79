#include "tools/lib/generate/planter.h"

#include <bit>
#include <numeric>

#include "ir/support/bits.h"

namespace pips {

Planter::Planter(const Givens& givens, RandomGenerator& random)
    : givens_(givens),
      board_(givens.board()),
      random_(random),
      shown_(board_.puzzle().regions.size()),
      fitting_(shown_.size()) {}

bool Planter::fill(Planted& planted, int nodes) {
  planted_ = &planted;
  nodes_left_ = nodes;
  return take_stock() && search();
}

// Returns whether the dominoes that lie already keep to the givens.
bool Planter::take_stock() {
  laid_.assign(givens_.index_count(), 0);
  open_dominoes_ = static_cast<int>(givens_.open_dominoes());
  borders_.assign(givens_.border_count(), {});
  for (std::vector<int>& shown : shown_) shown.clear();
  to_cover_.clear();
  choices_.clear();
  const std::vector<int>& values = planted_->values;
  for (const CellId cell : board_.cell_ids()) {
    if (is_bare(cell)) {
      to_cover_.push_back(cell);
      continue;
    }
    shown_[board_.region_of(cell)].push_back(values[cell]);
    for (const Link& link : board_.links(cell)) {
      if (link.side != 0 || link.other != planted_->partners[cell]) continue;
      const Choice choice{link, {values[cell], values[link.other]}};
      if (!keeps_asymmetry(choice)) return false;
      count_in(choice, 1);
    }
  }
  for (const RegionId id : board_.region_ids()) {
    const Region& region = board_.region(id);
    if (shown_[id].size() < region.cells.size()) {
      fitting_[id] = values_that_fit(id);
    } else if (!region.info().holds(shown_[id], region.target)) {
      return false;
    }
  }
  random_.shuffle(to_cover_);  // To break ties.
  return true;
}

bool Planter::search() {
  const std::optional<CellId> cell = scarcest_cell();
  if (!cell) return true;
  const std::size_t first = choices_.size();
  list_choices(*cell);
  while (choices_.size() > first && nodes_left_-- > 0) {
    std::swap(choices_[first + random_.below(choices_.size() - first)], choices_.back());
    const Choice choice = choices_.back();
    choices_.pop_back();
    const CellId other = choice.link.other;
    const std::array fitted{fitting_[board_.region_of(*cell)], fitting_[board_.region_of(other)]};
    show(*cell, choice.domino.first);
    if (show(other, choice.domino.second)) {
      planted_->partners[*cell] = other;
      planted_->partners[other] = *cell;
      count_in(choice, 1);
      if (search()) return true;
      count_in(choice, -1);
      hide(other);
    }
    hide(*cell);
    fitting_[board_.region_of(*cell)] = fitted[0];
    fitting_[board_.region_of(other)] = fitted[1];
  }
  choices_.resize(first);
  return false;
}

std::optional<CellId> Planter::scarcest_cell() const {
  std::optional<CellId> scarcest;
  int fewest = 0;
  for (const CellId cell : to_cover_) {
    if (!is_bare(cell)) continue;
    int ways = 0;
    for (const Link& link : board_.links(cell))
      if (is_bare(link.other)) ways += std::popcount(fitting_[board_.region_of(link.other)]);
    ways *= std::popcount(fitting_[board_.region_of(cell)]);
    if (scarcest && ways >= fewest) continue;
    scarcest = cell;
    fewest = ways;
  }
  return scarcest;
}

void Planter::list_choices(CellId cell) {
  const ValueSet here = fitting_[board_.region_of(cell)];
  for (const Link& link : board_.links(cell)) {
    if (!is_bare(link.other)) continue;
    const ValueSet there = fitting_[board_.region_of(link.other)];
    const auto offer = [&](Domino domino) {
      if ((here & bit(domino.first)) != 0 && (there & bit(domino.second)) != 0 && keeps_asymmetry({link, domino}))
        choices_.push_back({link, domino});
    };
    for (const Domino domino : givens_.kinds()) {
      if (!is_left(domino)) continue;
      offer(domino);
      if (domino.first != domino.second) offer({domino.second, domino.first});
    }
  }
}

bool Planter::is_left(Domino domino) const {
  const int laid = laid_[givens_.index_of(domino)];
  const int copies = givens_.copies(domino);
  return copies > 0 ? laid < copies : laid == 0 && open_dominoes_ > 0;
}

Domino Planter::along_border(const Choice& choice) const {
  const bool turned = givens_.crossing(choice.link.edge).reversed != (choice.link.side == 1);
  return turned ? Domino{choice.domino.second, choice.domino.first} : choice.domino;
}

bool Planter::keeps_asymmetry(const Choice& choice) const {
  if (givens_.symmetry() == Symmetry::allowed) return true;
  const Givens::Crossing crossing = givens_.crossing(choice.link.edge);
  if (crossing.inside && choice.domino.first != choice.domino.second) return false;
  for (const EdgeId edge : givens_.facing(choice.link.edge))
    if (const auto [one, other] = board_.edges()[edge]; !is_bare(one) && planted_->partners[one] == other) return false;
  const Border& border = borders_[crossing.border];
  return border.uses == 0 || border.domino == along_border(choice);
}

void Planter::count_in(const Choice& choice, int change) {
  laid_[givens_.index_of(choice.domino)] += change;
  if (givens_.copies(choice.domino) == 0) open_dominoes_ -= change;
  Border& border = borders_[givens_.crossing(choice.link.edge).border];
  border = {border.uses + change, along_border(choice)};
}

bool Planter::show(CellId cell, int value) {
  const RegionId region = board_.region_of(cell);
  if ((fitting_[region] & bit(value)) == 0) return false;
  planted_->values[cell] = value;
  shown_[region].push_back(value);
  if (shown_[region].size() < board_.region(region).cells.size()) fitting_[region] = values_that_fit(region);
  return true;
}

void Planter::hide(CellId cell) {
  planted_->values[cell] = Planted::kBare;
  shown_[board_.region_of(cell)].pop_back();
}

ValueSet Planter::values_that_fit(RegionId id) {
  const Region& region = board_.region(id);
  const RuleInfo& rule = region.info();
  const int largest = givens_.largest_value();
  if (region.is_free() || region.rule == Rule::open) return bit(largest) | (bit(largest) - 1);

  std::vector<int>& shown = shown_[id];
  const auto others = static_cast<int>(region.cells.size() - shown.size()) - 1;
  const int reach = std::accumulate(shown.begin(), shown.end(), others * largest);
  const bool has_floor = rule.total == TotalRule::exactly || rule.total == TotalRule::above;
  ValueSet fitting = 0;
  for (int value = 0; value <= largest; ++value) {
    if (has_floor && reach + value < region.target) continue;
    shown.push_back(value);
    if (others == 0 ? rule.holds(shown, region.target) : rule.may_still_hold(shown, region.target))
      fitting |= bit(value);
    shown.pop_back();
  }
  return fitting;
}

}  // namespace pips
