#include "backends/bidirectional/relaxation.h"

#include <algorithm>
#include <utility>

#include "backends/support/rough_math.h"
#include "ir/support/stop.h"

namespace pips::bidirectional {
namespace {

constexpr int kWideBits = 128;

class Relaxer {
 public:
  Relaxer(const Survey& survey, const ItemSets& sets) : survey_(survey), sets_(sets), places_(survey.item_count()) {}

  std::optional<Relaxation> relax(Twins twins) {
    made_.twins = twins;
    if (!lay_out_pieces() || !lay_out_sites() || !lay_out_fields() || !group_options()) return std::nullopt;
    for (std::size_t option = 0; option < survey_.option_count(); poll_stop(option++)) encode(option);
    return std::move(made_);
  }

 private:
  // What an entry does, for each unit of its amount where that counts.
  struct Place {
    Wide unit = 0;
    Wide conflicts = 0;
    Wide bits = 0;
    Word piece = 0;
    Word floor = Relaxation::kMostFloors;  // If it has none.
    int color_bits = 0;
    bool taken = false;  // As a piece or a site.
  };

  Word copies_of(ItemId item) const {
    return survey_.item(item).kind == ItemKind::required ? 1 : survey_.bounds(item).high;
  }

  // The pieces with most options get the lowest bits, since states differ most in those.
  bool lay_out_pieces() {
    std::vector<ItemId> pieces;
    pieces.reserve(kSubsetBits);
    for_each_bit(sets_.pieces, [&](int item) { pieces.push_back(sets_.items[item]); });
    std::ranges::sort(pieces, {}, [&](ItemId item) { return std::pair(~survey_.item(item).options, item); });
    for (const ItemId item : pieces) {
      const Word copies = copies_of(item);
      const Word first = made_.depth;
      if ((made_.depth += copies) > kSubsetBits) return false;
      places_[item] = {.piece = first, .taken = true};
      std::fill_n(&made_.copies[first], copies, low_bits(copies) << first);
      made_.has_copies |= copies > 1;
    }
    made_.low_count = std::min<int>(made_.depth, kMostLowBits);
    return true;
  }

  // A piece is a site too if one of its options has no other.
  bool lay_out_sites() {
    Wide required = 0;
    for (std::size_t item = 0; item < sets_.items.size(); ++item)
      required |= Wide{survey_.item(sets_.items[item]).kind == ItemKind::required} << item;
    const Wide others = sites_ = required & ~sets_.pieces;
    for (const Wide named : sets_.named)
      if ((named & others) == 0) sites_ |= named & sets_.pieces;
    for_each_bit(sites_, [&](int item) {
      site_numbers_[item] = made_.sites++;
      places_[sets_.items[item]].taken = true;
    });
    return (sites_ & ~required) == 0 && made_.sites <= Relaxation::kMostSites;
  }

  bool lay_out_fields() {
    made_.fields.reserve(Relaxation::kMostFloors);
    made_.floors.reserve(Relaxation::kMostFloors);
    for (const ItemId id : sets_.items) {
      const Survey::ItemFacts& facts = survey_.item(id);
      Place& place = places_[id];
      if (place.taken) continue;
      const bool colored = facts.kind == ItemKind::colored;
      const Item& item = survey_.bounds(id);
      const Word values = colored ? -facts.least : item.high;
      const int value_bits = std::bit_width(colored ? (values - 1) | 1 : values);
      const int bits = colored ? 2 * value_bits : value_bits + 1;
      if (made_.field_bits + bits > kWideBits) return false;
      place.unit = Wide{1} << made_.field_bits;
      place.bits = place.unit * low_bits(bits);
      made_.field_bits += bits;
      const Word spread = colored ? values : std::min<Word>(values, facts.most) + 1;
      made_.fields.push_back({place.bits, static_cast<float>(rough_log2(spread))});
      if (colored) {
        place.color_bits = value_bits;
        continue;
      }
      made_.guards |= place.conflicts = place.unit << value_bits;
      made_.root += place.unit * (low_bits(value_bits) - item.high);
      made_.under += place.unit * (std::uint64_t{1} + item.high - item.low);
      if (item.low == 0) continue;
      if (made_.floors.size() == Relaxation::kMostFloors) return false;
      place.floor = made_.floors.size();
      made_.floors.push_back({place.unit, item.low});
    }
    return true;
  }

  // A counting sort, which `encode` finishes.
  bool group_options() {
    std::array<Wide, Relaxation::kMostPlacements + 1> keys;
    std::vector<Relaxation::Placement>& placements = made_.placements;
    placements.reserve(Relaxation::kMostPlacements);
    placement_of_.resize(survey_.option_count());
    std::size_t found = 0;
    keys[0] = 0;
    for (std::size_t option = 0; option < survey_.option_count(); poll_stop(option++)) {
      const Wide key = sets_.named[option] & sites_;
      if (key != keys[found]) {
        found = std::find(keys.begin(), keys.begin() + placements.size(), key) - keys.begin();
        if (found == Relaxation::kMostPlacements) return false;
        if (found == placements.size()) add_placement(keys[found] = key);
      }
      ++placements[placement_of_[option] = found].end;
    }
    Word begin = 0;
    for (Relaxation::Placement& placement : placements) {
      placement.begin = begin;
      begin += std::exchange(placement.end, begin);
    }
    made_.options.resize(begin);
    return true;
  }

  void add_placement(Wide items) {
    const Wide own = Wide{1} << made_.placements.size();
    Relaxation::Placement& placement = made_.placements.emplace_back();
    for_each_bit(items, [&](int item) {
      placement.sites |= bit(site_numbers_[item]);
      made_.placements_at[site_numbers_[item]] |= own;
    });
  }

  void encode(std::size_t option) {
    Relaxation::Option made{0, 0, 0, 0, survey_.copies(option), survey_.origin(option)};
    Relaxation::Placement& placement = made_.placements[placement_of_[option]];
    Wide fields = 0;
    for (const Entry entry : survey_.entries(option)) {
      const Place& place = places_[entry.item];
      made.piece += place.piece;
      if (place.bits == 0) continue;
      if (place.floor != Relaxation::kMostFloors)
        placement.heaviest[place.floor] = std::max(placement.heaviest[place.floor], entry.amount);
      fields |= place.bits;
      if (place.color_bits == 0) {
        made.added += place.unit * static_cast<Word>(entry.amount);
        made.conflicts |= place.conflicts;
      } else if (entry.color() == 0) {
        made.set |= place.bits;
        made.conflicts |= place.bits;
      } else {
        const std::uint64_t color = entry.color() - 1;
        const Wide code = place.unit * (color << place.color_bits | (color ^ low_bits(place.color_bits)));
        made.set |= code;
        made.conflicts |= place.bits & ~code;
      }
    }
    placement.fields |= fields;
    made_.options[placement.end++] = made;
  }

  const Survey& survey_;
  const ItemSets& sets_;
  Relaxation made_;
  std::vector<Place> places_;  // [item]
  Wide sites_ = 0;             // As the sets number them.
  std::array<std::uint8_t, ItemSets::kMost> site_numbers_{};
  RawVector<std::uint8_t> placement_of_;  // [option]
};

}  // namespace

std::optional<Relaxation> Relaxation::of(const Survey& survey, Twins twins) {
  if (survey.option_count() >= bit(kOptionBits)) return std::nullopt;
  const std::optional<ItemSets> sets = find_pieces(survey);
  return sets ? Relaxer(survey, *sets).relax(twins) : std::nullopt;
}

}  // namespace pips::bidirectional
