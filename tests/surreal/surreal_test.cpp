#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "base/error.h"
#include "support/random_games.h"
#include "surreal/simplicity.h"

namespace cgt::surreal {
namespace {

/// The dyadic coefficient of each whole power of ω, the highest first.
using Series = std::map<int, Rational, std::greater<>>;

/// A sign, repeated an ordinal number of times.
struct Run {
  int sign = 0;
  Polynomial length;
};

/// Runs of alternating signs.
class SignExpansion {
 public:
  /// Gonshor's rule. Each term gives the signs of ω^y, less those that an earlier exponent has settled, and then the
  /// signs of its coefficient after the first, each ω^(pluses of y) times.
  explicit SignExpansion(const Series& series) {
    int minuses_settled = 0;
    for (const auto& [y, coefficient] : series) {
      if (coefficient.is_zero()) continue;
      const int sign = coefficient.sign();
      const Polynomial unit = Integer(std::max(y, 0));
      append(sign, monomial(1, unit));
      if (y < 0) append(-sign, monomial(-y - minuses_settled, Integer(1)));
      minuses_settled = std::max(-y, 0);
      const Rational size = abs(coefficient);
      std::optional<Rational> low = 0;
      std::optional<Rational> high;
      for (Rational x = 1; x != size; x = cgt::simplest_between(low, high)) {
        append(x < size ? sign : -sign, monomial(1, unit));
        (x < size ? low : high) = x;
      }
    }
  }

  /// The sign that follows this expansion in another: 0 if they are the same, and nothing if this is no prefix.
  std::optional<int> next_sign_in(const SignExpansion& other) const {
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      if (i == other.runs_.size() || runs_[i].sign != other.runs_[i].sign) return std::nullopt;
      if (runs_[i].length == other.runs_[i].length) continue;
      if (i + 1 < runs_.size() || runs_[i].length > other.runs_[i].length) return std::nullopt;
      return runs_[i].sign;
    }
    return runs_.size() < other.runs_.size() ? other.runs_[runs_.size()].sign : 0;
  }

  Polynomial length() const {
    Polynomial total;
    for (const Run& run : runs_) total = concatenated(total, run.length);
    return total;
  }

 private:
  /// Cantor's sum, in which 1 + ω = ω.
  static Polynomial concatenated(const Polynomial& a, const Polynomial& b) {
    std::vector<Term> kept;
    for (const Term& term : a.terms()) {
      if (term.exponent >= b.leading().exponent) kept.push_back(term);
    }
    return Polynomial(kept) + b;
  }

  void append(int sign, const Polynomial& length) {
    if (runs_.empty() || runs_.back().sign != sign) runs_.push_back({sign, {}});
    runs_.back().length = concatenated(runs_.back().length, length);
  }

  std::vector<Run> runs_;
};

class Surreal : public testing::Test {
 protected:
  template <typename Property>
  static void always(const Property& property) {
    EXPECT_TRUE(rc::check(property));
  }

  static Polynomial random_polynomial(int depth, int least = -4) {
    Polynomial sum;
    for (int count = pick(1, 3); count > 0; --count) {
      sum = sum + monomial(pick(least, 4), depth == 0 ? Polynomial() : random_polynomial(pick(0, depth - 1), 0));
    }
    return sum;
  }

  static Polynomial random_divisor(int depth) {
    const Polynomial p = random_polynomial(depth);
    return p.is_zero() ? Integer(1) : p;
  }

  Number random_number() { return Number::quotient(calc, random_polynomial(2), random_divisor(1)); }

  /// Like `like` in its higher terms.
  static Series random_series(Series like = {}) {
    for (int y = pick(-2, 2); y >= -2; --y)
      like[y] = pick(0, 2) == 0 ? Rational() : Rational(pick(-6, 6), 1 << pick(0, 2));
    return like;
  }

  Number number(const Series& series) {
    Number sum;
    for (const auto& [y, r] : series) sum = add(calc, sum, multiply(calc, r, omega_to(calc, Integer(y))));
    return sum;
  }

  /// For a number whose denominator is one term.
  static Series series(const Number& x) {
    Series terms;
    const Term& divisor = x.denominator().leading();
    for (const Term& term : x.numerator().terms()) {
      const Integer y = (term.exponent - divisor.exponent).as_integer().value_or(0);
      terms[static_cast<int>(y.small())] = Rational(term.coefficient, divisor.coefficient);
    }
    return terms;
  }

  bool less(const Number& a, const Number& b) { return std::is_lt(compare(calc, a, b)); }

