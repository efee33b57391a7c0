#pragma once

#include <map>

#include "verdict/proofs/term.h"

namespace cgt::proofs {

/// Terms that are known to be 0, in echelon form over the integers. Nothing is ever divided, since `G + G = 0` does
/// not make G zero.
class Equations {
 public:
  /// Whether that was news.
  bool add(Term zero);
  /// The same for any two terms that the equations make equal.
  Term reduced(Term term) const;
  /// Whether some multiple of the atom can be written without it.
  bool wraps(AtomId atom) const { return rows_.contains(atom); }
  /// Whether a number other than 0 has come out as 0.
  bool are_absurd() const { return are_absurd_; }

 private:
  std::map<AtomId, Term> rows_;  ///< By their greatest atoms, whose multiples are positive.
  bool are_absurd_ = false;
};

}  // namespace cgt::proofs
