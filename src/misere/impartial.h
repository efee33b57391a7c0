#pragma once

// The simplest forms of impartial games (On Numbers and Games, chapter 12).

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "base/flat_map.h"
#include "game/engine.h"

namespace cgt::misere {

/// The number of a simplest form. A nim-heap is its size, and any game is greater than its options. No output may
/// depend on the number of any other game.
using Impartial = std::uint32_t;

inline constexpr Impartial heap_limit = 1U << 24;
constexpr bool is_heap(Impartial g) { return g < heap_limit; }

/// Finds the least number that is not among some.
class Mex {
 public:
  /// Starts again, for at most `count` numbers.
  void reset(std::size_t count) { seen_.assign(count + 1, 0); }
  void add(std::uint32_t number) {
    if (number < seen_.size()) seen_[number] = 1;
  }
  std::uint32_t least() const {
    std::uint32_t number = 0;
    while (seen_[number] != 0) ++number;
    return number;
  }

 private:
  std::vector<std::uint8_t> seen_;
};

/// Each Calculator has one.
class Impartials {
 public:
  /// The simplest form of the game with these options, which it sorts.
  Impartial with_options(std::vector<Impartial>& options);
  Impartial plus_star(Calculator& calc, Impartial g);

  /// Rising. They last as long as this object.
  std::span<const Impartial> options(Impartial g);
  bool has_option(Impartial g, Impartial option);

  std::uint32_t normal_value(Impartial g) const { return is_heap(g) ? g : facts_[g - heap_limit].normal; }
  std::uint32_t misere_value(Impartial g) const {
    return g < 2 ? 1 - g : is_heap(g) ? g : facts_[g - heap_limit].misere;
  }
  std::uint32_t birthday(Impartial g) const { return is_heap(g) ? g : facts_[g - heap_limit].birthday; }
  /// How many there are, besides nim-heaps.
  std::size_t count() const { return facts_.size(); }

 private:
  struct Facts {
    std::uint32_t normal = 0;
    std::uint32_t misere = 0;
    std::uint32_t birthday = 0;
    Impartial plus_star = 0;  ///< 0 until it is known.
  };

  Facts facts_of(std::span<const Impartial> options);
  bool reverses_to(std::span<const Impartial> options, Impartial simpler);

  std::vector<Facts> facts_;
  std::vector<std::vector<Impartial>> options_;
  std::vector<std::vector<Impartial>> heaps_;  ///< 0, 1, 2, ..., each list twice as long as the one before.
  FlatMap<std::uint64_t, Impartial> by_options_;
  Mex normal_mex_;
  Mex misere_mex_;
};

}  // namespace cgt::misere
