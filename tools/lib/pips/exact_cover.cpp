#include "pips/exact_cover.h"

#include "ir/limits.h"
#include "ir/support/format.h"
#include "tools/lib/search/caller_search.h"

namespace pips {
namespace {

Selection selection_of(std::span<const OptionId> options) {
  Selection selection(options.begin(), options.end());
  std::ranges::sort(selection);
  return selection;
}

Sink sink_for(const SelectionVisitor& visit) {
  return [&visit](std::span<const OptionId> options) { return visit(selection_of(options)); };
}

CallerSearch search_of(const Cover& cover, Task task, const SearchSettings& settings) {
  return {Module{cover, {}, {}, {}}, task, settings};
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

ExactCover::ExactCover() : cover_(std::make_unique<Cover>()) {}

ExactCover::ExactCover(std::string_view text, CoverFormat written_as) : ExactCover() {
  const Format& known = find_format(written_as == CoverFormat::dlx ? "dlx" : "mccw");
  *cover_ = read_text(text, known, "").instances.front().dump->cover;
  for (const OptionId option : cover_->options()) {
    entry_count_ += cover_->entries(option).size();
    for (const Entry entry : cover_->entries(option))
      for (int color = colors_.size() + 1; color <= entry.color(); ++color) colors_[color] = color;
  }
}

ExactCover::ExactCover(const ExactCover& other) : ExactCover() { *this = other; }

ExactCover& ExactCover::operator=(const ExactCover& other) {
  *cover_ = *other.cover_;
  colors_ = other.colors_;
  entry_count_ = other.entry_count_;
  return *this;
}

ExactCover::~ExactCover() = default;

std::size_t ExactCover::add_primary_item(std::int64_t low, std::int64_t high) {
  if (low < 0 || low > high || high > limits::kWeight)
    throw InputError(format("the bounds [{}:{}] are not in order between 0 and {}", low, high, limits::kWeight));
  need_room(item_count() + 1, limits::kItems, "items");
  return cover_->add_primary(low, high);
}

std::size_t ExactCover::add_secondary_item() {
  need_room(item_count() + 1, limits::kItems, "items");
  return cover_->add_secondary();
}

std::size_t ExactCover::add_option(const std::vector<ItemUse>& uses) {
  check_option(*cover_, uses);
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
  return cover_->add_option(entries);
}

std::size_t ExactCover::item_count() const { return cover_->item_count(); }

std::size_t ExactCover::option_count() const { return cover_->option_id_count(); }

std::optional<Selection> ExactCover::solve(const SearchSettings& settings) const {
  const Answer answer = search_of(*cover_, Task::first, settings).run();
  return answer.has_solution ? std::optional(selection_of(answer.outcome.solution)) : std::nullopt;
}

Count ExactCover::count_solutions(const SearchSettings& settings) const {
  return search_of(*cover_, Task::count, settings).run().outcome.count;
}

void ExactCover::for_each_solution(const SelectionVisitor& visit, const SearchSettings& settings) const {
  search_of(*cover_, Task::enumerate, settings).run(sink_for(visit));
}

SolutionDiagram ExactCover::diagram(const SearchSettings& settings) const {
  return SolutionDiagram(std::make_shared<const Diagram>(search_of(*cover_, Task::count, settings).diagram()));
}

Count SolutionDiagram::count() const { return diagram_->count(); }

void SolutionDiagram::for_each_solution(const SelectionVisitor& visit) const { diagram_->enumerate(sink_for(visit)); }

std::optional<Selection> SolutionDiagram::sample(std::mt19937_64& random) const {
  return count() > 0 ? std::optional(selection_of(diagram_->sample(random))) : std::nullopt;
}

std::vector<Count> SolutionDiagram::option_counts() const { return diagram_->option_counts(); }

std::vector<double> SolutionDiagram::option_shares() const {
  std::vector<double> shares;
  for (const Count& holding : option_counts()) shares.push_back(holding > 0 ? holding.share_of(count()) : 0);
  return shares;
}

}  // namespace pips
