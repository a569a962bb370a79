#pragma once

#include <string>
#include <string_view>

namespace pips::testing {

std::size_t occurrences(std::string_view text, std::string_view part);

// Whether an XML parser takes it, with every tag closed by its own name.
bool is_well_formed(std::string xml);

}  // namespace pips::testing
