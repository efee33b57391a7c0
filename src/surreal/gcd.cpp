// Each ω^(ω^β) is a variable, and an exponent lists the power of each, the greatest variable first. So this is the gcd
// of polynomials in several variables, by primitive remainder sequences in the greatest.

#include <algorithm>

#include "surreal/polynomial.h"

namespace cgt::surreal {
namespace {

/// A polynomial in the variable ω^(ω^β), which is at least as great as any that it has.
struct Univariate {
  struct Power {
    Integer degree;
    Polynomial coefficient;
  };

  Univariate(const Polynomial& p, const Polynomial& beta) {
    std::vector<Term> run;
    for (const Term& term : p.terms()) {
      const bool has_variable = !term.exponent.is_zero() && term.exponent.leading().exponent == beta;
      const Integer degree = has_variable ? term.exponent.leading().coefficient : 0;
      if (powers.empty() || powers.back().degree != degree) {
        if (!powers.empty()) powers.back().coefficient = Polynomial(std::exchange(run, {}));
        powers.push_back({degree, {}});
      }
      run.push_back({term.exponent - monomial(degree, beta), term.coefficient});
    }
    powers.back().coefficient = Polynomial(std::move(run));
  }

  const Integer& degree() const { return powers[0].degree; }

  std::vector<Power> powers;  ///< By falling degree.
};

/// The gcd of `seed` and the coefficients.
Polynomial content(Calculator& calc, const Univariate& p, Polynomial seed = {}) {
  // Short coefficients soon bring it down to 1.
  std::vector<Polynomial> coefficients;
  for (const Univariate::Power& power : p.powers) coefficients.push_back(power.coefficient);
  std::ranges::stable_sort(coefficients, {}, [](const Polynomial& c) { return c.terms().size(); });
  for (const Polynomial& coefficient : coefficients) {
    if (seed != Integer(1)) seed = gcd(calc, seed, coefficient);
  }
  return seed;
}

Polynomial divided(Calculator& calc, const Polynomial& a, const Polynomial& divisor) {
  return exact_quotient(calc, a, divisor).value_or(Polynomial());
}

/// The greatest monomial that divides both the term and `p`.
Polynomial gcd_with_term(Calculator& calc, Term common, const Polynomial& p) {
  for (const Term& term : p.terms()) {
    calc.poll();
    common.coefficient = gcd(common.coefficient, term.coefficient);
    common.exponent = common.exponent - ordinal_part(common.exponent - term.exponent, 1);
  }
  return monomial(common.coefficient, common.exponent);
}

// Remainder sequences swell, and most pairs have no common factor. Arithmetic modulo a prime shows that quickly.

constexpr std::uint64_t prime = 2'147'483'647;
constexpr std::int64_t highest_modular_degree = 10'000;

std::uint64_t residue(const Integer& n, std::uint64_t modulus) { return floor_mod(n, modulus).small(); }

std::uint64_t power_modulo(std::uint64_t base, std::uint64_t exponent) {
  std::uint64_t result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % prime) {
    if (exponent % 2 == 1) result = result * base % prime;
  }
  return result;
}

/// The coefficients by rising degree, with a fixed residue for each of the other variables.
std::vector<std::uint64_t> modular_image(Calculator& calc, const Univariate& p) {
  std::vector<std::uint64_t> image(p.degree().small() + 1);
  for (const Univariate::Power& power : p.powers) {
    for (const Term& term : power.coefficient.terms()) {
      calc.poll();
      std::uint64_t value = residue(term.coefficient, prime);
      for (const Term& factor : term.exponent.terms()) {
        const std::uint64_t variable = 1 + mix(factor.exponent.hash() + 1) % (prime - 1);
        value = value * power_modulo(variable, residue(factor.coefficient, prime - 1)) % prime;
      }
      image[power.degree.small()] = (image[power.degree.small()] + value) % prime;
    }
  }
  return image;
}

/// Whether it is certain that no common factor has the variable. One that had would divide the images too.
bool share_no_power(Calculator& calc, const Univariate& p, const Univariate& q) {
  if (p.degree().is_zero() || q.degree().is_zero()) return true;
  if (std::max(p.degree(), q.degree()) > highest_modular_degree) return false;
  std::vector<std::uint64_t> a = modular_image(calc, p);
  std::vector<std::uint64_t> b = modular_image(calc, q);
  if (a.back() == 0 || b.back() == 0) return false;
  for (; !b.empty(); std::swap(a, b)) {
    const std::uint64_t inverse = power_modulo(b.back(), prime - 2);
    while (a.size() >= b.size()) {
      calc.poll();
      const std::uint64_t factor = prime - a.back() * inverse % prime;
      const std::size_t shift = a.size() - b.size();
      for (std::size_t i = 0; i < b.size(); ++i) a[shift + i] = (a[shift + i] + factor * b[i]) % prime;
      while (!a.empty() && a.back() == 0) a.pop_back();
    }
  }
  return a.size() == 1;
}

/// A multiple of `a` by something free of the variable, less a multiple of `b`, and of lower degree than `b`.
Polynomial pseudo_remainder(Calculator& calc, Polynomial a, const Polynomial& b, const Polynomial& beta) {
  const Univariate::Power divisor = Univariate(b, beta).powers[0];
  while (!a.is_zero()) {
    const Univariate::Power top = Univariate(a, beta).powers[0];
    if (top.degree < divisor.degree) break;
    const Polynomial shift = monomial(1, monomial(top.degree - divisor.degree, beta));
    a = multiply(calc, a, divisor.coefficient) - multiply(calc, multiply(calc, top.coefficient, shift), b);
  }
  return a;
}

}  // namespace

Polynomial gcd(Calculator& calc, const Polynomial& a, const Polynomial& b) {
  calc.poll();
  const auto positive = [](const Polynomial& p) { return p.sign() < 0 ? -p : p; };
  if (a.is_zero() || b.is_zero() || a == b) return positive(a.is_zero() ? b : a);
  if (a.terms().size() == 1) return gcd_with_term(calc, a.leading(), b);
  if (b.terms().size() == 1) return gcd_with_term(calc, b.leading(), a);

  const Polynomial beta = std::max(a.leading().exponent, b.leading().exponent).leading().exponent;
  const Univariate p(a, beta);
  const Univariate q(b, beta);
  Polynomial common = content(calc, q, content(calc, p));
  if (share_no_power(calc, p, q)) return common;
  const auto primitive = [&](const Polynomial& x) {
    return x.is_zero() ? x : divided(calc, x, content(calc, Univariate(x, beta)));
  };
  Polynomial x = primitive(a);
  Polynomial y = primitive(b);
  if (p.degree() < q.degree()) std::swap(x, y);
  while (!y.is_zero()) x = std::exchange(y, primitive(pseudo_remainder(calc, x, y, beta)));
  return positive(multiply(calc, common, x));
}

}  // namespace cgt::surreal
