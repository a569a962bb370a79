#include "tools/cli/search_steps.h"

#include "frontend/placement.h"
#include "tools/cli/log.h"
#include "tools/render/figures.h"

namespace pips {

Compiled compile_logged(const Instance& instance, const Pipeline& pipeline) {
  PassHooks hooks;
  if (logging_enabled()) {
    hooks.after = [&](const Pass& pass, const Module& module) {
      log_info("{}: {} leaves {} options and {} items", printable(instance.name), pass.name,
               module.cover.options().size(), module.cover.item_count());
    };
  }
  return compile(instance, pipeline, hooks);
}

Answer search_logged(const Job& job, const Compiled& compiled, const Backend& backend) {
  Answer answer = run_backend(compiled, backend, job.request);
  log_info("{}: compiled in {:.1f} us; {} searched {} nodes in {:.1f} us: {}", printable(job.instance.name),
           compiled.compile_us, backend.name, answer.outcome.nodes, answer.search_us,
           status_name(answer.outcome.status));
  return answer;
}

std::string count_in_words(const Outcome& outcome, std::string_view singular, std::string_view plural) {
  std::string count = format("{} {}", grouped(outcome.count), outcome.count == 1 ? singular : plural);
  if (outcome.status == Status::limit) return format("at least {} (the limit)", count);
  if (outcome.status != Status::stopped) return count;
  return format("{} so far (partial: {})", count, interrupt_flag() ? "interrupted" : "timed out");
}

std::string heading_of(const Instance& instance) {
  const std::size_t placed = placed_count(instance.placed);
  return format("{}{}: ", printable(instance.name),
                placed == 0 ? "" : format(", with {} placed", counted(placed, "domino", "dominoes")));
}

std::string answer_line(const Job& job, const Compiled& compiled, const Backend& backend, const Answer& answer) {
  JsonWriter json;
  write_answer(json.begin_object(), job.instance, compiled, backend.name, answer);
  return json.end_object().line();
}

}  // namespace pips
