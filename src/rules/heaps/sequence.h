#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/integer.h"
#include "rules/periodicity.h"

namespace cgt::rules {

/// The values of heaps 0, 1, 2 and so on, computed as far as they are needed or until they are proved periodic.
template <typename Value>
class HeapSequence {
 public:
  HeapSequence() = default;
  HeapSequence(const HeapSequence&) = delete;
  HeapSequence& operator=(const HeapSequence&) = delete;
  virtual ~HeapSequence() = default;

  Value at(Calculator& calc, const Integer& heap) {
    while (!periodicity_ && heap >= values_.size()) extend(calc);
    if (heap < values_.size()) return values_[heap.small()];
    const auto [preperiod, period] = *periodicity_;
    return values_[preperiod + floor_mod(heap - preperiod, period).small()];
  }

  Periodicity periodicity(Calculator& calc) {
    while (!periodicity_) extend(calc);
    return *periodicity_;
  }

 protected:
  const std::vector<Value>& values() const { return values_; }

 private:
  /// The value of heap `values().size()`.
  virtual Value next(Calculator& calc) = 0;

  /// How many heaps in a row, from the preperiod on, must be seen to repeat before all the others are sure to.
  virtual std::size_t repeats_needed(Periodicity guess) const = 0;

  void extend(Calculator& calc) {
    calc.poll();
    if (values_.size() == values_.capacity()) {
      const std::size_t more = std::max<std::size_t>(values_.size(), 64);
      calc.budget().reserve(2 * more * sizeof(Value));
      values_.reserve(values_.size() + more);
    }
    values_.push_back(next(calc));
    if (values_.size() < next_look_) return;
    periodicity_ = find_period(calc);
    next_look_ = values_.size() + values_.size() / 4;
  }

  /// The Z-algorithm, run backwards, finds in linear time how far back each period holds.
  std::optional<Periodicity> find_period(Calculator& calc) const {
    const std::size_t count = values_.size();
    const auto back = values_.rbegin();
    calc.budget().reserve(count * sizeof(std::size_t));
    std::vector<std::size_t> repeats(1);
    repeats.reserve(count);
    for (std::size_t period = 1, begin = 0, end = 0; period < count; ++period) {
      calc.poll();
      std::size_t length = period < end ? std::min(end - period, repeats[period - begin]) : 0;
      while (period + length < count && back[length] == back[period + length]) ++length;
      repeats.push_back(length);
      if (period + length > end) {
        begin = period;
        end = period + length;
      }
      const Periodicity guess{count - period - length, period};
      if (length >= repeats_needed(guess)) return guess;
    }
    return std::nullopt;
  }

  std::vector<Value> values_;
  std::optional<Periodicity> periodicity_;
  std::size_t next_look_ = 32;
};

}  // namespace cgt::rules
