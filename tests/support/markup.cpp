#include "tests/support/markup.h"

#include <boost/property_tree/detail/rapidxml.hpp>

namespace pips::testing {

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

bool is_well_formed(std::string xml) {
  namespace rapidxml = boost::property_tree::detail::rapidxml;
  try {
    rapidxml::xml_document<>().parse<rapidxml::parse_validate_closing_tags>(xml.data());
    return true;
  } catch (const rapidxml::parse_error&) {
    return false;
  }
}

}  // namespace pips::testing
