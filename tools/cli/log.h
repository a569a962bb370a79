#pragma once

#include <string>

#include "tools/render/figures.h"

// What -v writes to standard error.
namespace pips {

void enable_logging();
bool logging_enabled();
void log_line(const std::string& line);

template <class... Values>
void log_info(fmt::format_string<Values...> pattern, Values&&... values) {
  if (logging_enabled()) log_line(format_arguments(pattern, fmt::make_format_args(values...)));
}

}  // namespace pips
