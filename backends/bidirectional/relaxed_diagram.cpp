#include "backends/bidirectional/relaxed_diagram.h"

#include <cassert>
#include <utility>

namespace pips::bidirectional {
namespace {

// Measured on boards of 14 to 28 dominoes.
constexpr Work kWorkPerShapeStep = 15;
constexpr Work kWorkPerNodeStep = 8;
constexpr Work kWorkPerOptionTested = 0.6;
constexpr Work kWorkPerArcBuilt = 6;

constexpr Word kNoNumber = UINT32_MAX;

template <class Fields>
std::uint64_t hash_of_node(Word shape, Fields fields) {
  std::uint64_t hash = mixed(0, shape);
  if constexpr (sizeof fields > sizeof hash) hash = mixed(hash, fields >> 64);
  return mixed(hash, static_cast<std::uint64_t>(fields));
}

template <class Value>
void make_room(RawVector<Value>& values, std::size_t size) {
  if (size > values.size()) values.resize(std::max<std::size_t>(2 * size, 1024));
}

}  // namespace

void DiagramBuilder::Index::start(Word first_number) {
  first_ = first_number;
  bits_ = 0;
}

template <class HashOf>
void DiagramBuilder::Index::reserve(Word next_number, std::size_t more, const HashOf& hash_of) {
  const std::size_t keys = next_number - first_ + more;
  if (4 * keys < bit(bits_)) return;
  bits_ = std::bit_width(8 * keys + 1);
  slots_.assign(bit(bits_), kNoNumber);
  for (Word number = first_; number < next_number; ++number)
    find_or_add(hash_of(number), number, [](Word) { return false; });
}

template <class IsSame>
Word DiagramBuilder::Index::find_or_add(std::uint64_t hash, Word next_number, const IsSame& is_same) {
  for (std::size_t slot = hash >> (64 - bits_);; slot = (slot + 1) & (bit(bits_) - 1)) {
    const Word number = std::min(slots_[slot], next_number);
    if (is_same(number) || number == next_number) return slots_[slot] = number;
  }
}

bool DiagramBuilder::lay_out_shapes(const SiteOrder& order, Work until) {
  shapes_.assign(1, {});
  steps_.clear();
  Word begin = 0;
  for (std::size_t layer = 0; layer < relaxation_.depth; ++layer) {
    const Word end = shapes_.size();
    index_.start(end);
    for (; begin < end; ++begin) {
      const std::uint64_t covered = shapes_[begin].covered;
      const auto site = std::ranges::find_if(order, [&](int own) { return (covered & bit(own)) == 0; });
      shapes_[begin].first_step = steps_.size();
      for_each_bit(site == order.end() ? 0 : relaxation_.placements_at[*site], [&](Word placement) {
        const std::uint64_t sites = relaxation_.placements[placement].sites;
        if ((sites & covered) != 0) return;
        const Word next = shapes_.size();
        index_.reserve(next, 4, [&](Word shape) { return mixed(0, shapes_[shape].covered); });
        const Word shape = index_.find_or_add(mixed(0, covered | sites), next, [&](Word other) {
          return other != next && shapes_[other].covered == (covered | sites);
        });
        if (shape == next) shapes_.push_back({covered | sites, 0, relaxation_.under, 0, 0});
        steps_.push_back({placement, shape});
        spent_ += kWorkPerShapeStep;
      });
      shapes_[begin].end_step = steps_.size();
      if (spent_ > until) return false;
    }
  }
  first_final_shape_ = begin;
  return true;
}

void DiagramBuilder::drop_dead_shapes() {
  const auto is_dead = [&](Step step) {
    const Shape& shape = shapes_[step.shape];
    return step.shape < first_final_shape_ ? shape.first_step == shape.end_step
                                           : shape.covered != low_bits(relaxation_.sites);
  };
  const std::span<const Relaxation::Floor> floors = relaxation_.floors;
  supplies_.assign(shapes_.size() * floors.size(), 0);
  for (Word number = first_final_shape_; number-- > 0;) {
    Shape& shape = shapes_[number];
    Step* const first = steps_.data() + shape.first_step;
    shape.end_step = std::remove_if(first, steps_.data() + shape.end_step, is_dead) - steps_.data();
    Weight* const supplies = supplies_.data() + number * floors.size();
    for (const Step step : std::span(first, shape.end_step - shape.first_step)) {
      const Relaxation::Placement& placement = relaxation_.placements[step.placement];
      shape.open_fields |= placement.fields | shapes_[step.shape].open_fields;
      for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        const Weight later = supplies_[step.shape * floors.size() + floor];
        supplies[floor] =
            std::max(supplies[floor], later + std::min(placement.heaviest[floor], floors[floor].low - later));
      }
    }
    for (std::size_t floor = 0; floor < floors.size(); ++floor)
      shape.under += floors[floor].unit * static_cast<Word>(supplies[floor]);
  }
  shapes_[0].open_fields = ~Wide{0};  // So that a field which no option can name is held to its lower bound too.
}

