#include "surreal/polynomial.h"

#include <algorithm>

#include "base/error.h"

namespace cgt::surreal {
namespace {

constexpr int deepest_exponent = 500;

/// Merges two lists of terms, combining the coefficients of equal exponents.
template <typename Combine>
Polynomial merged(std::span<const Term> a, std::span<const Term> b, const Combine& combine) {
  std::vector<Term> terms;
  terms.reserve(a.size() + b.size());
  auto x = a.begin();
  auto y = b.begin();
  while (x != a.end() && y != b.end()) {
    const auto order = x->exponent <=> y->exponent;
    if (std::is_neq(order)) {
      terms.push_back(std::is_gt(order) ? *x++ : *y++);
      continue;
    }
    Integer coefficient = combine(x->coefficient, y->coefficient);
    if (!coefficient.is_zero()) terms.push_back({x->exponent, std::move(coefficient)});
    ++x;
    ++y;
  }
  terms.insert(terms.end(), x, a.end());
  terms.insert(terms.end(), y, b.end());
  return Polynomial(std::move(terms));
}

/// Halving the first factor keeps the lists that are merged of like size.
Polynomial product(Calculator& calc, std::span<const Term> a, std::span<const Term> b) {
  if (a.size() > 1) return product(calc, a.first(a.size() / 2), b) + product(calc, a.subspan(a.size() / 2), b);
  std::vector<Term> terms;
  terms.reserve(b.size());
  for (const Term& term : b) {
    calc.poll();
    terms.push_back({a[0].exponent + term.exponent, a[0].coefficient * term.coefficient});
  }
  return Polynomial(std::move(terms));
}

}  // namespace

struct Polynomial::Body {
  std::vector<Term> terms;
  int depth = 1;
};

Polynomial::Polynomial(const Integer& n) : Polynomial(monomial(n, {})) {}

Polynomial::Polynomial(std::vector<Term> terms) {
  if (terms.empty()) return;
  if (terms.size() > limits::collection_size) throw LimitError("this number would have more than 10,000,000 terms");
  // The greatest ordinal is also the deepest.
  const int depth = terms[0].exponent.is_zero() ? 1 : terms[0].exponent.body_->depth + 1;
  if (depth > deepest_exponent) throw LimitError("this tower of exponents is more than 500 high");
  body_ = std::make_shared<const Body>(Body{std::move(terms), depth});
}

std::span<const Term> Polynomial::terms() const { return is_zero() ? std::span<const Term>() : body_->terms; }
const Term& Polynomial::leading() const { return body_->terms[0]; }
int Polynomial::sign() const { return is_zero() ? 0 : leading().coefficient.sign(); }

bool Polynomial::is_ordinal() const {
  return std::ranges::all_of(terms(), [](const Term& term) { return term.coefficient.sign() > 0; });
}

std::optional<Integer> Polynomial::as_integer() const {
  if (is_zero()) return Integer();
  return leading().exponent.is_zero() ? std::optional(leading().coefficient) : std::nullopt;
}

std::uint64_t Polynomial::hash() const {
  std::uint64_t hash = 0;
  // The leading exponent alone, so that exponents that share their parts take no longer than they are deep.
  for (const Term& term : terms()) hash = combine(hash, term.coefficient.hash());
  return is_zero() ? 0 : combine(hash, leading().exponent.hash());
}

Polynomial Polynomial::operator-() const {
  std::vector<Term> negated(terms().begin(), terms().end());
  for (Term& term : negated) term.coefficient = -term.coefficient;
  return Polynomial(std::move(negated));
}

Polynomial operator+(const Polynomial& a, const Polynomial& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  return merged(a.terms(), b.terms(), std::plus<>());
}

std::strong_ordering operator<=>(const Polynomial& a, const Polynomial& b) {
  if (a.body_ == b.body_) return std::strong_ordering::equal;
  const std::span<const Term> x = a.terms();
  const std::span<const Term> y = b.terms();
  for (std::size_t i = 0; i < x.size() || i < y.size(); ++i) {
    const auto order = i < x.size() && i < y.size() ? x[i].exponent <=> y[i].exponent : x.size() <=> y.size();
    if (std::is_gt(order)) return x[i].coefficient.sign() <=> 0;
    if (std::is_lt(order)) return 0 <=> y[i].coefficient.sign();
    if (x[i].coefficient != y[i].coefficient) return x[i].coefficient <=> y[i].coefficient;
  }
  return std::strong_ordering::equal;
}

Polynomial monomial(const Integer& n, const Polynomial& exponent) {
  return n.is_zero() ? Polynomial() : Polynomial(std::vector<Term>{{exponent, n}});
}

Polynomial multiply(Calculator& calc, const Polynomial& a, const Polynomial& b) {
  if (a.is_zero() || b.is_zero()) return {};
  return a.terms().size() <= b.terms().size() ? product(calc, a.terms(), b.terms())
                                              : product(calc, b.terms(), a.terms());
}

Polynomial power(Calculator& calc, const Polynomial& base, const Integer& exponent) {
  if (exponent.is_zero()) return Integer(1);
  if (base.is_zero()) return {};
  if (base.terms().size() == 1) {
    return monomial(pow(base.leading().coefficient, exponent), multiply(calc, base.leading().exponent, exponent));
  }
  if (exponent > limits::collection_size) throw LimitError("this number would have more than 10,000,000 terms");
  // For sparse polynomials this is less work than squaring.
  Polynomial result = base;
  for (Integer count = 1; count < exponent; ++count) result = multiply(calc, result, base);
  return result;
}

std::optional<Polynomial> exact_quotient(Calculator& calc, const Polynomial& a, const Polynomial& b) {
  if (b == Integer(1)) return a;
  const auto divided = [&](const Term& term) -> std::optional<Term> {
    calc.poll();
    Polynomial exponent = term.exponent - b.leading().exponent;
    if (!exponent.is_ordinal() || !floor_mod(term.coefficient, b.leading().coefficient).is_zero()) return std::nullopt;
    return Term{std::move(exponent), floor_div(term.coefficient, b.leading().coefficient)};
  };
  std::vector<Term> quotient;
  if (b.terms().size() == 1) {
    for (const Term& term : a.terms()) {
      std::optional<Term> next = divided(term);
      if (!next) return std::nullopt;
      quotient.push_back(*std::move(next));
    }
    return Polynomial(std::move(quotient));
  }
  for (Polynomial rest = a; !rest.is_zero();) {
    std::optional<Term> next = divided(rest.leading());
    if (!next) return std::nullopt;
    rest = rest + multiply(calc, monomial(-next->coefficient, next->exponent), b);
    quotient.push_back(*std::move(next));
  }
  return Polynomial(std::move(quotient));
}

Polynomial ordinal_part(const Polynomial& a, int sign) {
  std::vector<Term> terms;
  for (const Term& term : a.terms()) {
    if (term.coefficient.sign() == sign) terms.push_back({term.exponent, abs(term.coefficient)});
  }
  return Polynomial(std::move(terms));
}

Polynomial nim_sum(const Polynomial& a, const Polynomial& b) { return merged(a.terms(), b.terms(), std::bit_xor<>()); }

}  // namespace cgt::surreal
