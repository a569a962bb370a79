#include "backends/support/incidence.h"

namespace pips {

Incidence::Incidence(const Survey& survey) {
  rows.reserve(survey.option_count(), survey.entry_count());
  for (std::size_t option = 0; option < survey.option_count(); ++option) {
    for (const Entry entry : survey.entries(option))
      if (survey.item(entry.item).kind != ItemKind::unused) rows.add(entry);
    rows.close();
  }
  columns = Lists<Use>::gather(survey.item_count(), [&](const auto& add) {
    for (Word option = 0; option < rows.size(); ++option)
      for (const Entry entry : rows[option]) add(entry.item, {option, entry.amount});
  });
}

}  // namespace pips
