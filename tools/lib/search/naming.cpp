#include "tools/lib/search/naming.h"

namespace pips {
namespace {

constexpr std::array<std::string_view, 3> kTaskNames{"first", "count", "enumerate"};

}  // namespace

std::string_view task_name(Task task) { return kTaskNames.at(static_cast<std::size_t>(task)); }

Task find_task(std::string_view name) { return static_cast<Task>(index_of_name(kTaskNames, name, "task")); }

std::string describe_pipeline(const Pipeline& pipeline) {
  const auto spelled = [](const Stage& stage) {
    const std::vector<std::string> names = names_of(stage.passes, &Pass::name);
    return stage.repeated ? "repeat:" + join(names, "+") : join(names, ",");
  };
  return pipeline.empty() ? "none" : join(names_of(pipeline, spelled), ",");
}

}  // namespace pips
