#pragma once

// Builds truths and numbers. Each builder gives a term that always has the meaning asked for, in a normal form, and
// works out whatever is concrete.

#include <optional>
#include <utility>
#include <vector>

#include "prove/terms/term.h"

namespace cgt::prove {

// Truths.

inline bool is_true(Term term) { return term.is(Kind::truth) && term->tag != 0; }
inline bool is_false(Term term) { return term.is(Kind::truth) && term->tag == 0; }

Term operator!(Term a);
Term operator&&(Term a, Term b);
Term operator||(Term a, Term b);
Term all_of(Terms& terms, const std::vector<Term>& truths);
Term any_of(Terms& terms, const std::vector<Term>& truths);
Term implies(Term a, Term b);
Term iff(Term a, Term b);
/// The truths of which it is the conjunction.
std::vector<Term> conjuncts(Term truth);

/// Of two truths, two numbers or two forms.
Term choice(Term condition, Term then, Term otherwise);

/// The entry at an index from 0. Beyond either end, the entry at that end.
Term entry_at(Term index, std::span<const Term> entries);

// Numbers.

/// A number as a constant plus multiples of monomials, which are in order of age.
struct Linear {
  explicit Linear(Term x);

  /// Zero unless the monomial is among them.
  Rational coefficient(Term monomial) const;

  std::vector<std::pair<Term, Rational>> parts;
  Rational constant;
};

std::optional<Rational> constant_of(Term x);
/// A `product`'s, or else the monomial itself.
std::vector<Term> factors_of(Term monomial);

Term operator+(Term a, Term b);
Term operator-(Term a, Term b);
Term operator*(Term a, Term b);
Term operator-(Term a);
Term operator+(Term a, const Rational& b);
Term operator-(Term a, const Rational& b);
Term operator*(Term a, const Rational& b);
Term inverse(Term x);
/// The base is above 0, and the exponent an integer.
Term power(const Rational& base, Term exponent);
Term floor(Term x);
Term modulo(Term a, Term b);
Term maximum(Term a, Term b);
Term minimum(Term a, Term b);
Term absolute(Term x);
/// Of integers, of which a negative one counts as 0.
Term nim_sum(Terms& terms, const std::vector<Term>& integers);
Term nim_sum_is_zero(Terms& terms, const std::vector<Term>& integers);

Term equal(Term a, Term b);
Term equal(Term a, const Rational& b);
Term operator>=(Term a, Term b);
Term operator>=(Term a, const Rational& b);
Term operator<=(Term a, const Rational& b);
inline Term operator<=(Term a, Term b) { return b >= a; }
inline Term operator<(Term a, Term b) { return !(a >= b); }
inline Term operator>(Term a, Term b) { return !(b >= a); }
inline Term operator<(Term a, const Rational& b) { return !(a >= b); }
inline Term operator>(Term a, const Rational& b) { return !(a <= b); }
Term is_whole(Term x);
Term is_odd(Term integer);

// The canonical options of a dyadic.

Term has_option(Term x, Player player);
Term number_option(Term x, Player player);

}  // namespace cgt::prove
