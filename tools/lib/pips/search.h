#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

#include "ir/support/count.h"
#include "ir/support/error.h"
#include "ir/support/stop.h"

// What both parts of the public API share. Bad arguments and bad text throw an InputError.
namespace pips {

struct SearchSettings {
  std::optional<std::chrono::duration<double>> timeout{};
  const std::atomic<bool>* cancel = nullptr;  // Another thread may set it to end the search.
  unsigned threads = 1;
  std::size_t memory = std::size_t{1} << 30;  // Bytes for caches and diagrams.
  std::string backend = "auto";               // As for --backend.
  std::string passes = "default";             // As for --passes.
};

}  // namespace pips
