#pragma once

// Append-only storage. What is in it never moves, so it is read without a lock.

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "base/budget.h"
#include "base/page_pool.h"

namespace cgt {

/// Records of any length, each named by the 31-bit index of its first 8-byte word.
class Arena {
 public:
  static constexpr std::size_t word_bytes = 8;

  /// The words that one thread has taken and not yet used.
  struct Block {
    std::uint32_t next = 0;
    std::uint32_t end = 0;
  };

  Arena();

  std::byte* at(std::uint32_t index) const { return chunks_[index >> chunk_bits] + (index % chunk_words) * word_bytes; }

  std::uint32_t allocate(Block& block, std::size_t words) {
    if (block.end - block.next < words) block = take(words);
    const std::uint32_t index = block.next;
    block.next += static_cast<std::uint32_t>(words);
    return index;
  }

 private:
  static constexpr unsigned chunk_bits = 17;
  static constexpr std::size_t chunk_words = std::size_t{1} << chunk_bits;
  static constexpr std::size_t most_chunks = (std::size_t{1} << (31 - chunk_bits)) - 1;

  Block take(std::size_t words);

  std::array<std::byte*, most_chunks> chunks_;  ///< Not cleared, so that its pages cost nothing until they are used.
  std::mutex mutex_;
  std::size_t used_ = 0;
  std::size_t end_ = 0;
  PagePool pages_;
};

/// Objects with destructors, named by 30-bit indexes.
template <typename T>
class Pool {
 public:
  const T& operator[](std::uint32_t index) const { return place(index); }

  std::uint32_t push(T object) {
    const std::lock_guard lock(mutex_);
    if (size_ == capacity) throw Interrupted(Interrupted::Cause::memory);
    auto& page = pages_[page_of(size_)];
    if (!page) page = std::make_unique<std::unique_ptr<T[]>[]>(std::size_t{1} << page_of(size_));
    if (size_ % row_length == 0) row(size_) = std::make_unique<T[]>(row_length);
    place(size_) = std::move(object);
    return size_++;
  }

 private:
  static constexpr std::uint32_t row_length = 256;
  static constexpr std::uint32_t capacity = 1U << 30;

  // Page k lists 2^k rows.
  static unsigned page_of(std::uint32_t index) { return std::bit_width(index / row_length + 1) - 1; }
  std::unique_ptr<T[]>& row(std::uint32_t index) const {
    return pages_[page_of(index)][index / row_length + 1 - (1U << page_of(index))];
  }
  T& place(std::uint32_t index) const { return row(index)[index % row_length]; }

  std::array<std::unique_ptr<std::unique_ptr<T[]>[]>, 23> pages_;
  std::uint32_t size_ = 0;
  std::mutex mutex_;
};

}  // namespace cgt
