// Every variable past the options is defined by an equivalence, as in Tseitin's transformation, so the options decide
// it and each solution has exactly one model.
#include <array>
#include <cstdlib>
#include <deque>
#include <numeric>

#include "ir/export/exporters.h"
#include "ir/export/pseudo_boolean.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

// Clauses and gates. Constants are folded away.
class Circuit {
 public:
  using Literal = std::int32_t;  // As in DIMACS.
  static constexpr Literal kTrue = INT32_MAX;
  static constexpr Literal kFalse = -kTrue;

  explicit Circuit(std::uint32_t inputs) : variables_(static_cast<Literal>(inputs)) {}

  void require_any(std::span<const Literal> literals) {
    if (std::ranges::count(literals, kTrue) > 0) return;
    poll_stop(++clauses_);
    if (clauses_ > kMostClauses)
      throw InputError(format("the CNF would be past the limit of {} clauses", kMostClauses));
    constexpr std::size_t kBlockBytes = 1 << 20;
    if (blocks_.back().size() > kBlockBytes) blocks_.emplace_back().reserve(2 * kBlockBytes);
    std::string& text = blocks_.back();
    for (const Literal literal : literals)
      if (literal != kFalse) text.append(std::to_string(literal)) += ' ';
    text += "0\n";
  }
  void require_any(std::initializer_list<Literal> literals) {
    require_any(std::span(literals.begin(), literals.end()));
  }

  // a or (b and c)
  Literal or_and(Literal a, Literal b, Literal c) {
    if (a == kTrue || b == kFalse || c == kFalse) return a;
    if (a == kFalse && (b == kTrue || c == kTrue)) return b == kTrue ? c : b;
    const Literal out = ++variables_;
    require_any({-a, out});
    require_any({-b, -c, out});
    require_any({a, b, -out});
    require_any({a, c, -out});
    return out;
  }

  // The sum's bit and the carry.
  std::pair<Literal, Literal> full_adder(Literal a, Literal b, Literal c) {
    const Literal sum = ++variables_;
    const Literal carry = ++variables_;
    for (const int sign : {1, -1}) {
      require_any({sign * a, sign * b, sign * c, sign * -sum});
      for (const auto [one, two, three] : {std::array{a, b, c}, {b, c, a}, {c, a, b}}) {
        require_any({sign * -one, sign * -two, sign * three, sign * -sum});
        require_any({sign * one, sign * two, sign * -carry});
      }
    }
    return {sum, carry};
  }

  // Uses the clauses up.
  std::string take_dimacs(std::string text) {
    text += format("p cnf {} {}\n", variables_, clauses_);
    std::size_t size = text.size();
    for (const std::string& block : blocks_) size += block.size();
    text.reserve(size);
    for (std::string& block : blocks_) text += std::string(std::move(block));
    return text;
  }

 private:
  static constexpr std::size_t kMostClauses = 100'000'000;

  Literal variables_;
  std::size_t clauses_ = 0;
  std::vector<std::string> blocks_{""};  // Of text. One string of hundreds of megabytes would be copied as it grew.
};

using Literal = Circuit::Literal;

// low <= the sum of the weights of the true literals <= high
struct LiteralSum {
  std::vector<std::pair<Literal, std::int64_t>> terms;
  std::int64_t low;
  std::optional<std::int64_t> high;
};

// With positive weights that have no common factor.
LiteralSum sum_of(const PseudoBooleanModel::Constraint& constraint) {
  LiteralSum sum{{}, constraint.low.value_or(0), constraint.high};
  std::int64_t factor = 0;
  for (const auto [variable, coefficient] : constraint.terms) {
    const auto literal = static_cast<Literal>(variable + 1);
    sum.terms.emplace_back(coefficient > 0 ? literal : -literal, std::abs(coefficient));
    factor = std::gcd(factor, coefficient);
    if (coefficient > 0) continue;
    sum.low -= coefficient;
    if (sum.high) *sum.high -= coefficient;
  }
  for (auto& [literal, weight] : sum.terms) weight /= factor;
  sum.low = (sum.low + factor - 1) / factor;
  if (sum.high) *sum.high /= factor;
  return sum;
}

