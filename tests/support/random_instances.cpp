#include "tests/support/random_instances.h"

#include <map>
#include <numeric>
#include <random>

namespace pips::testing {
namespace {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_(seed) {}
  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  bool one_in(int odds) { return below(odds) == 0; }
  Cell beside(Cell cell) {
    (one_in(2) ? cell.row : cell.column) += one_in(2) ? 1 : -1;
    return cell;
  }

 private:
  std::mt19937_64 random_;
};

// Lays dominoes next to each other, and returns the value on each cell.
std::map<Cell, int> lay_dominoes(Dice& dice, PuzzleShape shape, Puzzle& puzzle, Solution* laid) {
  std::map<Cell, int> values;
  while (std::ssize(puzzle.dominoes) < shape.dominoes) {
    Cell first = values.empty() ? Cell{0, 0} : dice.beside(std::next(values.begin(), dice.below(values.size()))->first);
    if (dice.one_in(20)) first.column += 3;
    const Cell second = dice.beside(first);
    if (values.contains(first) || values.contains(second)) continue;
    values[first] = dice.below(shape.top + 1);
    values[second] = dice.below(shape.top + 1);
    puzzle.dominoes.push_back({values[first], values[second]});
    if (laid != nullptr) laid->push_back({first, second});
  }
  return values;
}

void choose_rule(Dice& dice, PuzzleShape shape, const std::vector<int>& values, Region& region) {
  const std::int64_t total = std::accumulate(values.begin(), values.end(), 0);
  const bool spoiled = !shape.solvable && dice.one_in(8);
  do {
    region.rule = all_rules()[dice.below(shape.extra_rules ? all_rules().size() : 6)].rule;
    if (dice.one_in(4)) region.rule = Rule::sum;
    region.target = 0;
    if (region.rule == Rule::sum) region.target = total;
    if (region.rule == Rule::less) region.target = total + 1 + dice.below(3);
    if (region.rule == Rule::greater) region.target = total - 1 - dice.below(3);
    if (region.rule == Rule::product)
      region.target = std::accumulate(values.begin(), values.end(), 1, std::multiplies());
    if (spoiled && rule_info(region.rule).has_target) region.target += dice.below(7) - 3;
  } while (!spoiled && !rule_info(region.rule).holds(values, region.target));
}

}  // namespace

Puzzle random_puzzle(std::uint64_t seed, PuzzleShape shape, Solution* laid) {
  Dice dice(seed);
  Puzzle puzzle;
  std::map<Cell, int> unclaimed = lay_dominoes(dice, shape, puzzle, laid);
  std::size_t named = 0;
  while (!unclaimed.empty()) {
    Region region;
    std::vector<int> values;
    const auto claim = [&](Cell cell) {
      const auto node = unclaimed.extract(cell);
      if (!node) return;
      region.cells.push_back(cell);
      values.push_back(node.mapped());
    };
    claim(unclaimed.begin()->first);
    for (int tries = dice.below(9); tries > 0 && region.cells.size() < 5; --tries)
      claim(dice.beside(region.cells[dice.below(region.cells.size())]));
    if (!unclaimed.empty() && dice.one_in(12)) claim(unclaimed.rbegin()->first);
    choose_rule(dice, shape, values, region);
    if (region.rule != Rule::empty) region.name = default_region_name(named++);
    puzzle.regions.push_back(region);
  }
  return puzzle;
}

Cover random_cover(std::uint64_t seed, int options) {
  Dice dice(seed);
  Cover cover;
  const int primaries = 1 + dice.below(2 + options / 3);
  const int exact_in_four = dice.below(5);
  const int scale = dice.one_in(8) ? 100'000'000 : 1;
  std::vector<bool> weighted;
  for (int item = 0; item < primaries; ++item) {
    weighted.push_back(dice.below(4) >= exact_in_four);
    const int low = dice.below(4);
    weighted.back() ? cover.add_primary(low * scale, (low + dice.below(4)) * scale) : cover.add_primary();
  }
  for (int count = dice.below(4); count > 0; --count) cover.add_secondary();

  const int heaviest = 1 + dice.below(3);
  for (int count = options - dice.below(options / 2 + 1); count > 0; --count) {
    std::vector<Entry> entries;
    const ItemId surely(dice.below(primaries));
    for (const ItemId item : cover.item_ids()) {
      if (item != surely && !dice.one_in(2 + primaries / 2)) continue;
      if (!cover.item(item).primary) {
        entries.push_back(dice.one_in(4) ? Entry::weighted(item) : Entry::colored(item, 1 + dice.below(3)));
      } else {
        const int plain = dice.one_in(30) ? 2 : 1;
        entries.push_back(Entry::weighted(item, weighted[item] ? (1 + dice.below(heaviest)) * scale : plain));
      }
    }
    const OptionId option = cover.add_option(entries);
    if (dice.one_in(10)) cover.add_option(entries);
    if (dice.one_in(10)) cover.remove(option);
  }
  return cover;
}

Cover packable_cover(std::uint64_t seed, int options) {
  Dice dice(seed);
  Cover cover;
  const int exact = 1 + dice.below(options / 3);
  for (int item = 0; item < exact; ++item) cover.add_primary();
  const int others = dice.below(seed % 4 == 0 ? 120 : 6);
  const int heaviest = seed % 4 == 0 || dice.below(4) == 0 ? 80 : 3;
  for (int item = 0; item < others; ++item) {
    const int low = dice.below(2 + others) == 0 ? dice.below(heaviest) : 0;
    dice.below(3) == 0 ? cover.add_secondary() : cover.add_primary(low, low + dice.below(2 * heaviest));
  }
  for (int option = 0; option < options; ++option) {
    std::vector<Entry> entries;
    const ItemId surely(option % exact);
    for (const ItemId id : cover.item_ids()) {
      const Item& item = cover.item(id);
      if (id != surely && dice.below(id < ItemId(exact) ? 2 * exact : 2 + options / 4) != 0) continue;
      entries.push_back(id < ItemId(exact)   ? Entry::weighted(id)
                        : item.primary       ? Entry::weighted(id, 1 + dice.below(item.high / 2 + 1))
                        : dice.below(8) == 0 ? Entry::weighted(id)
                                             : Entry::colored(id, 1 + dice.below(2) * heaviest));
    }
    cover.add_option(entries);
    if (dice.below(10) == 0) cover.add_option(entries);
  }
  return cover;
}

}  // namespace pips::testing
