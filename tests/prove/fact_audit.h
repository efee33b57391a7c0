#pragma once

// Holds the facts that are given to the solver to the engine. With values for its variables a fact is concrete, and the
// builders of terms hand whatever is concrete to the engine.

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "points.h"
#include "prove/rules/facts.h"

namespace cgt::test {

/// How many times a fact of each rule has been found true at a point.
using Tally = std::map<prove::Rule, std::size_t>;

/// For the facts of one proof.
class FactAudit {
 public:
  FactAudit(Calculator& calc, prove::Dice& dice, Tally& tally) : points_(calc, dice), dice_(dice), tally_(tally) {}

  /// Tries some of the facts that it has not seen, of every rule.
  void audit(const prove::Facts& facts);

  /// Each names a fact that is false, and the point.
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  void audit(const prove::Facts& facts, const prove::Fact& fact);
  prove::Substitution values_for(const prove::Facts& facts, const prove::Fact& fact);

  Points points_;
  prove::Dice& dice_;
  Tally& tally_;
  prove::TermSet seen_;
  std::vector<std::string> faults_;
};

/// The term that stands for a variable's value.
prove::Term term_for(prove::Term variable, const Value& value);

}  // namespace cgt::test
