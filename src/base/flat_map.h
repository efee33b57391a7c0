#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/hash.h"
#include "base/platform/compiler.h"

namespace cgt {

struct WordHash {
  std::size_t operator()(std::uint64_t word) const noexcept { return mix(word); }
};

/// A hash table in one array, for small keys and values that are never removed. It grows within the current Budget.
/// An address in it lasts until the next insertion.
template <typename Key, typename Mapped, typename Hash = WordHash>
class FlatMap {
 public:
  const Mapped* find(const Key& key) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[place_of(key)];
    return slot.used ? &slot.mapped : nullptr;
  }

  /// What the key maps to, and whether it was new. An old key keeps what it had.
  std::pair<Mapped*, bool> insert(const Key& key, const Mapped& mapped) {
    if (2 * size_ >= slots_.size()) grow();
    Slot& slot = slots_[place_of(key)];
    if (slot.used) return {&slot.mapped, false};
    slot = {key, mapped, true};
    ++size_;
    return {&slot.mapped, true};
  }

  /// Starts to fetch the key's place, for a `find` that is soon to come.
  void prefetch(const Key& key) const {
    if (!slots_.empty()) platform::prefetch(&slots_[Hash()(key) & (slots_.size() - 1)]);
  }

  std::size_t size() const { return size_; }

 private:
  struct Slot {
    Key key{};
    Mapped mapped{};
    bool used = false;
  };

  std::size_t place_of(const Key& key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = Hash()(key) & mask;
    while (slots_[place].used && !(slots_[place].key == key)) place = (place + 1) & mask;
    return place;
  }

  void grow() {
    const std::size_t size = std::max<std::size_t>(32, 2 * slots_.size());
    if (const Budget* budget = Budget::current()) budget->reserve(size * sizeof(Slot));
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(size));
    for (const Slot& slot : old) {
      if (slot.used) slots_[place_of(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace cgt
