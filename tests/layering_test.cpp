// Which folder may include which.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>

#include "ir/support/files.h"
#include "ir/support/text.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using Layers = std::set<std::string_view>;

// Besides itself. A file's layer is the deepest of these folders that holds it.
const std::map<std::string_view, Layers> kMayInclude{
    {"ir/support/", {}},
    {"ir/", {"ir/support/"}},
    {"frontend/", {"ir/support/", "ir/"}},
    {"passes/", {"ir/support/", "ir/"}},
    {"backends/", {"ir/support/", "ir/"}},
    {"tools/", {"ir/support/", "ir/", "frontend/", "passes/", "backends/"}},
    {"tools/cli/", {"ir/support/", "ir/", "frontend/", "passes/", "backends/", "tools/"}},
    {"tools/helpers/", {"ir/support/", "ir/", "frontend/", "passes/", "backends/", "tools/", "tools/cli/"}},
    {"bench/", {"ir/support/", "ir/", "frontend/", "passes/", "backends/", "tools/"}},
};

std::string_view layer_of(std::string_view path) {
  std::string_view deepest;
  for (const auto& [folder, others] : kMayInclude)
    if (path.starts_with(folder)) deepest = folder;
  return deepest;
}

// Whether the line is fit for the file. The project's headers are named in quotes, by their whole path.
bool may_hold(std::string_view path, std::string_view line) {
  line = trim(line);
  if (!take_prefix(line, "#include")) return true;
  line = trim(line);
  std::string header(line.substr(1));
  if (header.starts_with("pips/")) header.insert(0, "tools/lib/");
  if (line.starts_with('<')) return layer_of(header).empty();
  return header.find("..") == std::string::npos &&
         (layer_of(header) == layer_of(path) || kMayInclude.at(layer_of(path)).contains(layer_of(header)));
}

TEST(Layering, CatchesEachWayRoundTheRule) {
  EXPECT_TRUE(may_hold("passes/zero.cpp", R"(#include "ir/cover.h")"));
  EXPECT_TRUE(may_hold("passes/zero.cpp", "#include <vector>"));
  for (const std::string_view header : {R"("backends/search.h")", "<backends/search.h>", R"("../backends/search.h")",
                                        R"("ir/../tools/x.h")", R"("tests/support/markup.h")", "<pips/puzzle.h>"})
    EXPECT_FALSE(may_hold("passes/zero.cpp", "#include " + std::string(header))) << header;
  EXPECT_FALSE(may_hold("tools/lib/hints/hint.cpp", R"(#include "tools/cli/console.h")"));
}

TEST(Layering, EachFolderIncludesOnlyThoseBelowIt) {
  namespace fs = std::filesystem;
  for (const std::string_view folder : {"ir", "frontend", "passes", "backends", "tools", "bench"}) {
    int sources = 0;
    for (fs::recursive_directory_iterator entry(source_path(folder)), end; entry != end; ++entry) {
      const fs::path& file = entry->path();
      if (file.filename() == "node_modules" || file.filename() == "build") entry.disable_recursion_pending();
      if (file.extension() != ".h" && file.extension() != ".cpp") continue;
      ++sources;
      const std::string path = file.lexically_relative(source_path(""));
      const std::string text = read_file(file);
      for (const std::string_view line : split(text, '\n')) EXPECT_TRUE(may_hold(path, line)) << path << ": " << line;
    }
    EXPECT_GT(sources, 0) << folder;
  }
}

}  // namespace
}  // namespace pips::testing
