#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "prove/translate/translator.h"

namespace cgt::prove {

/// A conclusion for all values of some variables that meet a condition.
struct Statement {
  std::vector<Term> variables;
  Term condition;
  Term conclusion;
  std::size_t place = 0;  ///< Of a step, among those that were given.
};

/// A claim, for one choice from each of its lists that are written out.
struct Case : Statement {
  std::vector<NodeId> declared;  ///< For each variable, or `no_node`.
  /// That a case is in the range. The condition also has the premises of an implication.
  Term range;
  /// The theorem's variables, which come first, and its condition.
  Statement shared;
  /// These have the theorem's variables free, and hold where its condition does.
  std::vector<Statement> steps;
  std::vector<Statement> theorem;
};

/// What must be true for the claim to be defined is left with the Translator. A step that it does not understand is
/// left out, and so is the theorem.
std::vector<Case> cases_of(Translator& translator, const Claim& claim, const std::vector<Claim>& steps = {},
                           const Claim* theorem = nullptr);

/// Visits each case of a claim's clauses.
void each_case_of(Translator& translator, const Claim& claim, FunctionRef<void(Scope&, const Range&)> visit);

}  // namespace cgt::prove
