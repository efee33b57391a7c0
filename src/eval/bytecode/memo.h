#pragma once

// The remembered calls of one function. An entry takes a few bytes, and keeps no argument alive.

#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "eval/bytecode/program.h"

namespace cgt::bytecode {

/// Stands for the arguments of a call. A few small integers are packed into `low`, with a `high` of 0; other short
/// arguments are spelled out in both; the rest are a digest.
struct CallKey {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

/// What is known of one call.
class Cell {
 public:
  static constexpr std::uint32_t bound = 1U << 30;

  Cell() = default;
  static constexpr Cell running() { return {1, other}; }
  static Cell of_truth(bool truth) { return {truth ? 3U : 2U, other}; }
  static Cell of_natural(std::uint32_t n) { return {n, natural}; }
  /// The call is a position of an impartial ruleset, and this is its Grundy value.
  static Cell of_position(std::uint32_t grundy) { return {grundy, position}; }
  /// The result is at this place among those that the CallMemo stores.
  static Cell of_stored(std::uint32_t index) { return {index, stored}; }

  bool is_known() const { return bits_ != 0 && !is_running(); }
  bool is_running() const { return bits_ == running().bits_; }
  bool is_natural() const { return (bits_ & 3) == natural; }
  bool is_position() const { return (bits_ & 3) == position; }
  bool is_stored() const { return (bits_ & 3) == stored; }
  bool truth() const { return number() == 3; }
  std::uint32_t number() const { return bits_ >> 2; }

 private:
  enum Tag : std::uint32_t { other, natural, position, stored };

  constexpr Cell(std::uint32_t number, Tag tag) : bits_(number << 2 | tag) {}

  std::uint32_t bits_ = 0;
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
  explicit CallMemo(std::uint32_t arity) : arity_(arity), width_(63 / std::max(arity, 1U)) {}

  /// Of the arguments in these registers.
  [[gnu::always_inline]] CallKey key_of(const Value* registers, const Register* operands) const {
    std::uint64_t packed = 0;
    for (std::uint32_t i = 0; i < arity_; ++i) {
      const Value& argument = registers[operands[i]];
      const auto n = static_cast<std::uint64_t>(argument.small_integer());
      if (!argument.is_small_integer() || n >> width_ != 0) return general_key_of(registers, operands);
      packed = packed << width_ | n;
    }
    return {packed, 0};
  }
  /// The arguments of a key whose `high` is 0.
  static std::vector<Value> unpacked(std::uint64_t packed, std::uint32_t arity);

  [[gnu::always_inline]] Cell find(CallKey key) {
    return key.high == 0 ? page_of(key).cells[key.low % Page::size] : entry_of(key).cell;
  }
  void set(CallKey key, Cell cell, Budget& budget);
  /// For a key that was set.
  void forget(CallKey key) { (key.high == 0 ? page_of(key).cells[key.low % Page::size] : entry_of(key).cell) = {}; }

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

  /// A function that is not recursive keeps its cheap results only as far as that has been paying off.
  void count_hit() { ++hits_; }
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
  CallKey general_key_of(const Value* registers, const Register* operands) const;

  std::uint32_t arity_;
  std::uint32_t width_;  ///< The bits of each packed argument.
  SlotTable<Page> pages_;
  SlotTable<Entry> entries_;
  std::vector<Value> results_;
  std::vector<std::int32_t> grundy_values_;
  std::uint64_t hits_ = 0;
  std::uint64_t cheap_results_ = 0;
};

/// Negative unless the value is an impartial game whose Grundy value is at hand.
std::int32_t grundy_at_hand(Calculator& calc, const Value& value);

}  // namespace cgt::bytecode
