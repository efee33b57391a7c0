#pragma once

// Sets of cells. Code that is written once for `Bits` runs on one word, on two, and on boards of any size.

#include <bit>
#include <cstddef>
#include <vector>

#include "base/platform/compiler.h"
#include "rules/solver/states.h"

namespace cgt::rules {

using DoubleWord = platform::UInt128;

/// A fixed number of words, with the operators of an unsigned integer.
class WideBits {
 public:
  WideBits() = default;
  explicit WideBits(std::size_t words) : words_(words) {}
  explicit WideBits(State words) : words_(words.begin(), words.end()) {}

  State words() const { return words_; }
  bool test(std::size_t i) const { return i / 64 < words_.size() && (words_[i / 64] >> (i % 64) & 1) != 0; }
  void flip(std::size_t i) { words_[i / 64] ^= Word{1} << (i % 64); }

  /// The default value, which has no words, serves as the empty set of any size.
  WideBits& operator&=(const WideBits& other);
  WideBits& operator|=(const WideBits& other);
  WideBits& operator^=(const WideBits& other);
  WideBits operator&(const WideBits& other) const;
  WideBits operator|(const WideBits& other) const;
  WideBits operator^(const WideBits& other) const;
  WideBits operator<<(std::size_t shift) const;
  WideBits operator>>(std::size_t shift) const;

 private:
  std::vector<Word> words_;
};

template <typename Bits>
Bits without(const Bits& set, const Bits& removed) {
  return set ^ (set & removed);
}

inline bool any(Word set) { return set != 0; }
inline bool any(DoubleWord set) { return set != 0; }
bool any(const WideBits& set);

/// Not std::popcount, which is a library call unless the processor is known to have the instruction.
inline int count(Word set) {
  set -= set >> 1 & 0x5555555555555555U;
  set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}
inline int count(DoubleWord set) { return count(static_cast<Word>(set)) + count(static_cast<Word>(set >> 64)); }
int count(const WideBits& set);

/// The first cell of a set that is not empty, as a set.
inline Word first_of(Word set) { return set & -set; }
inline DoubleWord first_of(DoubleWord set) { return set & -set; }
WideBits first_of(const WideBits& set);

/// Calls `visit` with each cell, as a set of one.
template <typename Bits, typename Visit>
void for_each_cell(Bits set, Visit visit) {
  while (any(set)) {
    const Bits cell = first_of(set);
    set ^= cell;
    visit(cell);
  }
}

}  // namespace cgt::rules
