#include "eval/kinds/loopy_overloads.h"

#include <algorithm>

#include "base/format.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/kinds/loopy.h"
#include "eval/value_text.h"
#include "loopy/stoppers.h"
#include "loopy/survival.h"

namespace cgt {
namespace {

using loopy::Vertex;

/// For a predicate that only a short game can satisfy.
Value of_short_value(Call& call) {
  const std::optional<Vertex> stopper = call.converted(0, stopper_in);
  return stopper && as_short(call.calc(), *stopper) ? call.builtin().function(call) : Value::of_truth(false);
}

template <Player First>
Value loopy_stop(Call& call) {
  return stopper_game(call.calc(), stop(call.calc(), call.converted(0, to_stopper), First));
}

/// The number that a stop is infinitely near: none for `on` and `off`.
std::optional<Game> number_near(Calculator& calc, Vertex stop) {
  if (const std::optional<Game> number = as_short(calc, stop)) return number;
  for (const Player player : loopy::players) {
    for (const Vertex option : options(calc, stop, player)) {
      if (option != stop) return as_short(calc, option);
    }
  }
  return std::nullopt;
}

/// The number that the whole game is infinitely near, if there is one.
std::optional<Game> standard_part(Call& call) {
  Calculator& calc = call.calc();
  const loopy::Value value = with_stopper_sides(calc, value_of(calc, call.converted(0, to_loopy)));
  if (!is_stopper(calc, value.onside) || !is_stopper(calc, value.offside)) {
    throw Misuse("the sides of this game are not stoppers, so it has no stops");
  }
  const std::optional<Game> highest = number_near(calc, stop(calc, value.onside, Player::left));
  return highest == number_near(calc, stop(calc, value.offside, Player::right)) ? highest : std::nullopt;
}

Value loopy_is_hot(Call& call) {
  Calculator& calc = call.calc();
  const Vertex g = call.converted(0, to_stopper);
  return Value::of_truth(!survives(calc, stop(calc, g, Player::right), stop(calc, g, Player::left)));
}

std::vector<loopy::Form> loopy_followers(Call& call) { return followers(call.calc(), call.converted(0, to_loopy)); }

Value loopy_is_all_small(Call& call) {
  Calculator& calc = call.calc();
  const loopy::Form simplest = plain_form(calc, loopy::Value::of(call.converted(0, to_stopper)));
  return Value::of_truth(std::ranges::all_of(followers(calc, simplest), [&](loopy::Form g) {
    return options(calc, g, Player::left).empty() == options(calc, g, Player::right).empty();
  }));
}

Value loopy_is_canonical(Call& call) {
  Calculator& calc = call.calc();
  const std::optional<Vertex> stopper = call.converted(0, stopper_in);
  return Value::of_truth(stopper &&
                         identical(calc, to_loopy(calc, call.value(0)), plain_form(calc, loopy::Value::of(*stopper))));
}

Value smith_label(Call& call) {
  Calculator& calc = call.calc();
  const std::optional<loopy::SmithValue> smith = smith_value(calc, call.converted(0, to_loopy));
  if (!smith) return call.builtin().function(call);
  if (smith->finite) return Value::of_number(*smith->finite);
  std::string finite;
  for (const Integer& label : smith->of_options) finite += (finite.empty() ? "" : ", ") + label.to_string();
  throw Misuse(formatted("this game's Grundy value is infinite: Smith's ∞({})", finite),
               finite.empty()
                   ? "with any nim-heap it is a draw"
                   : formatted("G + *k is a win for the first player if k is in {{{}}}, and otherwise a draw", finite));
}

}  // namespace

std::optional<Vertex> stopper_in(Calculator& calc, const Value& value) {
  const loopy::Form g = to_loopy(calc, value);
  if (parts_of(calc, g).kind == loopy::FormKind::bare_side) return std::nullopt;
  return as_stopper(calc, value_of(calc, g));
}

Vertex to_stopper(Calculator& calc, const Value& value) {
  if (const std::optional<Vertex> stopper = stopper_in(calc, value)) return *stopper;
  const loopy::Form g = to_loopy(calc, value);
  std::string note;
  if (parts_of(calc, g).kind != loopy::FormKind::bare_side) {
    const loopy::Value sides = with_stopper_sides(calc, value_of(calc, g));
    const auto text = [&](Vertex side) { return short_value_text(calc, stopper_game(calc, side), 60).text; };
    note = is_stopper(calc, sides.onside) && is_stopper(calc, sides.offside)
               ? formatted("its onside is {}, but its offside is {}", text(sides.onside), text(sides.offside))
               : "even its sides are not stoppers";
  }
  throw Misuse(formatted("expected a stopper, but {} equals none", describe(calc, value)), note);
}

Value stopper_game(Calculator& calc, Vertex stopper) {
  return loopy_game(calc, plain_form(calc, loopy::Value::of(stopper)));
}

std::span<const Algebra::Overload> loopy_overloads() {
  static constexpr Algebra::Overload table[] = {
      {"is_number", of_short_value},
      {"is_integer", of_short_value},
      {"is_nimber", of_short_value},
      {"is_switch", of_short_value},
      {"is_hot", loopy_is_hot},
      {"is_all_small", loopy_is_all_small},
      {"is_numberish", [](Call& call) { return Value::of_truth(standard_part(call).has_value()); }},
      {"is_infinitesimal", [](Call& call) { return Value::of_truth(standard_part(call) == Game{}); }},
      {"is_canonical", loopy_is_canonical},
      {"is_impartial",
       [](Call& call) { return Value::of_truth(smith_value(call.calc(), call.converted(0, to_loopy)).has_value()); }},
      {"left_stop", loopy_stop<Player::left>},
      {"right_stop", loopy_stop<Player::right>},
      {"grundy", smith_label},
      {"followers",
       [](Call& call) {
         std::vector<Value> members;
         for (const loopy::Form g : loopy_followers(call))
           append_member(call.calc(), members, loopy_game(call.calc(), g));
         return Value::of_set(call.calc(), std::move(members));
       }},
  };
  return table;
}

}  // namespace cgt
