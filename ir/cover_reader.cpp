#include "ir/cover_reader.h"

#include "ir/item_names.h"
#include "ir/limits.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// Past this many, the weights or colors are so varied that keeping more words would not pay.
constexpr std::size_t kMostRememberedWords = 50'000;

void keep_within(std::size_t count, std::size_t limit, std::string_view what) {
  if (count > limit) throw InputError(format("the cover is past the limit of {} {}", limit, what));
}

}  // namespace

// Room that is never written costs nothing, and growing would copy all that was read.
CoverReader::CoverReader(std::string_view text) : words_(text) {
  constexpr std::size_t kMostReserved = 1 << 24;
  module().cover.reserve(0, 0, std::min(text.size() / 3, kMostReserved));
}

void CoverReader::start_items() {
  result_.item_line = words_.line();
  std::size_t count = 0;
  for (WordScanner ahead = words_; count < limits::kItems && !ahead.next_word().text.empty();) ++count;
  known_words_.reserve(count);
  module().names.items.reserve(count);
}

void CoverReader::start_secondary_items() {
  if (secondary_) throw InputError("the items have a second '|'");
  secondary_ = true;
}

void CoverReader::add_item(std::string_view name) { declare(name, {secondary_ ? 0 : 1, 1, !secondary_}); }

void CoverReader::add_item(std::string_view name, std::string_view bounds) {
  if (secondary_) throw InputError(format("the secondary item {} cannot have bounds", in_quotes(name)));
  const auto bound = [&](std::string_view text) {
    const std::optional<std::int64_t> number = parse_integer(text);
    if (number && *number >= 0 && *number <= limits::kWeight) return static_cast<Weight>(*number);
    return static_cast<Weight>(parse_integer(text, "a bound of " + in_quotes(name), 0, limits::kWeight));
  };
  const std::size_t colon = bounds.find(':');
  const std::string_view low = bounds.substr(0, colon);
  const std::string_view high = bounds.substr(colon + 1);  // With no colon, the same.
  const Item item{bound(low), high.empty() ? limits::kWeight : bound(high), true};
  if (item.low > item.high)
    throw InputError(format("item {} has the lower bound {}, above its upper bound {}", in_quotes(name), low, high));
  const ItemId id = declare(name, item);
  if (high.empty()) module().open.items.push_back(id);
}

void CoverReader::add_numbered_items(std::size_t count) {
  keep_within(count, limits::kItems, "items");
  for (std::size_t number = 1; number <= count; ++number) module().add_named_item(std::to_string(number), {1, 1, true});
}

ItemId CoverReader::declare(std::string_view name, Item item) {
  if (name.empty()) throw InputError("an item has bounds but no name");
  if (std::ranges::any_of(name, [](char c) { return c == ':' || c == '|'; }))
    throw InputError(format("{} cannot name an item, since it has ':' or '|'", in_quotes(name)));
  const ItemId id(module().cover.item_count());
  keep_within(id + 1, limits::kItems, "items");
  poll_stop(id);
  if (!known_words_.emplace(ScannedWord::of(name), Entry::weighted(id)).second)
    throw InputError(format("item {} is listed twice", in_quotes(name)));
  const std::optional<ItemRole> role = module().board ? role_named(*module().board, name) : std::nullopt;
  if (!role) return module().add_named_item(name_spelled(name, NameKind::item), item);
  module().roles.push_back(*role);
  return module().cover.add_item(item);
}

std::string CoverReader::name_spelled(std::string_view spelling, NameKind kind) const {
  return escaped_ ? unescape_name(spelling, kind) : std::string(spelling);
}

std::optional<ItemId> CoverReader::find_item(std::string_view name) const {
  const auto found = known_words_.find(ScannedWord::of(name));
  return found != known_words_.end() && found->second.amount == 1 ? std::optional(found->second.item) : std::nullopt;
}

ItemId CoverReader::need_item(std::string_view name) const {
  if (const std::optional<ItemId> item = find_item(name)) return *item;
  throw InputError(format("{} is not among the items on line {}", in_quotes(name), result_.item_line));
}

std::string_view CoverReader::add_known_entries() {
  while (true) {
    const ScannedWord word = words_.next_word();
    if (word.text.empty()) return {};
    const auto found = known_words_.find(word);
    if (found == known_words_.end()) return word.text;
    entries_.push_back(found->second);
  }
}

void CoverReader::remember(std::string_view word, Entry entry) {
  if (known_words_.size() < module().cover.item_count() + kMostRememberedWords)
    known_words_.emplace(ScannedWord::of(word), entry);
}

