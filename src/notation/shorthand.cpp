#include "notation/shorthand.h"

#include <vector>

namespace cgt {
namespace {

constexpr Game plain_star = Game::small_nimber(1);

}  // namespace

Shorthand Shorthands::of(Game g) {
  if (as_number_up_star(calc_, g)) return {Shorthand::Kind::number_up_star};
  if (const auto found = known_.find(g); found != known_.end()) return found->second;
  return known_.emplace(g, find(g)).first->second;
}

Shorthand Shorthands::find(Game g) {
  if (is_numberish(calc_, g)) {
    const Game infinitesimal = subtract(calc_, g, make_number(calc_, left_stop(calc_, g)));
    for (const Player player : {Player::left, Player::right}) {
      if (const auto found = as_uptimal(infinitesimal, player)) return *found;
      if (const auto found = as_tiny(infinitesimal, player)) return *found;
    }
  }
  const bool is_symmetric = left_stop(calc_, g) == -right_stop(calc_, g) &&
                            option_count(calc_, g, Player::left) == option_count(calc_, g, Player::right) &&
                            negate(calc_, g) == g;
  return {is_symmetric ? Shorthand::Kind::plus_minus : Shorthand::Kind::none};
}

std::optional<Game> Shorthands::only_option(Game g, Player player) {
  return option_count(calc_, g, player) == 1 ? std::optional(options(calc_, g, player)[0]) : std::nullopt;
}

std::optional<Game> Shorthands::option_beside_zero(Game g, Player player) {
  if (option_count(calc_, g, player) != 2) return std::nullopt;
  const std::vector<Game> both = options(calc_, g, player);
  if (both[0].is_zero()) return both[1];
  return both[1].is_zero() ? std::optional(both[0]) : std::nullopt;
}

/// ^[n] is {^[n-1] | *}, and ^[n]* is {0, ^[n-1]* | 0}. Gives 0 for any other game.
std::size_t Shorthands::up_sum_length(Game g, Player player, bool star) {
  auto& failed = not_up_sums_[static_cast<int>(player)][star ? 1 : 0];
  std::vector<Game> passed;
  for (const Game last = star ? plain_star : Game{}; g != last;) {
    calc_.poll();
    passed.push_back(g);
    const auto next = star ? option_beside_zero(g, player) : only_option(g, player);
    if (!next || failed.contains(g) || only_option(g, opponent(player)) != (star ? Game{} : plain_star)) {
      failed.insert(passed.begin(), passed.end());
      return 0;
    }
    g = *next;
  }
  return passed.size();
}

/// ^<n> is {0 | v[n-1]*}, and ^<n>* is {0, * | v[n-1]}.
std::optional<Shorthand> Shorthands::as_uptimal(Game g, Player player) {
  for (const bool star : {false, true}) {
    if (const std::size_t n = up_sum_length(g, player, star)) return {{Shorthand::Kind::up_sum, player, n, star}};
    const auto reply = only_option(g, opponent(player));
    if (!reply || (star ? option_beside_zero(g, player) != plain_star : only_option(g, player) != Game{})) continue;
    if (const std::size_t n = up_sum_length(*reply, opponent(player), !star)) {
      return {{Shorthand::Kind::up_nth, player, n + 1, star}};
    }
  }
  return std::nullopt;
}

/// {0 || 0 | -G}, for a G whose stops are positive.
std::optional<Shorthand> Shorthands::as_tiny(Game g, Player player) {
  const auto threat = only_option(g, opponent(player));
  if (!threat || only_option(g, player) != Game{} || only_option(*threat, player) != Game{}) return std::nullopt;
  const auto last = only_option(*threat, opponent(player));
  if (!last) return std::nullopt;
  const bool for_left = player == Player::left;
  if (for_left ? left_stop(calc_, *last).sign() >= 0 : right_stop(calc_, *last).sign() <= 0) return std::nullopt;
  return {{Shorthand::Kind::tiny, player, 0, false, for_left ? negate(calc_, *last) : *last}};
}

}  // namespace cgt
