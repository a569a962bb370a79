#include "pips/generate.h"

#include <filesystem>

#include "pips/files.h"
#include "pips/render.h"
#include "tools/cli/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/outputs.h"
#include "tools/render/generated.h"

namespace pips {
namespace {

Draft read_named_draft(const std::string& argument, const InputOptions& options) {
  const std::vector<std::string> paths = expand_inputs({argument});
  if (paths.size() > 1) throw InputError(format("there are {} files: give one", paths.size()));
  return naming_input(paths.front(), [&] { return read_draft(paths.front(), options); });
}

// A rectangle, the board of a draft or a puzzle, or a drawing.
std::vector<Cell> read_shape(const std::string& argument, const InputOptions& options) {
  if (std::optional<std::vector<Cell>> cells = read_drawn_shape(argument, options)) return std::move(*cells);
  const Puzzle puzzle = read_named_draft(argument, options).puzzle;
  const auto has_rule = [](const Region& region) { return !region.name.empty(); };
  const bool has_rules = std::ranges::any_of(puzzle.regions, has_rule);
  if (has_rules || !puzzle.dominoes.empty())
    print_message(format("{}: --shape takes only the board, and leaves out the file's {}; --keep would keep them",
                         input_label(argument),
                         !has_rules                ? "dominoes"
                         : puzzle.dominoes.empty() ? "regions and rules"
                                                   : "regions, rules and dominoes"));
  return cells_in(puzzle);
}

// Why the best so far falls short.
std::string shortfall_of(const Recipe& recipe, const Completion& completion) {
  if (completion.count != 1) return "no unique puzzle was found in time, so this is the best so far";
  return format("no {} puzzle was found, so this is the best so far", name_of(recipe.grade.value()));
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

}  // namespace

ExitStatus run_generate(CommandLine& line) {
  CommonFlags flags;
  Recipe recipe;
  SeedFlag seed;
  std::optional<int> dominoes;
  std::uint64_t count = 1;
  std::string grade, shape, keep, output, to;
  UniqueFlag unique;
  line.number("--dominoes", "N", dominoes, 1, kMostLooseDominoes, format("The size (default: {})", recipe.dominoes));
  line.choice("--grade", {"easy", "medium", "hard", "expert"}, grade, "By the hardest deduction (default: any)");
  line.option("--shape", "SHAPE", shape, "ROWSxCOLUMNS, or a drawing, draft or puzzle file (default: random)");
  line.option("--keep", "DRAFT", keep, "Keep all that this draft gives, and fill in the rest");
  line.choice("--level", daily_levels(), flags.input.level, "The level of a daily file to shape or keep");
  line.option("--from", "FORMAT", flags.input.from, "The format of that file (default: by its extension)");
  unique.add(line);
  line.number("--top", "N", recipe.top, 1, kLargestTop, "The largest value (default: 6, or what the size needs)");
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
  if (!keep.empty() && (dominoes || !shape.empty()))
    throw InputError("--keep sets the board, so it cannot go with --shape or --dominoes");
  const bool to_file = !output.empty() && output != "-";
  if (to_file && !(shape.empty() && keep.empty()))
    refuse_overwriting({keep.empty() ? shape : keep},
                       count > 1 ? existing_outputs(output, seed.value(), count) : std::vector{output});
  const bool as_json = puzzle_format_for(to, output) == PuzzleFormat::json;
  recipe.dominoes = dominoes.value_or(recipe.dominoes);
  if (!grade.empty()) recipe.grade = find_grade(grade);
  if (!shape.empty()) recipe.shape = read_shape(shape, flags.input);
  recipe.unique = unique.value();
  const std::optional<Draft> draft = keep.empty() ? std::nullopt : std::optional(read_named_draft(keep, flags.input));

  ExitStatus status = ExitStatus::answered;
  for (recipe.seed = seed.value(); recipe.seed - seed.value() < count; ++recipe.seed) {
    Completion made;
    try {
      made = draft ? complete_draft(*draft, recipe, flags.settings())
                   : Completion{.made = generate(recipe, flags.settings()), .done = true, .count = 1};
    } catch (const Stopped& stopped) {
      print_message(format("seed {}: {}", recipe.seed, stopped.what()));
      return ExitStatus::stopped;
    }
    if (made.conflict) {
      if (flags.json) print(conflict_json(*made.conflict, *draft));
      print_message(format("{}: {}", input_label(keep), describe(*made.conflict, *draft)));
      if (made.conflict->cause == Conflict::Cause::symmetry) print_message("--unique families would allow that");
      return ExitStatus::unsolvable;
    }
    const std::string path = to_file && count > 1 ? with_seed(output, recipe.seed) : output;
    if (!to_file && !flags.json && !as_json && recipe.seed != seed.value()) print("\n");
    if (to_file || !flags.json) write_output(path, (as_json ? generated_json : generated_pips)(recipe, made));
    if (flags.json) print(generated_json(recipe, made));
    if (to_file && !flags.json) print(format("{}, in {}\n", generated_title(recipe, made), printable(path)));
    flush_output();
    if (made.done) continue;
    print_message(format("seed {}: {}", recipe.seed, shortfall_of(recipe, made)));
    status = ExitStatus::stopped;
  }
  return status;
}

}  // namespace pips
