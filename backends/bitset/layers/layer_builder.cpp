#include "backends/bitset/layers/layer_builder.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "backends/bitset/huge_pages.h"

namespace pips::bitset {
namespace {

constexpr std::size_t kWordsPerSlice = sizeof(Slice) / sizeof(Word);
// Up to here a layer stays in the CPU's cache, and needs no prefetching.
constexpr std::size_t kCachedStates = 8192;

std::uint64_t mix(std::uint64_t hash, std::uint64_t word) { return (std::rotr(hash, 32) ^ word) * 0x9E3779B97F4A7C15; }

// Empties it first, so that nothing is copied.
template <class Value>
void make_room(RawVector<Value>& values, std::size_t size) {
  values.clear();
  if (size <= values.capacity()) return;
  values = RawVector<Value>();
  values.reserve(size);
  ask_for_huge_pages(values.data(), size * sizeof(Value));
}

}  // namespace

LayerBuilder::LayerBuilder(const Packing& packing, const BlockKernel& kernel, const StopCondition& stop)
    : packing_(packing), kernel_(kernel), stop_(stop) {
  const SliceTables& tables = block_.tables = packing.tables();
  Word most_branches = 0;
  for (const Word count : packing.option_counts().first(tables.required_items))
    most_branches = std::max(most_branches, count);
  block_.queue_size = kBlockStates * most_branches + kWordsPerSlice;
  const std::size_t slices = packing.fact_count() + tables.items + tables.required_items + packing.options().size() + 1;
  space_ = AlignedWords(slices * kWordsPerSlice + 3 * block_.queue_size + tables.required_items);
  block_.facts = reinterpret_cast<Slice*>(space_.data());
  block_.has_option = block_.facts + packing.fact_count();
  block_.has_two = block_.has_option + tables.items;
  block_.live = block_.has_two + tables.required_items;
  block_.queue = space_.data() + slices * kWordsPerSlice;
  branches_ = block_.queue + 2 * block_.queue_size;
  block_.order = branches_ + block_.queue_size;
  std::fill_n(block_.facts, 64 * tables.row_words, Slice{});
}

Layer LayerBuilder::build(Layer& parents, std::size_t most_bytes) {
  const std::size_t words = block_.tables.row_words;
  const std::size_t most_states =
      std::min(parents.moves_left().size(), most_bytes / (sizeof(std::uint64_t) * (words + 1)) + kBlockStates);
  Layer layer = empty_layer(most_states, std::min(4 * most_states, most_bytes / sizeof(Move)));
  const std::size_t slots = std::bit_ceil(2 * std::min(most_states, most_bytes / 64 + kBlockStates));
  make_room(index_, slots);
  index_.resize(slots, Layer::kSolutions);
  block_.roster = parents.roster->tables();
  lasting_.assign(block_.roster.size, 0);
  arrived_ = 0;
  switch (words) {
    case 1: add_blocks<1>(parents, most_bytes, layer); break;
    case 2: add_blocks<2>(parents, most_bytes, layer); break;
    case 3: add_blocks<3>(parents, most_bytes, layer); break;
    default: add_blocks<0>(parents, most_bytes, layer); break;
  }
  layer.most_bytes_held = std::max(layer.most_bytes_held, layer.bytes());
  layer.roster = next_roster(parents, layer.moves.size());
  return layer;
}

void LayerBuilder::recycle(Layer spent) {
  constexpr std::size_t kMostSpares = 3;
  if (spares_.size() < kMostSpares) spares_.push_back(std::move(spent));
}

void LayerBuilder::drop_spares_over(std::size_t bytes) {
  std::erase_if(spares_, [bytes](const Layer& spare) { return spare.most_bytes_held > bytes; });
}

std::size_t LayerBuilder::bytes_kept() const {
  std::size_t bytes = index_.capacity() * sizeof(Word);
  for (const Layer& spare : spares_) bytes += spare.most_bytes_held;
  return bytes;
}

std::vector<std::uint64_t> LayerBuilder::sample(const Layer& layer, std::size_t one_in) const {
  const std::size_t words = block_.tables.row_words;
  std::vector<std::uint64_t> hashes;
  for (const Word state : std::span(index_).first(index_.size() / one_in)) {
    const auto row = layer.rows.begin() + state * words;
    if (state != Layer::kSolutions) hashes.push_back(std::accumulate(row, row + words, std::uint64_t{0}, mix));
  }
  return hashes;
}

double LayerBuilder::share_merged(const Layer& layer) const {
  return 1 - static_cast<double>(layer.ways.size()) / static_cast<double>(arrived_ + 1);
}

Layer LayerBuilder::empty_layer(std::size_t most_states, std::size_t likely_moves) {
  Layer layer;
  if (!spares_.empty()) {
    layer = std::move(spares_.back());
    spares_.pop_back();
  }
  make_room(layer.rows, (most_states + kBlockStates + 1) * block_.tables.row_words);
  make_room(layer.ways, most_states + kBlockStates + 1);
  make_room(layer.moves, likely_moves + 4 * kBlockStates);
  layer.rows.resize(block_.tables.row_words, 0);
  layer.ways.push_back(0);
  layer.excess.clear();
  layer.moves_taken = 0;
  return layer;
}

template <std::size_t kWords>
void LayerBuilder::add_blocks(Layer& parents, std::size_t most_bytes, Layer& layer) {
  // One order serves the whole layer, so that its states choose alike and their children meet. In a short layer the
  // first block is sample enough.
  const std::size_t likely_moves = std::min(parents.moves_left().size(), index_.size());
  bool ranked = likely_moves > 4 * kBlockStates;
  if (ranked) {
    take<kWords>(parents, kBlockStates, likely_moves / kBlockStates);
    kernel_.rank(block_);
  }
  for (std::size_t blocks = 1; !parents.moves_left().empty(); ++blocks) {
    const std::size_t count = std::min<std::size_t>(parents.moves_left().size(), kBlockStates);
    take<kWords>(parents, count, 1);
    add_ways(parents, merge<kWords>(layer), layer);
    if (!std::exchange(ranked, true)) kernel_.rank(block_);
    add_moves(layer);
    parents.moves_taken += count;
    nodes_ += count;
    if (layer.bytes() >= most_bytes) break;
    if (blocks % 64 == 0 && stop_.reached()) break;
  }
}

// Fills the block with the rows that the next moves lead to, and judges it.
template <std::size_t kWords>
void LayerBuilder::take(const Layer& parents, std::size_t count, std::size_t stride) {
  const std::size_t words = kWords != 0 ? kWords : block_.tables.row_words;
  const std::span<const Move> moves = parents.moves_left();
  const std::uint64_t* const rows = parents.rows.data();
  const Packing::Effect* const effects = packing_.effects();
  Slice* const facts = block_.facts;
  for (std::size_t lane = 0; lane < kSliceWords; ++lane) {
    const std::size_t taken = std::min<std::size_t>(count, 64);
    block_.states.words[lane] = low_bits(taken);
    count -= taken;
    for (std::size_t place = 0; place < taken; ++place) {
      const Move move = moves[(64 * lane + place) * stride];
      const std::uint64_t* const row = rows + move.state * words;
      const Packing::Effect* const effect = effects + move.option * words;
      for (std::size_t word = 0; word < words; ++word)
        facts[64 * word + place].words[lane] = (row[word] - effect[word].taken) & effect[word].kept;
    }
  }
  if (parents.ways.size() > kCachedStates && moves.size() >= 2 * kBlockStates) {
    for (const Move move : moves.subspan(kBlockStates, kBlockStates)) {
      __builtin_prefetch(rows + move.state * words);
      __builtin_prefetch(&parents.ways[move.state]);
    }
  }
  kernel_.judge(block_);
}

// Numbers the block's states, and leaves in it only those that are new to the layer. Rows are compared in full. The
// index has no second try: a state that was pushed out of it is added again, which costs time and changes no count.
// Whether a state is new cannot be predicted, so nothing here branches on it.
template <std::size_t kWords>
std::span<const LayerBuilder::Arrival> LayerBuilder::merge(Layer& layer) {
  const std::size_t words = kWords != 0 ? kWords : block_.tables.row_words;
  std::size_t size = layer.ways.size();
  layer.rows.resize((size + kBlockStates) * words);
  std::uint64_t* const rows = layer.rows.data();
  Word* const index = index_.data();
  const int shift = 64 - std::countr_zero(index_.size());

  // The rows wait past the layer's end, and close up as they turn out to be new.
  Arrival* end = arrivals_.data();
  std::uint64_t* row = rows + size * words;
  const Slice* const facts = block_.facts;
  for (std::size_t lane = 0; lane < kSliceWords; ++lane) {
    for (const std::size_t place : SetBits{block_.states.words[lane]}) {
      std::uint64_t hash = 0;
      for (std::size_t word = 0; word < words; ++word) hash = mix(hash, *row++ = facts[64 * word + place].words[lane]);
      *end++ = {static_cast<Word>(64 * lane + place), static_cast<Word>(hash >> shift)};
      __builtin_prefetch(index + (hash >> shift));
    }
  }
  const std::span<Arrival> open(arrivals_.data(), end);
  arrived_ += open.size();
  if (size > kCachedStates) {
    for (const Arrival arrival : open) {
      __builtin_prefetch(rows + index[arrival.number] * words);
      __builtin_prefetch(&layer.ways[index[arrival.number]]);
    }
  }

  row = rows + size * words;
  Slice fresh{};
  for (Arrival& arrival : open) {
    Word& slot = index[arrival.number];
    const std::size_t known = slot;
    std::uint64_t difference = 0;
    for (std::size_t word = 0; word < words; ++word) difference |= row[word] ^ rows[known * words + word];
    for (std::size_t word = 0; word < words; ++word) rows[size * words + word] = *row++;
    const std::uint64_t is_new = difference != 0 ? 1 : 0;
    numbers_[arrival.place] = arrival.number = slot = known ^ ((known ^ size) & -is_new);
    fresh.words[arrival.place / 64] |= is_new << arrival.place % 64;
    size += is_new;
  }
  block_.states = fresh;
  layer.rows.resize(size * words);
  layer.ways.resize(size, 0);

  for (Word lane = 0; lane < kSliceWords; ++lane)
    for (const Word place : SetBits{block_.solved.words[lane]}) *end++ = {64 * lane + place, Layer::kSolutions};
  return {arrivals_.data(), end};
}

void LayerBuilder::add_ways(const Layer& parents, std::span<const Arrival> arrivals, Layer& layer) const {
  const Move* const moves = parents.moves_left().data();
  const Word* const copies = packing_.copies();
  const std::uint64_t* const parent_ways = parents.ways.data();
  std::uint64_t* const ways = layer.ways.data();
  const bool narrow = parents.excess.empty();
  for (const auto [place, state] : arrivals) {
    const Move move = moves[place];
    std::uint64_t sum = 0;
    if (narrow && !__builtin_mul_overflow(parent_ways[move.state], copies[move.option], &sum) &&
        !__builtin_add_overflow(sum, ways[state], &sum)) [[likely]] {
      ways[state] = sum;
    } else {
      layer.excess.resize(layer.ways.size());
      layer.excess[state] += parents.ways_to(move.state) * copies[move.option];
    }
  }
}

void LayerBuilder::add_moves(Layer& layer) {
  const std::size_t size = layer.moves.size();
  const std::size_t count = kernel_.branch(block_, branches_, lasting_.data());
  layer.moves.resize(size + count);
  std::transform(branches_, branches_ + count, layer.moves.begin() + size, [this](Branch branch) {
    return Move{numbers_[branch % kBlockStates], branch / kBlockStates};
  });
}

// Listing an option anew costs about as much as judging it in one block, and a roster serves for a few layers.
std::shared_ptr<const Roster> LayerBuilder::next_roster(const Layer& parents, std::size_t moves) const {
  const std::size_t kept = std::reduce(lasting_.begin(), lasting_.end(), std::size_t{0});
  const std::size_t blocks = (moves + kBlockStates - 1) / kBlockStates;
  if (blocks == 0 || (lasting_.size() - kept) * (blocks + 2) <= kept) return parents.roster;
  return std::make_shared<Roster>(packing_, parents.roster->options(), lasting_.data());
}

}  // namespace pips::bitset
