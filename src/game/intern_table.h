#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>

#include "base/page_pool.h"

namespace cgt {

/// Gives each distinct record one 32-bit name, whichever thread meets it first. The records live elsewhere.
/// Finding a record takes no lock, so threads that use the same values do not slow each other.
class InternTable {
 public:
  /// The name for which `matches` holds, or else the one that `make` returns. No name is 0.
  template <typename Matches, typename Make>
  std::uint32_t intern(std::uint64_t hash, const Matches& matches, const Make& make) {
    Writer& writer = writers_[shard_of(hash)];
    if (const std::uint32_t name = find(hash, matches); name != 0) return name;
    const std::lock_guard lock(writer);
    if (writer.room == 0) grow(shard_of(hash));
    const auto [slot, known] = probe(hash, matches);
    if (known != 0) return known;
    const std::uint32_t name = make();
    slot->store(hash << 32 | name, std::memory_order_release);
    --writer.room;
    return name;
  }

  /// The name for which `matches` holds, or 0.
  template <typename Matches>
  std::uint32_t find(std::uint64_t hash, const Matches& matches) const {
    return probe(hash, matches).second;
  }

 private:
  static constexpr unsigned shard_bits = 8;
  /// The low bits of a shard's address hold the logarithm of its size.
  static constexpr std::uintptr_t size_bits = 63;

  /// The low half of a hash, then a name; or 0.
  using Slot = std::atomic<std::uint64_t>;

  /// Held for one probe, so its lock spins.
  struct alignas(64) Writer {
    void lock() {
      if (busy.exchange(true, std::memory_order_acquire)) wait();
    }
    void unlock() { busy.store(false, std::memory_order_release); }
    void wait();

    std::atomic<bool> busy{false};
    std::size_t room = 0;
  };

  static std::size_t shard_of(std::uint64_t hash) { return hash >> (64 - shard_bits); }

  /// The slot that has the record, with its name; or else the free slot where it belongs, if there is one, and 0.
  template <typename Matches>
  std::pair<Slot*, std::uint32_t> probe(std::uint64_t hash, const Matches& matches) const {
    const std::uintptr_t shard = shards_[shard_of(hash)].load(std::memory_order_acquire);
    if (shard == 0) return {nullptr, 0};
    Slot* slots = reinterpret_cast<Slot*>(shard & ~size_bits);
    const std::size_t mask = (std::size_t{1} << (shard & size_bits)) - 1;
    for (std::size_t i = hash & mask;; i = (i + 1) & mask) {
      const std::uint64_t slot = slots[i].load(std::memory_order_acquire);
      const auto name = static_cast<std::uint32_t>(slot);
      if (name == 0 || (slot >> 32 == static_cast<std::uint32_t>(hash) && matches(name))) return {slots + i, name};
    }
  }

  void grow(std::size_t shard);

  std::array<std::atomic<std::uintptr_t>, std::size_t{1} << shard_bits> shards_{};
  std::array<Writer, std::size_t{1} << shard_bits> writers_;
  PagePool pages_;  ///< A shard that is outgrown stays, since another thread may still be reading it.
};

}  // namespace cgt