// A field that closes is cleared, so that more nodes are equal.
template <class Fields>
void DiagramBuilder::take_step(Word node, Step step) {
  const Relaxation::Placement& placement = relaxation_.placements[step.placement];
  const Relaxation::Option* const options = relaxation_.options.data();
  const Word count = placement.end - placement.begin;
  make_room(arcs_, arc_count_ + count);
  make_room(nodes_, node_count_ + count + 1);
  index_.reserve(node_count_, count,
                 [&](Word own) { return hash_of_node<Fields>(nodes_[own].shape, nodes_[own].fields); });

  const Fields fields = nodes_[node].fields;
  const Fields open = shapes_[step.shape].open_fields;
  const Fields demanded = relaxation_.guards & shapes_[nodes_[node].shape].open_fields;
  const Fields raised = fields + static_cast<Fields>(shapes_[step.shape].under);
  Arc* const first = arcs_.data() + arc_count_;
  Arc* last = first;
  for (Word option = placement.begin; option < placement.end; ++option) {
    const Fields added = options[option].added;
    const Fields conflicts = options[option].conflicts;
    last->option = option;
    last += (((fields + added) & conflicts) | (~(raised + added) & demanded)) == 0 ? 1 : 0;
  }
  Node* const nodes = nodes_.data();
  Word next = node_count_;
  for (Arc& arc : std::span(first, last)) {
    const Relaxation::Option& option = options[arc.option];
    const Fields child = ((fields + static_cast<Fields>(option.added)) | static_cast<Fields>(option.set)) & open;
    nodes[next].fields = child;
    nodes[next].shape = step.shape;
    arc.node = index_.find_or_add(hash_of_node(step.shape, child), next, [&](Word other) {
      return ((static_cast<Fields>(nodes[other].fields) ^ child) | (nodes[other].shape ^ step.shape)) == 0;
    });
    next += arc.node == next ? 1 : 0;
  }
  node_count_ = next;
  arc_count_ += last - first;
  spent_ += kWorkPerNodeStep + kWorkPerOptionTested * count + kWorkPerArcBuilt * static_cast<double>(last - first);
}

template <class Fields>
bool DiagramBuilder::add_nodes(Work until) {
  make_room(nodes_, 2);
  nodes_[0] = {relaxation_.root, 0, 0};
  node_count_ = 1;
  arc_count_ = 0;
  layers_.assign(1, 0);
  for (Word node = 0; layers_.size() <= relaxation_.depth;) {
    index_.start(layers_.emplace_back(node_count_));
    for (; node < layers_.back(); ++node) {
      nodes_[node].first_arc = arc_count_;
      const Shape& shape = shapes_[nodes_[node].shape];
      for (Word step = shape.first_step; step < shape.end_step; ++step) take_step<Fields>(node, steps_[step]);
      if (spent_ > until) return false;
    }
  }
  nodes_[layers_.back()].first_arc = arc_count_;
  return true;
}

