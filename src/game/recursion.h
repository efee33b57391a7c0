#pragma once

// For operators that are defined by recursion on canonical options.

#include <unordered_map>
#include <vector>

#include "game/caches.h"
#include "game/values.h"

namespace cgt {

/// As `options`, in an order that no output may depend on.
std::vector<Game> unsorted_options(Calculator& calc, Game g, Player player);

/// Drops each game that is no better for the player than another, and all repeats.
void keep_best(Calculator& calc, std::vector<Game>& games, Player player);

/// {f(G^L, Left) | f(G^R, Right)}.
template <typename Function>
Game map_options(Calculator& calc, Game g, const Function& f) {
  OptionFrame frame(calc.caches());
  for (const Player player : both_players) {
    for (const Game option : unsorted_options(calc, g, player)) frame.add(f(option, player));
    frame.close(player);
  }
  return canonical(calc, frame.left(), frame.right());
}

/// A game plus `t` for Left, or minus `t` for Right.
inline Game add_for(Calculator& calc, Player player, Game g, Game t) {
  return player == Player::left ? add(calc, g, t) : subtract(calc, g, t);
}

/// Remembers a function's results, and polls the Budget for each new one.
template <typename Result, typename Key = Game, typename Hash = typename Key::Hash>
class Memo {
 public:
  /// The reference lasts as long as the Memo.
  template <typename Compute>
  const Result& get(Calculator& calc, const Key& key, const Compute& compute) {
    if (const auto found = results_.find(key); found != results_.end()) return found->second;
    calc.poll();
    Result result = compute();
    calc.poll();  // A deep recursion does its work on the way back.
    return results_.emplace(key, std::move(result)).first->second;
  }

 private:
  std::unordered_map<Key, Result, Hash> results_;
};

/// The bits of two handles, as a key.
struct HandlePair {
  std::uint64_t first = 0;
  std::uint64_t second = 0;
  bool operator==(const HandlePair&) const = default;

  struct Hash {
    std::size_t operator()(const HandlePair& pair) const noexcept { return combine(mix(pair.first), pair.second); }
  };
};

}  // namespace cgt
