#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/support/text.h"
#include "pips/instance.h"

// Paths, as the commands take them.
namespace pips {

// All of a file, or of standard input for `-`. Throws an InputError, which does not name the file.
std::string read_file(const std::string& path, std::size_t size_limit = std::size_t{1} << 31);

// Leaves the whole new file or the old one, whatever happens. Throws an InputError that names the path.
void write_file(const std::string& path, std::string_view text);

// Writes all of the text to a descriptor. On failure, errno has the cause.
bool write_all(int descriptor, std::string_view text);

std::string stem_of(std::string_view path);
std::string extension_of(std::string_view path);  // In lower case, with no dot.

// The files that the arguments stand for: a folder gives those in it with a known extension, sorted, and a date or
// `today` gives that day's file in the cache. Anything else stands for itself, so that read_input reports it.
std::vector<std::string> expand_inputs(const std::vector<std::string>& arguments);

// The path as messages show it.
std::string input_label(const std::string& path);

// Does the work, and puts the input's name before any InputError that it throws.
template <class Work>
auto naming_input(const std::string& path, const Work& work) {
  return at_place([&] { return input_label(path); }, work);
}

// What InputOptions may hold as `from` and as `level`.
std::vector<std::string> list_input_formats();
std::vector<std::string> daily_levels();

// A board for Recipe::shape: ROWSxCOLUMNS, or a file that draws one. Nothing for a file that holds a draft or a puzzle.
std::optional<std::vector<Cell>> read_drawn_shape(const std::string& argument, const InputOptions& options = {});

}  // namespace pips
