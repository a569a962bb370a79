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

Layers operator+(Layers layers, const Layers& more) {
  layers.insert(more.begin(), more.end());
  return layers;
}

const Layers kSupport{"ir/support/"};
const Layers kIr = kSupport + Layers{"ir/"};
const Layers kCompiler = kIr + Layers{"frontend/", "passes/", "backends/"};
const Layers kLibrary = kSupport + Layers{"tools/lib/", "tools/lib/generate/"};
const Layers kFrontDoor = kLibrary + Layers{"tools/render/"};

// Besides itself. A file's layer is the deepest of these folders that holds it.
const std::map<std::string_view, Layers> kMayInclude{
    {"ir/support/", {}},
    {"ir/", kIr},
    {"frontend/", kIr},
    {"passes/", kIr},
    {"backends/", kIr},
    {"tools/lib/", kCompiler},
    {"tools/lib/generate/", kCompiler + kLibrary},
    // It words what the library hands it, such as modules and reasons, and spells puzzles as their files do.
    {"tools/render/", kLibrary + kIr + Layers{"frontend/", "passes/"}},
    {"tools/cli/", kFrontDoor},
    {"tools/web/", kFrontDoor},
    {"tools/python/", kFrontDoor},
    {"tools/helpers/", kFrontDoor + kIr + Layers{"tools/cli/", "backends/"}},  // Engines in a process of their own.
    {"bench/", kCompiler + kFrontDoor},
};

// The page's editor reads puzzles that are half typed, which are nothing to the library.
bool is_for_the_editor(std::string_view path, std::string_view header) {
  return (path == "tools/web/binding/enter.cpp" || path == "tools/web/binding/call.h") &&
         header.starts_with("frontend/");
}

std::string_view layer_of(std::string_view path) {
  std::string_view deepest;
  for (const auto& [folder, others] : kMayInclude)
    if (path.starts_with(folder)) deepest = folder;
  return deepest;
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
  if (path.starts_with("tools/python/") && !header.starts_with("tools/python/"))
    return line.starts_with("\"pips/");  // It is built on the installed headers too.
  if (is_for_the_editor(path, header)) return true;
  return header.find("..") == std::string::npos && !layer_of(path).empty() &&
         (layer_of(header) == layer_of(path) || kMayInclude.at(layer_of(path)).contains(layer_of(header)));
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
  for (const std::string_view door :
       {"tools/cli/solve.cpp", "tools/web/binding/play.cpp", "tools/python/binding/x.cpp"})
    for (const std::string_view header : {"ir/dump.h", "frontend/lower.h", "passes/pass.h", "backends/registry.h"})
      EXPECT_FALSE(may_hold(door, "#include \"" + std::string(header) + '"')) << door << ": " << header;
  EXPECT_FALSE(may_hold("tools/render/answers.cpp", R"(#include "backends/registry.h")"));
  EXPECT_FALSE(may_hold("tools/elsewhere/new.cpp", R"(#include "ir/cover.h")"));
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
