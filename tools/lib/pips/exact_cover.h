#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <string_view>
#include <vector>

#include "pips/instance.h"

// Weighted exact cover with multiplicities and colors. Items and options are numbered from 0, as they are added.
namespace pips {

class Diagram;
class OptionCheck;
struct Entry;

// The options of one solution, rising.
using Selection = std::vector<std::size_t>;
// Takes one solution at a time, and returns whether to go on.
using SelectionVisitor = std::function<bool(const Selection&)>;

// An option's use of an item. An item's number alone is a use with weight 1.
struct ItemUse {
  ItemUse(std::size_t used) : item(used) {}

  std::size_t item;
  std::int64_t weight = 1;
  std::optional<int> color;
};

ItemUse weighted(std::size_t primary_item, std::int64_t weight);
ItemUse colored(std::size_t secondary_item, int color);

// Every solution of a cover, in a graph that is often far smaller than their list. Copies share the graph.
class SolutionDiagram {
 public:
  Count count() const;
  void for_each_solution(const SelectionVisitor& visit) const;
  // Each solution is as likely as any other. Nothing if there is none.
  std::optional<Selection> sample(std::mt19937_64& random) const;
  // For each option, the number of solutions that hold it, and the same as a share of all (0 if there are none).
  std::vector<Count> option_counts() const;
  std::vector<double> option_shares() const;

 private:
  friend class ExactCover;
  SolutionDiagram() = default;

  std::shared_ptr<const Module> module_;  // To check solutions against.
  std::shared_ptr<const Diagram> diagram_;
};

enum class CoverFormat : std::uint8_t { mccw, dlx };

// A call that throws leaves the cover as it was. Several threads may search one cover at once.
class ExactCover {
 public:
  ExactCover();
  // Items and options keep the text's order. Its colors become 1, 2, ... as they first appear.
  ExactCover(std::string_view text, CoverFormat written_as);
  ExactCover(const ExactCover& other);
  ExactCover& operator=(const ExactCover& other);
  ~ExactCover();

  // The chosen options' weights on it must add up to at least `low` and at most `high`.
  std::size_t add_primary_item(std::int64_t low, std::int64_t high);
  std::size_t add_primary_item() { return add_primary_item(1, 1); }
  // They must add up to at least `low`. Its weights may be far larger, as costs are.
  std::size_t add_open_item(std::int64_t low = 0);
  // It is used at most once, or any number of times in one color.
  std::size_t add_secondary_item();
  // It must put weight on a primary item, and name no item twice. An error gives an item's number, or what `name_of`
  // makes of that.
  std::size_t add_option(const std::vector<ItemUse>& uses,
                         const std::function<std::string(std::size_t item)>& name_of = {});
  // Uses up a number, for an option that is in no solution.
  std::size_t skip_option();

  std::size_t item_count() const;
  std::size_t option_count() const;

  // Nothing if the cover is proven to have no solution.
  std::optional<Selection> solve(const SearchSettings& settings = {}) const;
  Count count_solutions(const SearchSettings& settings = {}) const;
  void for_each_solution(const SelectionVisitor& visit, const SearchSettings& settings = {}) const;
  // It has an engine of its own, on one thread.
  SolutionDiagram diagram(const SearchSettings& settings = {}) const;

  // A copy of the cover as it is now, for the rest of the API.
  Instance instance(std::string name = "cover") const;

 private:
  void weigh_open_items(const std::vector<ItemUse>& uses, std::vector<Entry>& entries,
                        const std::function<std::string(ItemId)>& name_of);

  std::shared_ptr<Module> module_;  // A search shares it while it runs.
  std::unique_ptr<OptionCheck> check_;
  std::map<int, int> colors_;                        // From the caller's numbers to dense ones.
  std::map<std::size_t, std::int64_t> open_totals_;  // Of the weights as given, for each item with no upper bound.
  std::size_t entry_count_ = 0;
};

}  // namespace pips
