#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "base/hash.h"
#include "game/engine.h"

namespace cgt::rules {

/// The positions that some thread is searching now. A thread puts such a move off until it has tried the others, as in
/// Weill's ABDADA. A wrong answer costs only time.
class Occupied {
 public:
  /// Marks a position until the end of the scope. It does nothing with a null table.
  class Mark {
   public:
    Mark(Occupied* table, const Digest& key) : slot_(table != nullptr ? &table->slot_of(key) : nullptr) {
      if (slot_ != nullptr) slot_->store(key.high, std::memory_order_relaxed);
    }
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;
    ~Mark() {
      if (slot_ != nullptr) slot_->store(0, std::memory_order_relaxed);
    }

   private:
    std::atomic<std::uint64_t>* slot_;
  };

  bool contains(const Digest& key) { return slot_of(key).load(std::memory_order_relaxed) == key.high; }

 private:
  std::atomic<std::uint64_t>& slot_of(const Digest& key) { return slots_[key.low % slots_.size()]; }

  std::array<std::atomic<std::uint64_t>, 1 << 12> slots_{};
};

}  // namespace cgt::rules
