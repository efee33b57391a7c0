// Plain numbers. Those that are dyadic are short games; the rest, such as 1/3, can be compared with them,
// and be options of numbers.

#include "eval/algebra.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/kinds/transfinite.h"

namespace cgt {
namespace {

class Dyadics : public Algebra {
 public:
  explicit Dyadics(Rank rank = Rank::dyadic) : Algebra(rank) {}

  Form form(Calculator& calc, const Value& x) const override { return plain_form(calc, to_game(calc, x)); }
  std::optional<Rational> as_rational(Calculator& /*calc*/, const Value& x) const override { return x.number(); }

  Value sum(Calculator& /*calc*/, const Value& x, const Value& y) const override {
    return Value::of_number(x.number() + y.number());
  }
  Value negative(Calculator& /*calc*/, const Value& x) const override { return Value::of_number(-x.number()); }
  Value multiple(Calculator& /*calc*/, const Integer& count, const Value& x) const override {
    return Value::of_number(x.number() * count);
  }
  bool has_braces() const override { return true; }

  bool at_most(Calculator& /*calc*/, const Value& x, const Value& y) const override { return x.number() <= y.number(); }
  bool equal(Calculator& /*calc*/, const Value& x, const Value& y) const override { return x.same_as(y); }
};

template <bool Answer>
Value always(Call& /*call*/) {
  return Value::of_truth(Answer);
}

Value birthday_of_rational(Call& /*call*/) { return transfinite_number(surreal::omega()); }

class Rationals : public Dyadics {
 public:
  Rationals() : Dyadics(Rank::rational) {}

  /// Such a number has no form, but can be added to a game that is a number.
  Value sum(Calculator& calc, const Value& g, const Value& h) const override {
    const std::optional<Rational> x = number_in(calc, g);
    const std::optional<Rational> y = number_in(calc, h);
    if (!x || !y) refuse_non_dyadic(x ? *x : y.value());
    return Value::of_number(*x + *y);
  }
  Value braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right) const override {
    return number_braces(calc, left, right);
  }

  bool at_most(Calculator& calc, const Value& g, const Value& h) const override {
    if (!h.is(Value::Kind::number)) return cgt::compare(calc, to_game(calc, h), g.number()) == Order::greater;
    if (!g.is(Value::Kind::number)) return cgt::compare(calc, to_game(calc, g), h.number()) == Order::less;
    return g.number() <= h.number();
  }

  std::span<const Overload> overloads() const override {
    static constexpr Overload table[] = {
        {"is_number", always<true>},     {"is_numberish", always<true>},      {"is_integer", always<false>},
        {"is_nimber", always<false>},    {"is_switch", always<false>},        {"is_hot", always<false>},
        {"is_all_small", always<false>}, {"is_infinitesimal", always<false>}, {"birthday", birthday_of_rational},
    };
    return table;
  }
};

}  // namespace

const Algebra& dyadic_algebra() {
  static const Dyadics algebra;
  return algebra;
}

const Algebra& rational_algebra() {
  static const Rationals algebra;
  return algebra;
}

}  // namespace cgt
