#pragma once

#include <string>

#include "tools/cli/batch.h"
#include "tools/lib/search/run.h"

// The steps that `solve` and `count` share.
namespace pips {

// Compiles, and logs what each pass did.
Compiled compile_logged(const Instance& instance, const Pipeline& pipeline);
Answer search_logged(const Job& job, const Compiled& compiled, const Backend& backend);

// "104 solutions" or "5 solutions so far (partial: timed out)". The noun may be another: "grid".
std::string count_in_words(const Outcome& outcome, std::string_view singular = "solution",
                           std::string_view plural = "solutions");
// The start of a result's line of text: its name, and how many placed dominoes the result keeps.
std::string heading_of(const Instance& instance);

std::string answer_line(const Job& job, const Compiled& compiled, const Backend& backend, const Answer& answer);

}  // namespace pips