  Engine engine;
  Calculator calc{engine};
};

TEST_F(Surreal, NumbersAreAnOrderedField) {
  always([&] {
    const Number a = random_number();
    const Number b = random_number();
    const Number c = random_number();
    RC_ASSERT(multiply(calc, a, add(calc, b, c)) == add(calc, multiply(calc, b, a), multiply(calc, c, a)));
    RC_ASSERT(subtract(calc, add(calc, a, b), b) == a);
    if (b.sign() != 0) RC_ASSERT(divide(calc, multiply(calc, a, b), b) == a);
    RC_ASSERT(less(a, b) == (subtract(calc, b, a).sign() > 0));
    RC_ASSERT(multiply(calc, a, b).sign() == a.sign() * b.sign());
    RC_ASSERT(power(calc, a, Rational(3)) == multiply(calc, a, multiply(calc, a, a)));
  });
}

TEST_F(Surreal, CommonFactorsCancel) {
  always([&] {
    const Polynomial a = random_polynomial(3);
    const Polynomial b = random_divisor(2);
    const Polynomial c = random_divisor(3);
    RC_ASSERT(Number::quotient(calc, multiply(calc, a, c), multiply(calc, b, c)) == Number::quotient(calc, a, b));
  });
}

TEST_F(Surreal, ExponentsAdd) {
  always([&] {
    const Polynomial x = random_polynomial(2);
    const Polynomial y = random_polynomial(2);
    RC_ASSERT(multiply(calc, power(calc, omega(), x), power(calc, omega(), y)) == omega_to(calc, x + y));
    RC_ASSERT(less(omega_to(calc, x), omega_to(calc, y)) == (x < y));
  });
  EXPECT_THROW(power(calc, omega(), Rational(1, 2)), DomainError);
  EXPECT_THROW(power(calc, Rational(2), omega()), DomainError);
  EXPECT_THROW(divide(calc, omega(), Number()), DomainError);
}

// A number in an interval is the simplest just if its sign expansion starts that of every other one.
TEST_F(Surreal, TheSimplestNumberHasTheShortestSignExpansion) {
  always([&] {
    const Series base = random_series();
    Number low = number(base);
    Number high = number(random_series(base));
    if (low == high) return;
    if (less(high, low)) std::swap(low, high);
    const Number x = simplest_between(calc, low, high);
    RC_ASSERT(less(low, x) && less(x, high));
    const Number half = Rational(1, 2);
    const Number tiny = omega_to(calc, Integer(-3));
    std::vector<Number> others = {multiply(calc, half, add(calc, low, high)), add(calc, low, tiny),
                                  subtract(calc, high, tiny)};
    for (int count = 0; count < 6; ++count) others.push_back(number(random_series(base)));
    for (const Number& other : others) {
      if (!less(low, other) || !less(other, high)) continue;
      const int side = subtract(calc, other, x).sign();
      RC_ASSERT(SignExpansion(series(x)).next_sign_in(SignExpansion(series(other))) == std::optional(side));
    }
  });
}

TEST_F(Surreal, BirthdaysAreLengthsOfSignExpansions) {
  always([&] {
    const Series terms = {{2, pick(-3, 3)}, {1, pick(-3, 3)}, {0, pick(-3, 3)}};
    RC_ASSERT(birthday(number(terms)) == SignExpansion(terms).length());
  });
  EXPECT_EQ(Number(birthday(Number(Rational(1, 3)))), omega());
  EXPECT_THROW(birthday(omega_to(calc, Integer(-1))), Unsupported);
}

TEST_F(Surreal, TheLeastOrdinalAboveIsLeast) {
  always([&] {
    const Number x = random_number();
    const Polynomial above = least_ordinal_above(calc, x);
    RC_ASSERT(above.is_ordinal() && less(x, above));
    if (above.is_zero()) return;
    const Term last = above.terms().back();
    const Polynomial lower = above - monomial(1, last.exponent);
    RC_ASSERT(!less(x, lower));
    const Polynomial other = random_polynomial(2, 0);
    RC_ASSERT(other >= above || !less(x, other));
  });
}

TEST_F(Surreal, EndlessListsHaveTheirPublishedValues) {
  const Number one = Rational(1);
  const Number w = omega();
  const Cut naturals = Cut::beyond(calc, {}, one);
  EXPECT_EQ(simplest_between(calc, naturals, {}), w);
  EXPECT_EQ(simplest_between(calc, Cut::beyond(calc, w, one), {}), add(calc, w, w));
  EXPECT_EQ(simplest_between(calc, Cut::beyond(calc, w, w), {}), multiply(calc, w, w));
  EXPECT_EQ(simplest_between(calc, Cut::beyond(calc, -w, one), {}), Number());
  EXPECT_EQ(simplest_between(calc, naturals, w), subtract(calc, w, one));
  EXPECT_EQ(simplest_between(calc, naturals, Cut::beyond(calc, w, -one)), divide(calc, w, Rational(2)));
  EXPECT_EQ(simplest_between(calc, Number(), Cut::short_of(calc, {}, -one)), divide(calc, one, w));
  EXPECT_THROW(simplest_between(calc, naturals, Cut::short_of(calc, {}, -w)), Unsupported);
}

TEST_F(Surreal, TheSimplestNumberBetweenEndlessListsHasTheShortestSignExpansion) {
  const auto random_cut = [&](const Series& base, int direction) {
    const Number start = number(pick(0, 1) == 0 ? base : random_series(base));
    const Number step = number({{pick(-1, 1), direction}});
    const int kind = pick(0, 2);
    return kind == 0 ? Cut(start) : kind == 1 ? Cut::beyond(calc, start, step) : Cut::short_of(calc, start, step);
  };
  always([&] {
    const Series base = random_series();
    const Cut low = random_cut(base, 1);
    const Cut high = random_cut(base, -1);
    if (!std::is_lt(compare(calc, low, high))) return;
    const auto fits = [&](const Number& x) {
      return std::is_lt(compare(calc, low, x)) && std::is_lt(compare(calc, x, high));
    };
    const Number x = simplest_between(calc, low, high);
    RC_ASSERT(fits(x));
    for (int count = 0; count < 30; ++count) {
      const Number other = number(random_series(count % 2 == 0 ? base : series(x)));
      if (!fits(other)) continue;
      const int side = subtract(calc, other, x).sign();
      RC_ASSERT(SignExpansion(series(x)).next_sign_in(SignExpansion(series(other))) == std::optional(side));
    }
  });
}

TEST_F(Surreal, NimSumsAreByCoefficient) {
  const auto ordinal = [](int omegas, int units) { return monomial(omegas, Integer(1)) + Integer(units); };
  EXPECT_EQ(nim_sum(ordinal(3, 5), ordinal(1, 6)), ordinal(2, 3));
  EXPECT_TRUE(nim_sum(ordinal(1, 0), ordinal(1, 0)).is_zero());
}

}  // namespace
}  // namespace cgt::surreal
