// Sums and products of numbers, multiplied out, and their comparison.

#include <algorithm>

#include "base/error.h"
#include "prove/terms/arithmetic.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_monomials = 200;

Sort sort_of_number(const Rational& x) {
  return x.is_integer() ? Sort::integer : x.is_dyadic() ? Sort::dyadic : Sort::rational;
}

Term polynomial(Terms& terms, const Linear& linear) {
  if (linear.parts.empty()) return terms.number(linear.constant);
  if (linear.parts.size() == 1 && linear.constant.is_zero() && linear.parts[0].second == 1)
    return linear.parts[0].first;
  if (linear.parts.size() > most_monomials) throw LimitError("too long a polynomial");
  TermNode node{.kind = Kind::polynomial, .sort = sort_of_number(linear.constant)};
  for (const auto& [monomial, coefficient] : linear.parts) {
    node.sort = std::max({node.sort, monomial->sort, sort_of_number(coefficient)});
    node.arguments.push_back(monomial);
    node.numbers.push_back(coefficient);
  }
  node.numbers.push_back(linear.constant);
  return terms.make(std::move(node));
}

Term add_multiple(Term a, Term b, const Rational& times) {
  Linear total(a);
  const Linear other(b);
  total.constant += other.constant * times;
  for (const auto& [monomial, coefficient] : other.parts) {
    const auto place =
        std::ranges::lower_bound(total.parts, monomial, Term::Older(), &std::pair<Term, Rational>::first);
    if (place == total.parts.end() || place->first != monomial) {
      total.parts.emplace(place, monomial, coefficient * times);
    } else if ((place->second += coefficient * times).is_zero()) {
      total.parts.erase(place);
    }
  }
  return polynomial(a.terms(), total);
}

Term multiply_monomials(Term a, Term b) {
  // A choice is taken outward, which keeps such a product as (-1)^n·x linear.
  if (a.is(Kind::choice)) return choice(a[0], a[1] * b, a[2] * b);
  if (b.is(Kind::choice)) return multiply_monomials(b, a);
  std::vector<Term> factors = factors_of(a);
  for (const Term factor : factors_of(b)) {
    const auto same_base = std::ranges::find_if(factors, [&](Term other) {
      return factor.is(Kind::power) && other.is(Kind::power) && other->numbers == factor->numbers;
    });
    if (same_base == factors.end()) {
      factors.push_back(factor);
      continue;
    }
    // Neither exponent has a constant part, so their sum gives one power, or 1.
    *same_base = power(factor->numbers[0], factor[0] + (*same_base)[0]);
    if (same_base->is(Kind::constant)) factors.erase(same_base);
  }
  if (factors.size() < 2) return factors.empty() ? a.terms().number(1) : factors[0];
  std::ranges::sort(factors, Term::Older());
  Sort sort = Sort::integer;
  for (const Term factor : factors) sort = std::max(sort, factor->sort);
  return make_term(Kind::product, sort, std::move(factors));
}

bool has_whole_monomials(const Linear& linear) {
  return std::ranges::all_of(linear.parts, [](const auto& part) { return part.first->sort == Sort::integer; });
}

/// Divides by a positive number: so that the coefficients of integers are whole and coprime, or else the first is ±1.
void normalise(Linear& linear) {
  Rational scale = abs(linear.parts[0].second).reciprocal();
  if (has_whole_monomials(linear)) {
    for (const auto& part : linear.parts) scale *= (part.second * scale).denominator();
  }
  for (auto& part : linear.parts) part.second *= scale;
  linear.constant *= scale;
}

Term nonnegative(Term x) {
  Terms& terms = x.terms();
  Linear linear(x);
  if (linear.parts.empty()) return terms.truth(linear.constant.sign() >= 0);
  normalise(linear);
  if (!has_whole_monomials(linear)) return make_term(Kind::nonnegative, Sort::truth, {polynomial(terms, linear)});
  linear.constant = linear.constant.floor();
  const Term whole = polynomial(terms, linear);
  if (linear.parts[0].second.sign() > 0) return make_term(Kind::nonnegative, Sort::truth, {whole});
  return !make_term(Kind::nonnegative, Sort::truth, {-whole - 1});
}

}  // namespace

