#include "eval/coerce.h"

#include <unordered_map>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/error.h"
#include "eval/value_text.h"
#include "game/named_braces.h"

namespace cgt {

void refuse_non_dyadic(const Rational& x) {
  throw Misuse(formatted("{} is not a short game", short_number_text(x, 60).text),
               "only fractions whose denominator is a power of two are born on a finite day", Code::not_short);
}

void expected(Calculator& calc, std::string_view what, const Value& value) {
  throw Misuse(formatted("expected {}, but this is {}", what, describe(calc, value)));
}

bool is_surely_game(const Value& value) {
  return value.is(Value::Kind::object) ? value.object().algebra().is_game()
                                       : value.is(Value::Kind::game) || value.is(Value::Kind::number);
}

bool is_plain_number(const Value& value) {
  return value.is(Value::Kind::object) ? value.object().algebra().is_plain_number() : value.is(Value::Kind::number);
}

bool is_written_game(Calculator& calc, const Value& value) {
  return value.is(Value::Kind::game) && !as_plain(calc, value.form());
}

bool needs_no_engine(const Value& value) {
  return !value.is(Value::Kind::game) && !value.is(Value::Kind::object) && !value.is_stored();
}

Form to_form(Calculator& calc, const Value& value) {
  return value.is(Value::Kind::game) ? value.form() : algebra_of(calc, value).form(calc, value);
}

Game to_game(Calculator& calc, const Value& value) {
  if (value.is_small_integer()) return make_integer(calc, value.small_integer());
  if (!value.is(Value::Kind::number)) return value_of(calc, to_form(calc, value));
  if (!value.number().is_dyadic()) refuse_non_dyadic(value.number());
  return make_number(calc, value.number());
}

std::optional<Rational> number_in(Calculator& calc, const Value& value) {
  return value.is(Value::Kind::number) ? value.number() : algebra_of(calc, value).as_rational(calc, value);
}

Rational to_number(Calculator& calc, const Value& value) {
  std::optional<Rational> number = number_in(calc, value);
  if (!number) expected(calc, "a number", value);
  return std::move(*number);
}

Rational to_divisor(Calculator& calc, const Value& value) {
  Rational x = to_number(calc, value);
  if (x.is_zero()) throw Misuse("division by zero");
  return x;
}

Integer to_integer(Calculator& calc, const Value& value) {
  if (value.is_small_integer()) return value.small_integer();
  const std::optional<Rational> number = number_in(calc, value);
  if (!number || !number->is_integer()) expected(calc, "an integer", value);
  return number->numerator();
}

Integer to_natural(Calculator& calc, const Value& value) {
  if (value.is_small_integer() && value.small_integer() >= 0) return value.small_integer();
  const std::optional<Rational> number = number_in(calc, value);
  if (!number || !number->is_integer() || number->sign() < 0) expected(calc, "an integer from 0 up", value);
  return number->numerator();
}

bool to_truth(Calculator& calc, const Value& value) {
  if (!value.is(Value::Kind::truth)) expected(calc, "something true or false", value);
  return value.truth();
}

std::optional<std::u32string> letters_in(const Value& value) {
  if (value.is(Value::Kind::string)) return std::u32string(value.string());
  if (!value.is(Value::Kind::list) || value.range()) return std::nullopt;
  std::u32string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const Value letter = value.member(i);
    if (!letter.is(Value::Kind::string) || letter.size() != 1) return std::nullopt;
    text += letter.string();
  }
  return text;
}

Value to_string(Calculator& calc, const Value& value) {
  if (value.is(Value::Kind::string)) return value;
  const std::optional<std::u32string> letters = letters_in(value);
  if (!letters) expected(calc, "a string", value);
  return Value::of_string(*letters);
}

std::string to_text(Calculator& calc, const Value& value) { return to_utf8(to_string(calc, value).string()); }

bool is_collection(Calculator& calc, const Value& value) {
  const NamedBraces* name = value.is(Value::Kind::game) ? name_of_braces(calc, value.form()) : nullptr;
  return name != nullptr ? name->is_impartial() : value.is_collection();
}

Value to_collection(Calculator& calc, const Value& value) {
  if (value.is_collection()) return value;
  if (!is_collection(calc, value)) expected(calc, "a list, a set, a string or a range such as 1..5", value);
  struct OptionSets : std::unordered_map<Form, Value, Form::Hash> {};
  Value& set = calc.slot<OptionSets>()[value.form()];
  if (set.is(Value::Kind::none)) {
    std::vector<Value> members = short_game_algebra().options(calc, value, Player::left);
    set = Value::set_taking(calc, members, true, true);
  }
  return set;
}

}  // namespace cgt
