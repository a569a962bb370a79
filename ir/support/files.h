#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pips {

// All of a file, or of standard input for `-`. Throws an InputError, which does not name the file.
std::string read_file(const std::string& path, std::size_t size_limit = std::size_t{1} << 31);

// Leaves the whole new file or the old one, whatever happens. Throws an InputError that names the path.
void write_file(const std::string& path, std::string_view text);

// Writes all of the text to a descriptor. On failure, errno has the cause.
bool write_all(int descriptor, std::string_view text);

std::string stem_of(std::string_view path);
std::string extension_of(std::string_view path);  // In lower case, with no dot.

}  // namespace pips
