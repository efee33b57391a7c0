#include "rules/boards/bits.h"

#include <algorithm>

namespace cgt::rules {

WideBits& WideBits::operator&=(const WideBits& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= i < other.words_.size() ? other.words_[i] : 0;
  return *this;
}

WideBits& WideBits::operator|=(const WideBits& other) {
  words_.resize(std::max(words_.size(), other.words_.size()));
  for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
  return *this;
}

WideBits& WideBits::operator^=(const WideBits& other) {
  words_.resize(std::max(words_.size(), other.words_.size()));
  for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] ^= other.words_[i];
  return *this;
}

WideBits WideBits::operator&(const WideBits& other) const {
  WideBits result = *this;
  result &= other;
  return result;
}

WideBits WideBits::operator|(const WideBits& other) const {
  WideBits result = *this;
  result |= other;
  return result;
}

WideBits WideBits::operator^(const WideBits& other) const {
  WideBits result = *this;
  result ^= other;
  return result;
}

WideBits WideBits::operator<<(std::size_t shift) const {
  WideBits result(words_.size());
  const std::size_t skip = shift / 64;
  for (std::size_t i = skip; i < words_.size(); ++i) {
    const DoubleWord pair = DoubleWord{words_[i - skip]} << 64 | (i > skip ? words_[i - skip - 1] : 0);
    result.words_[i] = static_cast<Word>(pair << (shift % 64) >> 64);
  }
  return result;
}

WideBits WideBits::operator>>(std::size_t shift) const {
  WideBits result(words_.size());
  const std::size_t skip = shift / 64;
  for (std::size_t i = skip; i < words_.size(); ++i) {
    const DoubleWord pair = DoubleWord{i + 1 < words_.size() ? words_[i + 1] : 0} << 64 | words_[i];
    result.words_[i - skip] = static_cast<Word>(pair >> (shift % 64));
  }
  return result;
}

bool any(const WideBits& set) {
  return std::any_of(set.words().begin(), set.words().end(), [](Word word) { return word != 0; });
}

int count(const WideBits& set) {
  int total = 0;
  for (const Word word : set.words()) total += count(word);
  return total;
}

WideBits first_of(const WideBits& set) {
  const State words = set.words();
  std::size_t i = 0;
  while (words[i] == 0) ++i;
  WideBits first(words.size());
  first.flip(i * 64 + std::countr_zero(words[i]));
  return first;
}

}  // namespace cgt::rules
