#pragma once

// What each Calculator keeps for itself.

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "base/budget.h"
#include "game/arena.h"
#include "game/game.h"
#include "game/profile.h"

namespace cgt {

/// A table in which a new entry replaces whatever had its place. An Entry has a `hash`, and its default matches no key.
///
/// It grows with use up to a size that suits the processor's caches. Past that it grows only when one computation has
/// overrun it, as that computation would otherwise take exponential time.
template <typename Entry>
class LossyCache {
 public:
  explicit LossyCache(std::size_t usual_size) : usual_size_(usual_size) {}

  const Entry& at(std::uint64_t hash) const { return entries_[hash >> shift_]; }

  std::uint64_t clock() const { return clock_; }

  void clear() { entries_.assign(entries_.size(), Entry{}); }

  /// `started` is the `clock` at which work on this entry began.
  void put(const Entry& entry, std::uint64_t started, const Budget& budget) {
    ++clock_;
    if (clock_ - (entries_.size() < usual_size_ ? 0 : started) > entries_.size()) [[unlikely]] {
      grow(started, budget);
    }
    entries_[entry.hash() >> shift_] = entry;
  }

 private:
  static constexpr std::size_t largest_size = std::size_t{1} << 24;

  [[gnu::noinline]] void grow(std::uint64_t started, const Budget& budget) {
    // One doubling for each overrun, and not one for each caller on the way out of it.
    if (entries_.size() >= usual_size_ && started < grown_at_ && clock_ - grown_at_ <= entries_.size()) return;
    if (entries_.size() >= largest_size) return;
    grown_at_ = clock_;
    const std::size_t size = entries_.size() * (entries_.size() * 4 <= usual_size_ ? 4 : 2);
    try {
      budget.reserve(2 * size * sizeof(Entry));
    } catch (const Interrupted&) {
      usual_size_ = entries_.size();  // A small cache is slower, but still right.
      return;
    }
    std::vector<Entry> old(size);
    old.swap(entries_);
    shift_ = 64 - std::countr_zero(size);
    for (const Entry& entry : old) entries_[entry.hash() >> shift_] = entry;
  }

  std::vector<Entry> entries_ = std::vector<Entry>(64);
  int shift_ = 64 - 6;
  std::uint64_t clock_ = 0;
  std::uint64_t grown_at_ = 0;
  std::size_t usual_size_;
};

/// Only its high bits are used.
constexpr std::uint64_t cache_hash(std::uint64_t a, std::uint64_t b = 0) {
  return ((a ^ a >> 29) + b * 0xd6e8feb86659fd93U) * 0x9e3779b97f4a7c15U;
}

/// Whether one shape is at most another plus a number; or how a game stands to the one that is being simplified.
struct OrderEntry {
  std::uint64_t pair = 0;
  std::uint32_t detail = 0;
  bool holds = false;
  std::uint64_t hash() const { return cache_hash(pair, detail); }
};

/// The sum of two shapes.
struct SumEntry {
  std::uint64_t pair = 0;
  Game sum;
  std::uint64_t hash() const { return cache_hash(pair); }
};

/// An option, with its profile at hand.
struct Candidate {
  Profile profile;
  std::uint32_t shape = 0;
  Game game() const { return {profile.left_stop, shape}; }
};

struct Caches {
  LossyCache<OrderEntry> order{std::size_t{1} << 16};
  LossyCache<SumEntry> sums{std::size_t{1} << 16};
  Arena::Block block;

  // For `canonical`, which never calls itself.
  LossyCache<OrderEntry> pending{std::size_t{1} << 10};
  std::uint32_t pending_serial = 0;
  std::vector<Candidate> given[2];
  std::vector<Candidate> simplified[2];
  std::vector<Game> stored;

  /// The option lists of the recursions in progress; see OptionFrame.
  std::vector<Game> stack;
};

/// Collects Left's options and then Right's, for a recursion, without allocating.
class OptionFrame {
 public:
  explicit OptionFrame(Caches& caches) : stack_(caches.stack), begin_(stack_.size()), middle_(begin_) {}
  OptionFrame(const OptionFrame&) = delete;
  OptionFrame& operator=(const OptionFrame&) = delete;
  ~OptionFrame() { stack_.erase(stack_.begin() + static_cast<std::ptrdiff_t>(begin_), stack_.end()); }

  void add(Game option) { stack_.push_back(option); }
  /// Call it after each player's options.
  void close(Player player) {
    if (player == Player::left) middle_ = stack_.size();
  }

  // These last until the next `add` to any frame.
  std::span<Game> left() const { return std::span(stack_).subspan(begin_, middle_ - begin_); }
  std::span<Game> right() const { return std::span(stack_).subspan(middle_); }

 private:
  std::vector<Game>& stack_;
  std::size_t begin_;
  std::size_t middle_;
};

inline constexpr Player both_players[] = {Player::left, Player::right};

}  // namespace cgt
