#include <set>

#include "ir/dump.h"
#include "ir/export/exporters.h"
#include "ir/item_names.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"
#include "ir/unweight.h"

namespace pips {
namespace {

constexpr std::size_t kLongestDlxName = 8;
constexpr std::string_view kDlxColors = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool is_dlx_word(std::string_view word, std::size_t longest) {
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~' && letter != ':' && letter != '|'; };
  return !word.empty() && word.size() <= longest && std::ranges::all_of(word, is_plain);
}

// The item cost[0:], if DLX5's costs can stand for it: each of its options must name another primary item.
std::optional<ItemId> dlx5_cost_item(const Module& module) {
  const std::optional<ItemId> cost = find_item_named(module, kCostItem);
  if (!cost || !is_open(module, *cost) || module.cover.item(*cost).low > 0) return std::nullopt;
  const auto is_other_primary = [&](Entry entry) {
    return entry.item != cost && module.cover.item(entry.item).primary;
  };
  for (const OptionId option : module.cover.options())
    if (std::ranges::none_of(module.cover.entries(option), is_other_primary)) return std::nullopt;
  return cost;
}

// Each option weighs 1 on the item, which then takes them all and needs no helpers.
Cover with_unit_weights(Cover cover, std::optional<ItemId> item) {
  if (!item) return cover;
  for (const OptionId option : cover.options())
    for (Entry& entry : cover.entries_to_edit(option))
      if (entry.item == item) entry.amount = 1;
  return cover;
}

class DlxWriter {
 public:
  explicit DlxWriter(const Module& module) : module_(module) {
    keeps_colors_ = !module.names.colors.empty() &&
                    std::ranges::all_of(module.names.colors, [](const auto& name) { return is_dlx_word(name, 1); });
    for (const OptionId option : cover_.options()) {
      for (const Entry entry : cover_.entries(option)) {
        ++items_[entry.item].uses;
        items_[entry.item].top_color = std::max(items_[entry.item].top_color, entry.color());
      }
    }
  }

  std::string write() {
    std::string text = name_items();
    text += item_line();
    const std::vector<std::int64_t> costs = cost_ ? weights_on(module_, *cost_) : std::vector<std::int64_t>();
    for (const OptionId option : cover_.options()) {
      poll_stop(option);
      for (const Entry entry : cover_.entries(option))
        if (entry.item != cost_) append_entry(text, entry);
      if (cost_ && option < unweighted_.origin.size()) text += format("|{} ", costs[unweighted_.origin[option]]);
      text.back() = '\n';
    }
    return text;
  }

 private:
  struct DlxItem {
    // A color that needs several characters is spread over as many items, a character on each.
    std::vector<std::string> names;
    Weight uses = 0;
    Color top_color = 0;
  };

  std::string fresh_name() {
    std::string name;
    do name = format("#{:x}", ++made_up_);
    while (taken_.contains(name));
    return name;
  }

  // Returns a comment for each item that could not keep its name.
  std::string name_items() {
    const std::vector<std::string> wanted = item_names(module_);
    taken_.insert(wanted.begin(), wanted.end());
    std::string comments;
    for (const ItemId id : cover_.item_ids()) {
      std::vector<std::string>& names = items_[id].names;
      const bool is_helper = id >= wanted.size();
      names.push_back(!is_helper && is_dlx_word(wanted[id], kLongestDlxName) ? wanted[id] : fresh_name());
      if (!is_helper && names[0] != wanted[id])
        comments += format("| {} is {:.200}\n", names[0], printable(wanted[id]));
      for (int rest = items_[id].top_color - 1; !keeps_colors_ && rest >= std::ssize(kDlxColors);
           rest /= kDlxColors.size())
        names.push_back(fresh_name());
    }
    return comments;
  }

  // Bounds are cut to what the options could reach, since they too have at most 8 characters.
  std::string item_line() {
    std::string primaries;
    std::string secondaries;
    for (const ItemId id : cover_.item_ids()) {
      if (id == cost_) continue;
      const Weight low = std::min(cover_.item(id).low, items_[id].uses + 1);
      const Weight high = std::max({std::min(cover_.item(id).high, items_[id].uses), low, 1});
      if (!cover_.item(id).primary) {
        for (const std::string& name : items_[id].names) secondaries += ' ' + name;
      } else {
        const std::string bounds = low != high ? format("{}:{}|", low, high) : high != 1 ? format("{}|", high) : "";
        primaries += format(" {}{}", bounds, items_[id].names[0]);
      }
    }
    if (primaries.empty()) primaries = " 0:1|" + fresh_name();  // Or the line would be a comment.
    return format("{}{}{}\n", primaries.substr(1), secondaries.empty() ? "" : " |", secondaries);
  }

  void append_entry(std::string& text, Entry entry) const {
    std::size_t digits = entry.color() - 1;
    for (const std::string& name : items_[entry.item].names) {
      text += name;
      if (entry.color() != 0)
        (text += ':') += keeps_colors_ ? module_.names.colors[digits][0] : kDlxColors[digits % kDlxColors.size()];
      text += ' ';
      digits /= kDlxColors.size();
    }
  }

  const Module& module_;
  std::optional<ItemId> cost_ = dlx5_cost_item(module_);
  UnweightedCover unweighted_ = unweight(with_unit_weights(module_.cover, cost_));
  const Cover& cover_ = unweighted_.cover;
  std::vector<DlxItem> items_ = std::vector<DlxItem>(cover_.item_count());
  bool keeps_colors_;
  std::set<std::string> taken_;
  std::size_t made_up_ = 0;
};

}  // namespace

std::string write_dlx(const Module& module) { return DlxWriter(module).write(); }

}  // namespace pips
