// Which algebra a value has, and what one does where it defines nothing else.

#include "eval/algebra.h"

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"
#include "game/infinitesimals.h"

namespace cgt {

const Algebra& no_algebra() {
  static const Algebra algebra(Algebra::Rank::none);
  return algebra;
}

const Algebra& algebra_of(Calculator& calc, const Value& value) {
  switch (value.kind()) {
    case Value::Kind::number:
      return value.is_small_integer() || value.number().is_dyadic() ? dyadic_algebra() : rational_algebra();
    case Value::Kind::game:
      return short_game_algebra();
    case Value::Kind::set:
      return value.impartial_game(calc) ? short_game_algebra() : no_algebra();
    case Value::Kind::outcome:
      return outcome_algebra();
    case Value::Kind::object:
      return value.object().algebra();
    default:
      return no_algebra();
  }
}

const Algebra& algebra_of(Calculator& calc, const Value& a, const Value& b) {
  const Algebra& first = algebra_of(calc, a);
  return higher(first, algebra_of(calc, b));
}

Form Algebra::form(Calculator& calc, const Value& g) const {
  throw Misuse(formatted("expected a {}, but this is {}", is_game() ? "short game" : "game", describe(calc, g)),
               g.is(Value::Kind::set) ? missing_bar_note : "");
}

std::optional<Rational> Algebra::as_rational(Calculator& /*calc*/, const Value& /*g*/) const { return std::nullopt; }

Value Algebra::sum(Calculator& calc, const Value& g, const Value& h) const {
  throw Misuse(formatted("cannot add {} and {}", describe(calc, g), describe(calc, h)));
}

Value Algebra::negative(Calculator& calc, const Value& g) const {
  return Value::of_form(calc, negative_form(calc, to_form(calc, g)));
}

Value Algebra::multiple(Calculator& calc, const Integer& count, const Value& g) const {
  calc.poll();
  if (count.sign() < 0) return multiple(calc, -count, negative(calc, g));
  if (count <= 1) return count.is_zero() ? Value::of_integer(0) : g;
  const Value half = multiple(calc, count >> 1, g);
  const Value even = algebra_of(calc, half).sum(calc, half, half);
  return count.is_odd() ? sum(calc, even, g) : even;
}

Value Algebra::product(Calculator& calc, const Value& g, const Value& h) const {
  const auto times = [&](const Rational& count, const Value& game) {
    return algebra_of(calc, game).multiple(calc, count.numerator(), game);
  };
  const auto is_plain_integer = [](const Value& x) { return x.is(Value::Kind::number) && x.number().is_integer(); };
  // A plain integer is preferred as the count, so that the other factor's value is not needed.
  if (is_plain_integer(g)) return times(g.number(), h);
  if (is_plain_integer(h)) return times(h.number(), g);
  const std::optional<Rational> x = number_in(calc, g);
  if (x && x->is_integer()) return times(*x, h);
  const std::optional<Rational> y = number_in(calc, h);
  if (y && y->is_integer()) return times(*y, g);
  if (x && y) return Value::of_number(*x * *y);
  throw Misuse(formatted("cannot multiply {} by {}", describe(calc, g), describe(calc, h)),
               "one factor must be an integer, or both numbers; see also norton(G, U) and conway_product(G, H)");
}

Value Algebra::quotient(Calculator& calc, const Value& g, const Value& h) const {
  const std::optional<Rational> x = number_in(calc, g);
  if (!x) throw Misuse(formatted("only a number can be divided, and this is {}", describe(calc, g)));
  return Value::of_number(*x / to_divisor(calc, h));
}

Value Algebra::power(Calculator& calc, const Value& base, const Value& exponent) const {
  const std::optional<Rational> x = number_in(calc, base);
  if (!x) {
    throw Misuse(formatted("only a number, a list or a string has powers, and this is {}", describe(calc, base)),
                 cgt::is_game(calc, base) ? "to add ups to a game, write G + ^3" : "");
  }
  const std::optional<Rational> n = number_in(calc, exponent);
  if (!n || !n->is_integer()) {
    throw Misuse(formatted("an exponent must be an integer, and this one is {}", describe(calc, exponent)));
  }
  if (x->is_zero() && n->sign() < 0) throw Misuse("division by zero: 0 has no negative power");
  return Value::of_number(x->pow(n->numerator()));
}

Value Algebra::ordinal_sum(Calculator& calc, const Value& base, const Value& branch) const {
  const Form below = to_form(calc, base);
  return Value::of_form(calc, ordinal_sum_form(calc, below, to_form(calc, branch)));
}

Value Algebra::nimber(Calculator& calc, const Value& n) const {
  return Value::of_game(calc, make_nimber(calc, to_natural(calc, n)));
}

Value Algebra::tiny(Calculator& calc, const Value& g, Player player) const {
  return Value::of_game(calc, (player == Player::left ? cgt::tiny : miny)(calc, to_game(calc, g)));
}

Value Algebra::braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right) const {
  // The list is kept for the next time, as braces are built by the million.
  struct Options : std::vector<Form> {};
  std::vector<Form>& forms = calc.slot<Options>();
  forms.clear();
  for (const std::span<const Value> side : {left, right}) {
    for (const Value& option : side) forms.push_back(to_form(calc, option));
  }
  const std::span<const Form> all = forms;
  return Value::of_compound_form(braces_form(calc, all.first(left.size()), all.subspan(left.size())));
}

bool Algebra::at_most(Calculator& calc, const Value& g, const Value& h) const {
  throw Misuse(formatted("cannot compare {} with {}", describe(calc, g), describe(calc, h)));
}

Order Algebra::compare(Calculator& calc, const Value& g, const Value& h) const {
  const bool is_at_most = at_most(calc, g, h);
  return order_from(is_at_most, at_most(calc, h, g));
}

bool Algebra::equal(Calculator& calc, const Value& g, const Value& h) const {
  return at_most(calc, g, h) && at_most(calc, h, g);
}

Value Algebra::outcome(Calculator& calc, const Value& g) const {
  if (!is_game()) form(calc, g);
  return Value::of_outcome(outcome_from(compare(calc, g, Value::of_integer(0))));
}

std::vector<Value> Algebra::options(Calculator& calc, const Value& g, Player player) const {
  std::vector<Value> values;
  for (const Form option : cgt::options(calc, to_form(calc, g), player)) {
    append_member(calc, values, Value::of_form(calc, option));
  }
  return values;
}

}  // namespace cgt
