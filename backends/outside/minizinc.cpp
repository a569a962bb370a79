#include "backends/outside/minizinc.h"

#include <cstdlib>

#include "backends/collector.h"
#include "backends/outside/child_process.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// Reads FlatZinc's output format: arrays as `pips = array1d(1..4, [1, 2, 2, 0]);`, and marker lines between solutions.
class GecodeReader {
 public:
  GecodeReader(const Board& board, const Request& request) : board_(board), request_(request), collector_(request) {}

  bool read(std::string_view line) {
    if (line.starts_with("----------")) return take_solution();
    if (line == "==========" || line == "=====UNSATISFIABLE=====") finished_ = true;
    const std::string_view rest = line.substr(line.find_last_of("[=") + 1);
    if (line.starts_with("pips =")) read_array(rest, pips_);
    if (line.starts_with("twin =")) read_array(rest, twins_);
    if (line.starts_with("%%%mzn-stat: nodes=")) nodes_ = parse_integer(rest).value_or(0);
    if (line.starts_with("%%%mzn-stat: initTime=") || line.starts_with("%%%mzn-stat: solveTime="))
      seconds_ = seconds_.value_or(0) + std::atof(std::string(rest).c_str());
    return true;
  }

  // A solver that was cut short has not said how long it took, so all of its life counts as search.
  Outcome finish(const ChildResult& child, Clock::duration flattening, Clock::duration solving) {
    throw_if_failed("fzn-gecode", child);
    if (!finished_ && !child.cut_short) throw InputError("fzn-gecode ended without an answer");
    Outcome outcome = collector_.finish(nodes_);
    if (!finished_) outcome.status = Status::stopped;
    outcome.startup = flattening;
    if (seconds_)
      outcome.startup += solving - std::chrono::round<Clock::duration>(std::chrono::duration<double>(*seconds_));
    return outcome;
  }

 private:
  static void read_array(std::string_view text, std::vector<int>& numbers) {
    numbers.clear();
    for (; const auto number = parse_integer(take_while(text, is_digit)); take_prefix(text, ", "))
      numbers.push_back(static_cast<int>(*number));
  }

  std::optional<OptionId> placement_at(CellId cell) const {
    const CellId twin(twins_[cell] - 1);
    if (twin >= board_.cell_count()) return std::nullopt;
    return board_.find_option({pips_[cell], pips_[twin]}, {board_.cell(cell), board_.cell(twin)});
  }

  bool take_solution() {
    if (pips_.size() != board_.cell_count() || twins_.size() != board_.cell_count())
      throw InputError("fzn-gecode gave a solution that leaves out cells");
    options_.clear();
    for (const CellId cell : board_.cell_ids()) {
      if (twins_[cell] <= static_cast<int>(cell)) continue;
      const auto option = placement_at(cell);
      if (!option) throw InputError(format("fzn-gecode put no domino of the tray on {}", name_of(board_, cell)));
      options_.push_back(*option);
    }
    finished_ = !collector_.take(options_);
    return !finished_ || request_.task == Task::first;  // Its statistics are still to come.
  }

  const Board& board_;
  const Request& request_;
  Collector collector_;
  std::vector<int> pips_;
  std::vector<int> twins_;
  std::vector<OptionId> options_;
  std::uint64_t nodes_ = 0;
  std::optional<double> seconds_;
  bool finished_ = false;
};

}  // namespace

// `minizinc` could run Gecode itself, but it would reformat every solution, and Gecode could outlive it.
Outcome search_minizinc(const Module& module, const Request& request, MiniZincModel model) {
  const auto flattener = find_program("minizinc");
  const auto solver = find_program("fzn-gecode");
  if (!flattener || !solver)
    throw InputError("minizinc or fzn-gecode is not on the PATH; see pips bench --list-backends");

  const Clock::time_point began = Clock::now();
  const std::string text = write_minizinc(module, model);
  const ChildResult flat =
      run_child({*flattener,
                 {"--solver", "gecode", "--compile", "--input-from-stdin", "--no-output-ozn", "--output-fzn-to-stdout"},
                 text,
                 request.stop});
  throw_if_failed("minizinc", flat);
  const Clock::time_point flattened = Clock::now();
  if (flat.cut_short) return {Status::stopped, 0, {}, 0, {}, flattened - began};

  GecodeReader reader(*module.board, request);
  const ChildResult child =
      run_child({*solver,
                 {"-n", request.task == Task::first ? "1" : "0", "-p", std::to_string(request.threads), "-s", "-"},
                 flat.output,
                 request.stop,
                 [&](std::string_view line) { return reader.read(line); }});
  return reader.finish(child, flattened - began, Clock::now() - flattened);
}

std::optional<std::string> minizinc_version() {
  const auto flattener = find_program("minizinc");
  const auto solver = find_program("fzn-gecode");
  if (!flattener || !solver) return std::nullopt;
  const auto word_after = [](std::string_view text, std::string_view label) {
    const std::size_t place = text.find(label);
    text = place == std::string_view::npos ? "unknown" : text.substr(place + label.size());
    return std::string(take_while(text, [](char c) { return !is_blank(c) && c != ','; }));
  };
  return format("MiniZinc {}, Gecode {}", word_after(run_child({*flattener, {"--version"}}).output, "version "),
                word_after(run_child({*flattener, {"--solvers"}}).output, "  Gecode "));
}

}  // namespace pips