std::int64_t CoverReader::most_weight_on(ItemId item) {
  return is_open(module(), item) ? limits::kOpenTotal : limits::kWeight;
}

Entry CoverReader::entry_of_weight(ItemId item, std::int64_t weight) {
  if (weight > limits::kWeight) full_weights_.push_back({OptionId(0), item, weight});
  return Entry::weighted(item, static_cast<Weight>(std::min<std::int64_t>(weight, limits::kWeight)));
}

void CoverReader::add_weighted(std::string_view word, std::size_t split) {
  const ItemId item = need_item(word.substr(0, split));
  const std::int64_t weight = parse_integer(word.substr(split + 1), "a weight", 0, most_weight_on(item));
  add_entry(entry_of_weight(item, weight));
  has_zero_weight_ |= weight == 0;
  if (weight > 1 && weight <= limits::kWeight) remember(word, entries_.back());
}

Color CoverReader::color_spelled(std::string_view spelling) {
  if (module().board) {
    const std::optional<std::int64_t> value = parse_integer(spelling);
    if (value && *value >= 0 && *value < kNumberedColors) return static_cast<Color>(*value + 1);
  }
  const auto next = static_cast<Color>(colors_.size() + 1 + (module().board ? kNumberedColors : 0));
  const auto [known, is_new] = colors_.try_emplace(spelling, next);
  if (is_new) module().names.colors.push_back(name_spelled(spelling, NameKind::color));
  return known->second;
}

void CoverReader::add_colored(std::string_view word, std::size_t split) {
  const std::string_view name = word.substr(0, split);
  const ItemId item = need_item(name);
  if (split + 1 == word.size()) throw InputError(format("no color follows the ':' after {}", in_quotes(name)));
  add_entry(Entry::colored(item, color_spelled(word.substr(split + 1))));
  remember(word, entries_.back());
}

// A file may list the item itself, to bound the total.
ItemId CoverReader::make_cost_item() {
  if (const std::optional<ItemId> listed = find_item(kCostItem)) {
    if (const Item& item = module().cover.item(*listed); item.primary && item != Item{1, 1, true}) return *listed;
    throw InputError(
        format("costs go to an item '{0}', and the file has another of that name; rename it, or give it "
               "bounds, as in 0:100|{0}",
               kCostItem));
  }
  return module().open.items.emplace_back(module().add_named_item(std::string(kCostItem), {0, limits::kWeight, true}));
}

void CoverReader::add_cost(std::string_view amount) {
  if (!cost_item_) cost_item_ = make_cost_item();
  cost_ += parse_integer(amount, "a cost", 0, most_weight_on(*cost_item_) - cost_);
}

void CoverReader::finish_option(std::string_view label) {
  Cover& cover = module().cover;
  const OptionId id(cover.option_id_count());
  keep_within(id + 1, limits::kOptions, "options");
  keep_within(entry_count_ += entries_.size(), limits::kEntries, "entries");
  poll_stop(id);

  OptionFault fault = check_.fault_in(cover, entries_);
  if (!fault && cost_ > 0) {
    add_entry(entry_of_weight(*cost_item_, cost_));
    fault = check_.fault_in(cover, entries_);
  }
  if (!fault) {
    if (has_zero_weight_) std::erase_if(entries_, [](Entry entry) { return entry.amount == 0; });
    cover.add_option(entries_);
    for (const OpenBounds::FullWeight& full : full_weights_)
      module().open.full_weights.push_back({id, full.item, full.weight});
  } else if (fault.kind == OptionFault::Kind::no_primary) {
    cover.skip_options(1);
    if (ignored_count_++ == 0) first_ignored_line_ = words_.line();
  } else {
    throw InputError(fault.describe([&](ItemId item) { return in_quotes(item_name(module(), item)); }));
  }

  if (module().board) {
    result_.option_lines.resize(cover.option_id_count(), words_.line());
  } else if (!label.empty()) {
    module().names.labels.resize(id);
    module().names.labels.emplace_back(label);
  }
  entries_.clear();
  full_weights_.clear();
  has_zero_weight_ = false;
  cost_ = 0;
}

void CoverReader::skip_to(std::size_t id) {
  keep_within(id, limits::kOptions, "options");
  module().cover.skip_options(id - module().cover.option_id_count());
}

ParsedCover CoverReader::finish() {
  if (result_.item_line == 0) throw InputError("the file is empty apart from comments");
  close_open_bounds(module());
  if (ignored_count_ > 0)
    result_.warnings.push_back(format("line {}: ignored an option with no primary item{}", first_ignored_line_,
                                      ignored_count_ > 1 ? format(", and {} more", ignored_count_ - 1) : ""));
  return std::move(result_);
}

}  // namespace pips
