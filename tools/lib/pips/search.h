#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

#include "ir/support/count.h"
#include "ir/support/error.h"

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

// The timeout passed, the search was cancelled or a diagram outgrew the memory. It is thrown so that a search cut
// short is never taken for an answer.
class Unfinished : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pips
