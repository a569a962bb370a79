#include "ir/export/pseudo_boolean.h"

#include <map>

#include "ir/support/stop.h"

namespace pips {
namespace {

using Term = PseudoBooleanModel::Term;

// Returns a term that is 1 exactly when one of the options is chosen.
Term add_color_variable(PseudoBooleanModel& model, std::vector<Term> options) {
  if (options.size() == 1) return options[0];
  const std::uint32_t color = model.variable_count++;
  for (const Term option : options) model.constraints.push_back({{{color, 1}, {option.variable, -1}}, 0, {}});
  options.push_back({color, -1});
  model.constraints.push_back({std::move(options), 0, {}});
  return {color, 1};
}

void add_item_constraint(PseudoBooleanModel& model, const Item& item, std::vector<Term> terms) {
  std::int64_t most = 0;
  for (const Term term : terms) most += term.coefficient;
  PseudoBooleanModel::Constraint constraint{std::move(terms), {}, {}};
  if (item.low > 0) constraint.low = item.low;
  if (item.high < most) constraint.high = item.high;
  // No format has a way to write an empty sum, so an item that nothing can meet asks too much of one variable.
  if (most < item.low) constraint = {{{0, 1}}, 2, {}};
  if (constraint.low || constraint.high) model.constraints.push_back(std::move(constraint));
}

}  // namespace

std::vector<PseudoBooleanModel::Row> PseudoBooleanModel::rows() const {
  std::vector<Row> rows;
  for (const auto& [terms, low, high] : constraints) {
    if (low) rows.push_back({terms, low == high ? "=" : ">=", *low});
    if (high && low != high) rows.push_back({terms, "<=", *high});
  }
  return rows;
}

PseudoBooleanModel encode_pseudo_boolean(const Cover& cover) {
  PseudoBooleanModel model;
  std::vector<std::vector<Term>> sums(cover.item_count());
  std::map<std::pair<ItemId, Color>, std::vector<Term>> colorings;
  for (const OptionId option : cover.options()) {
    for (const Entry entry : cover.entries(option)) {
      auto& terms = entry.color() == 0 ? sums[entry.item] : colorings[{entry.item, entry.color()}];
      terms.push_back({model.option_count, std::max(entry.weight(), 1)});
    }
    poll_stop(++model.option_count);
  }
  model.variable_count = model.option_count;
  // Nor can every format do without variables.
  if (model.variable_count == 0) model.constraints.push_back({{{model.variable_count++, 1}}, {}, 0});

  for (auto& [coloring, options] : colorings)
    sums[coloring.first].push_back(add_color_variable(model, std::move(options)));
  for (const ItemId item : cover.item_ids()) add_item_constraint(model, cover.item(item), std::move(sums[item]));
  return model;
}

}  // namespace pips
