#include "eval/arithmetic.h"

#include <utility>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

using Kind = Value::Kind;

bool is_sequence(const Value& value) { return value.is(Kind::list) || value.is(Kind::string); }
bool is_plain_integer(const Value& value) { return value.is(Kind::number) && value.number().is_integer(); }

Rational divisor(Calculator& calc, const Value& value) {
  Rational x = to_number(calc, value);
  if (x.is_zero()) throw Misuse("division by zero");
  return x;
}

Value multiple_of(Calculator& calc, const Integer& count, const Value& game) {
  if (game.is(Kind::number)) return Value::of_number(game.number() * count);
  return Value::of_form(calc, multiple_form(calc, count, to_form(calc, game)));
}

Value repeated(Calculator& calc, const Value& sequence, const Integer& count) {
  const std::size_t length = sequence.size();
  check_collection_size(count * length);
  const auto size = static_cast<std::size_t>((count * length).small());
  if (sequence.is(Kind::string)) {
    calc.budget().reserve(size * sizeof(char32_t));
    std::u32string text;
    text.reserve(size);
    while (text.size() < size) text += sequence.string();
    return Value::of_string(std::move(text));
  }
  calc.budget().reserve(size * sizeof(Value));
  std::vector<Value> members(size);
  for (std::size_t i = 0; i < size; ++i) {
    calc.poll();
    members[i] = sequence.member(i % length);
  }
  return Value::of_list(std::move(members));
}

}  // namespace

void Total::add(const Value& term) {
  const bool joining = state_ == State::string || state_ == State::list;
  if (joining || (state_ == State::empty && is_sequence(term))) return join(term);
  if (term.is(Kind::set) && !is_game(calc_, term)) {
    throw Misuse(formatted("{} is not a game, and cannot be added", describe(calc_, term)),
                 "for the members of two sets write union(A, B); for a game, a bar is missing");
  }
  if (!is_game(calc_, term)) expected(calc_, state_ == State::empty ? "something to add" : "a game or a number", term);
  if (term.is(Kind::number) && state_ != State::game && !(keep_terms_ && term.number().is_dyadic())) {
    number_ += term.number();
    state_ = State::number;
    return;
  }
  add_game(term);
}

void Total::add_game(const Value& term) {
  // A fraction that is not dyadic has no form, but can be added to a game that is a number.
  if (!number_.is_dyadic() || (term.is(Kind::number) && !term.number().is_dyadic())) {
    const std::optional<Rational> so_far = number_in(calc_, result());
    const std::optional<Rational> next = number_in(calc_, term);
    if (!so_far || !next) refuse_non_dyadic(so_far ? *so_far : *next);
    number_ = *so_far + *next;
    forms_.clear();
    state_ = State::number;
    return;
  }
  if (state_ == State::number) forms_.push_back(to_form(calc_, Value::of_number(std::exchange(number_, 0))));
  forms_.push_back(to_form(calc_, term));
  state_ = State::game;
}

void Total::join(const Value& term) {
  if (!is_sequence(term)) expected(calc_, state_ == State::string ? "a string to join" : "a list to join", term);
  check_collection_size(letters_.size() + members_.size() + term.size());
  if (state_ != State::list && term.is(Kind::string)) {
    letters_ += term.string();
    state_ = State::string;
    return;
  }
  calc_.budget().reserve((letters_.size() + term.size()) * sizeof(Value));
  for (const char32_t letter : std::exchange(letters_, {})) members_.push_back(Value::of_letter(letter));
  for (std::size_t i = 0, count = term.size(); i < count; ++i) {
    calc_.poll();
    members_.push_back(term.member(i));
  }
  state_ = State::list;
}

Value Total::result() {
  if (state_ == State::game) return Value::of_form(calc_, sum_form(calc_, forms_));
  if (state_ == State::string) return Value::of_string(std::move(letters_));
  return state_ == State::list ? Value::of_list(std::move(members_)) : Value::of_number(number_);
}

Value negative(Calculator& calc, const Value& value) {
  if (value.is_small_integer()) return Value::of_integer(-value.small_integer());
  if (value.is(Kind::number)) return Value::of_number(-value.number());
  return Value::of_form(calc, negative_form(calc, to_form(calc, value)));
}

Value product(Calculator& calc, const Value& a, const Value& b) {
  std::int64_t small = 0;
  if (a.is_small_integer() && b.is_small_integer() &&
      !__builtin_mul_overflow(a.small_integer(), b.small_integer(), &small)) {
    return Value::of_integer(small);
  }
  for (const Value* factor : {&a, &b}) {
    if (is_game(calc, *factor)) continue;
    throw Misuse(formatted("{} cannot be multiplied", describe(calc, *factor)),
                 is_sequence(*factor) ? "to repeat it, write a power: \"R\"^3 is \"RRR\"" : "");
  }
  // A plain integer is preferred as the count, so that the other factor's value is not needed.
  if (is_plain_integer(a)) return multiple_of(calc, a.number().numerator(), b);
  if (is_plain_integer(b)) return multiple_of(calc, b.number().numerator(), a);
  const std::optional<Rational> x = number_in(calc, a);
  if (x && x->is_integer()) return multiple_of(calc, x->numerator(), b);
  const std::optional<Rational> y = number_in(calc, b);
  if (y && y->is_integer()) return multiple_of(calc, y->numerator(), a);
  if (x && y) return Value::of_number(*x * *y);
  throw Misuse(formatted("cannot multiply {} by {}", describe(calc, a), describe(calc, b)),
               "one factor must be an integer, or both numbers; see also norton(G, U) and conway_product(G, H)");
}

Value quotient(Calculator& calc, const Value& a, const Value& b) {
  const std::optional<Rational> x = number_in(calc, a);
  if (!x) throw Misuse(formatted("only a number can be divided, and this is {}", describe(calc, a)));
  return Value::of_number(*x / divisor(calc, b));
}

Value floor_quotient(Calculator& calc, const Value& a, const Value& b) {
  if (a.is_small_integer() && b.is_small_integer() && a.small_integer() >= 0 && b.small_integer() > 0) {
    return Value::of_integer(a.small_integer() / b.small_integer());
  }
  return Value::of_number(quotient(calc, a, b).number().floor());
}

Value floor_remainder(Calculator& calc, const Value& a, const Value& b) {
  if (a.is_small_integer() && b.is_small_integer() && a.small_integer() >= 0 && b.small_integer() > 0) {
    return Value::of_integer(a.small_integer() % b.small_integer());
  }
  const Rational x = to_number(calc, a);
  const Rational y = divisor(calc, b);
  if (x.is_integer() && y.is_integer()) return Value::of_number(floor_mod(x.numerator(), y.numerator()));
  return Value::of_number(x - y * (x / y).floor());
}

Value power(Calculator& calc, const Value& base, const Value& exponent) {
  if (is_sequence(base)) return repeated(calc, base, to_natural(calc, exponent));
  const std::optional<Rational> x = number_in(calc, base);
  if (!x) {
    throw Misuse(formatted("only a number, a list or a string has powers, and this is {}", describe(calc, base)),
                 is_game(calc, base) ? "to add ups to a game, write G + ^3" : "");
  }
  const std::optional<Rational> n = number_in(calc, exponent);
  if (!n || !n->is_integer()) {
    throw Misuse(formatted("an exponent must be an integer, and this one is {}", describe(calc, exponent)));
  }
  if (x->is_zero() && n->sign() < 0) throw Misuse("division by zero: 0 has no negative power");
  return Value::of_number(x->pow(n->numerator()));
}

}  // namespace cgt
