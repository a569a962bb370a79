#include <algorithm>
#include <utility>

#include "passes/passes.h"

namespace pips {
namespace {

// Effort is counted in entries read, so that a run repeats and no cover takes quadratic time.
constexpr std::int64_t kProbeEffortPerEntry = 64;
constexpr std::int64_t kLeastProbeEffort = 1 << 24;

// An option as one of its items sees it.
struct Use {
  OptionId option;
  Entry entry;
};

bool entries_clash(const Cover& cover, Entry one, Entry other) {
  if (one.color() != 0 || other.color() != 0) return one.amount != other.amount;
  return one.weight() + other.weight() > cover.item(one.item).high;
}

class Prober {
 public:
  explicit Prober(PassContext& context)
      : context_(context),
        cover_(context.cover()),
        columns_(cover_.item_count()),
        held_(cover_.item_count(), Entry{}),
        crowding_(cover_.option_id_count()),
        suspected_for_(cover_.option_id_count(), ItemId(cover_.item_count())) {
    for (const OptionId option : cover_.options()) {
      poll_stop(option);
      list_or_remove(option);
    }
    for (std::vector<Use>& column : columns_) {
      context_.poll();
      std::ranges::stable_sort(column, std::greater{}, [](Use use) { return use.entry.weight(); });
      for (const Use use : column) crowding_[use.option] += column.size();
      effort_left_ += kProbeEffortPerEntry * std::ssize(column);
    }
  }

  // Returns false if the item cannot be met at all, which leaves no option to look at.
  bool protect(ItemId item) {
    const Weight low = cover_.item(item).low;
    if (low == 0) return true;
    context_.poll();
    supply_ = columns_[item];
    std::erase_if(supply_, [&](Use use) { return !is_live(use.option); });
    std::ranges::stable_sort(supply_, {}, [&](Use use) { return crowding_[use.option]; });

    suspects_.clear();
    std::int64_t witnessed = 0;
    for (std::size_t index = 0; index < supply_.size() && witnessed < low; ++index) {
      witnessed += supply_[index].entry.weight();
      if (crowding_[supply_[index].option] <= effort_left_) suspect_rivals_of(supply_[index].option, item);
    }
    if (witnessed < low) suspects_.clear();
    if (witnessed < low)
      for (const OptionId option : cover_.options()) remove_for(option, item, witnessed);
    for (const OptionId suspect : suspects_) {
      if (effort_left_ <= 0) break;
      context_.poll();
      if (const std::int64_t reach = reach_beside(suspect, item); reach < low) remove_for(suspect, item, reach);
    }
    return witnessed >= low;
  }

 private:
  bool is_live(OptionId option) const { return cover_.options().contains(option); }

  void remove_for(OptionId option, ItemId item, std::int64_t reach) {
    context_.remove(option, [&] { return Reason{Shortfall{item, reach}}; });
  }

  void list_or_remove(OptionId option) {
    for (const Entry entry : cover_.entries(option)) {
      const Weight high = cover_.item(entry.item).high;
      if (entry.weight() <= high) continue;
      return context_.remove(option, [&] { return Reason{TooHeavy{entry.item, entry.weight()}}; });
    }
    for (const Entry entry : cover_.entries(option)) columns_[entry.item].push_back({option, entry});
  }

  void suspect_rivals_of(OptionId witness, ItemId item) {
    for (const Entry entry : cover_.entries(witness)) {
      for (const Use use : columns_[entry.item]) {
        --effort_left_;
        if (!entries_clash(cover_, entry, use.entry)) {
          if (entry.color() == 0) break;  // The rest are lighter still.
        } else if (is_live(use.option) && std::exchange(suspected_for_[use.option], item) != item) {
          suspects_.push_back(use.option);
        }
      }
    }
  }

  // The weight on the item of the option and of those that can each join it, counted only up to the lower bound.
  std::int64_t reach_beside(OptionId option, ItemId item) {
    for (const Entry entry : cover_.entries(option)) held_[entry.item] = entry;
    const auto clashes = [&](Entry entry) {
      --effort_left_;
      return held_[entry.item].amount != 0 && entries_clash(cover_, held_[entry.item], entry);
    };
    std::int64_t reach = held_[item].weight();
    std::size_t joined = 0;
    for (std::size_t index = 0; index < supply_.size() && reach < cover_.item(item).low; ++index) {
      const Use use = supply_[index];
      if (use.option == option || std::ranges::any_of(cover_.entries(use.option), clashes) || !is_live(use.option))
        continue;
      reach += use.entry.weight();
      std::swap(supply_[index], supply_[joined++]);  // What suits one suspect is likely to suit the next.
    }
    for (const Entry entry : cover_.entries(option)) held_[entry.item] = {};
    return reach;
  }

  PassContext& context_;
  const Cover& cover_;
  std::vector<std::vector<Use>> columns_;  // Heaviest first.
  std::vector<Entry> held_;                // By item: the entry of the option on trial.
  std::vector<std::int64_t> crowding_;     // By option: the length of its items' columns.
  std::vector<ItemId> suspected_for_;
  std::vector<Use> supply_;  // The live options of the item being protected.
  std::vector<OptionId> suspects_;
  std::int64_t effort_left_ = kLeastProbeEffort;
};

}  // namespace

// An option is in no solution if it is too heavy for an item, or if it and all the options that do not clash with it
// fall short of an item's lower bound. Trying every option on every item would be quadratic. Instead each item names
// witnesses, a few of its options that together meet its bound: only an option that clashes with one can wipe it out.
void prune_by_probing(PassContext& context) {
  Prober prober(context);
  for (const ItemId item : context.cover().item_ids())
    if (!prober.protect(item)) return;
}

}  // namespace pips
