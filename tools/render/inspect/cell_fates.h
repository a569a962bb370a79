#pragma once

#include "ir/support/json_writer.h"
#include "pips/instance.h"

// What the settings' passes do with each placement on a cell of a puzzle, as members of an open object.
namespace pips {

void write_cell_fates(JsonWriter& json, const Instance& instance, Cell cell, const SearchSettings& settings);
// For the first cell of the option that has this number in the dump.
void write_cell_fates(JsonWriter& json, const Instance& instance, const std::string& option,
                      const SearchSettings& settings);

}  // namespace pips
