#include "ide/explorer/opponent.h"

#include <algorithm>

#include "eval/coerce.h"
#include "verdict/match.h"
#include "verdict/strategy.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds time_to_set_traps{0.3};

/// The share of the player's moves that keep her win. It is 1 if she wins by having none.
double ease_of_winning(const Table& table, Player player) {
  const std::vector<Table::Move> moves = table.moves(player);
  const auto wins = [&](const Table::Move& move) {
    return table.after(move).result(opponent(player)) == loopy::win_for(player);
  };
  if (moves.empty()) return 1;
  return static_cast<double>(std::ranges::count_if(moves, wins)) / static_cast<double>(moves.size());
}

std::size_t hardest_to_answer(const Context& context, Calculator& calc, const Table& table, Player player) {
  const std::vector<Table::Move> moves = table.moves(player);
  std::size_t best = 0;
  double least_ease = 1;
  context.attempt(calc, time_to_set_traps, [&] {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const double ease = ease_of_winning(table.after(moves[i]), opponent(player));
      if (ease >= least_ease) continue;
      best = i;
      least_ease = ease;
    }
  });
  return best;
}

/// Nothing if the player loses.
std::optional<std::size_t> good_move(Calculator& calc, const Table& table, Player player,
                                     std::span<const Value> earlier) {
  const std::vector<Table::Move> moves = table.moves(player);
  if (!is_match_game(table.sum())) {
    const std::optional<Form> best = best_move(calc, to_form(calc, table.sum()), player);
    if (!best) return std::nullopt;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (to_form(calc, table.after(moves[i]).sum()) == *best) return i;
    }
  }
  const loopy::Result result = table.result(player);
  if (result == loopy::win_for(opponent(player))) return std::nullopt;
  std::optional<std::size_t> best;
  std::ptrdiff_t fewest_visits = 0;
  for (std::size_t i = 0; i < moves.size() && (!best || fewest_visits > 0); ++i) {
    const Table next = table.after(moves[i]);
    if (next.result(opponent(player)) != result) continue;
    const auto visits = std::ranges::count_if(earlier, [&](const Value& seen) { return seen.same_as(next.sum()); });
    if (best && visits >= fewest_visits) continue;
    best = i;
    fewest_visits = visits;
  }
  return best;
}

}  // namespace

Choice choose_move(const Context& context, Calculator& calc, const Table& table, Player player,
                   std::span<const Value> earlier) {
  if (table.moves(player).size() == 1) return {};
  std::optional<std::size_t> good;
  if (!context.attempt(calc, context.workspace.settings().timeout,
                       [&] { good = good_move(calc, table, player, earlier); }))
    return {0, false};
  return {good ? *good : hardest_to_answer(context, calc, table, player)};
}

}  // namespace cgt::ide
