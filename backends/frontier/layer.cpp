#include "backends/frontier/layer.h"

#include <array>
#include <cassert>

namespace pips::frontier {

void Partition::reset(std::size_t words, std::size_t limb_count) {
  row_words = words;
  limbs = limb_count;
  size = 1;
  moves.clear();
  released_inputs = 0;
  records.reserve(stride());
  std::fill_n(records.data(), stride(), 0);
}

// From the last record down, since each moves up.
void Partition::widen(std::size_t limb_count) {
  assert(limb_count >= limbs);
  if (limb_count == limbs) return;
  const std::size_t before = stride();
  limbs = limb_count;
  records.reserve(size * stride());
  for (std::size_t state = size; state-- > 0;) {
    const std::uint64_t* const record = records.data() + state * before;
    for (std::size_t word = stride(); word-- > 0;) row(state)[word] = word < before ? record[word] : 0;
  }
}

// Moves are made a block of states at a time, so none names a state a whole block before an earlier move's.
void Partition::release(std::size_t inputs) {
  if (inputs <= released_inputs) return;
  std::size_t states = inputs;
  std::size_t kept = 0;
  if (moves.size() != 0) {
    states = inputs == moves.size() ? size : std::max(moves[inputs].state, kBlockStates) - kBlockStates;
    moves.release(inputs);
    kept = moves.bytes() / moves.size() * (moves.size() - inputs);
  }
  records.release(states * stride());
  most_bytes_held = kept + (size - states) * stride() * sizeof(std::uint64_t);
  released_inputs = inputs;
}

std::size_t Layer::states() const {
  std::size_t states = 0;
  for (const Partition& partition : partitions) states += partition.size - 1;
  return states;
}

Layer Layer::subset_at(std::span<const std::size_t> places) const {
  Layer layer{depth, std::vector<Partition>(1), {}, share, active};
  Partition& kept = layer.partitions[0];
  kept.reset(partitions[0].row_words, partitions[0].limbs);
  kept.records.reserve((places.size() + 1) * kept.stride());
  std::vector<Word> numbers;
  std::array<Move, kBlockStates + 1> run;
  std::size_t first = 0;
  for (const Partition& from : partitions) {
    numbers.assign(from.moves.size() == 0 ? 0 : from.size, Partition::kSolutions);
    for (; !places.empty() && places[0] < first + from.size - 1; places = places.subspan(1), ++kept.size) {
      const std::size_t state = places[0] - first + 1;
      std::copy_n(from.row(state), from.stride(), kept.row(kept.size));
      if (!numbers.empty()) numbers[state] = kept.size;
    }
    first += from.size - 1;
    for (std::size_t begin = 0; begin < from.moves.size(); begin += kBlockStates) {
      const std::size_t end = std::min<std::size_t>(begin + kBlockStates, from.moves.size());
      std::size_t count = 0;
      for (const Move move : std::span(run.data(), from.moves.copy(begin, end, 0, 1, run.data()))) {
        run[count] = {numbers[move.state], move.option};
        count += numbers[move.state] != Partition::kSolutions ? 1 : 0;
      }
      kept.moves.add(
          count, [&](std::size_t index) { return run[index]; }, [](Move) { return Word{0}; });
    }
  }
  kept.most_bytes_held = kept.bytes();
  return layer;
}

std::size_t Layer::bytes_held() const {
  std::size_t bytes = 0;
  for (const Partition& partition : partitions) bytes += partition.most_bytes_held;
  return bytes;
}

}  // namespace pips::frontier
