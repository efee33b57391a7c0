#include "game/intern_table.h"

#include <algorithm>
#include <thread>

namespace cgt {

void InternTable::Shard::wait() {
  constexpr int patience = 200;
  for (int tries = 0; busy.load(std::memory_order_relaxed) || busy.exchange(true, std::memory_order_acquire);) {
    if (tries < patience) {
      ++tries;
    } else {
      std::this_thread::yield();
    }
  }
}

void InternTable::grow(Shard& shard) {
  std::vector<Slot> old(std::max<std::size_t>(shard.slots.size() * 2, 8));
  old.swap(shard.slots);
  for (const Slot slot : old) {
    if (slot.name != 0) shard.probe(slot.hash, [](std::uint32_t) { return false; }) = slot;
  }
  bytes_.fetch_add((shard.slots.size() - old.size()) * sizeof(Slot), std::memory_order_relaxed);
}

}  // namespace cgt