// The sequential weight counter of Hölldobler, Manthey and Steinke, on which unit propagation is strong.
void encode_with_counter(Circuit& circuit, const LiteralSum& sum, std::int64_t width) {
  std::vector<Literal> at_least(width + 1, Circuit::kFalse);  // Whether the terms so far reach each total.
  const auto reached = [&](std::int64_t total) { return total <= 0 ? Circuit::kTrue : at_least[total]; };
  for (const auto& [literal, weight] : sum.terms) {
    if (sum.high) circuit.require_any({-literal, -reached(*sum.high + 1 - weight)});
    for (std::int64_t total = width; total > 0; --total)
      at_least[total] = circuit.or_and(at_least[total], literal, reached(total - weight));
  }
  circuit.require_any({reached(sum.low)});
}

// Warners' adder network, whose size grows only with the logarithm of the weights.
void encode_with_adders(Circuit& circuit, const LiteralSum& sum) {
  constexpr int kBits = 63;
  std::array<std::deque<Literal>, kBits + 1> columns;
  for (const auto& [literal, weight] : sum.terms)
    for (const int place : SetBits{static_cast<std::uint64_t>(weight)}) columns[place].push_back(literal);

  std::array<Literal, kBits> bits{};
  for (int place = 0; place < kBits; ++place) {
    std::deque<Literal>& column = columns[place];
    const auto take = [&] {
      if (column.empty()) return Circuit::kFalse;
      const Literal literal = column.front();
      column.pop_front();
      return literal;
    };
    while (column.size() > 1) {
      const std::array inputs{take(), take(), take()};
      const auto [bit, carry] = circuit.full_adder(inputs[0], inputs[1], inputs[2]);
      column.push_back(bit);
      columns[place + 1].push_back(carry);
    }
    bits[place] = take();
  }

  const auto reaches = [&](std::int64_t total) {
    Literal so_far = Circuit::kTrue;  // Of the bits below this place.
    for (int place = 0; place < kBits; ++place)
      so_far = (total >> place & 1) != 0 ? circuit.or_and(Circuit::kFalse, bits[place], so_far)
                                         : circuit.or_and(so_far, bits[place], Circuit::kTrue);
    return so_far;
  };
  circuit.require_any({reaches(sum.low)});
  if (sum.high) circuit.require_any({-reaches(*sum.high + 1)});
}

void encode_sum(Circuit& circuit, LiteralSum sum) {
  constexpr std::size_t kMostPairwise = 8;
  constexpr std::int64_t kAlwaysCounted = 4;
  constexpr std::int64_t kMostCounterGates = 200'000;

  if (sum.low > 0 && std::ranges::all_of(sum.terms, [&](auto term) { return term.second >= sum.low; })) {
    std::vector<Literal> clause;
    for (const auto& [literal, weight] : sum.terms) clause.push_back(literal);
    circuit.require_any(clause);
    sum.low = 0;
  }
  if (sum.low == 0 && !sum.high) return;
  if (sum.low == 0 && *sum.high == 1 && sum.terms.size() <= kMostPairwise) {
    for (std::size_t one = 0; one < sum.terms.size(); ++one) {
      if (sum.terms[one].second > 1) circuit.require_any({-sum.terms[one].first});
      for (std::size_t other = 0; other < one; ++other)
        circuit.require_any({-sum.terms[one].first, -sum.terms[other].first});
    }
    return;
  }
  const std::int64_t width = std::max(sum.low, sum.high.value_or(0));
  if (width > kAlwaysCounted && width * std::ssize(sum.terms) > kMostCounterGates)
    return encode_with_adders(circuit, sum);
  encode_with_counter(circuit, sum, width);
}

}  // namespace

std::string write_cnf(const Cover& cover) {
  const PseudoBooleanModel model = encode_pseudo_boolean(cover);
  Circuit circuit(model.variable_count);
  for (const auto& constraint : model.constraints) encode_sum(circuit, sum_of(constraint));
  return circuit.take_dimacs(
      format("c The first {} variables are the options, and decide the rest.\n", model.option_count));
}

}  // namespace pips
