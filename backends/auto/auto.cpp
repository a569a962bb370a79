#include "backends/auto/auto.h"

#include "backends/bitset/bitset.h"
#include "backends/bitset/layers/packing.h"
#include "backends/mccw/mccw.h"

namespace pips {
namespace {

// A bitset node reads the whole matrix; a dancing-links node touches only the options that its choice rules out.
// The cache and the restarts are worth much more than a constant factor, so the links get only covers that are both
// large and very sparse.
bool suits_bitset(const Cover& cover, const bitset::Matrix& matrix) {
  constexpr std::size_t kAlwaysCheap = 1 << 16;
  constexpr double kWordsPerLink = 1024;
  if (!matrix.fits()) return false;
  if (matrix.scan_words() <= kAlwaysCheap || matrix.option_count() == 0) return true;
  const auto entries = static_cast<double>(matrix.entry_count());
  const double length = entries / static_cast<double>(matrix.option_count());
  const double links_touched = length * length * entries / static_cast<double>(cover.item_count());
  return static_cast<double>(matrix.scan_words()) <= kWordsPerLink * links_touched;
}

// A count by layers reads the matrix once for hundreds of states, however sparse it is. May build the matrix.
bool suits_layers(bitset::Matrix& matrix) {
  if (!bitset::Packing::is_small_enough(matrix) || !matrix.fits()) return false;
  matrix.build();
  return bitset::Packing(matrix).fits();
}

}  // namespace

Outcome search(const Cover& cover, const Request& request) {
  // A matrix's size depends on the CPU's kernel, and the shards of a count must all get the same engine.
  const bool sharded = request.split != nullptr;
  {
    bitset::Matrix matrix =
        bitset::lay_out(cover, request, sharded ? bitset::kPortableKernel : *bitset::usable_kernels().front());
    if (suits_bitset(cover, matrix)) return sharded ? search_bitset(cover, request) : bitset::search(matrix, request);
    if (request.task == Task::count && suits_layers(matrix)) return search_bitset(cover, request);
  }
  return search_mccw(cover, request);
}

}  // namespace pips
