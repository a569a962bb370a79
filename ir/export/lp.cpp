#include "ir/dump.h"
#include "ir/export/exporters.h"
#include "ir/export/pseudo_boolean.h"
#include "ir/item_names.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

// Some readers take no line of over 255 characters.
void append_wrapped(std::string& text, std::size_t index, std::string_view term) {
  constexpr std::size_t kTermsOnLine = 6;
  poll_stop(index);
  text.append(index > 0 && index % kTermsOnLine == 0 ? "\n  " : " ") += term;
}

// It names every variable, since some readers know only those that occur before they are declared.
std::string lp_objective(const Module& module, const PseudoBooleanModel& model) {
  std::vector<std::int64_t> costs;
  if (const std::optional<ItemId> item = find_item_named(module, kCostItem); item && module.cover.item(*item).primary) {
    const std::vector<std::int64_t> weights = weights_on(module, *item);
    for (const OptionId option : module.cover.options()) costs.push_back(weights[option]);
  }
  costs.resize(model.variable_count);
  std::string text = "Minimize\n cost:";
  for (std::size_t index = 0; index < costs.size(); ++index)
    append_wrapped(text, index, format("+ {} x{}", costs[index], index + 1));
  return text + '\n';
}

}  // namespace

std::string write_lp(const Module& module) {
  PseudoBooleanModel model = encode_pseudo_boolean(module.cover);
  if (model.constraints.empty()) model.constraints.push_back({{{0, 1}}, 0, {}});  // The section may not be empty.

  std::string text = format("\\ The first {} variables are the options.\n{}Subject To\n", model.option_count,
                            lp_objective(module, model));
  std::size_t rows = 0;
  for (const PseudoBooleanModel::Row row : model.rows()) {
    text += format(" c{}:", ++rows);
    std::size_t index = 0;
    for (const auto [variable, coefficient] : row.terms)
      append_wrapped(text, index++,
                     format("{} {} x{}", coefficient < 0 ? '-' : '+', std::abs(coefficient), variable + 1));
    text += format(" {} {}\n", row.relation, row.bound);
  }
  text += "Binary\n";
  for (std::size_t index = 0; index < model.variable_count; ++index)
    append_wrapped(text, index, format("x{}", index + 1));
  return text + "\nEnd\n";
}

}  // namespace pips
