#include "backends/outside/solver_program.h"

#include "backends/collector.h"
#include "backends/outside/child_process.h"
#include "ir/dump.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

class ReplyReader {
 public:
  ReplyReader(std::string program, const Cover& cover, const Request& request)
      : program_(std::move(program)), cover_(cover), request_(request), collector_(request) {
    for (const OptionId option : cover.options()) options_.push_back(option);
  }

  // A limit is kept on this side, by ending the program, so it needs the solutions one by one.
  std::string task() const {
    if (request_.task == Task::first) return "first";
    return request_.task == Task::count && !request_.limit ? "count" : "enumerate";
  }

  bool read(std::string_view line) {
    ++line_number_;
    const std::string_view word = take_word(line);
    if (word.empty() || word.starts_with('#')) return true;
    if (done_) refuse("there is more after `done`");
    if (word == "solution") return read_solution(line);
    if (word == "microseconds") {
      microseconds_ = number(take_word(line));
    } else if (word == "count") {
      if (task() != "count") refuse("`count` is no answer to the task " + task());
      count_ = Count::parse(take_word(line));
      if (!count_ || !take_word(line).empty()) refuse("`count` takes one whole number");
    } else if (word == "nodes") {
      nodes_ = number(take_word(line));
    } else if (word == "done") {
      done_ = true;
    } else {
      refuse(format("expected solution, count, nodes, microseconds or done, not {}", in_quotes(word)));
    }
    return true;
  }

  Outcome finish(const ChildResult& child, Clock::time_point began) {
    throw_if_failed(program_, child);
    const bool finished = done_ || satisfied_;
    if (!finished && !child.cut_short) throw InputError(program_ + " ended without saying `done`");
    Outcome outcome = collector_.finish(nodes_);
    if (count_) outcome = {*count_ > 0 ? Status::solved : Status::unsolvable, *count_, {}, nodes_};
    if (!finished) outcome.status = Status::stopped;
    const std::uint64_t elapsed = (Clock::now() - began) / std::chrono::microseconds(1);
    outcome.startup = std::chrono::microseconds(elapsed - std::min(microseconds_.value_or(elapsed), elapsed));
    return outcome;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(format("{}, line {} of its output: {}", program_, line_number_, cause));
  }

  std::uint64_t number(std::string_view word) const {
    const auto value = parse_integer(word);
    if (!value || *value < 0) refuse(in_quotes(word) + " is not a whole number");
    return *value;
  }

  bool read_solution(std::string_view line) {
    if (satisfied_) return false;
    solution_.clear();
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      const std::uint64_t position = number(word);
      if (position == 0 || position > options_.size())
        refuse(format("there is no option {}: they are numbered from 1 to {}", position, options_.size()));
      solution_.push_back(options_[position - 1]);
    }
    if (!is_solution(cover_, solution_)) refuse("these options are not a solution");
    satisfied_ = !collector_.take(solution_);
    return !satisfied_ || request_.task == Task::first;  // Its statistics are still to come.
  }

  std::string program_;
  const Cover& cover_;
  const Request& request_;
  Collector collector_;
  std::vector<OptionId> options_;
  std::vector<OptionId> solution_;
  std::optional<Count> count_;
  std::uint64_t nodes_ = 0;
  std::uint64_t line_number_ = 0;
  bool satisfied_ = false;
  bool done_ = false;
  std::optional<std::uint64_t> microseconds_;  // By its own clock, since we may be slow to hear from it.
};

std::vector<std::string> arguments_for(const Program& program, std::vector<std::string> ours) {
  ours.insert(ours.begin(), program.arguments.begin(), program.arguments.end());
  return ours;
}

}  // namespace

Outcome search_with_program(const Program& program, const Module& module, const Request& request) {
  const Clock::time_point began = Clock::now();
  ReplyReader reader(program.path.filename(), module.cover, request);
  const std::string dump = print_dump(module);
  const ChildResult child =
      run_child({program.path, arguments_for(program, {reader.task(), std::to_string(request.threads)}), dump,
                 request.stop, [&](std::string_view line) { return reader.read(line); }});
  return reader.finish(child, began);
}

std::optional<std::string> version_of_program(const Program& program) {
  try {
    const std::string output =
        run_child({program.path, arguments_for(program, {"version"}), {}, {Clock::now() + std::chrono::seconds(5)}})
            .output;
    std::string_view line = std::string_view(output).substr(0, output.find_first_of("\r\n"));
    return take_word(line) == "version" && !trim(line).empty() ? printable(trim(line)) : "unknown";
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace pips
