// The program's dump is never taken for the module. What it removed and added is done through the pass's context, as
// a built-in pass would do it, so ids stay as they are and the statistics see it.
#include "tools/lib/files/outside_pass.h"

#include <map>
#include <mutex>

#include "backends/outside/child_process.h"
#include "backends/outside/program.h"
#include "frontend/read_dump.h"
#include "ir/item_names.h"
#include "ir/open_bounds.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/verifier.h"
#include "passes/context.h"
#include "passes/reason.h"

namespace pips {
namespace {

struct OutsidePass : Pass {
  Program program;
};

// What a program's dump changes in the module that it was given. Making one throws an InputError, and changes
// nothing, unless that is only to remove options and add items.
class Changes {
 public:
  Changes(const Module& given, const Module& made) : given_(given), made_(made) {
    if (board_comments(given) != board_comments(made)) throw InputError("the board is not the one that it was given");
    match_items();
    std::size_t compared = 0;
    for (const OptionId option : made.cover.options()) {
      poll_stop(++compared);
      compare(option);
    }
  }

  void apply(PassContext& context) {
    for (const OptionId option : given_.cover.options())
      if (option >= made_.cover.option_id_count() || !made_.cover.options().contains(option))
        context.remove(option, [] { return Reason{Unexplained{}}; });

    Module& module = context.module_to_extend();
    const std::size_t first_new = module.cover.item_count();
    for (const ItemId item : made_.cover.item_ids()) {
      if (ids_[item]) continue;
      ids_[item] = add_item(module, item);
      if (is_open(made_, item)) module.open.items.push_back(*ids_[item]);
    }
    for (const auto& [option, item, weight] : made_.open.full_weights)
      if (*ids_[item] >= first_new) module.open.full_weights.push_back({option, *ids_[item], weight});
    sort_full_weights(module.open);
    for (const auto& [option, entry] : added_entries_) {
      const ItemId item = *ids_[entry.item];
      module.cover.extend_option(option, entry.color() == 0 ? Entry::weighted(item, entry.weight())
                                                            : Entry::colored(item, add_color(module, entry.color())));
    }
  }

 private:
  // An entry, whichever module numbers it: its item in the given one, its weight and its color.
  using Use = std::tuple<std::uint32_t, std::int64_t, std::string>;

  // Boards are compared as printed, since a dump leaves out what means nothing, such as an unused target.
  static std::string board_comments(const Module& module) {
    return module.board ? print_board_comments(module.board->puzzle()) : "";
  }

  static Use use_of(const Module& module, OptionId option, Entry entry, ItemId item) {
    return {item, full_weight(module, option, entry), entry.color() == 0 ? "" : color_name(module, entry.color())};
  }

  void match_items() {
    std::map<std::string, ItemId> by_name;
    for (const ItemId item : made_.cover.item_ids()) by_name.emplace(item_name(made_, item), item);
    ids_.resize(made_.cover.item_count());
    const DumpPrinter given_items(given_);
    const DumpPrinter made_items(made_);
    for (const ItemId item : given_.cover.item_ids()) {
      const auto found = by_name.find(item_name(given_, item));
      if (found == by_name.end() || made_items.item(found->second) != given_items.item(item) ||
          made_.cover.item(found->second).primary != given_.cover.item(item).primary)
        throw InputError(format("the item {} is gone or changed", in_quotes(given_items.item(item))));
      ids_[found->second] = item;
    }
  }

  void compare(OptionId option) {
    if (option >= given_.cover.option_id_count() || !given_.cover.options().contains(option))
      throw InputError(format("it has an option #{}, and was given none", option_number(option)));
    const std::span<const Entry> entries = given_.cover.entries(option);
    std::vector<Use> before;
    for (const Entry entry : entries) before.push_back(use_of(given_, option, entry, entry.item));
    std::vector<Use> after;
    for (const Entry entry : made_.cover.entries(option)) {
      const std::optional<ItemId> item = ids_[entry.item];
      // Built-in passes put weight on `never` too.
      const bool is_new = !item || (given_.board && given_.roles[*item].type == ItemRole::Type::never &&
                                    std::ranges::count(entries, *item, &Entry::item) == 0);
      if (is_new) {
        added_entries_.emplace_back(option, entry);
      } else {
        after.push_back(use_of(made_, option, entry, *item));
      }
    }
    std::ranges::sort(before);
    std::ranges::sort(after);
    if (before != after)
      throw InputError(
          format("option #{} was {}", option_number(option), in_quotes(DumpPrinter(given_).entries(option))));
  }

  ItemId add_item(Module& module, ItemId item) const {
    if (!module.board || made_.roles[item].type == ItemRole::Type::named)
      return module.add_named_item(item_name(made_, item), made_.cover.item(item));
    module.roles.push_back(made_.roles[item]);
    return module.cover.add_item(made_.cover.item(item));
  }

  Color add_color(Module& module, Color color) {
    const Color numbered = module.board ? kNumberedColors : 0;
    if (color <= numbered) return color;
    if (colors_.empty()) name_every_color(module, numbered);
    const auto [known, is_new] =
        colors_.try_emplace(color_name(made_, color), static_cast<Color>(numbered + module.names.colors.size() + 1));
    if (is_new) module.names.colors.push_back(known->first);
    return known->second;
  }

  // A cover that a program built has colors with no names, which a new one must not be taken for.
  void name_every_color(Module& module, Color numbered) {
    auto top = static_cast<Color>(numbered + module.names.colors.size());
    for (const OptionId option : module.cover.options())
      for (const Entry entry : module.cover.entries(option)) top = std::max(top, entry.color());
    std::vector<std::string> names;
    for (Color color = numbered + 1; color <= top; ++color)
      colors_.emplace(names.emplace_back(color_name(module, color)), color);
    module.names.colors = std::move(names);
  }

  const Module& given_;
  const Module& made_;
  std::vector<std::optional<ItemId>> ids_;  // For each item that it made, the same in the given module.
  std::vector<std::pair<OptionId, Entry>> added_entries_;
  std::map<std::string, Color> colors_;
};

void run_outside_pass(PassContext& context) {
  const auto& pass = static_cast<const OutsidePass&>(context.pass());
  const std::string name = format("the pass {}", in_quotes(pass.name));
  const std::string dump = print_dump(context.module());
  const ChildResult child = run_child({pass.program.path, pass.program.arguments, dump, current_stop()});
  if (child.cut_short) throw Stopped();
  throw_if_failed(name, child);
  try {
    // Without one, its options' numbers would be comments, and a dump that is cut short would pass.
    if (!trim(child.output).starts_with("//! pips-dump ")) throw InputError("it does not start with '//! pips-dump'");
    const Module made = read_dump(child.output).module;
    Changes(context.module(), made).apply(context);
    if (const std::optional<Fault> fault = verify(context.module())) throw InputError(describe(*fault));
  } catch (const InputError& error) {
    throw InputError(format("{} wrote a dump that is refused: {}", name, error.what()));
  }
}

}  // namespace

const Pass* find_outside_pass(std::string_view name) {
  std::string_view command = name;
  if (!take_prefix(command, "exec:")) return nullptr;
  // Pipelines and traces hold passes by their address.
  static std::map<std::string, OutsidePass> passes;
  static std::mutex mutex;
  Program program = parse_program(command);
  const std::lock_guard lock(mutex);
  const auto [found, is_new] = passes.try_emplace(std::string(name));
  if (is_new)
    found->second = {{found->first, "runs a program from dump to dump", run_outside_pass, false}, std::move(program)};
  return &found->second;
}

}  // namespace pips
