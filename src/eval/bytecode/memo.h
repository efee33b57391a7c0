#pragma once

// The remembered calls of one function. An entry takes a few bytes, and keeps no argument alive.

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "eval/bytecode/call_grid.h"

namespace cgt::bytecode {

/// Stands for the arguments of a call. A few small integers are packed into `low`, with a `high` of 0; other short
/// arguments are spelled out in both; the rest are a digest.
struct CallKey {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

/// Open addressing for slots that have `is_free` and `hash`.
template <typename Slot>
class SlotTable {
 public:
  /// The slot that `matches`, or else a free one.
  template <typename Matches>
  [[gnu::always_inline]] Slot& probe(std::uint64_t hash, const Matches& matches) {
    for (std::size_t place = hash >> shift_;; place = (place + 1) & mask_) {
      Slot& slot = slots_[place];
      if (matches(slot) || slot.is_free()) return slot;
    }
  }

  const std::vector<Slot>& slots() const { return slots_; }

  /// For a slot that is not there.
  Slot& add(const Slot& slot, Budget& budget) {
    if ((count_ + 1) * 10 > slots_.size() * 7) grow(budget);
    ++count_;
    return place(slot);
  }

 private:
  Slot& place(const Slot& slot) {
    return probe(slot.hash(), [](const Slot& /*other*/) { return false; }) = slot;
  }

  // All the room is taken first, so that running out of it leaves the table whole.
  void grow(Budget& budget) {
    budget.reserve(slots_.size() * 2 * sizeof(Slot));
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
    mask_ = slots_.size() - 1;
    --shift_;
    for (const Slot& slot : old) {
      if (!slot.is_free()) place(slot);
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(2);
  std::size_t mask_ = 1;
  unsigned shift_ = 63;
  std::size_t count_ = 0;
};

class CallMemo {
 public:
  explicit CallMemo(std::uint32_t arity) : arity_(arity), width_(63 / std::max(arity, 1U)), grid_(0, arity, width_) {}

  /// Where most calls on small naturals are found.
  const CallGrid& grid() const { return grid_; }

  /// Of the arguments in these registers.
  CallKey key_of(const Value* registers, const Register* operands) const {
    const std::optional<CallKey> packed = packed_key_of(registers, operands);
    return packed ? *packed : general_key_of(registers, operands);
  }
  [[gnu::always_inline]] std::optional<CallKey> packed_key_of(const Value* registers, const Register* operands) const {
    std::uint64_t packed = 0;
    for (std::uint32_t i = 0; i < arity_; ++i) {
      const Value& argument = registers[operands[i]];
      const auto n = static_cast<std::uint64_t>(argument.small_integer());
      if (!argument.is_small_integer() || n >> width_ != 0) return std::nullopt;
      packed = packed << width_ | n;
    }
    return CallKey{packed, 0};
  }
  /// For arguments that cannot be packed.
  CallKey general_key_of(const Value* registers, const Register* operands) const;
  /// The arguments of a key whose `high` is 0.
  static std::vector<Value> unpacked(std::uint64_t packed, std::uint32_t arity);

  [[gnu::always_inline]] Cell find(CallKey key) { return place_of(key); }
  void set(CallKey key, Cell cell, Budget& budget);
  /// For a key that was set.
  void forget(CallKey key) { place_of(key) = {}; }

  /// A Cell for a result.
  Cell cell_for(Calculator& calc, const Value& result);
  /// For a Cell that is known, and no position.
  Value result(Cell cell) const {
    if (cell.is_stored()) return results_[cell.number()];
    return cell.is_natural() ? Value::of_small_integer(cell.number()) : Value::of_truth(cell.truth());
  }
  /// For a Cell that is known. Negative unless it is an impartial game whose Grundy value is at hand.
  std::int32_t grundy(Cell cell) const {
    if (cell.is_position()) return static_cast<std::int32_t>(cell.number());
    if (cell.is_stored()) return grundy_values_[cell.number()];
    return cell.is_natural() && cell.number() == 0 ? 0 : -1;
  }

  // A function that is not recursive keeps its cheap results, and looks for them, only as far as that has paid off.
  void count_hit() { ++hits_; }
  void count_run(std::uint64_t steps) { ++runs_, steps_ += steps; }
  /// Counts a look-up by a general key, unless that would cost more than it is likely to save.
  bool ventures_a_look_up();
  void always_look_up() { always_looks_up_ = true; }
  bool has_room_for_a_cheap_result();

 private:
  static constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;

  /// Calls that differ only a little in their last argument share a key.
  struct Page {
    static constexpr std::uint64_t size = 4;
    static std::uint64_t key_for(CallKey key) { return key.low / size + 1; }
    static std::uint64_t hash_of(std::uint64_t key) { return (key ^ key >> 29) * golden_ratio; }
    bool is_free() const { return key == 0; }
    std::uint64_t hash() const { return hash_of(key); }

    std::uint64_t key = 0;
    Cell cells[size];
  };

  struct Entry {
    static std::uint64_t hash_of(CallKey key) { return mix(key.low ^ std::rotl(key.high * golden_ratio, 32)); }
    bool is_free() const { return key.high == 0; }
    std::uint64_t hash() const { return hash_of(key); }

    CallKey key;
    Cell cell;
  };

  [[gnu::always_inline]] Page& page_of(CallKey key) {
    const std::uint64_t wanted = Page::key_for(key);
    return pages_.probe(Page::hash_of(wanted), [=](const Page& page) { return page.key == wanted; });
  }
  Entry& entry_of(CallKey key);
  [[gnu::always_inline]] Cell& place_of(CallKey key) {
    if (key.high != 0) return entry_of(key).cell;
    Cell* const in_grid = grid_.place_of(key.low);
    return in_grid != nullptr ? *in_grid : page_of(key).cells[key.low % Page::size];
  }
  void widen_grid(Budget& budget);

  std::uint32_t arity_;
  std::uint32_t width_;  ///< The bits of each packed argument.
  CallGrid grid_;
  SlotTable<Page> pages_;          ///< The packed keys that the grid does not reach.
  std::uint64_t packed_bits_ = 0;  ///< The union of all packed keys.
  std::uint64_t packed_count_ = 0;
  SlotTable<Entry> entries_;
  std::vector<Value> results_;
  std::vector<std::int32_t> grundy_values_;
  std::uint64_t hits_ = 0;
  std::uint64_t cheap_results_ = 0;
  std::uint64_t look_ups_ = 0;
  std::uint64_t runs_ = 0;
  std::uint64_t steps_ = 0;  ///< Of those runs.
  bool always_looks_up_ = false;
};

/// Negative unless the value is an impartial game whose Grundy value is at hand.
std::int32_t grundy_at_hand(Calculator& calc, const Value& value);

}  // namespace cgt::bytecode
