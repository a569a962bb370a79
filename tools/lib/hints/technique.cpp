#include "tools/lib/hints/technique.h"

#include <array>

#include "ir/support/nearest_name.h"

namespace pips {
namespace {

// Both in the order of their enums.
constexpr std::array<std::string_view, 4> kGrades{"easy", "medium", "hard", "expert"};

constexpr std::array<TechniqueInfo, 15> kTechniques{{
    {"only-fit", "finding the only domino that fits a cell", Grade::easy, 2},
    {"only-partner", "pairing a cell with its only open neighbor", Grade::easy, 1},
    {"region-values", "comparing the values in a region", Grade::easy, 2},
    {"region-total", "working out what a region's total leaves for a cell", Grade::easy, 2},
    {"only-place", "finding the only place where a domino fits", Grade::medium, 4},
    {"reserved", "reserving a domino for a cell", Grade::medium, 4},
    {"halves-left", "filling a region from the halves that are left", Grade::medium, 3},
    {"halves-taken", "counting the halves that other regions must take", Grade::medium, 4},
    {"combinations", "listing the ways to fill a region", Grade::medium, 4},
    {"shared-dominoes", "seeing that a few cells need the same few dominoes", Grade::medium, 5},
    {"odd-part", "not cutting off an odd number of cells", Grade::medium, 3},
    {"pairing", "seeing which pairs of cells leave the rest a tiling", Grade::medium, 5},
    {"pip-count", "adding up all the pips in the tray", Grade::medium, 7},
    {"cases", "trying cases", Grade::hard, 12},
    {"search", "trying cases within cases", Grade::expert, 100},
}};

}  // namespace

std::string_view name_of(Grade grade) { return kGrades.at(static_cast<std::size_t>(grade)); }

Grade find_grade(std::string_view name) { return static_cast<Grade>(index_of_name(kGrades, name, "grade")); }

const TechniqueInfo& info_of(Technique technique) { return kTechniques.at(static_cast<std::size_t>(technique)); }

}  // namespace pips
