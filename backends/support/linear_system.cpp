#include "backends/support/linear_system.h"

#include <bit>

namespace pips {

LinearSystem::LinearSystem(Problem& problem) {
  const Survey& survey = problem.survey;
  for (Word item = 0; item < survey.item_count(); ++item) {
    const Survey::ItemFacts& facts = survey.item(item);
    if (facts.kind == ItemKind::unused || facts.most <= 0) continue;
    const Item& bounds = survey.bounds(item);
    const double scale = 1.0 / std::bit_ceil(static_cast<Word>(facts.most));
    items.push_back(item);
    ranges.push_back(facts.takes_one() ? Range{bounds.low > 0 ? 1.0 : 0.0, 1}
                                       : Range{bounds.low * scale, bounds.high * scale});
    for (const Use use : problem.incidence().columns[item])
      if (use.amount > 0) of_constraint.add({use.option, facts.takes_one() ? 1 : use.amount * scale});
    of_constraint.close();
  }
  of_option = Lists<Term>::gather(survey.option_count(), [&](const auto& add) {
    for (Word constraint = 0; constraint < ranges.size(); ++constraint) {
      poll_stop(constraint);
      for (const Term term : of_constraint[constraint]) add(term.index, {constraint, term.coefficient});
    }
  });
}

}  // namespace pips
