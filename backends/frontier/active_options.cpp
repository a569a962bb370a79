#include "backends/frontier/active_options.h"

namespace pips::frontier {

ActiveOptions::ActiveOptions(const Packing& packing, std::span<const PackedOption> options, const std::uint8_t* flags)
    : options_(options.size() + 1), lists_(packing.tables().items) {
  std::size_t size = 0;
  for (std::size_t place = 0; place < options.size(); size += flags[place++]) options_[size] = options[place];
  options_[size] = {};
  options_.resize(size + 1);

  // Each list gets the room that it needs at the root. The needs that name no item all land on one spare slot.
  const std::size_t items = lists_.size();
  std::array<Word, kMostRowBits + 1> ends;
  Word quads = 0;
  for (std::size_t item = 0; item < items; ++item) {
    lists_[item].begin = quads;
    ends[item] = 4 * quads;
    quads += packing.option_counts()[item] / 4 + 1;
  }
  ends[items] = 4 * quads;
  members_.resize(quads + 1);
  const auto put = [members = members_.data()](Word slot, std::size_t place) {
    members[slot / 4].ids[slot % 4] = slice_id(place);
  };
  for (std::size_t place = 0; place < size; ++place) {
    for (const std::size_t item : packing.items_of(options_[place])) {
      put(ends[item], place);
      ends[item] += item != items ? 1 : 0;
    }
  }
  for (std::size_t item = 0; item < items; ++item) {
    for (Word slot = ends[item]; slot < round_up(ends[item], 4); ++slot) put(slot, size);
    lists_[item].end = (ends[item] + 3) / 4;
  }
}

}  // namespace pips::frontier
