#pragma once

#include <vector>

#include "backends/support/aligned_words.h"

namespace pips::cdcl {

// VSIDS: the variables in a heap, by how much they took part in recent conflicts.
class Activity {
 public:
  // These break ties until the first conflicts, and are far below 1.
  explicit Activity(std::vector<float> scores) : scores_(std::move(scores)), places_(scores_.size(), kAbsent) {
    for (Word variable = 0; variable < scores_.size(); ++variable) insert(variable);
  }

  bool empty() const { return heap_.empty(); }

  void insert(Word variable) {
    if (places_[variable] != kAbsent) return;
    heap_.push_back(variable);
    sift_up(heap_.size() - 1, variable);
  }

  Word pop() {
    const Word top = heap_[0];
    const Word last = heap_.back();
    heap_.pop_back();
    places_[top] = kAbsent;
    if (heap_.empty()) return top;
    std::size_t place = 0;
    for (std::size_t child = 1; child < heap_.size(); child = 2 * place + 1) {
      child += child + 1 < heap_.size() && scores_[heap_[child + 1]] > scores_[heap_[child]] ? 1 : 0;
      if (scores_[heap_[child]] <= scores_[last]) break;
      put(place, heap_[child]);
      place = child;
    }
    put(place, last);
    return top;
  }

  void bump(Word variable, float share) {
    scores_[variable] += share * increment_;
    if (places_[variable] != kAbsent) sift_up(places_[variable], variable);
  }

  // Later bumps count for more, which is the same as all scores fading.
  void decay(float factor) {
    constexpr float kLargest = 1e25F;
    if ((increment_ /= factor) < kLargest) return;
    increment_ /= kLargest;
    for (float& score : scores_) score = score < 1 ? 0 : score / kLargest;  // Subnormal numbers are slow.
  }

 private:
  static constexpr Word kAbsent = UINT32_MAX;

  void put(std::size_t place, Word variable) {
    heap_[place] = variable;
    places_[variable] = place;
  }

  void sift_up(std::size_t place, Word variable) {
    for (; place > 0 && scores_[heap_[(place - 1) / 2]] < scores_[variable]; place = (place - 1) / 2)
      put(place, heap_[(place - 1) / 2]);
    put(place, variable);
  }

  std::vector<float> scores_;
  std::vector<Word> places_;
  std::vector<Word> heap_;
  float increment_ = 1;
};

}  // namespace pips::cdcl
