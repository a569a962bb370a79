#pragma once

#include <fmt/core.h>

#include <string>

#include "ir/ids.h"

namespace pips {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

// fmt::format, compiled once in format.cpp: the static executable cannot link fmt's shared library, and its
// header-only mode costs seconds in every file.
template <class... Values>
std::string format(fmt::format_string<Values...> pattern, Values&&... values) {
  return format_arguments(pattern, fmt::make_format_args(values...));
}

template <class Tag>
std::uint32_t format_as(Id<Tag> id) {
  return id.value;
}

}  // namespace pips
