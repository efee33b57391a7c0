#include "prove/translate/symbolic.h"

#include "eval/coerce.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

Term game_with_outcome(Terms& terms, Outcome outcome) {
  if (outcome == Outcome::N) return plain(nimber(terms.number(1)));
  return plain(number_game(terms.number(outcome == Outcome::P ? 0 : outcome == Outcome::L ? 1 : -1)));
}

Symbolic convert(Terms& terms, const Value& value) {
  using Type = Symbolic::Type;
  Calculator& calc = terms.calculator();
  Symbolic result;
  switch (value.kind()) {
    case Value::Kind::truth:
      return Symbolic::of_truth(terms.truth(value.truth()));
    case Value::Kind::number:
      return Symbolic::of_number(terms.number(value.number()));
    case Value::Kind::game:
      return Symbolic::of_game(terms.known(value.form()));
    case Value::Kind::outcome:
      return Symbolic::of(Type::outcome, game_with_outcome(terms, value.outcome()));
    case Value::Kind::set:
      if (is_game(calc, value))
        return Symbolic::of(Type::game, terms.known(to_form(calc, value)), Symbolic::Guise::set);
      result.type = Type::set;
      result.is_braced = value.is_braced();
      return result;
    case Value::Kind::list:
      result.type = Type::list;
      return result;
    case Value::Kind::string:
      result.type = Type::string;
      for (const char32_t letter : value.string()) result.runs.push_back({letter, terms.number(1)});
      return result;
    default:
      return result;
  }
}

}  // namespace

Symbolic Symbolic::of(Type type, Term term, Guise guise) {
  Symbolic result;
  result.type = type;
  result.term = term;
  result.guise = guise;
  return result;
}

Symbolic Symbolic::of_truth(Term truth) { return of(Type::truth, truth); }
Symbolic Symbolic::of_number(Term number) { return of(Type::number, number); }
Symbolic Symbolic::of_game(Term form) { return of(Type::game, form); }

Symbolic Symbolic::of_value(Terms& terms, const Value& value) {
  Symbolic result = convert(terms, value);
  result.known = value;
  return result;
}

Value Symbolic::concrete(Calculator& calc) const {
  if (is_known() || !term.exists() || !is_concrete(term)) return known;
  if (type == Type::truth) return Value::of_truth(is_true(term));
  if (type == Type::number) return Value::of_number(term->numbers[0]);
  return type == Type::game && guise == Guise::game ? Value::of_form(calc, concrete_form(term).value()) : Value();
}

bool Member::is_sure() const { return binders.empty() && is_true(guard); }

}  // namespace cgt::prove
