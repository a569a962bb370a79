#include "backends/cheapest/simplex.h"

#include <cmath>
#include <random>

namespace pips::cheapest {
namespace {

// Coefficients are at most 1, so these are absolute.
constexpr double kFeasibleWithin = 1e-7;
constexpr double kLeastPivot = 1e-7;
constexpr double kZeroWithin = 1e-11;
constexpr double kMostDrift = 1e-6;         // Between a pivot as its row gives it and as its column does.
constexpr double kPerturbation = 0.02;      // Of the unit, over a whole basis. Ties would make it stall.
constexpr std::size_t kPivotsPerRow = 200;  // Then errors have built up, or it cycles. Starting again takes about 2.

// Measured on the kinds of cover in docs/performance.md.
constexpr Work kWorkPerTerm = 1;
constexpr Work kWorkPerRate = 4;
constexpr Work kWorkPerRow = 7;
constexpr Work kWorkPerInverseEntry = 0.35;
constexpr std::size_t kDenseOverSparse = 3;  // Entries that a loop with no index does in the time of one.

}  // namespace

double Simplex::bytes_for(const LinearSystem& system) {
  return sizeof(double) * std::pow(static_cast<double>(system.ranges.size()), 2);
}

Simplex::Simplex(const LinearSystem& system, std::span<const double> costs, double unit)
    : system_(system),
      options_(costs.size()),
      size_(system.ranges.size()),
      costs_(costs.begin(), costs.end()),
      variables_(options_ + size_),
      reduced_(options_ + size_),
      basis_(size_),
      inverse_row_(size_),
      column_(size_),
      products_(size_),
      sums_(options_) {
  std::minstd_rand random;
  const double most = unit * kPerturbation / static_cast<double>(size_ + 1);
  for (double& cost : costs_) cost += most * static_cast<double>(random()) / std::minstd_rand::max();
  reset_basis();
}

void Simplex::reset_basis() {
  inverse_.clear();
  inverse_.reserve(size_ * size_);
  norms_.assign(size_, 1);
  shifts_.assign(size_, 0);
  for (Word option = 0; option < options_; ++option) variables_[option].value = variables_[option].basic = false;
  for (Word row = 0; row < size_; ++row) {
    if (row % 256 == 255) poll_stop();
    inverse_.resize(inverse_.size() + size_);
    inverse_column(row)[row] = -1;
    basis_[row] = options_ + row;
    variables_[options_ + row] = {system_.ranges[row].low, system_.ranges[row].high, 0, true};
    reduced_[options_ + row] = 0;
  }
  pivots_ = 0;
  spent_ += static_cast<double>(size_ * size_ + options_);
}

void Simplex::load(const PartialSolution& left) {
  if (pivots_ > kPivotsPerRow * size_) reset_basis();
  pivots_at_load_ = pivots_;
  for (const std::vector<Word>* before : {&live_, &taken_}) {
    for (const Word option : *before) {
      variables_[option].low = variables_[option].high = 0;
      if (variables_[option].value != 0 && !left.is_live(option)) move(option, 0);
    }
  }
  live_.assign(left.live().begin(), left.live().end());
  taken_.assign(left.taken().begin(), left.taken().end());
  for (const Word option : live_) variables_[option].high = 1;
  for (const Word option : taken_) variables_[option].low = variables_[option].high = 1;
  price_variables();
}

// Puts each nonbasic variable at the bound that its reduced cost favors.
void Simplex::price_variables() {
  objective_ = 0;
  live_terms_ = 0;
  const auto settle = [&](Word index) {
    const Variable& variable = variables_[index];
    const double reduced = reduced_[index];
    const double bound = reduced < 0 ? variable.high : variable.low;
    objective_ += reduced * bound;
    if (variable.value != bound && (std::abs(reduced) > kZeroWithin || variable.value != variable.high))
      move(index, bound);
  };
  const double* const prices = reduced_.data() + options_;
  for (const std::vector<Word>* options : {&live_, &taken_}) {
    for (const Word option : *options) {
      double reduced = costs_[option];
      for (const auto [constraint, coefficient] : system_.of_option[option])
        reduced -= prices[constraint] * coefficient;
      reduced_[option] = reduced;
      live_terms_ += system_.of_option[option].size();
      settle(option);
    }
  }
  for (Word row = 0; row < size_; ++row) settle(options_ + row);
  spent_ += kWorkPerTerm * static_cast<double>(live_terms_) + kWorkPerRate * static_cast<double>(live_.size() + size_);
  apply_moves();
}

void Simplex::move(Word variable, double value) {
  if (variables_[variable].basic) return;
  const double change = value - variables_[variable].value;
  variables_[variable].value = value;
  if (variable >= options_) {
    shifts_[variable - options_] -= change;
  } else {
    for (const auto [constraint, coefficient] : system_.of_option[variable])
      shifts_[constraint] += coefficient * change;
  }
}

void Simplex::apply_moves() {
  double* const changes = products_.data();
  bool any = false;
  for (Word constraint = 0; constraint < size_; ++constraint) {
    const double shift = shifts_[constraint];
    if (shift == 0) continue;
    if (!any) std::fill_n(changes, size_, 0);
    any = true;
    shifts_[constraint] = 0;
    const double* const column = inverse_column(constraint);
    for (std::size_t row = 0; row < size_; ++row) changes[row] += shift * column[row];
    spent_ += kWorkPerInverseEntry * static_cast<double>(size_);
  }
  for (std::size_t row = 0; any && row < size_; ++row) variables_[basis_[row]].value -= changes[row];
}

std::optional<Word> Simplex::leaving_row() const {
  std::optional<Word> best;
  double steepest = 0;
  for (Word row = 0; row < size_; ++row) {
    const Variable& variable = variables_[basis_[row]];
    const double off = std::max(variable.low - variable.value, variable.value - variable.high);
    if (off <= kFeasibleWithin || off * off <= steepest * norms_[row]) continue;
    steepest = off * off / norms_[row];
    best = row;
  }
  return best;
}

// Leaves in `inverse_row_` the direction in which the prices move.
void Simplex::compute_rates(Word row, double direction) {
  row_support_.clear();
  rates_.resize(live_.size() + size_ + 1);
  Rate* rate = rates_.data();
  std::size_t terms = 0;
  for (Word constraint = 0; constraint < size_; ++constraint) {
    const double entry = inverse_column(constraint)[row];
    inverse_row_[constraint] = std::abs(entry) > kZeroWithin ? direction * entry : 0;
    if (inverse_row_[constraint] == 0) continue;
    row_support_.push_back(constraint);
    terms += system_.of_constraint[constraint].size();
    *rate++ = {static_cast<Word>(options_ + constraint), -inverse_row_[constraint]};
  }
  if (2 * terms < live_terms_) {
    for (const Word constraint : row_support_)
      for (const auto [option, coefficient] : system_.of_constraint[constraint])
        sums_[option] += inverse_row_[constraint] * coefficient;
    for (const Word constraint : row_support_) {
      for (const LinearSystem::Term term : system_.of_constraint[constraint]) {
        *rate = {term.index, sums_[term.index]};
        sums_[term.index] = 0;
        rate += rate->rate != 0 && variables_[term.index].low != variables_[term.index].high ? 1 : 0;
      }
    }
  } else {
    for (const Word option : live_) {
      double sum = 0;
      for (const auto [constraint, coefficient] : system_.of_option[option])
        sum += inverse_row_[constraint] * coefficient;
      *rate = {option, sum};
      rate += sum != 0 ? 1 : 0;
    }
  }
  rates_.resize(rate - rates_.data());
  spent_ += kWorkPerTerm * static_cast<double>(std::min(2 * terms, live_terms_)) +
            kWorkPerRate * static_cast<double>(rates_.size()) + kWorkPerRow * static_cast<double>(size_);
}

// Moves the prices for as long as the objective rises. Each variable whose reduced cost passes 0 on the way goes to
// its other bound, and the one that ends the rise enters the basis. Nothing if the rise has no end.
std::optional<Simplex::Rate> Simplex::ratio_test(double infeasibility) {
  breakpoints_.resize(rates_.size() + 1);
  Breakpoint* const first = breakpoints_.data();
  Breakpoint* last = first;
  for (const Rate rate : rates_) {
    const Variable& variable = variables_[rate.variable];
    const double side = variable.value == variable.low ? 1 : -1;
    // The small addition prefers a large pivot among ties.
    *last = {(std::max(side * reduced_[rate.variable], 0.0) + kZeroWithin) / (side * rate.rate), rate};
    last += ((side * rate.rate > kLeastPivot) & !variable.basic & (variable.low != variable.high)) ? 1 : 0;
  }
  const auto later = [](const Breakpoint& one, const Breakpoint& other) { return one.step > other.step; };
  constexpr std::ptrdiff_t kScansBeforeHeap = 2;  // Most tests end at their first or second breakpoint.
  Breakpoint* const end = last;
  for (double slope = infeasibility, step = 0; last != first;) {
    if (end - last < kScansBeforeHeap) {
      std::iter_swap(std::max_element(first, last, later), last - 1);
    } else {
      if (end - last == kScansBeforeHeap) std::make_heap(first, last, later);
      std::pop_heap(first, last, later);
    }
    const Breakpoint next = *--last;
    objective_ += slope * (next.step - step);
    step = next.step;
    slope -= std::abs(next.at.rate) * (variables_[next.at.variable].high - variables_[next.at.variable].low);
    if (slope > kFeasibleWithin) continue;
    for (const Breakpoint& passed : std::span(last + 1, end)) {
      const Variable& variable = variables_[passed.at.variable];
      move(passed.at.variable, variable.value == variable.low ? variable.high : variable.low);
    }
    if (last + 1 != end) apply_moves();
    return next.at;
  }
  return std::nullopt;
}

void Simplex::compute_column(Word variable) {
  const LinearSystem::Term total{static_cast<Word>(variable - options_), -1};
  std::ranges::fill(column_, 0);
  for (const auto [constraint, coefficient] :
       variable < options_ ? system_.of_option[variable] : std::span(&total, 1)) {
    const double* const column = inverse_column(constraint);
    for (std::size_t row = 0; row < size_; ++row) column_[row] += coefficient * column[row];
  }
  column_support_.clear();
  for (Word row = 0; row < size_; ++row) {
    if (std::abs(column_[row]) > kZeroWithin) {
      column_support_.push_back(row);
    } else {
      column_[row] = 0;
    }
  }
}

void Simplex::update_inverse(Word pivot_row) {
  const double pivot = column_[pivot_row];
  const bool dense = kDenseOverSparse * column_support_.size() > size_;
  double* const __restrict products = products_.data();
  const double* const __restrict entering = column_.data();
  std::fill_n(products, size_, 0);
  double norm = 0;
  for (const Word constraint : row_support_) {
    double* const __restrict column = inverse_column(constraint);
    const double entry = column[pivot_row];
    const double factor = entry / pivot;
    norm += entry * entry;
    const auto update = [&](std::size_t row) {
      products[row] += entry * column[row];
      column[row] -= factor * entering[row];
    };
    if (dense) {
      for (std::size_t row = 0; row < size_; ++row) update(row);
    } else {
      std::ranges::for_each(column_support_, update);
    }
    column[pivot_row] = factor;
  }
  for (const Word row : column_support_) {
    const double ratio = entering[row] / pivot;
    norms_[row] = std::max(norms_[row] + ratio * (ratio * norm - 2 * products[row]), kLeastPivot);
  }
  norms_[pivot_row] = std::max(norm / (pivot * pivot), kLeastPivot);
  spent_ += kWorkPerInverseEntry *
            static_cast<double>(row_support_.size() * std::min(size_, kDenseOverSparse * column_support_.size()));
}

Simplex::Result Simplex::solve(double cutoff, Work until) {
  do {
    const std::optional<Word> row = leaving_row();
    if (!row || objective_ > cutoff || pivots_ - pivots_at_load_ > kPivotsPerRow * size_) return Result::finished;
    const Word leaving = basis_[*row];
    const bool too_low = variables_[leaving].value < variables_[leaving].low;
    const double bound = too_low ? variables_[leaving].low : variables_[leaving].high;
    const double direction = too_low ? -1 : 1;
    compute_rates(*row, direction);
    const std::optional<Rate> entering = ratio_test(std::abs(variables_[leaving].value - bound));
    if (!entering) return Result::infeasible;
    compute_column(entering->variable);
    const double pivot = column_[*row];
    if (!(std::abs(direction * pivot - entering->rate) < kMostDrift * std::abs(pivot))) {
      pivots_ = kPivotsPerRow * size_ + 1;  // The next node starts afresh.
      return Result::finished;
    }

    const double step = std::max(reduced_[entering->variable] / entering->rate, 0.0);
    for (const Rate rate : rates_) reduced_[rate.variable] -= step * rate.rate;
    const double change = (variables_[leaving].value - bound) / pivot;
    for (const Word other : column_support_) variables_[basis_[other]].value -= change * column_[other];
    variables_[entering->variable].value += change;
    variables_[entering->variable].basic = true;
    variables_[leaving].value = bound;
    variables_[leaving].basic = false;
    basis_[*row] = entering->variable;
    update_inverse(*row);
    ++pivots_;
  } while (spent_ < until);
  return Result::paused;
}

}  // namespace pips::cheapest
