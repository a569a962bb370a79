
#include <dirent.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "frontend/sudoku.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "pips/fetch.h"
#include "pips/files.h"
#include "tools/lib/generate/shape.h"
#include "tools/lib/search/budget.h"
#include "tools/lib/search/draft.h"
#include "tools/lib/search/instance.h"

namespace pips {
namespace {

bool path_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

// Nothing if the path is not a folder that can be listed.
std::optional<std::vector<std::string>> inputs_in_folder(const std::string& path) {
  DIR* folder = path == "-" ? nullptr : opendir(path.c_str());
  if (folder == nullptr) return std::nullopt;
  std::vector<std::string> files;
  while (const dirent* entry = readdir(folder))
    if (entry->d_name[0] != '.' && entry->d_type != DT_DIR && format_of_path(entry->d_name) != nullptr)
      files.push_back(format("{}{}{}", path, path.ends_with('/') ? "" : "/", entry->d_name));
  closedir(folder);
  // Pictures that lie among puzzles are seldom screenshots of others.
  const auto is_picture = [](const std::string& file) { return format_of_path(file)->is_picture; };
  if (!std::ranges::all_of(files, is_picture)) std::erase_if(files, is_picture);
  std::ranges::sort(files);
  return files;
}

std::string known_extensions() { return '.' + join(list_input_formats(), ", ."); }

// Only a plain file can be looked into without waiting for it or using it up.
std::string advice_on_format(const std::string& path) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return "";
  return unless_refused([&] { return other_format_that_reads(read_file(path, kLargestTextToTry)); });
}

const Format& format_of_input(const std::string& path, const InputOptions& options) {
  if (!options.from.empty()) return find_format(options.from);
  if (path == "-") return find_format("mccw");
  if (const Format* known = format_of_path(path)) return *known;
  if (!path_exists(path)) throw InputError("No such file or directory");
  if (inputs_in_folder(path)) throw InputError(format("the folder has no file that ends in {}", known_extensions()));
  const std::string advice = advice_on_format(path);
  throw InputError(format("the name ends in none of {}{}", known_extensions(),
                          advice.empty() ? "; give the format with --from" : advice));
}

// Standard input is taken for a dump. Any one line would pass for the items of one with no header, and so would a
// full Sudoku grid for a cover of nine items, so those are refused.
Contents read_unnamed_input(std::string_view text, const InputOptions& options, const SearchSettings& settings) {
  const bool has_header = text.find("pips-dump ") != std::string_view::npos;
  Contents contents;
  try {
    contents = parse_input(text, options, "stdin", settings);
  } catch (const InputError& error) {
    if (text.empty() || has_header || std::string_view(error.what()).find("--from") != std::string_view::npos) throw;
    throw InputError(format("{} (read as a dump; --from gives another format)", error.what()));
  }
  if (has_header) return contents;
  const Cover& cover = contents.instances.front().dump->cover;
  if (cover.item_count() <= 9 && !unless_refused([&] { return read_sudokus(text); }).grids.empty())
    throw InputError(
        "this looks like Sudoku, and standard input is read as a dump; give the format with --from sudoku");
  if (cover.option_id_count() == 0)
    throw InputError(
        "standard input is read as a dump, and this has no header and no option; give the format with --from");
  return contents;
}

bool is_cached_day(const std::string& path) {
  const std::string stem = stem_of(path);
  return path.ends_with(format("/pips/{}.json", stem)) && path == cached_day_path(stem);
}

}  // namespace

std::vector<std::string> expand_inputs(const std::vector<std::string>& arguments) {
  std::vector<std::string> paths;
  for (const std::string& argument : arguments) {
    if (const auto files = inputs_in_folder(argument); files && !files->empty()) {
      paths.insert(paths.end(), files->begin(), files->end());
    } else if (const auto days = path_exists(argument) ? std::nullopt : parse_days(argument)) {
      for (const std::string& day : *days) paths.push_back(cached_day_path(day));
    } else {
      paths.push_back(argument);
    }
  }
  return paths;
}

Contents read_input(const std::string& path, const InputOptions& options, const SearchSettings& settings) {
  if (is_cached_day(path) && !path_exists(path))
    throw InputError(format("that day is not in the cache; run 'pips fetch {}'", stem_of(path)));
  const Format& known = format_of_input(path, options);
  const InputOptions named{std::string(known.name), options.level, options.ignore_placed};
  if (path == "-") {  // The wait for another program's output is not ours to time.
    const std::string text = read_file(path, known.size_limit);
    return options.from.empty() ? read_unnamed_input(text, named, settings)
                                : parse_input(text, named, "stdin", settings);
  }
  // A timeout is for one puzzle, and a long list of Sudokus has many.
  const bool is_list = known.read == find_format("sudoku").read;
  const CallBudget budget(is_list ? SearchSettings{.cancel = settings.cancel} : settings);
  const Clock::time_point start = Clock::now();
  const std::string text = read_file(path, known.size_limit);
  const double seconds = microseconds_since(start) / 1e6;
  SearchSettings rest = settings;
  if (rest.timeout) *rest.timeout -= std::chrono::duration<double>(seconds);
  Contents contents = parse_input(text, named, stem_of(path), rest);
  if (contents.instances.size() == 1) contents.instances.front().read_seconds += seconds;
  return contents;
}

Draft read_draft(const std::string& path, const InputOptions& options) {
  const Format& known = path == "-" && options.from.empty() ? find_format("pips") : format_of_input(path, options);
  const std::string text = read_file(path, known.size_limit);
  Draft draft = only_draft_in(read_text(text, format_for_drafts(known), "", options.level));
  if (options.ignore_placed) std::ranges::fill(draft.placed, std::nullopt);
  return draft;
}

std::string input_label(const std::string& path) { return path == "-" ? "stdin" : printable(path); }

std::vector<std::string> list_input_formats() { return names_of(all_formats(), &Format::name); }

// A .pips file with no rule and no domino is a drawing.
std::optional<std::vector<Cell>> read_drawn_shape(const std::string& argument, const InputOptions& options) {
  constexpr std::size_t kLargestFile = 1 << 24;
  if (std::optional<std::vector<Cell>> cells = parse_rectangle(argument)) return cells;
  const Format* known = options.from.empty() ? format_of_path(argument) : &find_format(options.from);
  if (known != nullptr && (known->name != "pips" || argument == "-")) return std::nullopt;
  return naming_input(argument, [&] {
    const std::string text = read_file(argument, kLargestFile);
    return known == nullptr || is_bare_drawing(text) ? std::optional(parse_drawing(text)) : std::nullopt;
  });
}

}  // namespace pips
