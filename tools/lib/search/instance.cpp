#include "tools/lib/search/instance.h"

#include "frontend/lower.h"
#include "frontend/puzzle_file.h"
#include "frontend/screenshot/decode/decode.h"
#include "frontend/sudoku.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/nearest_name.h"
#include "ir/support/text.h"
#include "pips/files.h"
#include "pips/screenshot.h"
#include "tools/lib/search/edited_dump.h"

namespace pips {
namespace {

Contents contents_of(PuzzleFile file, const std::string& name) {
  Contents contents{{}, std::move(file.notes)};
  for (auto& [puzzle, placed, level] : file.puzzles)
    contents.instances.push_back({.name = level.empty() ? name : format("{}-{}", name, level),
                                  .puzzle = std::make_shared<const Puzzle>(std::move(puzzle)),
                                  .placed = std::move(placed),
                                  .level = level});
  return contents;
}

Contents contents_of(ParsedCover parsed, const std::string& name) {
  Instance instance{name};
  if (const std::optional<Board>& board = parsed.module.board)
    instance = make_instance(board->puzzle(), parsed.module.placed, name);
  instance.dump = std::make_shared<const Module>(std::move(parsed.module));
  return {{std::move(instance)}, std::move(parsed.warnings)};
}

Contents contents_of(SudokuFile file, const std::string& name) {
  std::vector<std::string>& sudokus = file.grids;
  Contents contents{{}, std::move(file.notes)};
  contents.instances.reserve(sudokus.size());
  for (std::string& grid : sudokus)
    contents.instances.push_back(
        {.name = sudokus.size() == 1 ? name : format("{}-{}", name, contents.instances.size() + 1),
         .sudoku = std::move(grid)});
  return contents;
}

template <auto read>
Contents read_without_levels(std::string_view text, const std::string& name, std::string_view /*level*/) {
  return contents_of(read(text), name);
}

template <Validator check>
Contents read_with_levels(std::string_view text, const std::string& name, std::string_view level) {
  return contents_of(read_json(text, level, check), name);
}

#ifndef __EMSCRIPTEN__  // A browser decodes pictures itself.
Contents read_picture(std::string_view file, const std::string& name, std::string_view /*level*/) {
  const screenshot::Bitmap bitmap = screenshot::decode(file);
  return {{read_screenshot(bitmap.rgba, bitmap.width, bitmap.height, name)}, {}};
}
#endif

constexpr std::size_t kMebibyte = 1 << 20;

constexpr Format kFormats[]{
    {"json", 4 * kMebibyte, read_with_levels<validate>},
    {"pips", 4 * kMebibyte, read_without_levels<read_pips>},
    {"mccw", 1024 * kMebibyte, read_without_levels<read_dump_with_implied>},
    {"dlx", 1024 * kMebibyte, read_without_levels<parse_dlx>},
    {"ec", 1024 * kMebibyte, read_without_levels<parse_ec>},
    {"sudoku", 256 * kMebibyte, read_without_levels<read_sudokus>},
#ifndef __EMSCRIPTEN__
    {"png", 64 * kMebibyte, read_picture, true},
    {"jpg", 64 * kMebibyte, read_picture, true},
    {"jpeg", 64 * kMebibyte, read_picture, true},
#endif
    // Other programs' names for the same.
    {"xc", 1024 * kMebibyte, read_without_levels<read_dump_with_implied>},
    {"xcc", 1024 * kMebibyte, read_without_levels<read_dump_with_implied>},
    {"mcc", 1024 * kMebibyte, read_without_levels<read_dump_with_implied>},
    {"sdm", 256 * kMebibyte, read_without_levels<read_sudokus>},
    {"sdk", 256 * kMebibyte, read_without_levels<read_sudokus>},
    {"ss", 256 * kMebibyte, read_without_levels<read_sudokus>},
};

}  // namespace

const Puzzle& Instance::need_board() const {
  if (!puzzle)
    throw InputError(format("this needs a Pips puzzle, not {}", sudoku.empty() ? "a bare cover" : "a Sudoku"));
  return *puzzle;
}

const Puzzle& Instance::need_puzzle() const {
  if (puzzle && dump) refuse_edited_dump(*dump);
  return need_board();
}

void Instance::clear_placed() {
  // Passes have argued from the dump's own dominoes, so its cover cannot be kept.
  if (dump && !dump->placed.empty()) {
    need_puzzle();
    dump.reset();
  }
  std::ranges::fill(placed, std::nullopt);
}

Module module_of(const Instance& instance) {
  if (!instance.sudoku.empty()) return lower_sudoku(instance.sudoku);
  Module module = instance.dump ? *instance.dump : lower(instance.puzzle);
  if (module.board) keep_placed(module, instance.placed);
  return module;
}

std::span<const Format> all_formats() { return kFormats; }

const Format& find_format(std::string_view name) { return find_named(all_formats(), to_lower(name), "format"); }

const Format& format_for_drafts(const Format& known) {
  static constexpr Format kJson{kFormats[0].name, kFormats[0].size_limit, read_with_levels<validate_draft>};
  static constexpr Format kPips{kFormats[1].name, kFormats[1].size_limit, read_without_levels<read_pips_draft>};
  return known.name == kJson.name ? kJson : known.name == kPips.name ? kPips : known;
}

const Format* format_of_path(std::string_view path) {
  const auto* found = std::ranges::find(kFormats, extension_of(path), &Format::name);
  return found == std::end(kFormats) ? nullptr : found;
}

// Almost any line is a cover's items, so one must have an option too.
std::string other_format_that_reads(std::string_view text, const Format* refused_by) {
  if (text.size() > kLargestTextToTry) return "";
  take_prefix(text, "\ufeff");
  const auto has_option = [](const Instance& read) { return !read.dump || read.dump->cover.options().size() > 0; };
  for (const Format& other : kFormats) {
    if ((refused_by != nullptr && other.read == refused_by->read) || other.is_picture || text.size() > other.size_limit)
      continue;
    if (unless_refused([&] { return std::ranges::all_of(other.read(text, "", "").instances, has_option); }))
      return format("; --from {} would read this file", other.name);
  }
  return "";
}

Contents read_text(std::string_view text, const Format& known, const std::string& name, std::string_view level) {
  if (text.size() > known.size_limit)
    throw InputError(format("the text is past the limit of {} MiB", known.size_limit / kMebibyte));
  if (known.is_picture) return known.read(text, name, level);
  if (screenshot::is_picture_file(text)) throw InputError("the file is a picture; --from png would read a screenshot");
  if (text.find('\0') != std::string_view::npos) throw InputError("the file is not UTF-8 text; save it as UTF-8");
  take_prefix(text, "\ufeff");
  if (trim(text).empty()) throw InputError("the file is empty");
  try {
    return known.read(text, name, level);
  } catch (const InputError& error) {
    throw InputError(error.what() + other_format_that_reads(text, &known));
  }
}

}  // namespace pips
