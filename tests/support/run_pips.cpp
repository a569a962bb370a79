#include "tests/support/run_pips.h"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "pips/files.h"

namespace pips::testing {

std::vector<std::string> Ran::lines() const {
  std::vector<std::string> split;
  LineReader reader(out);
  while (const std::optional<Line> line = reader.next()) split.emplace_back(line->text);
  return split;
}

Sandbox::Sandbox() : folder_(std::filesystem::temp_directory_path() / "pips-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
  std::filesystem::create_directory(path("out"));
  for (const std::string_view name : {"docs", "tests"}) std::filesystem::create_symlink(source_path(name), path(name));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Ran Sandbox::run(const std::string& command, std::string_view input) const {
  for (const std::string_view name : {".command", ".in"}) std::filesystem::remove(path(name));
  write(".command", command);
  write(".in", input);
  // The base URL is not one that can be fetched, so that no test reaches the NYT by accident.
  const int status = std::system(format("cd '{}' && PATH='{}':\"$PATH\" XDG_CACHE_HOME=\"$PWD/cache\" "
                                        "PIPS_BASE_URL=none sh .command <.in >.out 2>.err",
                                        folder_, PIPS_BINARY_DIR)
                                     .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".out"), read(".err")};
}

std::string Sandbox::path(std::string_view name) const { return format("{}/{}", folder_, name); }

void Sandbox::write(std::string_view name, std::string_view text) const { write_file(path(name), text); }

std::string Sandbox::read(std::string_view name) const { return read_file(path(name)); }

Ran run_shell(const std::string& command, std::string_view input) { return Sandbox().run(command, input); }

std::string source_path(std::string_view name) { return format("{}/{}", PIPS_SOURCE_DIR, name); }

}  // namespace pips::testing
