#include <filesystem>
#include <set>

#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/format.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/render/puzzle_output.h"

namespace pips {
namespace {

ExitStatus convert_into_folder(const CommonFlags& flags, const std::string& folder, const std::string& to) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw InputError(format("cannot make {}: {}", printable(folder), failure.message()));
  std::set<std::string> names;
  const auto convert = [&](Job& job) {
    const Instance& instance = job.instance;
    const std::string text = write_puzzle(to, instance.need_puzzle(), instance.placed);
    if (!names.insert(instance.name).second)
      throw InputError(format("not written, since an earlier puzzle is also named {}", in_quotes(instance.name)));
    write_file(std::filesystem::path(folder) / format("{}.{}", instance.name, to), text);
    return ExitStatus::answered;
  };
  return run_batch(flags, convert, Schedule::one_by_one);
}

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
  to = puzzle_format_for(to, output);
  if (to == "json" && (output.empty() || output == "-")) {
    return run_batch(flags, [](Job& job) {
      job.print(write_puzzle("json", job.instance.need_puzzle(), job.instance.placed));
      return ExitStatus::answered;
    });
  }
  const Instance instance = read_one_puzzle(flags, ", or write them all with -o FOLDER/");
  write_output(output, write_puzzle(to, instance.need_puzzle(), instance.placed));
  return ExitStatus::answered;
}

}  // namespace

const Command kConvertCommand{"convert", "Write puzzles as .pips or .json",
                              "pips convert docs/examples/daily.json --level hard -o out/hard.pips", run_convert};

}  // namespace pips
