#include "eval/coerce.h"

#include "base/format.h"
#include "base/unicode.h"
#include "eval/error.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

using Kind = Value::Kind;

Game dyadic_game(Calculator& calc, const Value& number) {
  if (number.is_small_integer()) return make_integer(calc, number.small_integer());
  const Rational x = number.number();
  if (!x.is_dyadic()) refuse_non_dyadic(x);
  return make_number(calc, x);
}

}  // namespace

void refuse_non_dyadic(const Rational& x) {
  throw Misuse(formatted("{} is not a short game", short_number_text(x, 60).text),
               "only fractions whose denominator is a power of two are born on a finite day", Code::not_short);
}

void expected(Calculator& calc, std::string_view what, const Value& value) {
  throw Misuse(formatted("expected {}, but this is {}", what, describe(calc, value)));
}

bool is_game(Calculator& calc, const Value& value) {
  return value.is(Kind::game) || value.is(Kind::number) || value.impartial_game(calc).has_value();
}

bool is_short_game(Calculator& calc, const Value& value) {
  return value.is(Value::Kind::number) ? value.number().is_dyadic() : is_game(calc, value);
}

Form to_form(Calculator& calc, const Value& value) {
  if (value.is(Kind::game)) return value.form();
  if (value.is(Kind::number)) return plain_form(calc, dyadic_game(calc, value));
  if (!value.is(Kind::set)) expected(calc, "a game", value);
  if (const std::optional<Form> game = value.impartial_game(calc)) return *game;
  throw Misuse(formatted("expected a game, but this is {}", describe(calc, value)),
               "is a bar missing? A game is written {Left's options | Right's options}");
}

Game to_game(Calculator& calc, const Value& value) {
  return value.is(Kind::number) ? dyadic_game(calc, value) : value_of(calc, to_form(calc, value));
}

std::optional<Rational> number_in(Calculator& calc, const Value& value) {
  if (value.is(Kind::number)) return value.number();
  return is_game(calc, value) ? as_number(calc, to_game(calc, value)) : std::nullopt;
}

Rational to_number(Calculator& calc, const Value& value) {
  std::optional<Rational> number = number_in(calc, value);
  if (!number) expected(calc, "a number", value);
  return std::move(*number);
}

Integer to_integer(Calculator& calc, const Value& value) {
  if (value.is_small_integer()) return value.small_integer();
  const std::optional<Rational> number = number_in(calc, value);
  if (!number || !number->is_integer()) expected(calc, "an integer", value);
  return number->numerator();
}

Integer to_natural(Calculator& calc, const Value& value) {
  const std::optional<Rational> number = number_in(calc, value);
  if (!number || !number->is_integer() || number->sign() < 0) expected(calc, "an integer from 0 up", value);
  return number->numerator();
}

bool to_truth(Calculator& calc, const Value& value) {
  if (!value.is(Kind::truth)) expected(calc, "something true or false", value);
  return value.truth();
}

std::optional<std::u32string> letters_in(const Value& value) {
  if (value.is(Kind::string)) return std::u32string(value.string());
  if (!value.is(Kind::list) || value.range()) return std::nullopt;
  std::u32string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const Value letter = value.member(i);
    if (!letter.is(Kind::string) || letter.size() != 1) return std::nullopt;
    text += letter.string();
  }
  return text;
}

std::string to_text(Calculator& calc, const Value& value) {
  const std::optional<std::u32string> letters = letters_in(value);
  if (!letters) expected(calc, "a string", value);
  return to_utf8(*letters);
}

const Value& to_collection(Calculator& calc, const Value& value) {
  if (!value.is_collection()) expected(calc, "a list, a set, a string or a range such as 1..5", value);
  return value;
}

}  // namespace cgt
