#include "backends/frontier/propagating.h"

#include <numeric>
#include <utility>

#include "ir/support/bits.h"

namespace pips::frontier {
namespace {

constexpr std::size_t kWordsPerSlice = sizeof(Slice) / sizeof(Word);

// Up to here a layer stays in the CPU's cache, and needs no prefetching.
constexpr std::size_t kCachedStates = 8192;

// Measured on loose boards of 14 to 24 dominoes, queens and pentominoes.
constexpr Work kWorkPerLayer = 500;
constexpr Work kWorkPerMove = 3;
constexpr Work kWorkPerPropagatedArrival = 6;
constexpr Word kShortRowWords = 4;
constexpr Work kWorkPerExtraWord = 2;  // For a move, and again for an arrival. Measured on colorings and word searches.
constexpr Work kWorkPerNeedOfBlock = 0.5;

}  // namespace

Propagating::Worker::Worker(const Packing& packing) {
  const SliceTables& tables = block.tables = packing.tables();
  Word most_branches = 0;
  for (const Word count : packing.option_counts().first(tables.required_items))
    most_branches = std::max(most_branches, count);
  block.queue_size = kBlockStates * most_branches + kWordsPerSlice;
  const std::size_t slices = packing.fact_count() + 2 * tables.required_items + packing.options().size() + 1;
  space = AlignedWords(slices * kWordsPerSlice + 3 * block.queue_size);
  block.facts = reinterpret_cast<Slice*>(space.data());
  block.has_option = block.facts + packing.fact_count();
  block.has_two = block.has_option + tables.required_items;
  block.live = block.has_two + tables.required_items;
  block.queue = space.data() + slices * kWordsPerSlice;
  branches = block.queue + 2 * block.queue_size;
  std::fill_n(block.facts, 64 * tables.row_words, Slice{});
}

Propagating::Propagating(const Packing& packing, InstructionSet instructions, std::vector<Word> order)
    : packing_(packing),
      kernel_(*kKernels[static_cast<int>(instructions)]),
      order_(std::move(order)),
      ranks_(order_.empty()) {
  order_.resize(packing.tables().required_items);
}

// Its one move takes no option, so that the first real state is propagated as any other is.
Layer Propagating::root() const {
  Layer layer = layer_of({packing_.root(), packing_.tables().row_words});
  layer.partitions[0].moves.add({1, packing_.idle_option()});
  const std::vector<std::uint8_t> all(packing_.options().size(), 1);
  layer.active = std::make_shared<ActiveOptions>(packing_, packing_.options(), all.data());
  return layer;
}

Work Propagating::work(const Layer& parents, double inputs, double arrivals) const {
  const auto needs = static_cast<double>(parents.active->options().size()) * packing_.needs_per_option() +
                     static_cast<double>(4 * packing_.fact_count());
  const Work extra = kWorkPerExtraWord * (std::max(packing_.tables().row_words, kShortRowWords) - kShortRowWords);
  return kWorkPerLayer + inputs * (kWorkPerMove + extra) + arrivals * (kWorkPerPropagatedArrival + extra) +
         (1 + inputs / kBlockStates) * needs * kWorkPerNeedOfBlock;
}

// One order serves the whole layer, so that its states choose alike and their children meet.
void Propagating::start(Layer& parents, unsigned threads) {
  while (workers_.size() < threads) workers_.push_back(std::make_unique<Worker>(packing_));
  for (const auto& worker : workers_) {
    worker->block.order = order_.data();
    worker->block.active = parents.active->tables();
    worker->lasting.assign(worker->block.active.size, 0);
  }
  for (Word option = option_hashes_.size(); threads > 1 && option <= packing_.idle_option(); ++option) {
    std::array<std::uint64_t, kMostRowWords> taken;
    for (std::size_t word = 0; word < packing_.tables().row_words; ++word)
      taken[word] = packing_.effects()[option * packing_.tables().row_words + word].taken;
    option_hashes_.push_back(hash_of(taken.data()));
  }
  // Until a layer is wide enough for threads, nothing needs its routes.
  if (Partition& only = parents.partitions[0]; threads > 1 && parents.partitions.size() == 1 && parents.cursors[0] == 0)
    only.moves.set_routes([&](Move move) { return route_of(hash_of(only.row(move.state)), move.option); });

  const Partition& widest =
      *std::ranges::max_element(parents.partitions, {}, [](const Partition& own) { return own.moves.size(); });
  // In a short layer the first block is sample enough.
  ranked_ = !ranks_ || threads > 1 || widest.moves.size() > 4 * kBlockStates;
  if (!ranks_ || !ranked_) return;
  const std::span<Move> sample =
      std::span(workers_[0]->arriving).first(std::min<std::size_t>(widest.moves.size(), kBlockStates));
  for (std::size_t index = 0; index < sample.size(); ++index)
    sample[index] = widest.moves[index * (widest.moves.size() / sample.size())];
  propagate<0>(*workers_[0], widest, sample);
  kernel_.rank(workers_[0]->block);
}

// Listing an option anew costs about as much as testing it in one block, and a list serves for a few layers.
void Propagating::finish(const Layer& parents, Layer& children) {
  std::vector<std::uint8_t>& lasting = workers_[0]->lasting;
  std::size_t moves = 0;
  for (std::size_t thread = 0; thread < children.partitions.size(); ++thread) {
    moves += children.partitions[thread].moves.size();
    if (thread != 0) std::ranges::transform(lasting, workers_[thread]->lasting, lasting.begin(), std::bit_or());
  }
  const std::size_t kept = std::reduce(lasting.begin(), lasting.end(), std::size_t{0});
  const std::size_t blocks = (moves + kBlockStates - 1) / kBlockStates;
  children.active = blocks == 0 || (lasting.size() - kept) * (blocks + 2) <= kept
                        ? parents.active
                        : std::make_shared<ActiveOptions>(packing_, parents.active->options(), lasting.data());
}

std::size_t Propagating::expand(const Layer& /*parents*/, const Partition& from, std::size_t begin, std::size_t end,
                                PartitionBuilder& builder) {
  Worker& worker = *workers_[builder.thread];
  worker.own_moves.resize(end - begin + 1);
  Move* const own = worker.own_moves.data();
  const std::span<const Move> moves(own, from.moves.copy(begin, end, builder.thread, builder.threads, own));
  for (std::size_t first = 0; first < moves.size(); first += kBlockStates) {
    const auto block = moves.subspan(first, std::min<std::size_t>(moves.size() - first, kBlockStates));
    if (from.size > kCachedStates) {
      const auto ahead = moves.subspan(first + block.size());
      for (const Move move : ahead.first(std::min<std::size_t>(ahead.size(), kBlockStates)))
        __builtin_prefetch(from.row(move.state) + 1);
    }
    with_row_words<4>(from.row_words, [&](auto words) { add_block<words>(worker, from, block, builder); });
  }
  return moves.size();
}

// Fills the block with the rows that the moves lead to, and propagates in it.
template <std::size_t kWords>
void Propagating::propagate(Worker& worker, const Partition& from, std::span<const Move> moves) const {
  std::size_t count = moves.size();
  const std::size_t words = kWords != 0 ? kWords : from.row_words;
  const std::size_t record_words = from.stride();
  const std::uint64_t* const records = from.records.data();
  const Packing::Effect* const effects = packing_.effects();
  Slice* const facts = worker.block.facts;
  for (std::size_t lane = 0; lane < kSliceWords; ++lane) {
    const std::size_t taken = std::min<std::size_t>(count, 64);
    worker.block.states.words[lane] = low_bits(taken);
    count -= taken;
    for (std::size_t place = 0; place < taken; ++place) {
      const Move move = moves[64 * lane + place];
      const std::uint64_t* const row = records + move.state * record_words;
      const Packing::Effect* const effect = effects + move.option * words;
      for (std::size_t word = 0; word < words; ++word)
        facts[64 * word + place].words[lane] = (row[word] - effect[word].taken) & effect[word].kept;
    }
  }
  kernel_.propagate(worker.block);
}

template <std::size_t kWords>
void Propagating::add_block(Worker& worker, const Partition& from, std::span<const Move> moves,
                            PartitionBuilder& builder) {
  const std::size_t words = kWords != 0 ? kWords : from.row_words;
  Block& block = worker.block;
  propagate<kWords>(worker, from, moves);

  std::size_t count = 0;
  for (std::size_t lane = 0; lane < kSliceWords; ++lane)
    for (const std::size_t place : SetBits{block.solved.words[lane]})
      worker.arriving[count++] = moves[64 * lane + place];
  if (count != 0) builder.accept(from, {worker.arriving.data(), count}, packing_.copies());

  count = 0;
  std::uint64_t* row = builder.rows();
  const Slice* const facts = block.facts;
  for (std::size_t lane = 0; lane < kSliceWords; ++lane) {
    for (const std::size_t place : SetBits{block.states.words[lane]}) {
      for (std::size_t word = 0; word < words; ++word) *row++ = facts[64 * word + place].words[lane];
      worker.places[count] = 64 * lane + place;
      worker.arriving[count++] = moves[64 * lane + place];
    }
  }
  Partition& partition = builder.partition();
  const std::size_t first_new = partition.size;
  const std::span<const Word> states = builder.arrive(from, {worker.arriving.data(), count}, packing_.copies());

  // Each new state branches once, from any place that holds it. All the old ones land on one spare slot.
  std::array<Word, kBlockStates + 1> places;
  for (std::size_t arrival = 0; arrival < count; ++arrival)
    places[std::min<std::size_t>(states[arrival] - first_new, kBlockStates)] = worker.places[arrival];
  block.states = {};
  for (std::size_t state = first_new; state < partition.size; ++state) {
    const Word place = places[state - first_new];
    block.states.words[place / 64] |= bit(place % 64);
    worker.states[place] = state;
  }
  if (!ranked_) {
    ranked_ = true;
    kernel_.rank(block);
  }
  add_moves(worker, partition, first_new, builder.threads > 1);
}

void Propagating::add_moves(Worker& worker, Partition& partition, std::size_t first_new, bool routed) {
  const std::size_t count = kernel_.branch(worker.block, worker.branches, worker.lasting.data());
  const auto move_at = [&worker, branches = worker.branches](std::size_t index) {
    return Move{worker.states[branches[index] % kBlockStates], branches[index] / kBlockStates};
  };
  if (!routed) return partition.moves.add(count, move_at, [](Move) { return Word{0}; });
  for (std::size_t state = first_new; state < partition.size; ++state)
    worker.hashes[state - first_new] = hash_of(partition.row(state));
  partition.moves.add(count, move_at,
                      [&](Move move) { return route_of(worker.hashes[move.state - first_new], move.option); });
}

// Of the required items alone, which propagation leaves as they are. It is linear, so that a child's is its parent's
// less its option's.
Word Propagating::hash_of(const std::uint64_t* row) const {
  const std::size_t required = packing_.tables().required_items;
  std::uint64_t hash = 0;
  for (std::size_t word = 0; 64 * word < required; ++word) {
    const std::uint64_t open = row[word] & low_bits(required - 64 * word);
    hash = (hash + (open >> 32) * 0x9E3779B9 + (open & UINT32_MAX)) * 0x6659FD93;
  }
  return static_cast<Word>(hash);
}

Word Propagating::route_of(Word parent_hash, Word option) const {
  return (parent_hash - option_hashes_[option]) * 0x9E3779B1 >> (32 - MoveList::kRouteBits);
}

std::vector<Word> required_items_in(const StaticOrder& planned, const Packing& packing, const Survey& survey) {
  std::vector<Word> order;
  std::vector<std::uint8_t> listed(packing.tables().required_items);
  for (const ItemId item : planned.items)
    if (survey.item(item).kind == ItemKind::required) listed[order.emplace_back(packing.number_of(item))] = 1;
  for (Word item = 0; item < listed.size(); ++item)
    if (listed[item] == 0) order.push_back(item);
  return order;
}

}  // namespace pips::frontier
