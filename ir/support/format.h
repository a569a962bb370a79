#pragma once

#include <fmt/core.h>

#include <string>

namespace pips {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

// fmt::format, compiled once in format.cpp: the static executable cannot link fmt's shared library, and its
// header-only mode costs seconds in every file.
struct Formatter {
  template <class... Values>
  std::string operator()(fmt::format_string<Values...> pattern, Values&&... values) const {
    return format_arguments(pattern, fmt::make_format_args(values...));
  }
};

// An object, because a call to a function of this name would also find std::format through its arguments.
inline constexpr Formatter format;

}  // namespace pips
