#include "pips/exact_cover.h"

#include "ir/limits.h"
#include "ir/support/format.h"
#include "tools/lib/search/ask.h"

namespace pips {
namespace {

Selection selection_of(std::span<const OptionId> options) {
  Selection selection(options.begin(), options.end());
  std::ranges::sort(selection);
  return selection;
}

void need_room(std::size_t count, std::size_t limit, std::string_view what) {
  if (count > limit) throw InputError(format("the cover would be past the limit of {} {}", limit, what));
}

void check_option(const Cover& cover, const std::vector<ItemUse>& uses) {
  std::vector<std::size_t> items;
  bool weighs_on_primary = false;
  for (const ItemUse& use : uses) {
    if (use.item >= cover.item_count()) throw InputError(format("there is no item {}", use.item));
    const bool primary = cover.item(ItemId(use.item)).primary;
    if (primary && use.color) throw InputError(format("the primary item {} cannot take a color", use.item));
    if (!primary && use.weight != 1) throw InputError(format("the secondary item {} cannot take a weight", use.item));
    if (use.weight < 0 || use.weight > limits::kWeight)
      throw InputError(format("the weight on item {} must be from 0 to {}", use.item, limits::kWeight));
    weighs_on_primary |= primary && use.weight > 0;
    items.push_back(use.item);
  }
  if (!weighs_on_primary) throw InputError("the option puts no weight on a primary item");
  std::ranges::sort(items);
  if (const auto twice = std::ranges::adjacent_find(items); twice != items.end())
    throw InputError(format("the option names item {} twice", *twice));
}

}  // namespace

ItemUse weighted(std::size_t primary_item, std::int64_t weight) {
  ItemUse use(primary_item);
  use.weight = weight;
  return use;
}

ItemUse colored(std::size_t secondary_item, int color) {
  ItemUse use(secondary_item);
  use.color = color;
  return use;
}

ExactCover::ExactCover() : module_(std::make_shared<Module>()) {}

ExactCover::ExactCover(std::string_view text, CoverFormat written_as) : ExactCover() {
  const Format& known = find_format(written_as == CoverFormat::dlx ? "dlx" : "mccw");
  module_->cover = read_text(text, known, "").instances.front().dump->cover;
  for (const OptionId option : module_->cover.options()) {
    entry_count_ += module_->cover.entries(option).size();
    for (const Entry entry : module_->cover.entries(option))
      for (int color = colors_.size() + 1; color <= entry.color(); ++color) colors_[color] = color;
  }
}

ExactCover::ExactCover(const ExactCover& other) : ExactCover() { *this = other; }

ExactCover& ExactCover::operator=(const ExactCover& other) {
  module_->cover = other.module_->cover;
  colors_ = other.colors_;
  entry_count_ = other.entry_count_;
  return *this;
}

ExactCover::~ExactCover() = default;

std::size_t ExactCover::add_primary_item(std::int64_t low, std::int64_t high) {
  if (low < 0 || low > high || high > limits::kWeight)
    throw InputError(format("the bounds [{}:{}] are not in order between 0 and {}", low, high, limits::kWeight));
  need_room(item_count() + 1, limits::kItems, "items");
  return module_->cover.add_primary(low, high);
}

std::size_t ExactCover::add_secondary_item() {
  need_room(item_count() + 1, limits::kItems, "items");
  return module_->cover.add_secondary();
}

std::size_t ExactCover::add_option(const std::vector<ItemUse>& uses) {
  check_option(module_->cover, uses);
  need_room(option_count() + 1, limits::kOptions, "options");
  need_room(entry_count_ + uses.size(), limits::kEntries, "entries");
  std::vector<Entry> entries;
  for (const ItemUse& use : uses) {
    const ItemId item(use.item);
    if (use.color) {
      entries.push_back(Entry::colored(item, colors_.try_emplace(*use.color, colors_.size() + 1).first->second));
    } else if (use.weight > 0) {
      entries.push_back(Entry::weighted(item, use.weight));
    }
  }
  entry_count_ += entries.size();
  return module_->cover.add_option(entries);
}

std::size_t ExactCover::item_count() const { return module_->cover.item_count(); }

std::size_t ExactCover::option_count() const { return module_->cover.option_id_count(); }

std::optional<Selection> ExactCover::solve(const SearchSettings& settings) const {
  const Answer answer = search(Instance{.name = "", .dump = module_}, {Task::first}, settings);
  return answer.has_solution ? std::optional(selection_of(answer.solution)) : std::nullopt;
}

Count ExactCover::count_solutions(const SearchSettings& settings) const {
  return search(Instance{.name = "", .dump = module_}, {Task::count}, settings).count;
}

void ExactCover::for_each_solution(const SelectionVisitor& visit, const SearchSettings& settings) const {
  const auto sorted = [&](std::span<const OptionId> options, const Solution&) { return visit(selection_of(options)); };
  search(Instance{.name = "", .dump = module_}, {.task = Task::enumerate, .visit = sorted}, settings);
}

SolutionDiagram ExactCover::diagram(const SearchSettings& settings) const {
  const CallBudget budget(settings);
  SolutionDiagram made;
  made.module_ = std::make_shared<const Module>(
      compile({.name = "", .dump = module_}, pipeline_for(Task::count, settings.passes), settings));
  std::optional<Diagram> diagram = diagram_within(made.module_->cover, budget, budget.memory);
  if (!diagram) throw Unfinished("the diagram outgrew its memory");
  made.diagram_ = std::make_shared<const Diagram>(std::move(*diagram));
  return made;
}

Instance ExactCover::instance(std::string name) const {
  return {.name = std::move(name), .dump = std::make_shared<const Module>(*module_)};
}

Count SolutionDiagram::count() const { return diagram_->count(); }

void SolutionDiagram::for_each_solution(const SelectionVisitor& visit) const {
  SolutionChecker checker(*module_);
  diagram_->enumerate([&](std::span<const OptionId> options) {
    checker.check(options);
    return visit(selection_of(options));
  });
}

std::optional<Selection> SolutionDiagram::sample(std::mt19937_64& random) const {
  if (count() == 0) return std::nullopt;
  const Options options = diagram_->sample(random);
  SolutionChecker(*module_).check(options);
  return selection_of(options);
}

std::vector<Count> SolutionDiagram::option_counts() const { return diagram_->option_counts(); }

std::vector<double> SolutionDiagram::option_shares() const {
  std::vector<double> shares;
  for (const Count& holding : option_counts()) shares.push_back(holding > 0 ? holding.share_of(count()) : 0);
  return shares;
}

}  // namespace pips
