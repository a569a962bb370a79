#include "frontend/lower_rules.h"

#include <array>

#include "ir/limits.h"

namespace pips {
namespace {

using Role = ItemRole::Type;

// Lowers one region's rule: adds its items, and writes down the entries that a half of each value carries.
class RuleLowering {
 public:
  RuleLowering(const Board& board, ModuleBuilder& builder) : board_(board), builder_(builder) {}

  // The most entries that the rule can give one half.
  std::size_t longest(Rule rule) const {
    if (rule == Rule::empty) return 0;
    return rule == Rule::product || rule == Rule::sequential ? board_.top() + 1 : 1;
  }

  // `entries` has longest() places for each value, and `sizes` counts those in use. Returns whether some half can
  // never lie in the region.
  bool lower(RegionId id, Entry* entries, std::uint8_t* sizes) {
    entries_ = entries;
    sizes_ = sizes;
    longest_ = longest(board_.region(id).rule);
    some_impossible_ = false;
    subject_ = static_cast<int>(id);
    const Region& region = board_.region(id);
    const int size = static_cast<int>(region.cells.size());
    switch (region.rule) {
      case Rule::empty:
      case Rule::open: break;
      case Rule::sum:
      case Rule::less:
      case Rule::greater: lower_total(*board_.total_bounds(id)); break;
      case Rule::equals: lower_equals(); break;
      case Rule::unequal: lower_unequal(); break;
      case Rule::product: lower_product(region.target, size); break;
      case Rule::sequential: lower_sequential(size); break;
      case Rule::odd:
      case Rule::even: forbid_misfits(region); break;
    }
    return some_impossible_;
  }

 private:
  SetBits values() const { return {board_.values()}; }

  void use(int value, Entry entry) {
    Entry* const half = entries_ + value * longest_;
    sizes_[value] = static_cast<std::uint8_t>(builder_.merge(half, half + sizes_[value], entry) - half);
    some_impossible_ |= builder_.is_impossible(entry);
  }

  void lower_total(TotalBounds bounds) {
    const ItemId item = builder_.add_primary({Role::total, subject_}, bounds.low, bounds.high);
    for (const int value : values()) use(value, Entry::weighted(item, value));
  }

  void lower_equals() {
    const ItemId item = builder_.add_secondary({Role::equal, subject_});
    for (const int value : values()) use(value, Entry::colored(item, value + 1));
  }

  void lower_unequal() {
    for (const int value : values()) use(value, Entry::weighted(builder_.add_secondary({Role::once, subject_, value})));
  }

  // Distinct values are a run exactly when no two lie `size` or more apart.
  void lower_sequential(int size) {
    lower_unequal();
    for (const int low : values()) {
      if (low + size > board_.top()) break;
      const ItemId item = builder_.add_secondary({Role::apart, subject_, low});
      for (const int value : values())
        if (value <= low || value >= low + size) use(value, Entry::colored(item, value <= low ? 1 : 2));
    }
  }

  // Two positive numbers are equal when each prime divides both equally often.
  void lower_product(std::int64_t target, int size) {
    if (target == 0) {
      use(0, Entry::weighted(builder_.add_primary({Role::blanks, subject_}, 1, size)));
      return;
    }
    use(0, builder_.impossible());
    static constexpr std::array kPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61};
    static_assert(limits::kPips < 67, "a larger prime could divide a half");
    for (const int prime : kPrimes) {
      if (prime > board_.top()) break;
      const int power = divide_out(target, prime);
      const ItemId item = builder_.add_primary({Role::prime, subject_, prime}, power, power);
      for (const int value : values())
        if (std::int64_t rest = value; rest != 0) use(value, Entry::weighted(item, divide_out(rest, prime)));
    }
    const bool unreachable = target != 1;
    if (unreachable) builder_.add_primary({Role::total, subject_}, 1, 0);
  }

  static int divide_out(std::int64_t& number, int prime) {
    int power = 0;
    for (; number % prime == 0; number /= prime) ++power;
    return power;
  }

  void forbid_misfits(const Region& region) {
    for (const int value : values())
      if (!region.info().allows(value, region.target)) use(value, builder_.impossible());
  }

  const Board& board_;
  ModuleBuilder& builder_;
  int subject_ = 0;
  Entry* entries_ = nullptr;
  std::uint8_t* sizes_ = nullptr;
  std::size_t longest_ = 0;
  bool some_impossible_ = false;
};

}  // namespace

HalfEntries::HalfEntries(const Board& board, ModuleBuilder& builder)
    : value_count_(board.top() + 1), tables_(board.puzzle().regions.size()), sizes_(tables_.size() * value_count_) {
  entries_.reserve(sizes_.size());
  RuleLowering lowering(board, builder);
  for (const RegionId region : board.region_ids()) {
    Table& table = tables_[region];
    table.begin = entries_.size();
    table.longest = lowering.longest(board.region(region).rule);
    entries_.resize(table.begin + table.longest * value_count_);
    table.some_impossible = lowering.lower(region, entries_.data() + table.begin, &sizes_[region * value_count_]);
  }
}

}  // namespace pips
