#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include "base/hash.h"
#include "base/page_pool.h"
#include "base/platform/compiler.h"
#include "game/engine.h"

namespace cgt::rules {

/// Whether the player to move wins, by a 120-bit digest of the position. It grows to a fixed size, and then forgets
/// what was cheapest to find. An Engine's threads share it without a lock: an entry that is half written matches
/// no digest.
class OutcomeTable {
 public:
  OutcomeTable();

  std::optional<bool> find(const Digest& key) const {
    for (const Entry& entry : bucket_of(key).entries) {
      const std::uint64_t tagged = entry.tagged_high.load(std::memory_order_relaxed);
      if ((tagged ^ key.high) >> 8 == 0 && tagged != 0 && entry.low.load(std::memory_order_relaxed) == key.low) {
        return (tagged & 1) != 0;
      }
    }
    return std::nullopt;
  }

  void prefetch(const Digest& key) const { platform::prefetch(&bucket_of(key)); }

  /// `work` is the number of positions that it took.
  void insert(Calculator& calc, const Digest& key, bool wins, std::uint64_t work);

 private:
  struct Entry {
    std::atomic<std::uint64_t> low{0};
    std::atomic<std::uint64_t> tagged_high{0};  ///< Its lowest byte holds the work's logarithm and the result.
  };
  struct alignas(64) Bucket {
    Entry entries[4];
  };
  struct Buckets {
    Buckets(PagePool& pages, std::size_t count) : mask(count - 1), all(pages.allocate_array<Bucket>(count)) {}
    std::size_t mask;
    Bucket* all;
    /// Kept because another thread may still be reading it.
    std::unique_ptr<Buckets> outgrown;
  };

  Bucket& bucket_of(const Digest& key) const {
    const Buckets* buckets = current_.load(std::memory_order_acquire);
    return buckets->all[key.low & buckets->mask];
  }
  static void put(Bucket& bucket, std::uint64_t low, std::uint64_t tagged_high);
  void grow(Calculator& calc);

  PagePool pages_;
  std::mutex mutex_;
  std::unique_ptr<Buckets> buckets_;
  std::unique_ptr<Buckets> larger_;  ///< While it grows.
  std::size_t copied_ = 0;
  std::atomic<const Buckets*> current_;
  std::atomic<std::int64_t> room_;  ///< Insertions until it grows.
};

}  // namespace cgt::rules
