#include "backends/frontier/fields.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "backends/frontier/block.h"
#include "ir/support/bits.h"

namespace pips::frontier {

Fields::Fields(const Survey& survey, const Incidence& incidence, const StaticOrder& order) {
  const std::size_t steps = order.steps.size();
  step_at.reserve(order.steps.total() + steps);
  for (Word step = 0; step < steps; ++step) step_at.insert(step_at.end(), order.steps[step].size() + 1, step);
  columns = Lists<Use>::gather(survey.item_count(), [&](const auto& add) {
    for (Word step = 0, place = 0; step < steps; ++step, ++place) {
      for (const Word option : order.steps[step]) {
        for (const Entry entry : incidence.rows[option]) add(entry.item, {place, entry.amount});
        ++place;
      }
    }
  });
  passing_items.resize(steps);
  passing_named.resize(step_at.size());
  tests.reserve(columns.total());
  sets.reserve(columns.total());

  const auto all = [](Use) { return true; };
  for (Word item = 0; item < survey.item_count(); ++item) {
    poll_stop(item, 64);
    const Survey::ItemFacts& facts = survey.item(item);
    if (facts.kind == ItemKind::required && facts.options == 0) hopeless = true;
    if (columns[item].empty()) continue;
    if (facts.takes_one()) add_flag(columns[item], facts.kind == ItemKind::required, all, all);
    if (facts.kind == ItemKind::colored) add_color_flags(columns[item]);
    if (facts.kind == ItemKind::counted) add_counted(item, survey.bounds(item), facts.least);
  }
  assign_bits(steps);
}

// A flag that need not be set only ever rules out its later testers, so two with the same ones are one. In a graph's
// colorings that leaves a bit for each color of a vertex ahead, in place of one for each edge that leads to it.
template <class Tests, class Sets>
void Fields::add_flag(std::span<const Use> column, bool demanded, const Tests& is_tester, const Sets& is_setter) {
  const auto first_setter = std::ranges::find_if(column, is_setter);
  if (first_setter == column.end()) return;
  Flag flag{0, step_at[first_setter->option], demanded ? step_at[column.back().option] : 0, demanded};
  if (demanded && flag.first_step == flag.last_step) {
    ++passing_items[flag.first_step];
    for (const Use use : column) ++passing_named[use.option];
    return;
  }

  auto number = static_cast<Word>(flags.size());
  const std::size_t first_test = tests.size();
  std::uint64_t hash = 0;
  for (const Use use : column) {
    if (step_at[use.option] <= flag.first_step || !is_tester(use)) continue;
    tests.push_back({number, use.option});
    flag.last_step = std::max(flag.last_step, step_at[use.option]);
    hash = (hash + use.option + 1) * 0x9E3779B97F4A7C15;
  }
  if (!demanded) {
    if (tests.size() == first_test) return;
    const auto known = by_testers_.try_emplace(hash, number, first_test).first->second;
    const Word other = known.first;
    const std::size_t other_first = known.second;
    const std::size_t count = tests.size() - first_test;
    const auto same = [other](FlagUse own, FlagUse theirs) {
      return theirs.flag == other && theirs.place == own.place;
    };
    if (other != number && tests[other_first + count].flag != other &&
        std::equal(tests.begin() + first_test, tests.end(), tests.begin() + other_first, same)) {
      tests.resize(first_test);
      number = other;
      flags[number].first_step = std::min(flags[number].first_step, flag.first_step);
    }
  }
  if (number == flags.size()) flags.push_back(flag);
  for (const Use use : column)
    if (is_setter(use)) sets.push_back({number, use.option});
}

// A use without a color clashes with every other, so it tests and sets all the flags.
void Fields::add_color_flags(std::span<const Use> column) {
  constexpr std::size_t kMostFlagsOfTheirOwn = 10;  // Past this many colors, two flags for each binary digit are fewer.
  std::vector<std::int32_t> amounts;
  for (const Use use : column) amounts.push_back(use.amount);
  std::ranges::sort(amounts);
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  if (amounts.size() <= kMostFlagsOfTheirOwn) {
    for (const std::int32_t amount : amounts)
      add_flag(
          column, false, [amount](Use use) { return use.amount == amount; },
          [amount](Use use) { return use.amount != amount || use.amount > 0; });
    return;
  }
  std::vector<Use> ranked(column.begin(), column.end());
  for (Use& use : ranked)
    if (use.amount < 0)
      use.amount = -static_cast<std::int32_t>(std::ranges::lower_bound(amounts, use.amount) - amounts.begin());
  for (int digit = 0; (amounts.size() - 1) >> digit != 0; ++digit) {
    for (const int value : {0, 1})
      add_flag(
          ranked, false, [=](Use use) { return use.amount > 0 || (-use.amount >> digit & 1) != value; },
          [=](Use use) { return use.amount > 0 || (-use.amount >> digit & 1) == value; });
  }
}

void Fields::add_counted(Word item, const Item& bounds, Weight least) {
  const std::span<const Use> column = columns[item];
  std::int64_t supply = 0;
  Weight heaviest = 0;
  for (std::size_t index = 0; index < column.size(); ++index) {
    heaviest = std::max(heaviest, column[index].amount);
    if (index + 1 == column.size() || step_at[column[index + 1].option] != step_at[column[index].option])
      supply += std::exchange(heaviest, 0);
  }
  hopeless |= supply < bounds.low;
  if (supply <= bounds.high && bounds.low <= least) {
    // All that matters is that some option names it.
    if (bounds.low > 0)
      add_flag(
          column, true, [](Use) { return false; }, [](Use) { return true; });
    return;
  }
  const auto top = static_cast<Weight>(std::min<std::int64_t>(supply, bounds.high));
  counters.push_back({item, 0, static_cast<Word>(std::bit_width(static_cast<Word>(top))),
                      step_at[column.front().option], step_at[column.back().option], top, supply});
}

// First fit, which keeps the fields in the low bits.
void Fields::assign_bits(std::size_t steps) {
  struct Span {
    Word* bit;
    Word bits;
  };
  const auto by_step = Lists<Span>::gather(2 * steps, [&](const auto& add) {
    for (Counter& counter : counters)
      for (const Word list : {2 * counter.first_step, 2 * counter.last_step + 1})
        add(list, {&counter.bit, counter.bits + 1});
    for (Flag& flag : flags)
      for (const Word list : {2 * flag.first_step, 2 * flag.last_step + 1}) add(list, {&flag.bit, 1});
  });
  std::vector<Word> halves(1);  // The bits that are in use.
  for (std::size_t step = 0; step < steps; ++step) {
    for (const auto [bit, bits] : by_step[2 * step]) {
      assert(bits < 32);
      for (std::size_t half = 0;; ++half) {
        if (half == halves.size()) halves.push_back(0);
        Word starts = ~halves[half];
        for (Word shift = 1; shift < bits; ++shift) starts &= ~halves[half] >> shift;
        if (starts == 0) continue;
        *bit = 32 * half + std::countr_zero(starts);
        halves[half] |= low_bits(bits) << *bit % 32;
        break;
      }
      row_words = (halves.size() + 1) / 2;
      if (row_words > kMostRowWords) return;
    }
    for (const auto [bit, bits] : by_step[2 * step + 1]) halves[*bit / 32] &= ~(low_bits(bits) << *bit % 32);
    std::size_t half = halves.size() - 1;
    while (half > 0 && halves[half] == 0) --half;
    key_bits.push_back(32 * half + std::bit_width(halves[half]));
  }
}

}  // namespace pips::frontier
