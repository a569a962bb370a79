#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "ir/dump.h"
#include "ir/option_check.h"
#include "ir/word_scanner.h"

namespace pips {

// What the cover formats share: names, bounds, entries and limits. It keeps views of the text.
class CoverReader {
 public:
  explicit CoverReader(std::string_view text);

  ParsedCover& result() { return result_; }
  WordScanner& words() { return words_; }

  // Calls `read_line` on each line, and puts the line's number in front of any InputError.
  template <class ReadLine>
  void read_lines(ReadLine read_line) {
    while (words_.next_line()) at_place([&] { return "line " + std::to_string(words_.line()); }, read_line);
  }

  // Names and colors from here on are spelled as escape_name does it.
  void expect_escapes() { escaped_ = true; }

  // This line lists the items. Makes room for them.
  void start_items();
  // The bar between the primary and the secondary items.
  void start_secondary_items();
  void add_item(std::string_view name);
  // The bounds are `n`, `low:high` or `low:`.
  void add_item(std::string_view name, std::string_view bounds);
  // Primary items named 1, 2, 3 and so on, which options give by id.
  void add_numbered_items(std::size_t count);
  std::optional<ItemId> find_item(std::string_view name) const;

  // Adds entries to the option being read, while each next word is an item's name or a word that was added
  // before. Returns the first other word. Nearly every word of a file goes this way, at the price of one look-up.
  std::string_view add_known_entries();
  // `name=weight` or `name:color`, with the sign at `split`.
  void add_weighted(std::string_view word, std::size_t split);
  void add_colored(std::string_view word, std::size_t split);
  void add_named(std::string_view name) { add_entry(Entry::weighted(need_item(name))); }
  void add_entry(Entry entry) { entries_.push_back(entry); }
  // Weight that does not make the option name a primary item. It goes to an open item `cost`, made on first use.
  void add_cost(std::string_view amount);

  bool has_entries() const { return !entries_.empty(); }
  void finish_option(std::string_view label = {});
  // Leaves a gap, so that the next option gets this id.
  void skip_to(std::size_t id);

  // Throws if there was no line of items.
  ParsedCover finish();

 private:
  Module& module() { return result_.module; }
  ItemId declare(std::string_view name, Item item);
  std::string name_spelled(std::string_view spelling, NameKind kind) const;
  ItemId need_item(std::string_view name) const;
  Color color_spelled(std::string_view spelling);
  std::int64_t most_weight_on(ItemId item);
  Entry entry_of_weight(ItemId item, std::int64_t weight);
  void remember(std::string_view word, Entry entry);
  ItemId make_cost_item();

  WordScanner words_;
  ParsedCover result_;
  // An item's name stands for a weight of 1, and no other word that is kept here does.
  boost::unordered_flat_map<ScannedWord, Entry, WordHash> known_words_;
  boost::unordered_flat_map<std::string_view, Color> colors_;
  bool escaped_ = false;
  bool secondary_ = false;
  std::optional<ItemId> cost_item_;

  // The option being read.
  std::vector<Entry> entries_;
  bool has_zero_weight_ = false;
  std::int64_t cost_ = 0;
  std::vector<OpenBounds::FullWeight> full_weights_;

  OptionCheck check_;
  std::size_t entry_count_ = 0;
  std::size_t ignored_count_ = 0;
  std::size_t first_ignored_line_ = 0;
};

}  // namespace pips
