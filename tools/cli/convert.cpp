#include <filesystem>
#include <set>

#include "pips/files.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"

namespace pips {
namespace {

// The puzzles give the files their names, so all are read before any is written.
ExitStatus convert_into_folder(const CommonFlags& flags, const std::string& folder, PuzzleFormat to) {
  std::set<std::string> names;
  std::vector<std::string> paths;
  std::vector<std::string> texts;
  const auto convert = [&](Job& job) {
    const Instance& instance = job.instance;
    std::string text = print_puzzle(instance.need_puzzle(), to, instance.placed);
    if (!names.insert(instance.name).second)
      throw InputError(format("not written, since an earlier puzzle is also named {}", in_quotes(instance.name)));
    paths.push_back(std::filesystem::path(folder) / (instance.name + (to == PuzzleFormat::json ? ".json" : ".pips")));
    texts.push_back(std::move(text));
    return ExitStatus::answered;
  };
  const ExitStatus status = run_batch(flags, convert, Schedule::one_by_one);

  std::error_code failure;
  std::filesystem::create_directories(folder, failure);  // Only then does a path through `new/..` lead anywhere.
  if (failure) throw InputError(format("cannot make {}: {}", printable(folder), failure.message()));
  refuse_overwriting(flags.inputs, paths);
  for (std::size_t index = 0; index < paths.size() && !interrupt_flag(); ++index)
    write_file(paths[index], texts[index]);
  return status;
}

}  // namespace

ExitStatus run_convert(CommandLine& line) {
  CommonFlags flags;
  std::string output;
  std::string to;
  flags.add_inputs(line);
  line.option("-o,--output", "PATH", output, "A file, or FOLDER/ for a file for each puzzle (default: stdout)");
  line.choice("--to", {"json", "pips"}, to, "The format to write (default: by the file's extension, or pips)");
  line.add({"--json", "", "The same as --to json", [&](const std::string&) { to = "json"; }});
  if (!line.parse()) return ExitStatus::answered;

  std::error_code ignored;
  if (output.ends_with('/') || std::filesystem::is_directory(output, ignored))
    return convert_into_folder(flags, output, puzzle_format_for(to, ""));
  refuse_overwriting(flags.inputs, {output});
  const PuzzleFormat written_as = puzzle_format_for(to, output);
  if (written_as == PuzzleFormat::json && (output.empty() || output == "-")) {
    return run_batch(flags, [](Job& job) {
      job.print(print_puzzle(job.instance.need_puzzle(), PuzzleFormat::json, job.instance.placed));
      return ExitStatus::answered;
    });
  }
  const Instance instance = read_one_puzzle(flags, ", or write them all with -o FOLDER/");
  const Puzzle puzzle = naming_input(flags.inputs.front(), [&] { return instance.need_puzzle(); });
  write_output(output, print_puzzle(puzzle, written_as, instance.placed));
  return ExitStatus::answered;
}

}  // namespace pips
