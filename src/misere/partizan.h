#pragma once

// The order and the simplest forms in a universe of partizan games.

#include <array>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "base/flat_map.h"
#include "misere/misere.h"
#include "misere/parts.h"

namespace cgt::misere {

/// The number of a game tree in a Partizans; 0 is the game 0. No output may depend on any other.
using Tree = std::uint32_t;

/// Left's options, then Right's.
using TreeOptions = std::array<std::vector<Tree>, 2>;

/// The games of one universe that a Calculator has met.
class Partizans {
 public:
  Partizans(Calculator& calc, Universe universe);
  static Partizans& of(Calculator& calc, Universe universe);

  /// With nothing simplified.
  Tree tree(TreeOptions options);
  /// The two players' options, by whose they are.
  Tree tree(Player player, std::vector<Tree> own, std::vector<Tree> others);
  const std::vector<Tree>& options(Tree g, Player player) const { return trees_[g].options[static_cast<int>(player)]; }
  bool is_end(Tree g, Player player) const { return options(g, player).empty(); }
  std::uint32_t height(Tree g) const { return trees_[g].height; }
  bool contains(Tree g) const { return trees_[g].in_universe; }

  /// The simplest form of a game in the universe.
  Tree simplest(Form g);
  /// Its options must be simplest already.
  Tree simplest(Tree g);

  /// Whether the player, moving first, wins G + X.
  bool wins(Tree g, Tree x, Player player);
  /// Whether G is at least as good as H for the player.
  bool at_least(Tree g, Tree h, Player player = Player::left);
  /// Whether the player has no option of G that is as good for her as H, and her opponent none of H that is as good for
  /// him as G. Then there is an X in which, moving first, she loses G + X and he loses H + X.
  bool is_linked(Tree g, Tree h, Player player);
  /// Whether the player, moving first, wins G + X for each X in the universe in which she has no move.
  bool is_strong(Tree g, Player player);
  /// The end in which the player has no move, and her opponent has up to `n`, stopping when he likes.
  Tree murder(std::uint32_t n, Player player);

  Universe universe() const { return universe_; }

 private:
  struct Entry {
    TreeOptions options;
    std::uint32_t height = 0;
    bool in_universe = true;
  };

  Tree simplest_of_sum(std::span<const Part> parts);
  Tree add(Tree g, Tree h);
  std::vector<Tree> best_options(Tree g, Player player);
  Tree without_end_reversible(Tree g, Tree option, Player player);

  Calculator& calc_;
  Universe universe_;
  std::deque<Entry> trees_;
  std::map<TreeOptions, Tree> by_options_;
  FlatMap<std::uint64_t, Tree> of_parts_;
  FlatMap<std::uint64_t, Tree> sums_;
  FlatMap<std::uint64_t, Tree> simplest_;
  FlatMap<std::uint64_t, bool> order_;
  std::array<FlatMap<std::uint64_t, bool>, 2> winners_;
};

/// Remembers a function of two numbers.
template <typename Result, typename Compute>
Result remembered(Calculator& calc, FlatMap<std::uint64_t, Result>& known, std::uint32_t first, std::uint32_t second,
                  const Compute& compute) {
  const std::uint64_t key = std::uint64_t{first} << 32 | second;
  if (const Result* found = known.find(key)) return *found;
  calc.poll();
  const Result result = compute();
  return *known.insert(key, result).first;
}

}  // namespace cgt::misere
