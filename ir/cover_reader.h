#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <string_view>
#include <vector>

#include "ir/dump.h"

namespace pips {

// What the two cover formats share: names, bounds, entries and limits. It keeps views of the text, and its
// InputErrors leave the line to the caller.
class CoverReader {
 public:
  ParsedCover& result() { return result_; }

  // The bar between the primary and the secondary items.
  void start_secondary_items();
  void add_item(std::string_view name);
  void add_item(std::string_view name, std::string_view low, std::string_view high);

  // Entries of the option being read.
  void add_weighted(std::string_view name, Weight weight = 1);
  void add_colored(std::string_view name, std::string_view color);
  bool has_entries() const { return has_entries_; }
  void finish_option(std::size_t line);
  // Leaves a gap, so that the next option gets this id.
  void skip_to(std::size_t id);

  // Throws if there was no line of items.
  ParsedCover finish();

 private:
  void add_named(std::string_view name, Item item);
  ItemId use_item(std::string_view name);

  ParsedCover result_;
  boost::unordered_flat_map<std::string_view, ItemId> items_;
  boost::unordered_flat_map<std::string_view, Color> colors_;
  bool secondary_ = false;
  std::vector<Entry> entries_;
  bool has_entries_ = false;              // Those of weight 0 count too.
  std::vector<std::uint32_t> last_user_;  // For each item, the last option to name it, by options_read_.
  std::uint32_t options_read_ = 0;
  std::size_t entry_count_ = 0;
  std::size_t ignored_count_ = 0;
  std::size_t first_ignored_line_ = 0;
};

}  // namespace pips
