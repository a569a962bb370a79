// Which folder may include which.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <vector>

#include "ir/support/text.h"
#include "pips/files.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

// The table of docs/architecture.md. A file's layer is the deepest of these folders that holds it. It may include from
// that, and from the folders on the right with their subfolders.
const std::map<std::string_view, std::vector<std::string_view>> kMayUse{
    {"ir/support/", {}},
    {"ir/", {"ir/support/"}},
    {"frontend/", {"ir/"}},
    {"passes/", {"ir/"}},
    {"backends/", {"ir/"}},
    {"tools/lib/", {"ir/", "frontend/", "passes/", "backends/"}},
    {"tools/render/", {"tools/lib/"}},
    {"tools/cli/", {"tools/lib/", "tools/render/"}},
    {"tools/web/", {"tools/lib/", "tools/render/"}},
    {"tools/python/", {"tools/lib/", "tools/render/"}},
    {"tools/helpers/", {"tools/lib/", "tools/render/"}},
};

std::string_view layer_of(std::string_view path) {
  std::string_view deepest;
  for (const auto& [folder, others] : kMayUse)
    if (path.starts_with(folder)) deepest = folder;
  return deepest;
}

bool keeps_to_the_table(std::string_view path, std::string_view header) {
  const std::string_view layer = layer_of(path);
  if (layer.empty() || header.find("..") != std::string_view::npos) return false;
  return layer_of(header) == layer ||
         std::ranges::any_of(kMayUse.at(layer), [&](std::string_view folder) { return header.starts_with(folder); });
}

// What is stricter than the table.
bool keeps_to_the_api(std::string_view path, std::string_view header) {
  if (layer_of(header) == "tools/lib/" && layer_of(path) != "tools/lib/" && layer_of(path) != "tools/render/")
    return header.starts_with("tools/lib/pips/");
  if (layer_of(header) == "tools/render/" && layer_of(path) == "tools/python/")
    return header.starts_with("tools/render/pips/");  // It is built on the installed headers too.
  return !(path.starts_with("tools/lib/analyze/") && header.starts_with("tools/lib/generate/"));
}

// Whether the line is fit for the file. The project's headers are named in quotes, by their whole path or, if they are
// public, as users name them.
bool may_hold(std::string_view path, std::string_view line) {
  line = trim(line);
  if (!take_prefix(line, "#include")) return true;
  line = trim(line);
  std::string header(line.substr(1, line.find_first_of("\">", 1) - 1));
  if (header.starts_with("pips/"))
    header.insert(0, std::filesystem::exists(source_path("tools/lib/" + header)) ? "tools/lib/" : "tools/render/");
  if (line.starts_with('<')) return layer_of(header).empty();
  return keeps_to_the_table(path, header) && keeps_to_the_api(path, header);
}

TEST(Layering, CatchesEachWayRoundTheRule) {
  EXPECT_TRUE(may_hold("passes/zero.cpp", R"(#include "ir/cover.h")"));
  EXPECT_TRUE(may_hold("passes/zero.cpp", "#include <vector>"));
  for (const std::string_view header : {R"("backends/search.h")", "<backends/search.h>", R"("../backends/search.h")",
                                        R"("ir/../tools/x.h")", R"("tests/support/markup.h")", "<pips/puzzle.h>"})
    EXPECT_FALSE(may_hold("passes/zero.cpp", "#include " + std::string(header))) << header;
  EXPECT_TRUE(may_hold("tools/lib/analyze/odds.cpp", R"(#include "pips/check.h")"));
  EXPECT_FALSE(may_hold("tools/lib/analyze/odds.cpp", R"(#include "pips/render.h")"));
  EXPECT_FALSE(may_hold("tools/lib/analyze/odds.cpp", R"(#include "tools/lib/generate/shape.h")"));
  for (const std::string_view file : {"tools/render/answers.cpp", "tools/cli/solve.cpp", "tools/web/binding/enter.cpp",
                                      "tools/python/binding/x.cpp", "tools/helpers/serve.cpp"}) {
    EXPECT_TRUE(may_hold(file, R"(#include "pips/search.h")")) << file;
    EXPECT_EQ(may_hold(file, R"(#include "tools/lib/search/run.h")"), file.starts_with("tools/render/")) << file;
    for (const std::string_view header :
         {"ir/support/text.h", "ir/dump.h", "frontend/lower.h", "passes/pass.h", "backends/registry.h"})
      EXPECT_FALSE(may_hold(file, "#include \"" + std::string(header) + '"')) << file << ": " << header;
  }
  EXPECT_FALSE(may_hold("tools/helpers/serve.cpp", R"(#include "tools/cli/batch.h")"));
  EXPECT_FALSE(may_hold("ir/support/text.cpp", R"(#include "ir/cover.h")"));
  EXPECT_FALSE(may_hold("tools/elsewhere/new.cpp", R"(#include "ir/cover.h")"));
}

TEST(Layering, EachFolderIncludesOnlyThoseBelowIt) {
  namespace fs = std::filesystem;
  for (const std::string_view folder : {"ir", "frontend", "passes", "backends", "tools"}) {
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