Linear::Linear(Term x) {
  if (x.is(Kind::constant) || x.is(Kind::polynomial)) {
    parts.reserve(x->arguments.size());
    for (std::size_t i = 0; i < x->arguments.size(); ++i) parts.emplace_back(x[i], x->numbers[i]);
    constant = x->numbers.back();
  } else {
    parts.emplace_back(x, 1);
  }
}

Rational Linear::coefficient(Term monomial) const {
  const auto found = std::ranges::find(parts, monomial, &std::pair<Term, Rational>::first);
  return found == parts.end() ? Rational() : found->second;
}

std::optional<Rational> constant_of(Term x) {
  return x.is(Kind::constant) ? std::optional(x->numbers[0]) : std::nullopt;
}

std::vector<Term> factors_of(Term monomial) {
  return monomial.is(Kind::product) ? monomial->arguments : std::vector{monomial};
}

Term operator+(Term a, Term b) {
  if (b.is(Kind::constant) && b->numbers[0].is_zero()) return a;
  return add_multiple(a, b, 1);
}

Term operator-(Term a, Term b) { return add_multiple(a, b, -1); }
Term operator-(Term a) { return a * -1; }
Term operator-(Term a, const Rational& b) { return a + -b; }

Term operator+(Term a, const Rational& b) {
  Linear linear(a);
  linear.constant += b;
  return polynomial(a.terms(), linear);
}

Term operator*(Term a, const Rational& b) {
  if (b == 1) return a;
  if (b.is_zero()) return a.terms().number(0);
  Linear linear(a);
  for (auto& part : linear.parts) part.second *= b;
  linear.constant *= b;
  return polynomial(a.terms(), linear);
}

Term operator*(Term a, Term b) {
  if (b.is(Kind::constant)) return a * b->numbers[0];
  if (a.is(Kind::constant)) return b * a->numbers[0];
  const Linear first(a);
  const Linear second(b);
  Term total = b * first.constant;
  for (const auto& [monomial, coefficient] : first.parts) {
    total = total + monomial * (coefficient * second.constant);
    for (const auto& [other, times] : second.parts) {
      total = total + multiply_monomials(monomial, other) * (coefficient * times);
    }
  }
  return total;
}

Term floor(Term x) {
  if (x->sort == Sort::integer) return x;
  // Whole multiples of integers come outside, so that (n + 3) mod 3 and n mod 3 are one term.
  const Linear linear(x);
  Term whole = x.terms().number(linear.constant.floor());
  if (linear.parts.empty()) return whole;
  for (const auto& [monomial, coefficient] : linear.parts) {
    if (monomial->sort == Sort::integer && coefficient.is_integer()) whole = whole + monomial * coefficient;
  }
  const Term rest = x - whole;
  return rest.is(Kind::constant) ? whole : whole + make_term(Kind::floor, Sort::integer, {rest});
}

Term equal(Term a, Term b) {
  Terms& terms = a.terms();
  if (b.is(Kind::nim_sum)) std::swap(a, b);
  if (a.is(Kind::nim_sum) && a->arguments.size() > 1 && b->sort == Sort::integer) {
    return (b.is(Kind::nim_sum) ? terms.truth(true) : b >= 0) && nim_sum_is_zero(terms, {a, b});
  }
  Linear linear(a - b);
  if (linear.parts.empty()) return terms.truth(linear.constant.is_zero());
  normalise(linear);
  if (has_whole_monomials(linear) && !linear.constant.is_integer()) return terms.truth(false);
  return make_term(Kind::zero, Sort::truth, {polynomial(terms, linear) * linear.parts[0].second.sign()});
}

Term equal(Term a, const Rational& b) { return equal(a, a.terms().number(b)); }
Term operator>=(Term a, Term b) { return nonnegative(a - b); }
Term operator>=(Term a, const Rational& b) { return nonnegative(a - b); }
Term operator<=(Term a, const Rational& b) { return nonnegative(-a + b); }

}  // namespace cgt::prove
