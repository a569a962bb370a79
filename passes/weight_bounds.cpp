#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "ir/item_names.h"
#include "ir/weight_groups.h"
#include "passes/passes.h"

namespace pips {
namespace {

// A deficit item names every option of every group. Past this many for each of the item's own, it costs an engine more
// than it saves. Measured on bin packing, which gains, and on packing squares, which loses.
constexpr std::size_t kMostDeficitEntriesPerEntry = 16;

bool takes_one(const Item& item) { return item.high == 1; }

class WeightBounder {
 public:
  explicit WeightBounder(PassContext& context)
      : context_(context), cover_(context.cover()), columns_(cover_.item_count()), weights_(cover_.option_id_count()) {
    std::vector<std::uint32_t> exclusive(cover_.item_count());
    std::vector<bool> colored(cover_.item_count());
    for (const OptionId option : cover_.options()) {
      poll_stop(option);
      for (const Entry entry : cover_.entries(option)) {
        columns_[entry.item].push_back(option);
        if (entry.color() != 0) colored[entry.item] = true;
      }
    }
    for (const ItemId item : cover_.item_ids())
      if (takes_one(cover_.item(item)) && !colored[item]) exclusive[item] = columns_[item].size();
    grouper_.emplace(cover_, std::move(exclusive));
  }

  void bound(ItemId item) {
    context_.poll();
    const std::vector<OptionId>& column = columns_[item];
    const std::vector<std::optional<ItemId>> keys = grouper_->group(column);
    std::vector<Group> groups;
    boost::unordered_flat_map<std::uint32_t, std::size_t> places;
    for (std::size_t index = 0; index < column.size(); ++index) {
      const std::size_t place =
          keys[index] ? places.try_emplace(*keys[index], groups.size()).first->second : groups.size();
      if (place == groups.size()) groups.push_back({keys[index]});
      groups[place].options.push_back(column[index]);
    }
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (Group& group : groups) {
      for (const OptionId option : group.options) {
        const Weight weight = std::ranges::find(cover_.entries(option), item, &Entry::item)->weight();
        group.least = group.most == 0 ? weight : std::min(group.least, weight);
        group.most = std::max(group.most, weight);
        weights_[option] = weight;
      }
      if (!is_required(group) || group.options.size() != columns_[*group.item].size()) group.least = 0;
      least += group.least;
      most += group.most;
    }
    const Item bounds = cover_.item(item);
    for (const Group& group : groups) {
      for (const OptionId option : group.options) {
        const std::int64_t at_least = least - group.least + weights_[option];
        const std::int64_t at_most = most - group.most + weights_[option];
        if (at_least > bounds.high) context_.remove(option, [&] { return Reason{Overshoot{item, at_least}}; });
        if (at_most < bounds.low) context_.remove(option, [&] { return Reason{Shortfall{item, at_most}}; });
      }
    }
    if (least < bounds.low && bounds.low <= most) add_deficit(item, groups, most - bounds.low);
    for (const OptionId option : column) weights_[option] = 0;
  }

 private:
  // A solution holds at most one of these options.
  struct Group {
    std::optional<ItemId> item;  // That they share.
    std::vector<OptionId> options{};
    Weight least = 0;  // What a solution gets from the group.
    Weight most = 0;
  };

  bool is_required(const Group& group) const { return group.item && cover_.item(*group.item).low == 1; }

  // Whichever option covers a group's item decides what the group adds, so it can be charged for falling short.
  void add_deficit(ItemId item, const std::vector<Group>& groups, std::int64_t allowed) {
    std::size_t entries = 0;
    for (const Group& group : groups) {
      if (!is_required(group)) return;
      entries += columns_[*group.item].size();
    }
    if (groups.size() < 2 || entries > kMostDeficitEntriesPerEntry * columns_[item].size() ||
        allowed >= limits::kWeight)
      return;
    Module& module = context_.module_to_extend();
    if (names_.empty())
      for (std::string& name : item_names(module)) names_.insert(std::move(name));
    std::string name = "deficit_" + item_name(module, item);
    if (!names_.insert(name).second) return;

    std::vector<std::pair<OptionId, std::int64_t>> charges;
    for (const Group& group : groups) {
      auto own = group.options.begin();
      for (const OptionId option : columns_[*group.item]) {
        const bool is_own = own != group.options.end() && *own == option;
        charges.emplace_back(option, group.most - (is_own ? weights_[*own++] : 0));
      }
    }
    std::ranges::sort(charges, {}, [](const auto& charge) { return charge.first.value; });
    const ItemId deficit = module.add_named_item(std::move(name), {0, static_cast<Weight>(allowed), true});
    for (auto charge = charges.begin(); charge != charges.end();) {
      const OptionId option = charge->first;
      std::int64_t total = 0;
      for (; charge != charges.end() && charge->first == option; ++charge) total += charge->second;
      if (total != 0)
        module.cover.extend_option(option, Entry::weighted(deficit, static_cast<Weight>(std::min(total, allowed + 1))));
    }
  }

  PassContext& context_;
  const Cover& cover_;
  std::vector<std::vector<OptionId>> columns_;  // As they were when the pass began.
  std::vector<Weight> weights_;                 // [option], on the item at hand.
  std::optional<WeightGrouper> grouper_;
  boost::unordered_flat_set<std::string> names_;
};

}  // namespace

// A solution holds at most one of the options that share an item such as a cell, so a weighted item gets between the
// sums of its groups' least and greatest weights. That rules out an option which takes its group too far either way.
// And as in `deficit`, the lower bound is an upper bound on how far the groups fall short of their greatest weights,
// which an engine notices at once. With a board, `cell-bounds` and `deficit` do the same from the cells.
void bound_weights(PassContext& context) {
  if (context.module().board) return;
  std::optional<WeightBounder> bounder;
  for (const ItemId item : context.cover().item_ids()) {
    if (context.cover().item(item).high <= 1) continue;
    if (!bounder) bounder.emplace(context);
    bounder->bound(item);
  }
}

}  // namespace pips
