#include "tools/lib/search/run.h"

#include <exception>
#include <stdexcept>

#include "backends/auto/auto.h"
#include "backends/collector.h"
#include "ir/redundant_items.h"
#include "ir/support/format.h"
#include "tools/lib/files/outside_pass.h"

namespace pips {
namespace {

// A backend that reads only the board cannot see items that were added to a dump, so its solutions are sifted.
Backend sifting(const Backend& backend) {
  Backend sifter = backend;
  sifter.search = [&backend](const Module& module, const Request& asked) {
    Collector collector(asked);
    Request everything = asked;
    everything.task = Task::enumerate;
    everything.limit.reset();
    everything.sink = [&](std::span<const OptionId> found) {
      return !is_solution(module.cover, found) || collector.take(found);
    };
    const Outcome all = backend.search(module, everything);
    Outcome sifted = collector.finish(all.nodes);
    if (all.status == Status::stopped) sifted.status = Status::stopped;
    return sifted;
  };
  return sifter;
}

// A backend that was asked for by name gets the cover as it is, so that it can be measured.
Outcome search_with(const Backend* backend, Searched searched, const Request& request) {
  const bool as_it_is = backend != nullptr && (backend->name != "auto" || searched.module->board);
  std::optional<Cover> lighter = as_it_is ? std::nullopt : without_redundant_items(searched.cover);
  if (backend == nullptr) return search(lighter ? *lighter : searched.cover, request);
  return lighter ? backend->search({.cover = std::move(*lighter)}, request)
                 : backend->search(*searched.module, request);
}

Backend backend_for(const Query& query, const SearchSettings& settings) {
  if (query.limit == 0) throw InputError("a limit is at least 1");
  if (!query.shard) return find_backend(settings.backend);
  const auto [index, count] = *query.shard;
  if (query.task == Task::first) throw InputError("a shard is counted or enumerated");
  if (index < 1 || index > count || count > kMostShards)
    throw InputError(format("there is no shard {}/{}", index, count));
  return find_splitting_backend(settings.backend);
}

}  // namespace

SolutionChecker::SolutionChecker(Searched searched) : searched_(searched) {
  if (searched.module != nullptr && searched.module->board) checker_.emplace(searched.module->board->puzzle());
}

const Solution& SolutionChecker::check(std::span<const OptionId> options) {
  const auto fail = [](std::string_view fault) {
    throw std::logic_error(format("the backend gave a wrong solution: {}", fault));
  };
  const Cover& cover = searched_.cover;
  if (!checker_) {
    if (!is_solution(cover, options)) fail("its options do not satisfy every item");
    return solution_;
  }
  const Board& board = *searched_.module->board;
  if (options.size() != board.puzzle().dominoes.size()) fail("it has the wrong number of dominoes");
  for (const OptionId option : options)
    if (option >= cover.option_id_count() || !cover.options().contains(option))
      fail("it uses an option that is not there");
  solution_ = board.solution_of(options);
  if (const std::optional<std::string> fault = checker_->fault_in(solution_)) fail(*fault);
  return solution_;
}

Answer run_search(Searched searched, const Query& query, const Budget& budget, const Backend* backend) {
  if (budget.stop.reached()) throw StoppedSearch();  // A short search never looks at the clock.
  Request request = budget.request(query.task);
  request.limit = query.limit;
  request.on_progress = query.on_progress;
  std::optional<Split> split;
  if (query.shard) request.split = &split.emplace(split_of(*query.shard));

  Answer answer;
  std::optional<SolutionChecker> checker;
  std::exception_ptr failure;  // A sink may run on one of an engine's threads, so it must not throw.
  if (query.task == Task::enumerate && query.visit) {
    checker.emplace(searched);
    request.sink = [&](std::span<const OptionId> options) {
      try {
        return query.visit(options, checker->check(options));
      } catch (...) {
        failure = std::current_exception();
        return false;
      }
    };
  } else if (query.task == Task::enumerate) {
    request.sink = [&answer](std::span<const OptionId> options) {
      std::uint64_t sum = 0;
      for (const OptionId option : options) sum += option;
      answer.id_sum += sum;
      return true;
    };
  }

  const Clock::time_point start = Clock::now();
  try {
    const StopScope scope(budget.stop);
    static_cast<Outcome&>(answer) = search_with(backend, searched, request);
  } catch (const Stopped&) {
    answer.status = Status::stopped;  // While the engine was setting up.
  }
  answer.search_us = microseconds_since(start);
  if (failure) std::rethrow_exception(failure);
  if (answer.status == Status::stopped) throw StoppedSearch(std::move(answer));
  if (query.shard && answer.status == Status::unsolvable) answer.status = Status::solved;  // Other shares may not be.
  if (query.task == Task::first && answer.status == Status::solved) {
    std::ranges::sort(answer.solution);
    answer.places = SolutionChecker(searched).check(answer.solution);
    answer.has_solution = true;
  }
  return answer;
}

Pipeline pipeline_for(Task task, std::string_view pass_list) {
#ifdef __EMSCRIPTEN__  // A browser has no child processes.
  constexpr PassFinder kFindOther = nullptr;
#else
  constexpr PassFinder kFindOther = find_outside_pass;
#endif
  if (pass_list == "default") return default_pipeline(task);
  return parse_pipeline(pass_list, task == Task::first ? Goal::one_solution : Goal::all_solutions, kFindOther);
}

// Parsing it would take a good part of the time of a real puzzle.
const Pipeline& default_pipeline(Task task) {
  static const Pipeline for_one = parse_pipeline("default", Goal::one_solution);
  static const Pipeline for_all = parse_pipeline("default", Goal::all_solutions);
  return task == Task::first ? for_one : for_all;
}

Module compile(const Instance& instance, const Pipeline& pipeline, const SearchSettings& settings) {
  PassHooks hooks;
  if (settings.on_pass) {
    hooks.after = [&](const Pass& pass, const Module& left) {
      settings.on_pass(pass.name, left.cover.options().size(), left.cover.item_count());
    };
  }
  Module module = module_of(instance);
  run_passes(module, pipeline, hooks);
  return module;
}

Instance with_module(Instance instance, Module module) {
  instance.sudoku.clear();
  instance.dump = std::make_shared<const Module>(std::move(module));
  return instance;
}

Answer compile_and(const Instance& instance, const Pipeline& pipeline, const SearchSettings& settings,
                   const std::function<Answer(const Module&, const Budget&)>& work) {
  const CallBudget budget(settings);
  const Clock::time_point start = Clock::now();
  std::optional<double> compile_us;
  std::size_t options = 0;
  const auto completed = [&](Answer answer) {
    answer.compile_us = compile_us ? *compile_us : microseconds_since(start);
    answer.options = options;
    return answer;
  };
  try {
    const Module module = compile(instance, pipeline, settings);
    compile_us = microseconds_since(start);
    options = module.cover.options().size();
    return completed(work(module, budget));
  } catch (const Stopped& stopped) {
    const auto* in_search = dynamic_cast<const StoppedSearch*>(&stopped);
    Answer partial = completed(in_search != nullptr ? in_search->so_far : Answer());
    partial.cancelled = settings.cancel != nullptr && *settings.cancel;
    throw StoppedSearch(std::move(partial));
  }
}

Answer search(const Instance& instance, const Query& query, const SearchSettings& settings, const Pipeline& pipeline,
              const Backend& backend) {
  return compile_and(instance, pipeline, settings, [&](const Module& module, const Budget& budget) {
    if (!backend.needs_board || !instance.dump) return run_search(module, query, budget, &backend);
    const Backend sifter = sifting(backend);
    return run_search(module, query, budget, &sifter);
  });
}

Answer search(const Instance& instance, const Query& query, const SearchSettings& settings) {
  return search(instance, query, settings, pipeline_for(query.task, settings.passes), backend_for(query, settings));
}

void validate(const Query& query, const SearchSettings& settings) {
  const CallBudget budget(settings);
  pipeline_for(query.task, settings.passes);
  backend_for(query, settings);
}

}  // namespace pips
