#include "backends/support/survey.h"

#include <algorithm>

#include "ir/support/bits.h"
#include "ir/support/stop.h"

namespace pips {

Survey::Survey(const Cover& cover, Twins twins, std::span<const Word> ways)
    : cover_(cover), items_(cover.item_count()) {
  survey_options(twins, ways);
  classify_items();
}

bool Survey::is_twin_of_last(std::span<const Entry> entries) const {
  constexpr Word kMostCopies = 16;  // So that the product along a trail fits 64 bits, with an orbit among them.
  return options_.back().copies < kMostCopies && std::ranges::equal(entries, cover_.entries(options_.back().origin)) &&
         std::ranges::any_of(entries, [&](Entry entry) { return entry.amount > cover_.item(entry.item).high / 2; });
}

void Survey::survey_options(Twins twins, std::span<const Word> ways) {
  const auto too_heavy = [&](Entry entry) { return entry.amount > cover_.item(entry.item).high; };
  options_.reserve(std::min<std::size_t>(cover_.option_id_count(), 512));
  ItemFacts* const items = items_.data();
  std::size_t entry_count = 0;
  std::span<const Entry> last;
  for (const OptionId option : cover_.options()) {
    poll_stop(option);
    const auto entries = cover_.entries(option);
    const Word copies = ways.empty() ? 1 : ways[option];
    if (copies == 0 || std::ranges::any_of(entries, too_heavy)) continue;
    if (twins == Twins::merged && entries.size() == last.size() && entries.back() == last.back() &&
        is_twin_of_last(entries)) {
      options_.back().copies += copies;
      continue;
    }
    last = entries;
    options_.emplace_back() = {option, copies};
    entry_count += entries.size();
    std::uint64_t earlier = 0;
    for (const Entry entry : entries) {
      ItemFacts& facts = items[entry.item];
      facts.leaders &= earlier;
      earlier |= entry.item < 64 ? bit(entry.item) : 0;
      ++facts.options;
      facts.least = std::min(facts.least, entry.amount);
      facts.most = std::max(facts.most, entry.amount);
    }
  }
  entry_count_ = entry_count;
}

// If all its options name one required item, a solution holds at most one of them, and if they are all of that
// item's, exactly one. So it is with a region of one cell, and with two cells that only one domino can cover.
bool Survey::is_implied(const Item& item, const ItemFacts& facts) const {
  for (const int leader : SetBits{facts.options == 0 ? 0 : facts.leaders}) {
    const ItemFacts& led_by = items_[leader];
    if (cover_.item(ItemId(leader)) == Item{1, 1, true} &&
        (item.low == 0 || (facts.options == led_by.options && facts.least >= item.low)))
      return true;
  }
  return false;
}

void Survey::classify_items() {
  for (const ItemId id : cover_.item_ids()) {
    const Item& item = cover_.item(id);
    ItemFacts& facts = items_[id];
    if (is_implied(item, facts)) continue;
    // Any one option meets the bounds, and no two fit.
    if (facts.least >= item.low && facts.least > item.high / 2) {
      facts.kind = item.low > 0 ? ItemKind::required : facts.options > 0 ? ItemKind::optional : ItemKind::unused;
    } else {
      facts.kind = facts.least < 0 ? ItemKind::colored : ItemKind::counted;
    }
  }
}

}  // namespace pips
