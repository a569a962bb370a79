#include "backends/symmetry/automorphisms.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <numeric>

namespace pips::symmetry {
namespace {

// For one round of refinement, or one check. Measured on pentominoes, colorings and word squares.
constexpr Work kWorkPerEntry = 3;
constexpr Work kWorkPerItem = 15;
constexpr Work kWorkPerOptionChecked = 60;

std::uint64_t scramble(std::uint64_t value, std::int64_t with) {
  value = (value + static_cast<std::uint64_t>(with) * 0xD6E8FEB86659FD93 + 1) * 0x9E3779B97F4A7C15;
  return (value ^ value >> 32) * 0xD6E8FEB86659FD93;
}

using Ranked = std::vector<std::pair<std::uint64_t, Word>>;

template <class Hash>
Ranked ranked(std::size_t count, const Hash& hash) {
  Ranked all(count);
  for (Word index = 0; index < count; ++index) all[index] = {hash(index), index};
  std::ranges::sort(all);
  return all;
}

template <class Image>
std::uint64_t hash_of(std::span<const Entry> row, const Image& image) {
  std::uint64_t hash = 0;
  for (const Entry entry : row) hash += scramble(image(entry.item), entry.amount);
  return hash;
}

}  // namespace

Automorphisms::Automorphisms(const Survey& survey, const Incidence& incidence, const StopCondition& stop, Work& work)
    : incidence_(incidence), survey_(survey), stop_(stop), work_(work) {
  // An unused item is alone in its class, so that it is never worth moving.
  for (std::size_t item = 0; item < survey.item_count(); ++item) {
    const Item& bounds = survey.bounds(item);
    const ItemKind kind = survey.item(item).kind;
    root_.items.push_back(scramble(scramble(static_cast<int>(kind), bounds.low),
                                   kind == ItemKind::unused ? -1 - static_cast<std::int64_t>(item) : bounds.high));
  }
  root_.options.resize(survey.option_count());
  refine(root_);
}

// Each class is split by the classes of its neighbors, until that tells no more items apart.
void Automorphisms::refine(Classes& classes) {
  boost::unordered_flat_set<std::uint64_t> distinct;
  for (std::size_t before = SIZE_MAX; before != distinct.size() && !exhausted();) {
    before = distinct.size();
    for (std::size_t option = 0; option < classes.options.size(); ++option)
      classes.options[option] = scramble(
          classes.options[option],
          static_cast<std::int64_t>(hash_of(incidence_.rows[option], [&](Word item) { return classes.items[item]; })));
    distinct.clear();
    for (std::size_t item = 0; item < classes.items.size(); ++item) {
      std::uint64_t neighbors = 0;
      for (const Use use : incidence_.columns[item])
        neighbors += classes.options[use.option] * (2 * static_cast<std::uint64_t>(use.amount) + 1);
      distinct.insert(classes.items[item] = scramble(classes.items[item], static_cast<std::int64_t>(neighbors)));
    }
    work_ -= kWorkPerEntry * static_cast<double>(incidence_.rows.total()) +
             kWorkPerItem * static_cast<double>(classes.items.size());
  }
  classes.item_classes = distinct.size();
}

Automorphisms::Classes Automorphisms::fixing_item(Classes classes, Word item) {
  classes.items[item] = scramble(classes.items[item], 1);
  refine(classes);
  return classes;
}

// Nothing unless the permutation of the items is an automorphism.
std::optional<std::vector<Word>> Automorphisms::images_under(std::span<const Word> item_images) {
  const Lists<Entry>& rows = incidence_.rows;
  for (std::size_t item = 0; item < item_images.size(); ++item)
    if (survey_.bounds(item) != survey_.bounds(item_images[item]) ||
        survey_.item(item).kind != survey_.item(item_images[item]).kind)
      return std::nullopt;
  if (by_hash_.empty())
    by_hash_ = ranked(rows.size(), [&](Word option) { return hash_of(rows[option], std::identity()); });
  std::vector<Word> images(rows.size());
  std::vector<Word> taken(rows.size());  // At the first of some equal hashes: how many of them are images by now.
  std::vector<std::int32_t> amounts(item_images.size());
  for (Word option = 0; option < rows.size(); ++option) {
    work_ -= kWorkPerOptionChecked + kWorkPerEntry * static_cast<double>(rows[option].size());
    const std::uint64_t hash = hash_of(rows[option], [&](Word item) { return item_images[item]; });
    const std::size_t first = std::ranges::lower_bound(by_hash_, std::pair(hash, Word{0})) - by_hash_.begin();
    if (first == rows.size()) return std::nullopt;
    const std::size_t place = first + taken[first]++;
    if (place == rows.size() || by_hash_[place].first != hash) return std::nullopt;
    const std::span<const Entry> image = rows[images[option] = by_hash_[place].second];
    for (const Entry entry : image) amounts[entry.item] = entry.amount;
    const auto is_there = [&](Entry entry) { return amounts[item_images[entry.item]] == entry.amount; };
    if (image.size() != rows[option].size() || !std::ranges::all_of(rows[option], is_there)) return std::nullopt;
    for (const Entry entry : image) amounts[entry.item] = 0;
  }
  return images;
}

std::optional<std::vector<Word>> Automorphisms::mapping(const Classes& classes, Word option, Word image) {
  Classes from = classes;
  Classes to = classes;
  from.options[option] = to.options[image] = scramble(classes.options[option], 1);
  refine(from);
  refine(to);
  const std::size_t items = classes.items.size();
  while (!exhausted()) {
    // The guess leaves an item where it is if it can, and pairs the others of each class in order. Within a class,
    // those that move come first.
    const auto order_of = [&](const Classes& own) {
      return ranked(items,
                    [&](Word item) { return own.items[item] << 1 | (from.items[item] == to.items[item] ? 1 : 0); });
    };
    const Ranked sources = order_of(from);
    const Ranked targets = order_of(to);
    work_ -= 8 * kWorkPerItem * static_cast<double>(items);
    std::vector<Word> item_images(items);
    std::size_t unsettled = items;
    for (std::size_t rank = 0; rank < items; ++rank) {
      if (sources[rank].first != targets[rank].first) return std::nullopt;
      item_images[sources[rank].second] = targets[rank].second;
      if (rank > 0 && unsettled == items && sources[rank].first >> 1 == sources[rank - 1].first >> 1)
        unsettled = rank - 1;
    }
    std::optional<std::vector<Word>> images = images_under(item_images);
    if (images || unsettled == items) return images;
    from = fixing_item(std::move(from), sources[unsettled].second);
    to = fixing_item(std::move(to), targets[unsettled].second);
  }
  return std::nullopt;
}

}  // namespace pips::symmetry
