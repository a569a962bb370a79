#include "passes/fills.h"

namespace pips {
namespace {

constexpr std::size_t kMostFills = 400;  // Three open cells of a double-six set.

}  // namespace

std::optional<Fills> Fills::of(PassContext& context, RegionId id) {
  const Region& region = context.board().region(id);
  Choices choices;
  for (const CellId cell : context.board().cells_of(id)) choices.push_back(context.values_at(cell));
  Fills fills(choices.size());
  if (region.all_equal()) {
    ValueSet shared = ~ValueSet{0};
    for (const ValueSet values : choices) shared &= values;
    for (const int value : SetBits{shared}) fills.values_.insert(fills.values_.end(), choices.size(), value);
    return fills;
  }
  std::size_t ways = 1;
  for (const ValueSet values : choices)
    if ((ways *= std::popcount(values)) > kMostFills) return std::nullopt;
  Partial values;
  fills.extend(region, choices, values, 0);
  return fills;
}

void Fills::extend(const Region& region, const Choices& choices, Partial& values, std::int64_t total) {
  if (values.size() == cells_) {
    if (region.info().holds({values.data(), cells_}, region.target))
      for (const int value : values) values_.push_back(value);
    return;
  }
  ValueSet next = choices[values.size()];
  if (region.has_exact_total()) {
    next &= values_up_to(region.target - total);
    if (values.size() + 1 == cells_) next &= values_from(region.target - total);
  }
  for (const int value : SetBits{next}) {
    values.push_back(value);
    extend(region, choices, values, total + value);
    values.pop_back();
  }
}

}  // namespace pips
