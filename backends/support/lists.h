#pragma once

#include <span>
#include <vector>

#include "backends/support/aligned_words.h"
#include "ir/support/raw_vector.h"
#include "ir/support/stop.h"

namespace pips {

// Lists that lie end to end in one array. Making them is most of an engine's set-up, so it may throw Stopped.
template <class Value>
class Lists {
 public:
  std::size_t size() const { return starts_.size() - 1; }
  std::size_t total() const { return values_.size(); }
  std::span<const Value> operator[](std::size_t list) const {
    return {values_.data() + starts_[list], values_.data() + starts_[list + 1]};
  }

  // A list is written value by value, and then closed.
  void add(Value value) { values_.push_back(value); }
  void close() {
    poll_stop(starts_.size());
    starts_.push_back(values_.size());
  }
  void reserve(std::size_t lists, std::size_t values) {
    starts_.reserve(lists + 1);
    values_.reserve(values);
  }

  // `visit(add)` calls `add(list, value)` for every value, and is called twice.
  template <class Visit>
  static Lists gather(std::size_t lists, const Visit& visit) {
    Lists made;
    std::vector<Word>& starts = made.starts_;
    starts.resize(lists + 2);
    std::size_t calls = 0;
    visit([&](std::size_t list, Value) {
      poll_stop(calls++);
      ++starts[list + 2];
    });
    for (std::size_t list = 2; list < starts.size(); ++list) starts[list] += starts[list - 1];
    made.values_.resize(starts.back());
    visit([&](std::size_t list, Value value) {
      poll_stop(calls++);
      made.values_[starts[list + 1]++] = value;
    });
    starts.pop_back();
    return made;
  }

 private:
  std::vector<Word> starts_{0};
  RawVector<Value> values_;
};

}  // namespace pips
