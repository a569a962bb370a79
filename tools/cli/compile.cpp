#include "pips/files.h"
#include "pips/passes.h"
#include "tools/cli/commands.h"
#include "tools/cli/inspection.h"
#include "tools/cli/outputs.h"

namespace pips {
namespace {

ListedFormat export_format_for(const std::string& name, const std::string& output) {
  const auto formats = list_export_formats();
  if (!name.empty()) return find_named(formats, name, "format");
  std::vector<std::string> extensions;
  for (const ListedFormat& known : formats) {
    if (known.extension == extension_of(output)) return known;
    if (std::ranges::count(extensions, known.extension) == 0) extensions.emplace_back(known.extension);
  }
  refuse_other_extension(output, extensions, "; --to gives the format");
  return formats.front();
}

ExitStatus run_compile(CommandLine& line) {
  CommonFlags flags;
  Inspection inspection;
  std::string to;
  std::vector<std::string> formats;
  for (const ListedFormat& known : list_export_formats()) formats.emplace_back(known.name);
  flags.add_inputs(line);
  flags.add_passes(line);
  line.choice("--to", formats, to, "The format to write (default: by the output's extension, or mccw)");
  inspection.add_flags(line);
  if (!line.parse()) return ExitStatus::answered;
  refuse_overwriting(flags.inputs, {inspection.output});
  return inspection.run(flags, export_format_for(to, inspection.output).name);
}

}  // namespace

const Command kCompileCommand{"compile", "Lower a puzzle to a weighted exact cover, and run passes on it",
                              "pips compile docs/examples/small.pips --passes classic", run_compile};

}  // namespace pips
