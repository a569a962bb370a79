#pragma once

#include <cstdint>
#include <string_view>

namespace pips {

enum class Grade : std::uint8_t { easy, medium, hard, expert };

std::string_view name_of(Grade grade);
// Throws an InputError that offers the nearest name.
Grade find_grade(std::string_view name);

// The kinds of argument that a person makes, cheapest first: the rungs of the ladder.
enum class Technique : std::uint8_t {
  only_fit,
  only_partner,
  region_values,
  region_total,
  only_place,
  reserved,
  halves_left,
  halves_taken,
  combinations,
  shared_dominoes,
  odd_part,
  pairing,
  pip_count,
  cases,
  search,
};

struct TechniqueInfo {
  std::string_view name;
  std::string_view summary;  // Completes "it takes ...".
  Grade grade;
  int effort;  // Of following one such argument, to choose between cases.
};

const TechniqueInfo& info_of(Technique technique);

}  // namespace pips
