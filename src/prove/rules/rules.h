#pragma once

// Each rule states facts about one kind of term. Its reason stands beside it.

#include <vector>

#include "prove/rules/facts.h"

namespace cgt::prove {

// order.cpp: truths of kind `at_least_zero`.

void unfold_comparison(Facts& facts, Term atom, Need need);
/// Combines it with the others by the laws of the order.
void relate_comparison(Facts& facts, Facts::Comparison comparison);
void describe_option(Facts& facts, Term atom);

// rewriting.cpp: any truth or number whose first argument is a `sum`.

/// Puts equals for its components. True if that leaves no need for its moves.
bool rewrite(Facts& facts, Term atom, Need need, bool may_unfold);
/// Of a call that gives a truth or a number.
void unfold_call(Facts& facts, Term call, Need need);

// lemmas.cpp

void state_lemmas_about(Facts& facts, Term term);
/// The cases that no term calls for.
void state_first_lemmas(Facts& facts);

// quantifiers.cpp

/// A disjunction that is true if some member of some family has a property, for the right values of `witnesses`.
struct Witnessed {
  explicit Witnessed(Facts& facts) : facts(facts) {}
  void add(const Family& family, Term property, When when);
  Term truth() const;

  Facts& facts;
  std::vector<Term> ways;
  std::vector<Term> witnesses;
};

/// Visits some members of the family, each with no binders: first those that look useful in `context`, and more in
/// later rounds.
void each_instance(Facts& facts, const Family& family, Term context, const std::function<void(const Family&)>& visit);
void unfold_some(Facts& facts, Term atom, Need need);

// stops.cpp

void unfold_is_number(Facts& facts, Term atom, Need need);
void describe_stop(Facts& facts, Term stop);
void relate_to_stop(Facts& facts, Term comparison);
void describe_grundy(Facts& facts, Term grundy);

// thermographs.cpp

void describe_mean(Facts& facts, Term mean);
void describe_temperature(Facts& facts, Term temperature);
void describe_wall(Facts& facts, Term wall);
void unfold_slants(Facts& facts, Term atom, Need need);

// dyadics.cpp

void describe_number_option(Facts& facts, Term x);

// arithmetic.cpp

void describe_power(Facts& facts, Term power);
void describe_product(Facts& facts, Term product);
void describe_floor(Facts& facts, Term floor);
void describe_inverse(Facts& facts, Term inverse);
void describe_nim_sum(Facts& facts, Term sum);

}  // namespace cgt::prove
