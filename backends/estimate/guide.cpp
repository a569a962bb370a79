#include "backends/estimate/guide.h"

#include <cmath>
#include <utility>

#include "backends/support/rough_math.h"

namespace pips::estimation {
namespace {

using frontier::Fields;

// All measured on boards of 24 to 120 dominoes, tilings and permanents.
constexpr double kLeastFieldChance = 1e-4;  // Since the odds may be wrong.
constexpr double kMostFlagOdds = 1e6;
constexpr double kLeastIdleStep = 0.05;  // The chance that a step adds nothing to a counter.
constexpr double kSayOfCounter = 0.7;    // An exponent. The flags of the same options have said some of it.
constexpr Weight kLargestTabled = 1023;
constexpr std::size_t kMostTabled = 1 << 20;  // Chances, of all counters. Any more counters go without.
constexpr Work kWorkPerLookUp = 0.5;
constexpr Work kWorkPerByteTabled = 120;
constexpr Work kWorkPerStateScored = 2;

// Counters on much the same options say much the same, so they share one say.
std::vector<double> says_of(const Fields& fields, std::span<const double> shares) {
  const std::size_t count = fields.counters.size();
  std::vector<double> masses(count);
  const auto counters_at = Lists<Word>::gather(shares.size(), [&](const auto& add) {
    for (Word index = 0; index < count; ++index)
      for (const Use use : fields.columns[fields.counters[index].item]) add(use.option, index);
  });
  for (Word place = 0; place < shares.size(); ++place)
    for (const Word index : counters_at[place]) masses[index] += shares[place];
  std::vector<double> says(count);
  std::vector<double> shared(count);
  for (Word index = 0; index < count; ++index) {
    poll_stop();
    const std::span<const Use> column = fields.columns[fields.counters[index].item];
    for (const Use use : column)
      for (const Word other : counters_at[use.option]) shared[other] += shares[use.option];
    double overlap = 0;
    for (const Use use : column)
      for (const Word other : counters_at[use.option])
        overlap += std::pow(std::exchange(shared[other], 0), 2) / (masses[index] * masses[other]);
    says[index] = kSayOfCounter / std::max(overlap, 1.0);
  }
  return says;
}

// From each total's chance of being made up after a step, the same before it.
std::vector<double> before_step(std::span<const Use> uses, std::span<const double> shares,
                                std::span<const double> after) {
  std::vector<double> by_amount(after.size());
  double idle = 1;
  for (const Use use : uses) {
    if (static_cast<std::size_t>(use.amount) < after.size()) by_amount[use.amount] += shares[use.option];
    idle -= shares[use.option];
  }
  by_amount[0] = std::max(idle, kLeastIdleStep);
  std::vector<double> before(after.size());
  for (std::size_t amount = 0; amount < after.size(); ++amount) {
    if (by_amount[amount] == 0) continue;
    for (std::size_t total = 0; total + amount < after.size(); ++total)
      before[total] += by_amount[amount] * after[total + amount];
  }
  return before;
}

}  // namespace

Guide::Guide(Problem& problem, const frontier::StaticOrder& order, const Scaling& scaling)
    : flags_(order.steps.size()), counters_(order.steps.size()) {
  const Fields fields(problem.survey, problem.incidence(), order);
  std::vector<double> shares;  // [place]
  for (std::size_t step = 0; step < order.steps.size(); ++step) {
    for (const Word option : order.steps[step]) shares.push_back(scaling.shares[option]);
    shares.push_back(0);
  }
  add_flags(fields, shares);
  const std::vector<double> says = says_of(fields, shares);
  for (std::size_t index = 0; index < says.size(); ++index) {
    const Fields::Counter& counter = fields.counters[index];
    const std::size_t changes =
        std::min<std::size_t>(fields.columns[counter.item].size(), counter.last_step - counter.first_step);
    if (counter.top > kLargestTabled || tables_.size() + (changes << counter.bits) > kMostTabled) continue;
    poll_stop();
    add_counter(fields, counter, problem.survey.bounds(counter.item), shares, scaling.logs[counter.item], says[index]);
  }
}

void Guide::add_flags(const Fields& fields, std::span<const double> shares) {
  const auto places_of = [&](const std::vector<Fields::FlagUse>& uses) {
    return Lists<Word>::gather(fields.flags.size(), [&](const auto& add) {
      for (const Fields::FlagUse use : uses) add(use.flag, use.place);
    });
  };
  const Lists<Word> testers = places_of(fields.tests);
  const Lists<Word> setters = places_of(fields.sets);
  for (Word index = 0; index < fields.flags.size(); ++index) {
    poll_stop(index, 64);
    const Fields::Flag& flag = fields.flags[index];
    const std::span<const Word> places = flag.demanded ? setters[index] : testers[index];
    double unset = 1;  // The chance that nothing ever sets it.
    for (const Word place : setters[index]) unset -= shares[place];
    const bool exclusive = unset > 0;  // As for a secondary item. A color's options may be taken together.
    double ahead = 0;                  // The shares of the options that are left to meet it, or that it would rule out.
    std::size_t next = places.size();
    for (Word step = flag.last_step; step-- > flag.first_step;) {
      for (; next > 0 && fields.step_at[places[next - 1]] > step; --next) ahead += shares[places[next - 1]];
      double if_set = exclusive ? unset / (unset + ahead) : std::exp(-ahead);
      // A demanded flag with no testers is for an item that may be covered many times.
      if (flag.demanded) if_set = testers[index].empty() ? -1 / std::expm1(-ahead) : 1 / ahead;
      flags_[step].push_back(
          {flag.bit, static_cast<float>(std::log2(std::clamp(if_set, kLeastFieldChance, kMostFlagOdds)))});
    }
  }
  for (std::vector<FlagTerm>& terms : flags_) std::ranges::sort(terms, {}, &FlagTerm::bit);
}

// Works back from its last step. Each step adds to it independently.
void Guide::add_counter(const Fields& fields, const Fields::Counter& counter, const Item& bounds,
                        std::span<const double> shares, double log_multiplier, double say) {
  const Word values = Word{1} << counter.bits;
  // The odds lean towards a bound, and the count does not. The tilts make up for that only if the total is fixed.
  const double lean = bounds.low == bounds.high ? 0 : std::clamp(log_multiplier, -200.0 / values, 200.0 / values);
  std::vector<double> leanings(values);
  std::vector<double> chances(values);
  for (Word total = 0; total < values; ++total) leanings[total] = std::exp(lean * total);
  for (Weight total = bounds.low; total <= counter.top; ++total) chances[total] = 1 / leanings[total];
  std::span<const Use> column = fields.columns[counter.item];
  Word table = 0;
  for (Word step = counter.last_step; step-- > counter.first_step;) {
    const auto later =
        std::ranges::partition_point(column, [&](Use use) { return fields.step_at[use.option] <= step; });
    if (later != column.end()) {
      chances = before_step({later, column.end()}, shares, chances);
      column = {column.begin(), later};
      double most = 1e-300;
      for (Word total = 0; total < values; ++total) most = std::max(most, chances[total] * leanings[total]);
      table = tables_.size();
      for (Word total = 0; total < values; ++total)
        tables_.push_back(
            static_cast<float>(say * std::log2(std::max(kLeastFieldChance, chances[total] * leanings[total] / most))));
    }
    counters_[step].push_back({counter.bit, values - 1, table});
  }
}

Work Guide::weigh(std::size_t step, const frontier::Partition& partition, std::vector<double>& scores) const {
  scores.assign(partition.size, 0);
  if (step >= flags_.size() || scores.size() == 1) return 0;
  const auto add_field = [&](Word bit, Word mask, const float* table) {
    const std::uint64_t* word = partition.row(0) + bit / 64;
    const std::size_t stride = partition.stride();
    for (double& score : scores) {
      score += table[*word >> bit % 64 & mask];
      word += stride;
    }
  };
  // Flags go a byte at a time.
  double bytes = 0;
  for (auto term = flags_[step].begin(); term != flags_[step].end(); ++bytes) {
    const Word first = term->bit / 8 * 8;
    std::array<float, 256> table;
    table[0] = 0;
    for (Word bit = 0; bit < 8; ++bit) {
      const float if_set = term != flags_[step].end() && term->bit == first + bit ? term++->if_set : 0;
      for (Word lower = 0; lower < Word{1} << bit; ++lower) table[(1 << bit) + lower] = table[lower] + if_set;
    }
    add_field(first, 255, table.data());
  }
  for (const CounterTerm term : counters_[step]) add_field(term.bit, term.mask, &tables_[term.table]);

  const double most = *std::max_element(scores.begin() + 1, scores.end());
  for (double& score : scores) score = rough_exp2(std::clamp(score - most, -200.0, 0.0));
  const double fields = bytes + static_cast<double>(counters_[step].size());
  return kWorkPerByteTabled * bytes +
         (kWorkPerStateScored + kWorkPerLookUp * fields) * static_cast<double>(scores.size());
}

}  // namespace pips::estimation
