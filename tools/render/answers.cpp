#include "tools/render/answers.h"

#include <cmath>

#include "tools/render/figures.h"

namespace pips {
namespace {

Answer answer_of(const Count& count) {
  Answer answer;
  answer.status = count == 0 ? Status::unsolvable : Status::solved;
  answer.count = count;
  return answer;
}

}  // namespace

std::string_view status_name(Status status) {
  constexpr std::array kNames{"solved", "unsolvable", "limit", "timeout"};  // In the order of the enum.
  return kNames.at(static_cast<std::size_t>(status));
}

std::string count_in_words(const Answer& answer, std::string_view singular, std::string_view plural) {
  std::string count = format("{} {}", grouped(answer.count), answer.count == 1 ? singular : plural);
  if (answer.status == Status::limit) return format("at least {} (the limit)", count);
  if (answer.status != Status::stopped) return count;
  return format("{} so far (partial: {})", count, answer.cancelled ? "interrupted" : "timed out");
}

std::string estimate_in_words(const Estimate& estimate) {
  return format("about {} {} (estimate; 95% interval {} to {})", rounded(estimate.value),
                estimate.value == 1 ? "solution" : "solutions", rounded(estimate.low, Rounding::down),
                rounded(estimate.high, Rounding::up));
}

std::string heading_of(const Instance& instance) {
  const std::size_t placed = placed_count(instance.placed);
  return format("{}{}: ", printable(instance.name),
                placed == 0 ? "" : format(", with {} placed", counted(placed, "domino", "dominoes")));
}

JsonWriter answer_json(const Instance& instance, std::string_view backend, const Answer& answer) {
  const auto to_nanosecond = [](double microseconds) { return std::round(microseconds * 1000) / 1000; };
  JsonWriter json;
  json.begin_object().field("name", instance.name).field("status", status_name(answer.status));
  json.field("count", answer.count).field("options", answer.options).field("nodes", answer.nodes);
  json.field("compile_us", to_nanosecond(answer.compile_us)).field("search_us", to_nanosecond(answer.search_us));
  json.field("backend", backend);
  if (!answer.strategy.empty()) json.field("strategy", answer.strategy);
  if (!answer.has_solution) return json;
  std::string solution;
  SolutionJson writer(instance);
  writer.append(solution, answer.solution, answer.places);
  json.key("solution").raw(solution);
  if (const auto labels = writer.labels()) json.key("labels").raw(*labels);
  return json;
}

SolutionDrawer& AnswerPrinter::drawer() { return drawer_ ? *drawer_ : drawer_.emplace(instance_, style_); }

const std::string& AnswerPrinter::next(std::string_view noun, std::span<const OptionId> options, const Solution& places,
                                       std::string_view more) {
  ++shown_;
  if (!json_)
    return line_ = format("{}{} {}{}\n{}\n", heading_of(instance_), noun, shown_, more, drawer().draw(options, places));
  if (json_prefix_ == 0)
    json_prefix_ = (line_ = format("{{\"name\":{},\"solution\":", json_string(instance_.name))).size();
  line_.resize(json_prefix_);
  solution_json_.append(line_, options, places);
  if (const auto labels = solution_json_.labels()) line_.append(",\"labels\":") += *labels;
  if (!more.empty()) line_ += more;
  return line_ += "}\n";
}

std::string AnswerPrinter::solved(std::string_view backend, const Answer& answer) {
  if (!json_ && answer.has_solution)
    return heading_of(instance_) + "solved\n" + drawer().draw(answer.solution, answer.places);
  if (!json_ && answer.status == Status::unsolvable)
    return heading_of(instance_) + "no solution\n" + drawer().draw_unsolved();
  return count(backend, answer);
}

std::string AnswerPrinter::optimized(const Objective& objective, const Optimum& optimum, bool ranks) {
  if (!json_ && optimum.best.empty()) return solved("auto", optimum);
  const std::string item = printable(objective.item);
  std::string text;
  for (const auto& [options, places, total] : std::span(optimum.best).first(ranks ? optimum.best.size() : 0))
    text += next("solution", options, places,
                 json_ ? format(R"(,"objective":"{}")", total) : format(", with {} {}", item, grouped(total)));
  if (json_) {
    JsonWriter json = answer_json(instance_, "auto", optimum);
    if (optimum.has_solution) json.field("objective", Count(optimum.best[0].objective));
    if (optimum.bound) json.field("bound", Count(*optimum.bound));
    return text + json.field("proved", optimum.proved()).end_object().line();
  }

  const std::string_view extreme = objective.maximize ? "greatest" : "least";
  const std::string best = grouped(optimum.best[0].objective);
  text += heading_of(instance_);
  if (ranks) text += counted(optimum.best.size(), "solution") + "; ";
  if (optimum.proved()) {
    text += format("the {} {} is {}\n", extreme, item, best);
  } else {
    text += format("the {} {} so far is {} (not proved: {}{})\n", extreme, item, best,
                   optimum.cancelled ? "interrupted" : "timed out",
                   optimum.bound
                       ? format("; none is {} {}", objective.maximize ? "above" : "below", grouped(*optimum.bound))
                       : "");
  }
  return ranks ? text : text + drawer().draw(optimum.solution, optimum.places);
}

std::string AnswerPrinter::count(std::string_view backend, const Answer& answer, std::optional<Shard> shard) const {
  const std::string share = shard ? format("{}/{}", shard->index, shard->count) : "";
  if (!json_)
    return format("{}{}{}{}\n", heading_of(instance_), count_in_words(answer), shard ? " in shard " : "", share);
  JsonWriter json = answer_json(instance_, backend, answer);
  if (shard) json.field("shard", share);
  return json.end_object().line();
}

std::string AnswerPrinter::estimated(const EstimatedCount& answer, std::uint64_t seed) const {
  const bool exact = answer.status != Status::stopped;
  if (!json_ && answer.estimate) return format("{}{}\n", heading_of(instance_), estimate_in_words(*answer.estimate));
  if (!json_)
    return format("{}{}{}\n", heading_of(instance_), count_in_words(answer),
                  exact ? "" : "; no estimate, as too few samples reached a solution");
  JsonWriter json = answer_json(instance_, "auto", answer);
  if (exact || answer.estimate) {
    const Estimate estimate = answer.estimate.value_or(Estimate{answer.count, answer.count, answer.count});
    json.field("estimate", estimate.value).field("low", estimate.low).field("high", estimate.high);
  }
  if (answer.estimate) json.field("runs", answer.estimate->runs).field("seed", seed);
  return json.field("exact", exact).end_object().line();
}

std::string AnswerPrinter::classes(Grouping grouping, const Classes& classes, bool with_examples) {
  const std::string_view singular = grouping == Grouping::grids ? "grid" : "family";
  const std::string_view plural = grouping == Grouping::grids ? "grids" : "families";
  std::string text;
  for (const auto& [options, places, solutions] : classes.examples)
    text += next(singular, options, places,
                 json_ ? format(R"(,"solutions":"{}")", solutions.to_string())
                       : ", with " + count_in_words(answer_of(solutions)));
  if (json_) return text + answer_json(instance_, "diagram", classes).field("by", plural).end_object().line();
  return text + format("{}{}{}\n", heading_of(instance_), count_in_words(classes, singular, plural),
                       with_examples && classes.count > shown_ ? format(", {} drawn", grouped(shown_)) : "");
}

std::string AnswerPrinter::stopped(bool cancelled) const {
  if (!json_) return heading_of(instance_) + (cancelled ? "interrupted\n" : "timed out\n");
  return JsonWriter().begin_object().field("name", instance_.name).field("status", "timeout").end_object().line();
}

std::string AnswerPrinter::sampled(const std::optional<Count>& population, std::uint64_t seed, bool cancelled) const {
  Answer answer = answer_of(population.value_or(shown_));
  if (!population) answer.status = Status::stopped;
  answer.cancelled = cancelled;
  if (json_) {
    JsonWriter json;
    json.begin_object().field("name", instance_.name).field("status", status_name(answer.status));
    return json.field("count", population).field("samples", shown_).field("seed", seed).end_object().line();
  }
  const std::string words = population ? format("{} of {}", counted(shown_, "sample"), count_in_words(answer))
                                       : count_in_words(answer, "sample", "samples");
  return format("{}{}, with seed {}\n", heading_of(instance_), words, seed);
}

}  // namespace pips
