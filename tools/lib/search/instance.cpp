#include "tools/lib/search/instance.h"

#include "frontend/lower.h"
#include "frontend/puzzle_file.h"
#include "frontend/read_dump.h"
#include "frontend/sudoku.h"
#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/format.h"
#include "ir/support/nearest_name.h"
#include "ir/support/text.h"

namespace pips {
namespace {

Contents contents_of(PuzzleFile file, const std::string& name) {
  Contents contents{{}, std::move(file.notes)};
  for (StoredPuzzle& stored : file.puzzles) {
    Instance& instance = contents.instances.emplace_back(
        instance_of(stored.level.empty() ? name : name + '-' + stored.level, std::move(stored.puzzle)));
    instance.placed = std::move(stored.placed);
    instance.level = std::move(stored.level);
  }
  return contents;
}

Contents contents_of(ParsedCover parsed, const std::string& name) {
  Instance instance = parsed.module.board ? instance_of(name, parsed.module.board->puzzle()) : Instance{name};
  instance.dump = std::make_shared<const Module>(std::move(parsed.module));
  return {{std::move(instance)}, std::move(parsed.warnings)};
}

Contents contents_of(std::vector<std::string> sudokus, const std::string& name) {
  Contents contents;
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

Contents read_with_levels(std::string_view text, const std::string& name, std::string_view level) {
  return contents_of(read_json(text, level), name);
}

constexpr std::size_t kMebibyte = 1 << 20;

constexpr Format kFormats[]{
    {"json", 4 * kMebibyte, read_with_levels},
    {"pips", 4 * kMebibyte, read_without_levels<read_pips>},
    {"mccw", 1024 * kMebibyte, read_without_levels<read_dump>},
    {"dlx", 1024 * kMebibyte, read_without_levels<parse_dlx>},
    {"sudoku", 256 * kMebibyte, read_without_levels<read_sudokus>},
};

void keep_placed(Module& module, const Position& placed) {
  const Board& board = *module.board;
  for (std::size_t index = 0; index < placed.size(); ++index) {
    if (!placed[index]) continue;
    const std::optional<OptionId> kept = board.find_option(board.puzzle().dominoes[index], *placed[index]);
    for (const Cell cell : *placed[index])
      for (const Link& link : board.links(board.find_cell(cell).value()))
        for (const TileId tile : IdRange<TileId>{board.tiles().size()})
          if (const OptionId option = board.option_of(link.edge, tile); option != kept) module.cover.remove(option);
  }
}

}  // namespace

const Puzzle& Instance::need_puzzle() const {
  if (!puzzle)
    throw InputError(format("this needs a Pips puzzle, not {}", sudoku.empty() ? "a bare cover" : "a Sudoku"));
  return *puzzle;
}

Instance instance_of(std::string name, Puzzle puzzle) {
  Position placed(puzzle.dominoes.size());
  return {std::move(name), std::make_shared<const Puzzle>(std::move(puzzle)), std::move(placed)};
}

Module module_of(const Instance& instance) {
  if (!instance.sudoku.empty()) return lower_sudoku(instance.sudoku);
  Module module = instance.dump ? *instance.dump : lower(instance.puzzle);
  if (module.board) keep_placed(module, instance.placed);
  return module;
}

std::span<const Format> all_formats() { return kFormats; }

const Format& find_format(std::string_view name) { return find_named(all_formats(), to_lower(name), "format"); }

const Format* format_of_path(std::string_view path) {
  const auto* found = std::ranges::find(kFormats, extension_of(path), &Format::name);
  return found == std::end(kFormats) ? nullptr : found;
}

Contents read_text(std::string_view text, const Format& known, const std::string& name, std::string_view level) {
  if (text.size() > known.size_limit)
    throw InputError(format("the text is past the limit of {} MiB", known.size_limit / kMebibyte));
  if (text.find('\0') != std::string_view::npos) throw InputError("the file is not UTF-8 text; save it as UTF-8");
  take_prefix(text, "\ufeff");
  if (trim(text).empty()) throw InputError("the file is empty");
  return known.read(text, name, level);
}

}  // namespace pips
