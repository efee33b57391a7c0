#include "verdict/proofs/formula.h"

#include <utility>

namespace cgt::proofs {
namespace {

/// An `all` if `unit` is true, and otherwise an `any`.
Formula joined(bool unit, std::vector<Formula> parts) {
  Formula whole = Formula::constant(unit);
  for (Formula& part : parts) {
    if (part.is(!unit)) return std::move(part);
    if (!part.is(unit)) whole.parts.push_back(std::move(part));
  }
  return whole.parts.size() == 1 ? std::move(whole.parts[0]) : std::move(whole);
}

}  // namespace

Formula Formula::at_least_zero(Term term) {
  return term.parts.empty() ? constant(term.number.sign() >= 0) : Formula{Kind::at_least_zero, std::move(term), {}};
}

Formula Formula::all(std::vector<Formula> parts) { return joined(true, std::move(parts)); }

Formula Formula::any(std::vector<Formula> parts) { return joined(false, std::move(parts)); }

Formula Formula::compares(const Term& difference, Relation relation) {
  Formula above = at_least_zero(difference);
  Formula below = at_least_zero(-difference);
  switch (relation) {
    case Relation::equal:
      return all({above, below});
    case Relation::not_equal:
      return any({!above, !below});
    case Relation::less:
      return all({below, !above});
    case Relation::less_equal:
      return below;
    case Relation::greater:
      return all({above, !below});
    case Relation::greater_equal:
      return above;
    case Relation::confused:
      return all({!above, !below});
    case Relation::less_confused:
      return !above;
    default:
      return !below;
  }
}

Formula Formula::operator!() const {
  constexpr Kind opposites[] = {Kind::any, Kind::all, Kind::not_at_least_zero, Kind::at_least_zero};
  Formula denial{opposites[static_cast<int>(kind)], term, {}};
  for (const Formula& part : parts) denial.parts.push_back(!part);
  return denial;
}

void Formula::collect(const Terms& terms, std::set<AtomId>& atoms) const {
  terms.collect(term, atoms);
  for (const Formula& part : parts) part.collect(terms, atoms);
}

}  // namespace cgt::proofs
