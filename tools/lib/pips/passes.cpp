#include "pips/passes.h"

#include "ir/dump.h"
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

std::string written_by(std::string (*write)(const Module&), const Instance& instance) {
  return instance.dump && placed_count(instance.placed) == 0 ? write(*instance.dump) : write(module_of(instance));
}

}  // namespace

Instance run_passes(const Instance& instance, const SearchSettings& settings) {
  const CallBudget budget(settings);
  return with_module(instance, compile(instance, pipeline_for(Task::count, settings.passes), settings));
}

std::string export_instance(const Instance& instance, std::string_view format_name) {
  return written_by(find_named(all_export_formats(), format_name, "format").write, instance);
}

std::string dump_instance(const Instance& instance) { return written_by(print_dump, instance); }

std::vector<ListedFormat> list_export_formats() {
  std::vector<ListedFormat> formats;
  for (const ExportFormat& known : all_export_formats()) formats.push_back({known.name, known.extension});
  return formats;
}

std::vector<PassStage> list_stages(std::string_view passes) {
  std::vector<PassStage> stages;
  for (const Stage& stage : pipeline_for(Task::count, passes))
    stages.push_back({names_of(stage.passes, &Pass::name), stage.repeated});
  return stages;
}

std::vector<Listed> list_passes() { return rows_of(all_passes()); }

std::vector<Listed> list_backends() { return rows_of(all_backends()); }

}  // namespace pips
