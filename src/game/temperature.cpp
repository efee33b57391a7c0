#include "game/temperature.h"

#include <algorithm>
#include <functional>

#include "base/error.h"
#include "game/recursion.h"

namespace cgt {
namespace {

/// An operator f with f(G) = {f(G^L) + t | f(G^R) - t}, but for the games that `base_case` answers for.
Game apply_tax(Calculator& calc, Game g, Game t, const std::function<std::optional<Game>(Game)>& base_case) {
  Memo<Game> known;
  const std::function<Game(Game)> apply = [&](Game h) {
    return known.get(calc, h, [&] {
      if (const auto result = base_case(h)) return *result;
      return map_options(calc, h, [&](Game option, Player player) { return add_for(calc, player, apply(option), t); });
    });
  };
  return apply(g);
}

/// Grossman and Siegel, "Reductions of partizan games": the reduced canonical form comes from removing and bypassing
/// options as usual, with "G <= H + some infinitesimal" as the order.
class Reducer {
 public:
  explicit Reducer(Calculator& calc) : calc_(calc) {}

  Game reduce(Game g) {
    const Game offset{g.offset, 0};
    if (!is_hot(calc_, g)) return offset;
    const Game shape{0, g.shape};
    return add(calc_, offset, known_.get(calc_, shape, [&] { return reduce_hot(shape); }));
  }

 private:
  bool nearly_leq(Game g, Game h) {
    if (left_stop(calc_, g) > left_stop(calc_, h) || right_stop(calc_, g) > right_stop(calc_, h)) return false;
    return leq(calc_, g, h) || right_stop(calc_, subtract(calc_, h, g)).sign() >= 0;
  }

  bool no_better(Game g, Game h, Player player) { return player == Player::left ? nearly_leq(g, h) : nearly_leq(h, g); }

  Game reduce_hot(Game g) {
    const Game near = map_options(calc_, g, [&](Game option, Player) { return reduce(option); });
    std::vector<Game> kept[2];
    for (const Player player : both_players) {
      std::vector<Game>& best = kept[static_cast<int>(player)];
      for (std::vector<Game> waiting = unsorted_options(calc_, near, player); !waiting.empty();) {
        calc_.poll();
        const Game option = waiting.back();
        waiting.pop_back();
        if (std::ranges::any_of(best, [&](Game other) { return no_better(option, other, player); })) continue;
        const std::vector<Game> replies = unsorted_options(calc_, option, opponent(player));
        const auto reply = std::ranges::find_if(replies, [&](Game r) { return no_better(r, near, player); });
        if (reply != replies.end()) {
          for (const Game next : unsorted_options(calc_, *reply, player)) waiting.push_back(next);
          continue;
        }
        std::erase_if(best, [&](Game other) { return no_better(other, option, player); });
        best.push_back(option);
      }
    }
    return canonical(calc_, kept[0], kept[1]);
  }

  Calculator& calc_;
  Memo<Game> known_;
};

void add_incentives(Calculator& calc, Game g, Player player, std::vector<Game>& list) {
  for (const Game option : unsorted_options(calc, g, player)) {
    calc.poll();
    list.push_back(player == Player::left ? subtract(calc, option, g) : subtract(calc, g, option));
  }
}

std::vector<Game> maximal(Calculator& calc, std::vector<Game> games) {
  keep_best(calc, games, Player::left);
  sort_for_listing(calc, games);
  return games;
}

}  // namespace

Game cool(Calculator& calc, Game g, const Rational& t) {
  if (!t.is_dyadic() || t <= -1) {
    throw DomainError("a game is cooled by a number above -1 whose denominator is a power of 2", 1);
  }
  if (t.is_zero()) return g;
  return apply_tax(calc, g, make_number(calc, -t), [&](Game h) {
    return t > temperature(calc, h) ? std::optional(make_number(calc, mean(calc, h))) : std::nullopt;
  });
}

Game freeze(Calculator& calc, Game g) { return is_hot(calc, g) ? cool(calc, g, temperature(calc, g)) : g; }

Game heat(Calculator& calc, Game g, Game t) {
  if (t.is_zero()) return g;
  return apply_tax(calc, g, t, [](Game h) { return h.is_number() ? std::optional(h) : std::nullopt; });
}

Game overheat(Calculator& calc, Game g, Game s, Game t) {
  return apply_tax(calc, g, t, [&](Game h) {
    return is_integer(calc, h) ? std::optional(multiple(calc, left_stop(calc, h).numerator(), s)) : std::nullopt;
  });
}

Game reduced(Calculator& calc, Game g) { return Reducer(calc).reduce(g); }

std::vector<Game> incentives(Calculator& calc, Game g, Player player) {
  std::vector<Game> list;
  add_incentives(calc, g, player, list);
  return maximal(calc, std::move(list));
}

std::vector<Game> incentives(Calculator& calc, Game g) {
  std::vector<Game> list;
  for (const Player player : both_players) add_incentives(calc, g, player, list);
  return maximal(calc, std::move(list));
}

}  // namespace cgt
