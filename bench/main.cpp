// Microbenchmarks for each stage of the pipeline. An iteration takes every puzzle of the workload through one stage.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <exception>

#include "backends/registry.h"
#include "bench/workload.h"
#include "frontend/lower.h"
#include "frontend/puzzle_file.h"
#include "ir/dump.h"
#include "ir/export/exporters.h"
#include "ir/support/format.h"
#include "passes/pipeline.h"
#include "tools/lib/bench/race.h"

namespace pips {
namespace {

using PuzzlePointer = std::shared_ptr<const Puzzle>;

// Times `stage` on what `prepare` makes of each puzzle. The stage may change its input, so it gets a fresh copy.
template <class Prepare, class Stage>
void add_stage(const Workload& workload, const std::string& name, Prepare prepare, Stage stage) {
  const auto measure = [&workload, prepare, stage](benchmark::State& state) {
    std::vector<decltype(prepare(PuzzlePointer()))> inputs;
    inputs.reserve(workload.puzzles.size());
    for (const PuzzlePointer& puzzle : workload.puzzles) inputs.push_back(prepare(puzzle));
    for ([[maybe_unused]] const auto iteration : state) {
      auto copies = inputs;
      const Clock::time_point start = Clock::now();
      for (auto& input : copies) benchmark::DoNotOptimize(stage(input));
      state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count());
    }
    state.counters["per_puzzle"] = {static_cast<double>(inputs.size()),
                                    benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  };
  benchmark::RegisterBenchmark(name.c_str(), measure)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

auto lowered_with(const Pipeline& pipeline) {
  return [pipeline](const PuzzlePointer& puzzle) {
    Module module = lower(puzzle);
    run_passes(module, pipeline);
    return module;
  };
}

void add_frontend(const Workload& workload) {
  using Text = const std::string&;
  add_stage(
      workload, "parse/json", [](const PuzzlePointer& puzzle) { return write_json(*puzzle); },
      [](Text text) { return read_json(text); });
  add_stage(
      workload, "parse/pips", [](const PuzzlePointer& puzzle) { return write_pips(*puzzle); },
      [](Text text) { return read_pips(text); });
  add_stage(
      workload, "parse/mccw", [](const PuzzlePointer& puzzle) { return print_dump(lower(puzzle)); }, parse_dump);
  add_stage(
      workload, "parse/dlx", [](const PuzzlePointer& puzzle) { return write_dlx(lower(puzzle)); }, parse_dlx);
  add_stage(
      workload, "lower", [](const PuzzlePointer& puzzle) { return puzzle; }, lowered_with({}));
}

// Each on a freshly lowered puzzle, where it has the most to do.
void add_passes(const Workload& workload) {
  std::vector<std::string_view> lists{"classic", "default"};
  for (const Pass& pass : all_passes()) lists.push_back(pass.name);
  for (const std::string_view list : lists) {
    add_stage(workload, format("pass/{}", list), lowered_with({}),
              [pipeline = parse_pipeline(list)](Module& module) { return run_passes(module, pipeline); });
  }
}

// A child process is no subject for a microbenchmark: `pips bench` times the outside solvers.
void add_backends(const Workload& workload) {
  for (const Backend& backend : all_backends()) {
    if (backend.outside) continue;
    for (const Task task : {Task::first, Task::count, Task::enumerate}) {
      const Request request{.task = task, .sink = [](std::span<const OptionId> options) {
                              benchmark::DoNotOptimize(options.back());
                              return true;
                            }};
      add_stage(workload, format("{}/{}", task_name(task), backend.name),
                lowered_with(pipeline_for(task, backend.needs_board ? "none" : "default")),
                [&backend, request](const Module& module) { return backend.search(module, request); });
    }
  }
}

}  // namespace
}  // namespace pips

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const pips::Workload workload = pips::load_workload();
  benchmark::AddCustomContext("puzzles", pips::format("{}, {}", workload.puzzles.size(), workload.source));
  pips::add_frontend(workload);
  pips::add_passes(workload);
  pips::add_backends(workload);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
} catch (const std::exception& error) {
  std::fprintf(stderr, "pips-microbench: %s\n", error.what());
  return 2;
}
