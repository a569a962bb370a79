#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace pips {

// Throws an InputError for an unknown `what`, such as "pass", which offers the known name that is nearest in spelling.
[[noreturn]] void throw_unknown_name(std::string_view what, std::string_view name,
                                     std::span<const std::string_view> known);

// The place of the name among the known ones, or that error.
std::size_t index_of_name(std::span<const std::string_view> known, std::string_view name, std::string_view what);

// The row of a table that has this `name`.
template <class Table>
const auto& find_named(const Table& table, std::string_view name, std::string_view what) {
  for (const auto& row : table)
    if (row.name == name) return row;
  std::vector<std::string_view> known;
  known.reserve(table.size());
  for (const auto& row : table) known.emplace_back(row.name);
  throw_unknown_name(what, name, known);
}

}  // namespace pips
