#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

namespace cgt {

/// Gives each distinct record one 32-bit name, whichever thread meets it first. The records live elsewhere.
class InternTable {
 public:
  /// The name for which `matches` holds, or else the one that `make` returns. No name is 0.
  template <typename Matches, typename Make>
  std::uint32_t intern(std::uint64_t hash, const Matches& matches, const Make& make) {
    Shard& shard = shard_for(hash);
    const std::lock_guard lock(shard);
    if (shard.count * 4 >= shard.slots.size() * 3) grow(shard);
    Slot& slot = shard.probe(static_cast<std::uint32_t>(hash), matches);
    if (slot.name == 0) {
      slot = {static_cast<std::uint32_t>(hash), make()};
      ++shard.count;
    }
    return slot.name;
  }

  /// The name for which `matches` holds, or 0.
  template <typename Matches>
  std::uint32_t find(std::uint64_t hash, const Matches& matches) {
    Shard& shard = shard_for(hash);
    const std::lock_guard lock(shard);
    return shard.count == 0 ? 0 : shard.probe(static_cast<std::uint32_t>(hash), matches).name;
  }

  std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

 private:
  static constexpr unsigned shard_bits = 7;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t name = 0;
  };

  /// Held for one probe, so its lock spins.
  struct alignas(64) Shard {
    void lock() {
      if (busy.exchange(true, std::memory_order_acquire)) wait();
    }
    void unlock() { busy.store(false, std::memory_order_release); }
    void wait();

    template <typename Matches>
    Slot& probe(std::uint32_t hash, const Matches& matches) {
      const std::size_t mask = slots.size() - 1;
      for (std::size_t i = hash & mask;; i = (i + 1) & mask) {
        if (slots[i].name == 0 || (slots[i].hash == hash && matches(slots[i].name))) return slots[i];
      }
    }

    std::atomic<bool> busy{false};
    std::size_t count = 0;
    std::vector<Slot> slots;
  };

  Shard& shard_for(std::uint64_t hash) { return shards_[hash >> (64 - shard_bits)]; }
  void grow(Shard& shard);

  std::array<Shard, std::size_t{1} << shard_bits> shards_;
  std::atomic<std::size_t> bytes_{0};
};

}  // namespace cgt
