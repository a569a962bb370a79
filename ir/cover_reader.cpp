#include "ir/cover_reader.h"

#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

void keep_within(std::size_t count, std::size_t limit, std::string_view what) {
  if (count > limit) throw InputError(format("the cover is past the limit of {} {}", limit, what));
}

}  // namespace

void CoverReader::start_secondary_items() {
  if (secondary_) throw InputError("the items have a second '|'");
  secondary_ = true;
}

void CoverReader::add_item(std::string_view name) { add_named(name, {secondary_ ? 0 : 1, 1, !secondary_}); }

void CoverReader::add_item(std::string_view name, std::string_view low, std::string_view high) {
  if (secondary_) throw InputError(format("the secondary item {} cannot have bounds", in_quotes(name)));
  const auto bound = [&](std::string_view text) {
    return static_cast<Weight>(parse_integer(text, "a bound of " + in_quotes(name), 0, limits::kWeight));
  };
  const Item item{bound(low), bound(high), true};
  if (item.low > item.high)
    throw InputError(format("item {} has the lower bound {}, above its upper bound {}", in_quotes(name), low, high));
  add_named(name, item);
}

void CoverReader::add_named(std::string_view name, Item item) {
  if (name.empty()) throw InputError("an item has bounds but no name");
  if (name.find_first_of(":|") != std::string_view::npos)
    throw InputError(format("{} cannot name an item, since it has ':' or '|'", in_quotes(name)));
  keep_within(items_.size() + 1, limits::kItems, "items");
  if (!items_.emplace(name, result_.module.cover.add_item(item)).second)
    throw InputError(format("item {} is listed twice", in_quotes(name)));
  result_.module.names.items.emplace_back(name);
  last_user_.push_back(0);
}

ItemId CoverReader::use_item(std::string_view name) {
  const auto found = items_.find(name);
  if (found == items_.end())
    throw InputError(format("{} is not among the items on line {}", in_quotes(name), result_.item_line));
  if (last_user_[found->second] == options_read_ + 1)
    throw InputError(format("the option names {} twice", in_quotes(name)));
  last_user_[found->second] = options_read_ + 1;
  has_entries_ = true;
  return found->second;
}

void CoverReader::add_weighted(std::string_view name, Weight weight) {
  const ItemId item = use_item(name);
  if (weight != 1 && !result_.module.cover.item(item).primary)
    throw InputError(format("the secondary item {} cannot take a weight", in_quotes(name)));
  if (weight != 0) entries_.push_back(Entry::weighted(item, weight));
}

void CoverReader::add_colored(std::string_view name, std::string_view color) {
  const ItemId item = use_item(name);
  if (result_.module.cover.item(item).primary)
    throw InputError(format("the primary item {} cannot take a color", in_quotes(name)));
  if (color.empty()) throw InputError(format("no color follows the ':' after {}", in_quotes(name)));
  if (result_.module.board) {
    const auto value = static_cast<Color>(parse_integer(color, "a color in a puzzle's dump", 0, limits::kPips));
    entries_.push_back(Entry::colored(item, value + 1));
    return;
  }
  const auto [known, is_new] = colors_.try_emplace(color, static_cast<Color>(colors_.size() + 1));
  if (is_new) result_.module.names.colors.emplace_back(color);
  entries_.push_back(Entry::colored(item, known->second));
}

void CoverReader::finish_option(std::size_t line) {
  Cover& cover = result_.module.cover;
  keep_within(cover.option_id_count() + 1, limits::kOptions, "options");
  keep_within(entry_count_ += entries_.size(), limits::kEntries, "entries");
  if (std::ranges::any_of(entries_, [&](Entry entry) { return cover.item(entry.item).primary; })) {
    cover.add_option(entries_);
  } else {
    cover.skip_options(1);
    if (ignored_count_++ == 0) first_ignored_line_ = line;
  }
  if (result_.module.board) result_.option_lines.resize(cover.option_id_count(), line);
  entries_.clear();
  has_entries_ = false;
  ++options_read_;
}

void CoverReader::skip_to(std::size_t id) {
  keep_within(id, limits::kOptions, "options");
  result_.module.cover.skip_options(id - result_.module.cover.option_id_count());
}

ParsedCover CoverReader::finish() {
  if (result_.item_line == 0) throw InputError("the file is empty apart from comments");
  if (ignored_count_ > 0)
    result_.warnings.push_back(format("line {}: ignored an option with no primary item{}", first_ignored_line_,
                                      ignored_count_ > 1 ? format(", and {} more", ignored_count_ - 1) : ""));
  return std::move(result_);
}

}  // namespace pips