// From the bottom up, nodes with equal arcs become one, and those with none go. So side 0 is the bottom.
void DiagramBuilder::reduce(RelaxedDiagram& diagram) {
  assert(node_count_ <= layers_.back() + 1);
  reduced_.resize(node_count_ + 1);
  arc_starts_.resize(node_count_ + 3);
  paths_.resize(node_count_ + 2);
  paths_[0] = 1;
  diagram.arcs.resize(arc_count_ + 1);
  diagram.first_arcs.assign(1, 0);
  diagram.first_nodes.assign({0, 1});
  RelaxedDiagram::Arc* const arcs = diagram.arcs.data();
  const Word label_mask = relaxation_.twins == Twins::apart ? UINT32_MAX : 0;
  Word next = 1;
  arc_starts_[next] = reduced_[layers_.back()] = 0;
  const auto arcs_of = [&](Word node) { return std::span(arcs + arc_starts_[node], arcs + arc_starts_[node + 1]); };
  for (std::size_t layer = relaxation_.depth; layer-- > 0;) {
    index_.start(next);
    index_.reserve(next, layers_[layer + 1] - layers_[layer], [](Word) { return 0; });
    for (Word node = layers_[layer]; node < layers_[layer + 1]; ++node) {
      RelaxedDiagram::Arc* const first = arcs + arc_starts_[next];
      RelaxedDiagram::Arc* last = first;
      double paths = 0;
      std::uint64_t hash = 0;
      std::uint64_t previous = UINT64_MAX;
      for (const Arc arc :
           std::span(arcs_.data() + nodes_[node].first_arc, arcs_.data() + nodes_[node + 1].first_arc)) {
        const Word child = reduced_[arc.node];
        const Relaxation::Option& option = relaxation_.options[arc.option];
        const Word label = arc.option & label_mask;
        const std::uint64_t key =
            (std::uint64_t{child} << Relaxation::kOptionBits | label) * kSubsetBits + option.piece;
        if (child == kNoNumber) continue;
        hash = mixed(hash, key);
        paths += paths_[child] * option.twins;
        if (std::exchange(previous, key) == key && last[-1].twins <= UINT32_MAX - option.twins) {
          last[-1].twins += option.twins;
        } else {
          *last++ = {{child, next}, option.piece, label, option.twins};
        }
      }
      arc_starts_[next + 1] = last - arcs;
      paths_[next] = paths;
      const auto is_same = [&](Word other) {
        return other == next || std::ranges::equal(arcs_of(other), arcs_of(next), [](const auto& one, const auto& own) {
                 return one.ends[0] == own.ends[0] && one.piece == own.piece && one.option == own.option &&
                        one.twins == own.twins;
               });
      };
      reduced_[node] = last == first ? kNoNumber : index_.find_or_add(hash, next, is_same);
      next += reduced_[node] == next ? 1 : 0;
    }
    diagram.first_arcs.push_back(arc_starts_[next]);
    diagram.first_nodes.push_back(next);
  }
  diagram.arcs.resize(arc_starts_[next]);
  diagram.paths = paths_[next - 1];
}

void DiagramBuilder::add_copies(RelaxedDiagram& diagram) {
  RawVector<RelaxedDiagram::Arc> arcs;
  std::vector<Word> first_arcs{0};
  for (std::size_t layer = 0; layer < diagram.depth(); ++layer) {
    for (const RelaxedDiagram::Arc& arc : diagram.arcs_from(0, layer))
      for (const int copy : SetBits{relaxation_.copies[arc.piece]}) arcs.emplace_back(arc).piece = copy;
    first_arcs.push_back(arcs.size());
  }
  spent_ += kWorkPerArcBuilt * static_cast<double>(arcs.size() - diagram.arcs.size());
  diagram.arcs = std::move(arcs);
  diagram.first_arcs = std::move(first_arcs);
}

bool DiagramBuilder::build(const SiteOrder& order, Work most, RelaxedDiagram& diagram) {
  const Work until = spent_ + most;
  if (!lay_out_shapes(order, until)) return false;
  drop_dead_shapes();
  if (!(relaxation_.field_bits <= 64 ? add_nodes<std::uint64_t>(until) : add_nodes<Wide>(until))) return false;
  reduce(diagram);
  if (relaxation_.has_copies) add_copies(diagram);
  return true;
}

}  // namespace pips::bidirectional
