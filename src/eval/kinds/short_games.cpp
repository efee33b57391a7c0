// Short games under normal play, in the forms that they were given.

#include "eval/algebra.h"
#include "eval/coerce.h"
#include "rules/decide.h"

namespace cgt {
namespace {

class ShortGames : public Algebra {
 public:
  ShortGames() : Algebra(Rank::short_game) {}

  Form form(Calculator& calc, const Value& g) const override {
    return g.is(Value::Kind::game) ? g.form() : g.impartial_game(calc).value();
  }
  std::optional<Rational> as_rational(Calculator& calc, const Value& g) const override {
    return as_number(calc, to_game(calc, g));
  }

  Value sum(Calculator& calc, const Value& g, const Value& h) const override {
    return Value::of_form(calc, sum_form(calc, to_form(calc, g), to_form(calc, h)));
  }
  Value multiple(Calculator& calc, const Integer& count, const Value& g) const override {
    return Value::of_form(calc, multiple_form(calc, count, to_form(calc, g)));
  }
  bool has_braces() const override { return true; }

  bool at_most(Calculator& calc, const Value& g, const Value& h) const override {
    return leq(calc, to_form(calc, g), to_form(calc, h));
  }
  Order compare(Calculator& calc, const Value& g, const Value& h) const override {
    return cgt::compare(calc, to_form(calc, g), to_form(calc, h));
  }
  bool equal(Calculator& calc, const Value& g, const Value& h) const override {
    return cgt::equal(calc, to_form(calc, g), to_form(calc, h));
  }
  bool identical(Calculator& calc, const Value& g, const Value& h) const override {
    return cgt::identical(calc, to_form(calc, g), to_form(calc, h));
  }
  Value canonical(Calculator& calc, const Value& g) const override { return Value::of_game(calc, to_game(calc, g)); }
};

}  // namespace

const Algebra& short_game_algebra() {
  static const ShortGames algebra;
  return algebra;
}

}  // namespace cgt
