#include "pips/generate.h"

#include <filesystem>

#include "frontend/puzzle_file.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/format.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"
#include "tools/cli/seed_flag.h"
#include "tools/lib/analyze/tilings.h"
#include "tools/lib/generate/shape.h"
#include "tools/render/generated.h"

namespace pips {
namespace {

// A rectangle, the board of a puzzle, or a drawing. A puzzle has digits, for its dominoes, and a drawing has none.
std::vector<Cell> read_shape(const std::string& argument, CommonFlags flags) {
  if (std::optional<std::vector<Cell>> cells = parse_rectangle(argument)) return std::move(*cells);
  constexpr std::size_t kLargestFile = 1 << 24;
  const std::string text = naming_input(argument, [&] { return read_file(argument, kLargestFile); });
  if (argument == "-" || !format_of_path(argument) || std::ranges::none_of(text, is_digit))
    return naming_input(argument, [&] { return parse_drawing(text); });
  flags.inputs = {argument};
  return cells_in(read_one_puzzle(flags).need_board());
}

std::string with_seed(std::string path, std::uint64_t seed) {
  const std::size_t extension = extension_of(path).size();
  return path.insert(path.size() - (extension == 0 ? 0 : extension + 1), format("-{}", seed));
}

// There may be too many seeds to try each, so this goes by the names in the folder.
std::vector<std::string> existing_outputs(const std::string& output, std::uint64_t first_seed, std::uint64_t count) {
  std::vector<std::string> paths;
  std::error_code ignored;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::absolute(output).parent_path(), ignored)) {
    const std::string name = entry.path().filename();
    const std::string stem = extension_of(output).empty() ? name : stem_of(name);
    const std::optional<std::int64_t> seed = parse_integer(stem.substr(stem.rfind('-') + 1));
    if (seed && *seed - first_seed < count) paths.push_back(with_seed(output, *seed));
  }
  return paths;
}

ExitStatus run_generate(CommandLine& line) {
  CommonFlags flags;
  Recipe recipe;
  SeedFlag seed;
  std::optional<int> dominoes;
  std::uint64_t count = 1;
  std::string grade, shape, output, to;
  line.number("--dominoes", "N", dominoes, 1, limits::kDominoes, format("The size (default: {})", recipe.dominoes));
  line.choice("--grade", {"easy", "medium", "hard", "expert"}, grade, "By the hardest deduction (default: any)");
  line.option("--shape", "SHAPE", shape, "ROWSxCOLUMNS, or a file with a puzzle or a drawing (default: random)");
  line.choice("--level", {kLevels.begin(), kLevels.end()}, flags.input.level, "The level of a daily file's shape");
  line.number("--top", "N", recipe.top, 1, limits::kPips, "The largest value (default: 6, or what the size needs)");
  line.flag("--extra-rules", recipe.extra_rules, "Use product, sequential, odd and even too");
  line.flag("--loose", recipe.loose, "Allow several solutions, as for a benchmark");
  seed.add(line);
  line.number("-n,--count", "N", count, 1, kNoMaximum, "Make this many, with the seeds S, S+1, ... (default: 1)");
  line.option("-o,--output", "FILE", output, "A .pips or .json file; with --count, -SEED is added to its stem");
  line.choice("--to", {"json", "pips"}, to, "The format to write (default: by the file's extension, or pips)");
  flags.add_limits(line);
  flags.add_json(line);
  if (!line.parse()) return ExitStatus::answered;

  if (dominoes && !shape.empty()) throw InputError("--shape sets the size, so it cannot go with --dominoes");
  const bool to_file = !output.empty() && output != "-";
  if (to_file && !shape.empty())
    refuse_overwriting({shape}, count > 1 ? existing_outputs(output, seed.value(), count) : std::vector{output});
  const bool as_json = puzzle_format_for(to, output) == PuzzleFormat::json;
  recipe.dominoes = dominoes.value_or(recipe.dominoes);
  if (!grade.empty()) recipe.grade = find_grade(grade);
  if (!shape.empty()) recipe.shape = read_shape(shape, flags);

  for (recipe.seed = seed.value(); recipe.seed - seed.value() < count; ++recipe.seed) {
    Generated made;
    try {
      made = generate(recipe, flags.settings());
    } catch (const Stopped& stopped) {
      print_message(format("seed {}: {}", recipe.seed, stopped.what()));
      return ExitStatus::stopped;
    }
    const std::string path = to_file && count > 1 ? with_seed(output, recipe.seed) : output;
    if (!to_file && !flags.json && !as_json && recipe.seed != seed.value()) print("\n");
    if (to_file || !flags.json) write_output(path, (as_json ? generated_json : generated_pips)(recipe, made));
    if (flags.json) print(generated_json(recipe, made));
    if (to_file && !flags.json) print(format("{}, in {}\n", generated_title(recipe, made), printable(path)));
    flush_output();
  }
  return ExitStatus::answered;
}

}  // namespace

const Command kGenerateCommand{"generate", "Make a puzzle with exactly one solution",
                               "pips generate --dominoes 14 --grade hard --seed 1 -o out/new.pips", run_generate};

}  // namespace pips
