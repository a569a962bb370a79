#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pips::testing {

struct Ran {
  int status;  // 128 plus the signal, if one ended it.
  std::string out;
  std::string err;

  std::vector<std::string> lines() const;  // Of standard output.
};

// A folder to run the built `pips` in, removed at the end. It has an empty out/, a cache of its own, and links to the
// repository's docs/ and tests/, so paths read as they do from the repository's root.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // Runs a shell line, such as "pips compile x.pips | pips count -".
  Ran run(const std::string& command, std::string_view input = {}) const;

  std::string path(std::string_view name) const;
  void write(std::string_view name, std::string_view text) const;
  std::string read(std::string_view name) const;

 private:
  std::string folder_;
};

// Runs one shell line in a sandbox of its own.
Ran run_shell(const std::string& command, std::string_view input = {});

// The path of a file in the repository.
std::string source_path(std::string_view name);

}  // namespace pips::testing
