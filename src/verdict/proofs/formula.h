#pragma once

#include <vector>

#include "syntax/tree.h"
#include "verdict/proofs/term.h"

namespace cgt::proofs {

/// A claim in one case. Every relation comes down to `term >= 0` and its denial.
struct Formula {
  enum class Kind : std::uint8_t { all, any, at_least_zero, not_at_least_zero };

  Kind kind = Kind::all;
  Term term;
  std::vector<Formula> parts;

  // These four leave out what arithmetic has settled.
  static Formula constant(bool truth) { return {truth ? Kind::all : Kind::any, {}, {}}; }
  static Formula at_least_zero(Term term);
  static Formula all(std::vector<Formula> parts);
  static Formula any(std::vector<Formula> parts);

  static Formula implies(const Formula& premise, Formula conclusion) { return any({!premise, std::move(conclusion)}); }
  static Formula iff(const Formula& a, const Formula& b) { return all({implies(a, b), implies(b, a)}); }
  /// The difference of two games stands in this relation, of order or equality, to 0.
  static Formula compares(const Term& difference, Relation relation);

  bool is(bool truth) const { return parts.empty() && kind == (truth ? Kind::all : Kind::any); }
  bool is_leaf() const { return kind > Kind::any; }
  Formula operator!() const;
  void collect(const Terms& terms, std::set<AtomId>& atoms) const;
};

}  // namespace cgt::proofs
