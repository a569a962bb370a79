#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "pips/instance.h"

namespace pips {

// The instance before any pass. Options that overlap a placed domino are removed, so its solutions finish the position.
Module module_of(const Instance& instance);

struct Format {
  std::string_view name;  // The extension too.
  std::size_t size_limit;
  Contents (*read)(std::string_view text, const std::string& name, std::string_view level);
  bool is_picture = false;
};

std::span<const Format> all_formats();
// By name, in any letter case. Throws an InputError that offers the nearest.
const Format& find_format(std::string_view name);
// The same, but if it can hold a draft, its instances may be drafts. They are fit only to have their fields read.
const Format& format_for_drafts(const Format& known);
// By extension, or null.
const Format* format_of_path(std::string_view path);
// In bytes. Trying every reader on more would hold a refusal up for seconds.
inline constexpr std::size_t kLargestTextToTry = std::size_t{16} << 20;
// The end of a message, "; --from dlx would read this file", or nothing.
std::string other_format_that_reads(std::string_view text, const Format* refused_by = nullptr);

// Reads a file's contents. Throws an InputError with the place and the cause.
Contents read_text(std::string_view text, const Format& known, const std::string& name, std::string_view level = {});

}  // namespace pips
