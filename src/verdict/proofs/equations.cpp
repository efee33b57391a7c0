#include "verdict/proofs/equations.h"

#include <utility>

namespace cgt::proofs {

bool Equations::add(Term zero) {
  bool is_news = false;
  // Euclid's algorithm: what is left over after a row has less of its atom than the row has, and takes its place.
  while (!(zero = reduced(std::move(zero))).parts.empty()) {
    is_news = true;
    if (zero.parts.rbegin()->second.sign() < 0) zero = -zero;
    std::swap(rows_[zero.parts.rbegin()->first], zero);
  }
  are_absurd_ = are_absurd_ || !zero.number.is_zero();
  return is_news;
}

Term Equations::reduced(Term term) const {
  for (auto part = term.parts.end(); part != term.parts.begin();) {
    const AtomId atom = (--part)->first;
    const auto row = rows_.find(atom);
    if (row == rows_.end()) continue;
    term.add(row->second, -floor_div(part->second, row->second.parts.rbegin()->second));
    part = term.parts.lower_bound(atom);
  }
  return term;
}

}  // namespace cgt::proofs
