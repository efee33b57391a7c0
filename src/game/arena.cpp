#include "game/arena.h"

#include <algorithm>

namespace cgt {

Arena::Arena() = default;

Arena::Block Arena::take(std::size_t words) {
  constexpr std::size_t least_block = 512;
  words = std::max(words, least_block);
  const std::lock_guard lock(mutex_);
  std::size_t begin = used_;
  if (end_ - begin < words) {
    // A record that is longer than a chunk gets several that are adjacent in memory.
    const std::size_t count = (words + chunk_words - 1) / chunk_words;
    const std::size_t first = end_ / chunk_words;
    if (first + count > most_chunks) throw Interrupted(Interrupted::Cause::memory);
    auto* memory = pages_.allocate_array<std::byte>(count * chunk_words * word_bytes);
    for (std::size_t i = 0; i < count; ++i) chunks_[first + i] = memory + i * chunk_words * word_bytes;
    begin = end_;
    end_ += count * chunk_words;
  }
  used_ = begin + words;
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(begin + words)};
}

}  // namespace cgt
