#define FMT_HEADER_ONLY
#include "tools/cli/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace pips {
namespace {

// Made on request, since spdlog's default logger would cost every run its set-up.
std::unique_ptr<spdlog::logger> verbose_logger;

}  // namespace

void enable_logging() {
  verbose_logger = std::make_unique<spdlog::logger>("pips", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  verbose_logger->set_pattern("[%T.%f] %v");
}

bool logging_enabled() { return verbose_logger != nullptr; }

void log_line(const std::string& line) { verbose_logger->log(spdlog::level::info, spdlog::string_view_t(line)); }

}  // namespace pips
