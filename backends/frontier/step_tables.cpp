#include "backends/frontier/step_tables.h"

#include <algorithm>

#include "ir/support/bits.h"

namespace pips::frontier {
namespace {

// Rows of words, addressed by bit.
class BitRows {
 public:
  BitRows(std::size_t rows, std::size_t words) : words_(words), bits_(rows * words) {}

  void set(std::size_t row, Word first_bit, std::uint64_t value = 1) {
    bits_[row * words_ + first_bit / 64] |= value << first_bit % 64;
  }
  std::uint64_t word(std::size_t row, std::size_t index) const { return bits_[row * words_ + index]; }
  Word half(std::size_t row, std::size_t index) const { return word(row, index / 2) >> index % 2 * 32; }

 private:
  std::size_t words_;
  std::vector<std::uint64_t> bits_;
};

// The fields' part in each option and step.
struct Masks {
  Masks(const Survey& survey, const Fields& fields, std::size_t steps)
      : tested(fields.step_at.size(), fields.row_words),
        set(tested),
        added(tested),
        opened(steps, fields.row_words),
        closed(opened),
        demanded(opened),
        counted(opened),
        over(opened),
        over_guards(opened),
        under(opened),
        under_guards(opened) {
    for (const Fields::FlagUse use : fields.tests) tested.set(use.place, fields.flags[use.flag].bit);
    for (const Fields::FlagUse use : fields.sets)
      if (const Fields::Flag& flag = fields.flags[use.flag]; fields.step_at[use.place] <= flag.last_step)
        set.set(use.place, flag.bit);
    for (const Fields::Flag& flag : fields.flags) {
      opened.set(flag.first_step, flag.bit);
      closed.set(flag.last_step, flag.bit);
      if (flag.demanded) demanded.set(flag.last_step, flag.bit);
    }
    for (const Fields::Counter& counter : fields.counters) add_counter(fields, counter, survey.bounds(counter.item));
  }

  void add_counter(const Fields& fields, const Fields::Counter& counter, const Item& bounds) {
    const std::uint64_t guard = bit(counter.bits);
    opened.set(counter.first_step, counter.bit, guard - 1);
    closed.set(counter.last_step, counter.bit, guard - 1);
    const std::span<const Use> column = fields.columns[counter.item];
    std::int64_t ahead = counter.supply;
    for (auto use = column.begin(); use != column.end();) {
      const Word step = fields.step_at[use->option];
      Weight heaviest = 0;
      for (; use != column.end() && fields.step_at[use->option] == step; ++use) {
        added.set(use->option, counter.bit, use->amount);
        heaviest = std::max(heaviest, use->amount);
      }
      ahead -= heaviest;
      counted.set(step, counter.bit, guard - 1);
      const std::int64_t behind = counter.supply - ahead;
      if (behind > bounds.high) {
        over.set(step, counter.bit, guard - 1 - bounds.high);
        over_guards.set(step, counter.bit, guard);
      }
      if (const std::int64_t need = bounds.low - ahead; need > 0) {
        under.set(step, counter.bit, guard - need);
        under_guards.set(step, counter.bit, guard);
      }
      if (const std::int64_t span = std::min(bounds.high - ahead, behind) - bounds.low; span > 0 && ahead > 0)
        clamps.emplace_back(step, StepTables::Clamp{counter.bit, static_cast<Word>(guard - 1),
                                                    static_cast<Word>(bounds.low), static_cast<Word>(span)});
    }
  }

  BitRows tested, set, added;                                                         // [place]
  BitRows opened, closed, demanded, counted, over, over_guards, under, under_guards;  // [step]
  std::vector<std::pair<Word, StepTables::Clamp>> clamps;
};

}  // namespace

StepTables::StepTables(const Survey& survey, const StaticOrder& order, const Fields& fields)
    : row_words(fields.row_words) {
  const std::size_t step_count = order.steps.size();
  const Masks of(survey, fields, step_count);
  clamps = Lists<Clamp>::gather(step_count + 1, [&](const auto& add) {
    for (const auto& [step, clamp] : of.clamps) add(step, clamp);
  });
  effects.reserve((fields.step_at.size() + 1) * row_words);
  tests.reserve(fields.step_at.size());
  std::vector<std::uint64_t> in_use(row_words);
  std::vector<Word> places;
  for (Word step = 0, place = 0; step < step_count; ++step) {
    Step made{static_cast<Word>(origins.size()),
              0,
              static_cast<Word>(halves.size()),
              0,
              tests.size(),
              fields.key_bits[step],
              false};
    poll_stop(step, 64);
    const std::span<const Word> options = order.steps[step];
    places.clear();
    for (std::size_t index = 0; index <= options.size(); ++index, ++place) {
      if (fields.passing_named[place] != fields.passing_items[step]) continue;
      places.push_back(place);
      origins.push_back(index < options.size() ? survey.origin(options[index]) : Diagram::kNoOption);
      copies.push_back(index < options.size() ? survey.copies(options[index]) : 1);
      made.has_twins |= copies.back() != 1;
      for (std::size_t word = 0; word < row_words; ++word)
        effects.push_back({of.added.word(place, word), of.set.word(place, word)});
    }
    for (std::size_t word = 0; word < row_words; ++word) {
      std::uint64_t changed = of.closed.word(step, word) | of.counted.word(step, word);
      std::uint64_t read =
          of.demanded.word(step, word) | of.over_guards.word(step, word) | of.under_guards.word(step, word);
      for (const Word taken : places) {
        changed |= of.set.word(taken, word);
        read |= of.tested.word(taken, word);
      }
      masks.push_back({~of.closed.word(step, word), in_use[word] & ~changed});
      in_use[word] = (in_use[word] | of.opened.word(step, word)) & ~of.closed.word(step, word);
      for (const Word half : {Word(2 * word), Word(2 * word + 1)})
        if (static_cast<Word>(read >> half % 2 * 32) != 0)
          halves.push_back({half, of.over_guards.half(step, half), of.under_guards.half(step, half)});
    }
    made.options = places.size();
    made.halves = halves.size() - made.first_half;
    for (const Word taken : places) {
      for (const TestedHalf& tested : std::span(halves).subspan(made.first_half)) {
        const Word half = tested.place;
        const Word set_before = of.demanded.half(step, half) & ~of.set.half(taken, half);
        const Word added = of.added.half(taken, half);
        tests.push_back({of.tested.half(taken, half) | set_before, set_before, of.over.half(step, half) + added,
                         of.under.half(step, half) + added});
      }
    }
    steps.push_back(made);
  }
  steps.push_back({static_cast<Word>(origins.size()), 1, 0, 0, 0, 0, false});
  origins.push_back(Diagram::kNoOption);
  masks.resize(masks.size() + row_words);
}

}  // namespace pips::frontier
