#include "frontend/lower_rules.h"

#include <array>

#include "ir/limits.h"

namespace pips {
namespace {

using Role = ItemRole::Type;

// Lowers one region's rule: adds its items, and says which entries a half of each value carries.
class RuleLowering {
 public:
  struct Use {
    int value;
    Entry entry;
  };

  RuleLowering(const Board& board, ModuleBuilder& builder) : board_(board), builder_(builder) {
    uses_.reserve(board.top() + 1);
  }

  std::span<const Use> lower(RegionId id) {
    uses_.clear();
    subject_ = static_cast<int>(id);
    const Region& region = board_.region(id);
    const int size = static_cast<int>(region.cells.size());
    switch (region.rule) {
      case Rule::empty: break;
      case Rule::sum:
      case Rule::less:
      case Rule::greater: lower_total(*board_.total_bounds(id)); break;
      case Rule::equals: lower_equals(); break;
      case Rule::unequal: lower_unequal(); break;
      case Rule::product: lower_product(region.target, size); break;
      case Rule::sequential: lower_sequential(size); break;
      case Rule::odd: forbid_parity(0); break;
      case Rule::even: forbid_parity(1); break;
    }
    return uses_;
  }

 private:
  SetBits values() const { return {board_.values()}; }

  void lower_total(TotalBounds bounds) {
    const ItemId item = builder_.add_primary({Role::total, subject_}, bounds.low, bounds.high);
    for (const int value : values()) uses_.push_back({value, Entry::weighted(item, value)});
  }

  void lower_equals() {
    const ItemId item = builder_.add_secondary({Role::equal, subject_});
    for (const int value : values()) uses_.push_back({value, Entry::colored(item, value + 1)});
  }

  void lower_unequal() {
    for (const int value : values())
      uses_.push_back({value, Entry::weighted(builder_.add_secondary({Role::once, subject_, value}))});
  }

  // Distinct values are a run exactly when no two lie `size` or more apart.
  void lower_sequential(int size) {
    lower_unequal();
    for (const int low : values()) {
      if (low + size > board_.top()) break;
      const ItemId item = builder_.add_secondary({Role::apart, subject_, low});
      for (const int value : values())
        if (value <= low || value >= low + size) uses_.push_back({value, Entry::colored(item, value <= low ? 1 : 2)});
    }
  }

  // Two positive numbers are equal when each prime divides both equally often.
  void lower_product(std::int64_t target, int size) {
    if (target == 0) {
      uses_.push_back({0, Entry::weighted(builder_.add_primary({Role::blanks, subject_}, 1, size))});
      return;
    }
    uses_.push_back({0, builder_.impossible()});
    static constexpr std::array kPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61};
    static_assert(limits::kPips < 67, "a larger prime could divide a half");
    for (const int prime : kPrimes) {
      if (prime > board_.top()) break;
      const int power = divide_out(target, prime);
      const ItemId item = builder_.add_primary({Role::prime, subject_, prime}, power, power);
      for (const int value : values())
        if (std::int64_t rest = value; rest != 0)
          uses_.push_back({value, Entry::weighted(item, divide_out(rest, prime))});
    }
    const bool unreachable = target != 1;
    if (unreachable) builder_.add_primary({Role::total, subject_}, 1, 0);
  }

  static int divide_out(std::int64_t& number, int prime) {
    int power = 0;
    for (; number % prime == 0; number /= prime) ++power;
    return power;
  }

  void forbid_parity(int parity) {
    for (const int value : values())
      if (value % 2 == parity) uses_.push_back({value, builder_.impossible()});
  }

  const Board& board_;
  ModuleBuilder& builder_;
  int subject_ = 0;
  std::vector<Use> uses_;
};

}  // namespace

HalfEntries::HalfEntries(const Board& board, ModuleBuilder& builder) : value_count_(board.top() + 1) {
  starts_.reserve(board.puzzle().regions.size() * value_count_ + 1);
  entries_.reserve(starts_.capacity());
  starts_.push_back(0);
  RuleLowering lowering(board, builder);
  std::vector<Entry> half;
  for (const RegionId region : board.region_ids()) {
    const auto uses = lowering.lower(region);
    for (int value = 0; value <= board.top(); ++value) {
      half.clear();
      for (const auto& use : uses)
        if (use.value == value) builder.merge(half, use.entry);
      for (const Entry entry : half) entries_.push_back(entry);
      starts_.push_back(entries_.size());
    }
  }
}

}  // namespace pips
