#include "pips/exact_cover.h"

#include "ir/item_names.h"
#include "ir/limits.h"
#include "ir/open_bounds.h"
#include "ir/option_check.h"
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

// A number that an entry cannot hold becomes the nearest one that the check refuses.
Entry entry_to_check(const ItemUse& use, bool open) {
  if (use.item >= limits::kItems) throw InputError(format("there is no item {}", use.item));
  if (use.color && use.weight == 1) return Entry::colored(ItemId(use.item), 1);
  if (open && !use.color && use.weight > limits::kWeight) return Entry::weighted(ItemId(use.item), limits::kWeight);
  const bool in_range = !use.color && use.weight >= 0 && use.weight <= limits::kWeight;
  return Entry::weighted(ItemId(use.item), in_range ? static_cast<Weight>(use.weight) : limits::kWeight + 1);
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

ExactCover::ExactCover() : module_(std::make_shared<Module>()), check_(std::make_unique<OptionCheck>()) {}

ExactCover::ExactCover(std::string_view text, CoverFormat written_as) : ExactCover() {
  const Format& known = find_format(written_as == CoverFormat::dlx ? "dlx" : "mccw");
  const std::shared_ptr<const Module> read = read_text(text, known, "").instances.front().dump;
  *module_ = {.cover = read->cover, .names = {item_names(*read), {}, read->names.labels}, .open = read->open};
  for (const ItemId item : module_->open.items) open_totals_[item] = 0;
  for (const OptionId option : module_->cover.options()) {
    entry_count_ += module_->cover.entries(option).size();
    for (const Entry entry : module_->cover.entries(option)) {
      for (int color = colors_.size() + 1; color <= entry.color(); ++color) colors_[color] = color;
      if (is_open(*module_, entry.item)) open_totals_[entry.item] += full_weight(*module_, option, entry);
    }
  }
}

ExactCover::ExactCover(const ExactCover& other) : ExactCover() { *this = other; }

ExactCover& ExactCover::operator=(const ExactCover& other) {
  if (this == &other) return *this;
  *module_ = *other.module_;
  colors_ = other.colors_;
  open_totals_ = other.open_totals_;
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

std::size_t ExactCover::add_open_item(std::int64_t low) {
  const std::size_t item = add_primary_item(low, std::clamp<std::int64_t>(low, 1, limits::kWeight));
  module_->open.items.emplace_back(item);
  open_totals_[item] = 0;
  return item;
}

std::size_t ExactCover::add_secondary_item() {
  need_room(item_count() + 1, limits::kItems, "items");
  return module_->cover.add_secondary();
}

// The cover holds a weight on an open item cut to the lower bound, which keeps the solutions, and an upper bound that
// all of those together do not pass.
void ExactCover::weigh_open_items(const std::vector<ItemUse>& uses, std::vector<Entry>& entries,
                                  const std::function<std::string(ItemId)>& name_of) {
  Cover& cover = module_->cover;
  std::vector<OpenBounds::FullWeight> given;
  for (std::size_t index = 0; index < uses.size(); ++index) {
    Entry& entry = entries[index];
    if (entry.amount <= 0 || !is_open(*module_, entry.item)) continue;
    entry.amount = std::min(entry.amount, std::max(cover.item(entry.item).low, 1));
    if (uses[index].weight > limits::kOpenTotal - open_totals_[entry.item] ||
        cover.item(entry.item).high + entry.amount > limits::kWeight)
      throw InputError(format("the weights on item {} would add up past the limit", name_of(entry.item)));
    given.push_back({OptionId(option_count()), entry.item, uses[index].weight});
  }
  std::ranges::sort(given, {}, [](const OpenBounds::FullWeight& full) { return full.item.value; });
  for (const OpenBounds::FullWeight& full : given) {
    const Item item = cover.item(full.item);
    const Weight cut = std::min<std::int64_t>(full.weight, std::max(item.low, 1));
    cover.set_upper_bound(full.item, item.high + cut);
    open_totals_[full.item] += full.weight;
    if (cut != full.weight) module_->open.full_weights.push_back(full);
  }
}

std::size_t ExactCover::skip_option() {
  need_room(option_count() + 1, limits::kOptions, "options");
  module_->cover.skip_options(1);
  return option_count() - 1;
}

std::size_t ExactCover::add_option(const std::vector<ItemUse>& uses,
                                   const std::function<std::string(std::size_t)>& name_of) {
  const auto named = [&](ItemId item) { return name_of ? name_of(item) : std::to_string(item); };
  std::vector<Entry> entries;
  entries.reserve(uses.size());
  for (const ItemUse& use : uses) entries.push_back(entry_to_check(use, open_totals_.contains(use.item)));
  if (const OptionFault fault = check_->fault_in(module_->cover, entries)) throw InputError(fault.describe(named));
  need_room(option_count() + 1, limits::kOptions, "options");
  need_room(entry_count_ + uses.size(), limits::kEntries, "entries");
  if (!open_totals_.empty()) weigh_open_items(uses, entries, named);
  for (std::size_t index = 0; index < uses.size(); ++index)
    if (const std::optional<int> color = uses[index].color)
      entries[index] =
          Entry::colored(entries[index].item, colors_.try_emplace(*color, colors_.size() + 1).first->second);
  std::erase_if(entries, [](Entry entry) { return entry.amount == 0; });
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
