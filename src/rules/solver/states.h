#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "game/engine.h"

namespace cgt::rules {

using Word = std::uint64_t;

/// A position as its Rules encode it. Equal words mean equal positions.
using State = std::span<const Word>;

/// How a part of a position stands to its normal form: the same game, its negative, or both.
enum class Sign : std::uint8_t { plus, minus, both };

constexpr Sign operator-(Sign sign) {
  if (sign == Sign::both) return sign;
  return sign == Sign::plus ? Sign::minus : Sign::plus;
}

/// A list of States in one buffer. It grows within the Budget, so Rules that only fill it need not poll.
class States {
 public:
  explicit States(Calculator& calc) : calc_(calc) {}
  States(const States&) = delete;
  States& operator=(const States&) = delete;
  ~States() { std::free(words_); }

  /// Room for one more State, valid until the next. A part also has a sign, and a weight: its cells or vertices.
  Word* add(std::size_t length, std::size_t weight = 0, Sign sign = Sign::plus) {
    if (length > short_length || used_ + length > capacity_) make_room(length);
    items_.push_back({used_, static_cast<std::uint32_t>(length),
                      static_cast<std::uint16_t>(std::min<std::size_t>(weight, UINT16_MAX)), sign});
    used_ += length;
    return words_ + used_ - length;
  }

  Word* add(State state, std::size_t weight = 0, Sign sign = Sign::plus) {
    Word* words = add(state.size(), weight, sign);
    std::copy(state.begin(), state.end(), words);
    return words;
  }

  void clear() {
    items_.clear();
    used_ = 0;
  }

  std::size_t size() const { return items_.size(); }
  State operator[](std::size_t i) const { return {words_ + items_[i].start, items_[i].length}; }
  std::size_t weight(std::size_t i) const { return items_[i].weight; }
  Sign sign(std::size_t i) const { return items_[i].sign; }
  std::size_t bytes() const { return capacity_ * sizeof(Word); }
  Calculator& calc() const { return calc_; }

 private:
  static constexpr std::size_t short_length = 8;

  struct Item {
    std::size_t start;
    std::uint32_t length;
    std::uint16_t weight;
    Sign sign;
  };

  void make_room(std::size_t length);

  Calculator& calc_;
  Word* words_ = nullptr;
  std::size_t used_ = 0;
  std::size_t capacity_ = 0;
  std::vector<Item> items_;
};

}  // namespace cgt::rules
