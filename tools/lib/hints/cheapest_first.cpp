#include "tools/lib/hints/cheapest_first.h"

#include <boost/container_hash/hash.hpp>
#include <utility>

#include "tools/lib/hints/cases.h"

namespace pips {
namespace {

constexpr int kObservationWords = 3;  // The fewest.
constexpr int kSecretWords = 30;      // For laying a domino where it belongs.
constexpr std::size_t kGoalsCompared = 6;
constexpr int kGoalSlack = 12;  // A goal that seems this much dearer may still lose more spare steps.

// Steps that would be the same may be taken for the same, at the price of a longer proof if they are not.
std::uint64_t fingerprint_of(const Deduction& deduction) {
  std::size_t hash =
      static_cast<std::size_t>(deduction.step.type) * 64 + static_cast<std::size_t>(deduction.step.technique);
  for (const Bits& bits : deduction.needs) {
    boost::hash_combine(hash, bits.word);
    boost::hash_combine(hash, bits.mask);
  }
  const Fact& fact = deduction.step.facts.front();
  boost::hash_combine(hash, fact.index());
  boost::hash_combine(hash, deduction.step.kind.value);
  for (const CellId cell : cells_of(fact)) boost::hash_combine(hash, cell.value);
  if (const auto* shows = std::get_if<Shows>(&fact)) boost::hash_combine(hash, shows->values);
  if (const auto* confined = std::get_if<Confined>(&fact)) boost::hash_combine(hash, confined->kind.value);
  if (const auto* totals = std::get_if<Totals>(&fact)) boost::hash_combine(hash, totals->low * 256 + totals->high);
  return hash;
}

// The parts of the knowledge that a technique argues from.
unsigned parts_read_by(Technique technique) {
  switch (technique) {
    case Technique::reserved:
    case Technique::shared_dominoes: return Knowledge::kTiles | Knowledge::kEdges;
    case Technique::odd_part:
    case Technique::pairing: return Knowledge::kEdges;
    case Technique::combinations:
    case Technique::pip_count: return Knowledge::kTiles | Knowledge::kValues | Knowledge::kEdges;
    default: return Knowledge::kValues;
  }
}

// What holds of one cell of an equals region holds of them all, and is said of the region.
void spread_over_equals(const Layout& layout, Step& step) {
  const Board& board = layout.board();
  const std::size_t own = step.facts.size();
  for (std::size_t index = 0; index < own; ++index) {
    if (!std::holds_alternative<Shows>(step.facts[index])) continue;
    const Shows shows = std::get<Shows>(step.facts[index]);
    if (!board.region(board.region_of(shows.cell)).all_equal()) continue;
    for (const CellId cell : board.cells_of(board.region_of(shows.cell))) {
      const Fact fact = Shows{cell, shows.values};
      if (!layout.is_open(cell) || std::ranges::count(step.facts, fact) > 0) continue;
      step.facts.push_back(fact);
      if (!step.arguments.empty()) step.arguments.push_back(Argument(step.arguments[index]));
    }
  }
}

}  // namespace

CheapestFirst::CheapestFirst(Candidates& candidates, const ProofRequest& request, int bound)
    : candidates_(candidates),
      request_(request),
      position_(candidates.layout()),
      knowledge_(candidates),
      graph_(knowledge_),
      state_{position_, bound} {
  state_.watches.resize(all_rungs().size() + 1);
  for (const Fact& fact : request.known) {
    const Step step{Step::Type::pass, Technique::only_fit, {fact}};
    apply(graph_.add({step, {}, 0, ProofGraph::Role::known}, kNever).value());
  }
}

bool CheapestFirst::advance(int limit) {
  for (look_for_steps(limit); !state_.queue.empty(); look_for_steps(limit)) {
    const int cost = state_.queue.top().first;
    if (cost >= state_.bound) return false;
    if (cost >= limit) return true;
    // Steps of nearly the same cost go together, which saves most of the looking.
    while (!state_.queue.empty() && state_.queue.top().first <= cost + 2 + cost / 32) {
      const NodeId id = state_.queue.top().second;
      state_.queue.pop();
      take(id);
    }
  }
  return std::ranges::any_of(state_.watches, [&](const Watch& watch) { return watch.unseen < state_.bound; }) &&
         limit < state_.bound;
}

// A rung looks only once a step that it finds could be the cheapest.
void CheapestFirst::look_for_steps(int limit) {
  poll_stop();
  bool has_marks = false;
  for (std::size_t index = 0; index < state_.watches.size(); ++index) {
    Watch& watch = state_.watches[index];
    const int next = std::min({limit, state_.bound - 1, state_.queue.empty() ? kNever - 1 : state_.queue.top().first});
    if (watch.unseen + (index == 0 ? kObservationWords : all_rungs()[index - 1].words) > next) continue;
    const std::uint32_t since = std::exchange(watch, {knowledge_.now(), kNever}).since;
    if (index == 0) {
      observe(knowledge_, candidates_.context().blocks(), position_, state_.layout, since, found_);
    } else {
      if (!std::exchange(has_marks, true)) candidates_.context().read_marks(knowledge_.marks());
      survey(knowledge_, candidates_.context(), all_rungs()[index - 1], since, found_);
    }
    work_ += 1 + knowledge_.size() / 64 + found_.size();
    for (Deduction& deduction : found_) offer(std::move(deduction));
    found_.clear();
  }
}

bool CheapestFirst::is_goal(const Step& step) const {
  const Fact& fact = step.facts.front();
  if (lays_ghosts()) return std::holds_alternative<Impossible>(fact);
  if (request_.aim == Aim::domino) {
    const auto* lies = std::get_if<Lies>(&fact);
    return lies != nullptr && position_.is_decided(lies->spot);
  }
  if (step.technique == Technique::reserved) {
    const auto& made = std::get<Reservation>(step.arguments.front());
    return std::ranges::count(request_.known, Fact(CoveredBy{made.cells[0], made.kinds})) == 0;
  }
  const auto* shows = std::get_if<Shows>(&fact);
  return request_.aim == Aim::cover_or_value && shows != nullptr &&
         has_one_bit(shows->values & knowledge_.visible_values(shows->cell));
}

void CheapestFirst::offer(Deduction deduction) {
  candidates_.context().poll();
  Step& step = deduction.step;
  normalize(deduction.needs);
  const bool is_end = is_goal(step);
  const std::uint64_t fingerprint = fingerprint_of(deduction);
  if (!is_end &&
      (offered_.contains(fingerprint) || !(state_.scope != 0 ? offered_in_case_ : offered_).insert(fingerprint).second))
    return;
  spread_over_equals(position_, step);
  step.in_case = lays_ghosts();
  int words = reading_cost(knowledge_, state_.layout, step);
  if (auto* lies = std::get_if<Lies>(&step.facts.front()); lies != nullptr && lays_ghosts()) {
    const auto is_there = [&](OptionId option) { return lies->spot.matches(position_.board().placement(option)); };
    words += std::ranges::any_of(request_.secret, is_there) ? kSecretWords : 0;
  }
  const int slack = is_end && state_.scope == 0 ? kGoalSlack : 0;
  const std::optional<NodeId> id =
      graph_.add({.step = std::move(step), .needs = std::move(deduction.needs), .words = words, .scope = state_.scope},
                 state_.bound + slack);
  if (!id) return;
  if (!is_end) return state_.queue.emplace(graph_[*id].cost, *id);
  state_.goals.push_back(*id);
  state_.bound = std::min(state_.bound, graph_[*id].cost);
}

void CheapestFirst::take(NodeId id) {
  auto* lies = std::get_if<Lies>(&graph_[id].step.facts.front());
  // A step that adds nothing may still be a cheaper premise, but in a case that is not worth the time.
  if (state_.scope != 0 && lies == nullptr && !graph_.is_news(id)) return;
  if (lies == nullptr || !lays_ghosts() || !position_.is_decided(lies->spot)) return apply(id);
  const Placement placement = lies->spot.placement;
  // Another step has laid it, or has left no room for it.
  if (!state_.layout.is_open(placement.cells[0]) || !state_.layout.is_open(placement.cells[1]) ||
      state_.layout.copies_left(placement.kind) == 0)
    return;
  // No rule can tell the two ways round apart, so one stands for both. That is sound only while nothing has told them
  // apart since the step was found, and then another step finds the way that is left.
  if (lies->spot.either_way) {
    BitList turned;
    knowledge_.add_needs(turned, Avoids{lies->spot});
    int ways = 0;
    for (const Bits& bits : turned) ways += std::popcount(knowledge_[bits.word] & bits.mask);
    if (ways < 2) return;
    if (graph_[id].scope != state_.scope) return;
    lies->spot.either_way = false;
  }
  apply(id);
  lay_ghost(id, placement);
}

void CheapestFirst::apply(NodeId id) {
  const unsigned changed = graph_.apply(id);
  work_ += 1 + graph_[id].effects.size() / 64;
  if (changed == 0) return;
  if (state_.scope == 0) facts_.insert(facts_.end(), graph_[id].step.facts.begin(), graph_[id].step.facts.end());
  for (std::size_t index = 0; index < state_.watches.size(); ++index)
    if (index == 0 || (parts_read_by(all_rungs()[index - 1].technique) & changed) != 0)
      state_.watches[index].unseen = std::min(state_.watches[index].unseen, graph_[id].cost);
}

void CheapestFirst::lay_ghost(NodeId id, const Placement& placement) {
  const Board& board = position_.board();
  const std::span<const TileBlock> blocks = candidates_.context().blocks();
  const auto ghosts_where = [&](const auto& wanted) {
    std::vector<NodeId> ghosts;
    for (const NodeId ghost : state_.ghosts)
      if (wanted(std::get<Lies>(graph_[ghost].step.facts.front()).spot.placement)) ghosts.push_back(ghost);
    return ghosts;
  };
  state_.layout.lay(placement);
  state_.ghosts.push_back(id);
  for (const CellId cell : placement.cells) {
    const RegionId region = board.region_of(cell);
    if (board.region(region).is_free() || (cell == placement.cells[1] && region == board.region_of(placement.cells[0])))
      continue;
    const RegionNeeds needs(state_.layout, region, position_.values_left());
    if (needs.open_cells().empty()) continue;
    BitList effects;
    const ValueSet values = needs.values();
    for (const CellId open : needs.open_cells()) knowledge_.add_effects(effects, Shows{open, values});
    needs.for_each_misfit_inside(blocks, [&](EdgeId edge, const TileBlock& block, std::uint64_t tiles) {
      knowledge_.add(effects, knowledge_.tiles_word(edge, block), tiles);
    });
    add_visible(std::move(effects), ghosts_where([&](const Placement& ghost) {
                  return board.region_of(ghost.cells[0]) == region || board.region_of(ghost.cells[1]) == region;
                }));
  }
  const Kind& kind = board.kinds()[placement.kind];
  if (kind.copies == 1 || state_.layout.copies_left(placement.kind) > 0) return;
  const std::vector<NodeId> copies = ghosts_where([&](const Placement& ghost) { return ghost.kind == placement.kind; });
  BitList effects;
  for (const EdgeId edge : board.edge_ids()) {
    const Edge& cells = board.edges()[edge];
    const auto is_there = [&](NodeId copy) {
      return std::get<Lies>(graph_[copy].step.facts[0]).spot.placement.cells == cells;
    };
    if (!position_.is_open(cells[0]) || std::ranges::any_of(copies, is_there)) continue;
    for (const TileBlock& block : blocks)
      knowledge_.add(effects, knowledge_.tiles_word(edge, block), block.of_kind(kind));
  }
  add_visible(std::move(effects), copies);
}

void CheapestFirst::add_visible(BitList effects, std::vector<NodeId> ghosts) {
  if (effects.empty()) return;
  normalize(effects);
  apply(graph_
            .add({.step = {Step::Type::pass, Technique::only_fit},
                  .needs = {},
                  .words = 0,
                  .role = ProofGraph::Role::visible,
                  .after = std::move(ghosts),
                  .scope = state_.scope,
                  .effects = std::move(effects)},
                 kNever)
            .value());
}

bool CheapestFirst::try_case(const Fact& assumption, int limit) {
  const Knowledge::State knowledge = knowledge_.save();
  const ProofGraph::Checkpoint checkpoint = graph_.checkpoint();
  State outside = state_;
  state_.scope = checkpoint.nodes + 1;
  state_.bound = std::min(limit, outside.bound);
  state_.goals.clear();
  offered_in_case_.clear();
  Step assumed{Step::Type::assumed, Technique::cases, {assumption}};
  if (auto* lies = std::get_if<Lies>(&assumed.facts.front())) lies->spot.either_way = false;  // One stands for both.
  spread_over_equals(position_, assumed);
  const int words = reading_cost(knowledge_, state_.layout, assumed);
  const NodeId first =
      graph_.add({.step = assumed, .needs = {}, .words = words, .scope = state_.scope}, kNever).value();
  take(first);
  advance(kNever);

  std::optional<NodeId> refuted;
  if (!state_.goals.empty()) {
    Step step{Step::Type::refuted, Technique::cases, {opposite_of(assumption)}};
    spread_over_equals(position_, step);
    const int own = reading_cost(knowledge_, state_.layout, step);
    refuted =
        graph_.add({.step = step, .needs = {}, .words = own, .after = {first, state_.goals.back()}}, outside.bound);
  }
  refuted = graph_.roll_back(checkpoint, refuted);
  knowledge_.restore(knowledge);
  state_ = std::move(outside);
  if (refuted) state_.queue.emplace(graph_[*refuted].cost, *refuted);
  return refuted.has_value();
}

std::optional<Proof> CheapestFirst::best_proof(int& cost) const {
  std::vector<NodeId> goals = state_.goals;
  std::ranges::stable_sort(goals, {}, [&](NodeId goal) { return graph_[goal].cost; });
  goals.resize(std::min(goals.size(), kGoalsCompared));
  std::optional<Proof> best;
  for (const NodeId goal : goals) {
    int own = 0;
    Proof proof = extract_proof(graph_, knowledge_, goal, own);
    if (best && own >= cost) continue;
    best = std::move(proof);
    cost = own;
  }
  return best;
}

}  // namespace pips
