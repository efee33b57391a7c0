#include "misere/misere.h"

#include <algorithm>

#include "game/position.h"
#include "misere/forms.h"
#include "misere/impartial_sums.h"
#include "misere/search.h"

namespace cgt::misere {
namespace {

/// Bouton's theorem: play as in normal Nim, unless no heap has more than one counter.
std::optional<bool> first_player_wins_nim(Calculator& calc, std::span<const Part> sum) {
  Integer nim_sum;
  bool all_small = true;
  for (const Part part : sum) {
    const std::optional<Integer> heap = calc.slot<Parts>().nim_heap(calc, part);
    if (!heap) return std::nullopt;
    nim_sum = nim_sum ^ *heap;
    all_small = all_small && *heap < 2;
  }
  return nim_sum.is_zero() == all_small;
}

bool wins_moving_first(Calculator& calc, Form g, Player player) {
  Parts& parts = calc.slot<Parts>();
  const std::vector<Part> sum = parts.of(calc, g);
  if (const std::optional<bool> wins = first_player_wins_nim(calc, sum)) return *wins;
  // Heaps split into many small ones, which simplest forms merge. A board is better searched.
  const auto is_heap_game = [&](const Summand& summand) {
    const Position* position = position_of(calc, without_sign(calc, summand.form));
    return position != nullptr ? position->is_impartial().value_or(false)
                               : as_plain(calc, summand.form) && is_impartial(calc, summand.form);
  };
  if (std::ranges::none_of(sum, [&](Part part) { return parts.is_board(part); }) &&
      std::ranges::all_of(summands(calc, g), is_heap_game)) {
    return nim_value(calc, g) != 0;
  }
  return wins_by_search(calc, sum, player);
}

}  // namespace

Outcome outcome(Calculator& calc, Form g) {
  return outcome_from(
      order_from(!wins_moving_first(calc, g, Player::left), !wins_moving_first(calc, g, Player::right)));
}

std::optional<Form> winning_move(Calculator& calc, Form g, Player player) {
  for (const Form option : options(calc, g, player)) {
    if (!wins_moving_first(calc, option, opponent(player))) return option;
  }
  return std::nullopt;
}

Order compare(Calculator& calc, Form g, Form h, Universe universe) {
  if (g == h) return Order::equal;
  if (universe == Universe::impartial) {
    return impartial_of(calc, g) == impartial_of(calc, h) ? Order::equal : Order::confused;
  }
  Partizans& games = Partizans::of(calc, universe);
  const Tree a = games.simplest(g);
  const Tree b = games.simplest(h);
  return order_from(games.at_least(b, a), games.at_least(a, b));
}

Form canonical(Calculator& calc, Form g, Universe universe) {
  if (universe == Universe::impartial) return form_of_impartial(calc, impartial_of(calc, g));
  return form_of_tree(calc, universe, Partizans::of(calc, universe).simplest(g));
}

std::uint32_t birthday(Calculator& calc, Form g, Universe universe) {
  if (universe == Universe::impartial) return calc.slot<Impartials>().birthday(impartial_of(calc, g));
  Partizans& games = Partizans::of(calc, universe);
  return games.height(games.simplest(g));
}

std::uint32_t nim_value(Calculator& calc, Form g) {
  return calc.slot<Impartials>().misere_value(impartial_of(calc, g));
}

Form mate(Calculator& calc, Form g) { return form_of_impartial(calc, mate_of(calc, impartial_of(calc, g))); }

}  // namespace cgt::misere
