#pragma once

#include <set>
#include <vector>

#include "verdict/proofs/equations.h"
#include "verdict/proofs/formula.h"

namespace cgt::proofs {

/// Facts, and what follows from them by logic, the laws of an ordered abelian group, and putting equals for equals.
/// It computes no game's value. Its searches are bounded, so "no" means only that no way was found.
class Knowledge {
 public:
  explicit Knowledge(Terms& terms) : terms_(&terms) {}

  void assume(const Formula& fact);
  bool entails(const Formula& goal);
  const std::set<AtomId>& atoms() const { return atoms_; }

 private:
  void learn(const Formula& fact);
  void mention(const Formula& formula);
  void put_equals_for_equals();
  bool is_settled(const Term& term) const;
  void settle_choices();

  bool shows(const Formula& goal);
  bool is_absurd_by_cases(int splits);
  bool shows_directly(const Formula& goal);
  bool is_sum_of_facts(const Term& goal, bool strictly, const Term* supposed = nullptr) const;
  bool is_absurd();

  Terms* terms_;
  std::set<AtomId> atoms_;
  Equations equations_;
  std::set<Term> at_least_zero_;
  std::set<Term> not_at_least_zero_;
  std::vector<Formula> choices_;  ///< Each is an `any`.
  bool is_closed_ = true;         ///< Under putting equals for equals.
  bool is_contradicted_ = false;
};

}  // namespace cgt::proofs
