#include "game/intern_table.h"

#include <thread>

namespace cgt {

void InternTable::Writer::wait() {
  constexpr int patience = 200;
  for (int tries = 0; busy.load(std::memory_order_relaxed) || busy.exchange(true, std::memory_order_acquire);) {
    if (tries < patience) {
      ++tries;
    } else {
      std::this_thread::yield();
    }
  }
}

void InternTable::grow(std::size_t shard) {
  const std::uintptr_t old = shards_[shard].load(std::memory_order_relaxed);
  const std::size_t old_size = old == 0 ? 0 : std::size_t{1} << (old & size_bits);
  const std::uintptr_t bits = old == 0 ? 3 : (old & size_bits) + 1;
  const std::size_t size = std::size_t{1} << bits;
  Slot* slots = pages_.allocate_table<Slot>(size);
  for (std::size_t i = 0; i < old_size; ++i) {
    const std::uint64_t slot = reinterpret_cast<const Slot*>(old & ~size_bits)[i].load(std::memory_order_relaxed);
    std::size_t place = slot >> 32;
    while (slot != 0 && slots[place % size].load(std::memory_order_relaxed) != 0) ++place;
    if (slot != 0) slots[place % size].store(slot, std::memory_order_relaxed);
  }
  shards_[shard].store(reinterpret_cast<std::uintptr_t>(slots) | bits, std::memory_order_release);
  writers_[shard].room = (size - old_size) / 4 * 3;
}

}  // namespace cgt
