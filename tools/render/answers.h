#pragma once

#include "pips/analysis.h"
#include "pips/estimate.h"
#include "pips/json.h"
#include "pips/optimize.h"
#include "tools/render/solution_json.h"
#include "tools/render/terminal/draw_solution.h"

// What `solve`, `count` and `sample` print.
namespace pips {

// solved, unsolvable, limit or timeout.
std::string_view status_name(Status status);

// "104 solutions" or "5 solutions so far (partial: timed out)". The noun may be another: "grid".
std::string count_in_words(const Answer& answer, std::string_view singular = "solution",
                           std::string_view plural = "solutions");

// "about 3.02e23 solutions (estimate; 95% interval 2.91e23 to 3.14e23)".
std::string estimate_in_words(const Estimate& estimate);

// The start of a result's line of text: its name, and how many placed dominoes the result keeps.
std::string heading_of(const Instance& instance);

// A --json line from `name` to any `solution`, as an object that is still open.
JsonWriter answer_json(const Instance& instance, std::string_view backend, const Answer& answer);

// One instance's results, as text or as lines of JSON.
class AnswerPrinter {
 public:
  AnswerPrinter(const Instance& instance, bool json, TextStyle style = {})
      : instance_(instance), json_(json), style_(style), solution_json_(instance) {}

  // The next of a series, such as "sample 3". It lasts until the next call. `more` starts with a comma, and ends the
  // heading or the fields.
  const std::string& next(std::string_view noun, std::span<const OptionId> options, const Solution& places,
                          std::string_view more = "");

  std::string solved(std::string_view backend, const Answer& answer);
  // With `ranks`, each of the best comes as the next of a series.
  std::string optimized(const Objective& objective, const Optimum& optimum, bool ranks);
  std::string count(std::string_view backend, const Answer& answer, std::optional<Shard> shard = {}) const;
  std::string estimated(const EstimatedCount& answer, std::uint64_t seed) const;
  std::string classes(Grouping grouping, const Classes& classes, bool with_examples);
  // For work that has no partial result.
  std::string stopped(bool cancelled) const;
  // Closes a series of samples. There is no `population` if it was stopped.
  std::string sampled(const std::optional<Count>& population, std::uint64_t seed, bool cancelled) const;

 private:
  SolutionDrawer& drawer();

  const Instance& instance_;
  bool json_;
  TextStyle style_;
  SolutionJson solution_json_;
  std::optional<SolutionDrawer> drawer_;
  std::string line_;
  std::size_t json_prefix_ = 0;
  std::uint64_t shown_ = 0;
};

}  // namespace pips
