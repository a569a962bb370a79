// The items with equal bounds are linear equations. Suppose that each can be given a number so that every option's
// weights, times those numbers, add up to 0. Then so do a solution's, and if the bounds' do not there is no solution.
// This keeps a basis of such numberings modulo a prime, and cuts it down option by option.
#include "backends/linear/elimination.h"

#include <algorithm>

namespace pips::linear {
namespace {

using Residue = std::uint16_t;
constexpr Word kPrime = 251;  // A product and a sum fit 16 bits, so that a vector holds many.

// Measured on tilings and quasigroups.
constexpr Work kWorkPerResidue = 0.25;
constexpr Work kWorkPerRow = 2;
constexpr double kHope = 0.25;
constexpr std::size_t kMostEquations = 4096;  // Their matrix takes 32 MB.

Word inverse(Word value) {
  Word other = 1;
  while (other * value % kPrime != 1) ++other;
  return other;
}

class Elimination : public Strategy {
 public:
  explicit Elimination(Problem& problem)
      : survey_(problem.survey), stop_(problem.request.stop), rows_(survey_.item_count(), kNoRow) {
    for (std::size_t item = 0; item < rows_.size(); ++item) {
      const Item& bounds = survey_.bounds(item);
      if (bounds.low == bounds.high && survey_.item(item).kind != ItemKind::unused) rows_[item] = equations_++;
    }
    basis_ = equations_;
    standing_.outcome.strategy = "elimination";
    standing_.next = kWorkPerRow * static_cast<double>(equations_) * static_cast<double>(equations_) / 2;
    standing_.hope = kHope;
    standing_.retired = equations_ > kMostEquations;
  }

  void advance(Work work, std::size_t memory) override {
    standing_.bytes = equations_ * equations_ * sizeof(Residue);
    if (standing_.bytes > memory) return give_up();
    if (numbers_.empty()) {
      numbers_.resize(equations_ * equations_);
      for (std::size_t row = 0; row < equations_; ++row) numbers_[row * equations_ + row] = 1;
    }
    const Work until = standing_.spent + std::max(work, standing_.next);
    for (; option_ < survey_.option_count(); ++option_) {
      if (standing_.spent > until || (option_ % 64 == 0 && stop_.reached())) return;
      if (add_up(survey_.entries(option_))) eliminate();
    }
    std::vector<Entry> bounds;
    for (std::size_t item = 0; item < rows_.size(); ++item) bounds.push_back({ItemId(item), survey_.bounds(item).low});
    add_up(bounds) ? settle(0) : give_up();
  }

  std::optional<Diagram> take_diagram() override { return Diagram(); }

 private:
  static constexpr Word kNoRow = UINT32_MAX;

  void give_up() {
    numbers_ = std::vector<Residue>();
    retire();
  }

  void add_multiple(Residue* sum, const Residue* addend, Residue times) {
    for (std::size_t index = 0, end = basis_; index < end; ++index)
      sum[index] = static_cast<Residue>(sum[index] + times * addend[index]) % static_cast<Residue>(kPrime);
    standing_.spent += kWorkPerRow + kWorkPerResidue * static_cast<double>(basis_);
  }

  // What the entries come to under each numbering. Returns whether any is not 0.
  bool add_up(std::span<const Entry> entries) {
    totals_.assign(basis_, 0);
    for (const Entry entry : entries)
      if (rows_[entry.item] != kNoRow)
        add_multiple(totals_.data(), &numbers_[rows_[entry.item] * equations_], entry.amount % kPrime);
    return std::ranges::any_of(totals_, [](Residue total) { return total != 0; });
  }

  // One numbering goes, and takes the others' totals to 0. The last moves into its place.
  void eliminate() {
    std::size_t pivot = basis_ - 1;
    while (totals_[pivot] == 0) --pivot;
    const Word scale = kPrime - inverse(totals_[pivot]);
    for (Residue* row = numbers_.data(); row != numbers_.data() + numbers_.size(); row += equations_) {
      if (row[pivot] != 0) add_multiple(row, totals_.data(), row[pivot] * scale % kPrime);
      row[pivot] = row[basis_ - 1];
    }
    --basis_;
    standing_.spent += kWorkPerRow * static_cast<double>(equations_);
  }

  const Survey& survey_;
  const StopCondition& stop_;
  std::vector<Word> rows_;  // [item]
  std::size_t equations_ = 0;
  std::size_t basis_;
  std::vector<Residue> numbers_;  // [equation][numbering]
  std::vector<Residue> totals_;   // [numbering]
  std::size_t option_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> strategy(Problem& problem) { return std::make_unique<Elimination>(problem); }

}  // namespace pips::linear
