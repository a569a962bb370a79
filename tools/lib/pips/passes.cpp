#include "pips/passes.h"

#include "frontend/placement.h"
#include "ir/export/exporters.h"
#include "ir/support/nearest_name.h"
#include "tools/lib/search/run.h"

namespace pips {
namespace {

template <class Table>
std::vector<Listed> rows_of(const Table& table) {
  std::vector<Listed> rows;
  rows.reserve(table.size());
  for (const auto& row : table) rows.push_back({row.name, row.summary});
  return rows;
}

}  // namespace

Instance run_passes(const Instance& instance, const SearchSettings& settings) {
  const CallBudget budget(settings);
  return with_module(instance, compile(instance, pipeline_for(Task::count, settings.passes), settings));
}

std::string export_instance(const Instance& instance, std::string_view format_name) {
  const auto write = find_named(all_export_formats(), format_name, "format").write;
  return instance.dump && placed_count(instance.placed) == 0 ? write(*instance.dump) : write(module_of(instance));
}

std::vector<Listed> list_passes() { return rows_of(all_passes()); }

std::vector<Listed> list_backends() { return rows_of(all_backends()); }

}  // namespace pips
