#include "tools/cli/outputs.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "pips/files.h"
#include "tools/render/figures.h"

namespace pips {
namespace {

using FileIdentity = std::pair<dev_t, ino_t>;

// Only a regular file has contents to lose.
std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status {};
  const int failed = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

}  // namespace

void refuse_overwriting(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs) {
  std::map<FileIdentity, std::string> replaced;
  for (const std::string& output : outputs)
    if (const auto identity = output == "-" ? std::nullopt : identity_of(output)) replaced.emplace(*identity, output);
  if (replaced.empty()) return;
  for (const std::string& input : expand_inputs(inputs))
    if (const auto identity = identity_of(input); identity && replaced.contains(*identity))
      throw InputError(format("writing {} would replace the input {}; give -o another place",
                              printable(replaced[*identity]), input_label(input)));
}

void refuse_other_extension(const std::string& path, const std::vector<std::string>& extensions,
                            std::string_view advice) {
  const std::string extension = extension_of(path);
  if (!extension.empty() && std::ranges::count(extensions, extension) == 0)
    throw InputError(format("{}: this writes .{}, not .{}{}", printable(path), join(extensions, " or ."),
                            printable(extension), advice));
}

PuzzleFormat puzzle_format_for(std::string_view named, std::string_view path) {
  const std::string name = !named.empty()                ? std::string(named)
                           : path.empty() || path == "-" ? "pips"
                                                         : extension_of(path);
  if (name == "json" || name == "pips") return name == "json" ? PuzzleFormat::json : PuzzleFormat::pips;
  throw InputError(format("{} ends in neither .json nor .pips; give the format with --to", printable(path)));
}

}  // namespace pips
