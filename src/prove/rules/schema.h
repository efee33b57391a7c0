#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "prove/terms/families.h"

namespace cgt::prove {

/// A truth for all values of some variables: a lemma, a step, or the hypothesis of an induction.
struct Schema {
  enum class Source : std::uint8_t { lemma, step, guess, induction, theorem };

  /// `component` equals `value` wherever the condition holds.
  struct Equation {
    Term component;
    Term value;
  };

  /// Gives it variables of its own. The old ones are its `usual` values.
  Schema(Source source, std::size_t place, const std::vector<Term>& variables, Term condition, Term conclusion);

  /// Adds to the condition, in terms of the schema's own variables.
  void restrict(Term more);

  Source source;
  std::size_t place;
  std::vector<Term> variables;
  Term condition;
  Term conclusion;
  /// For a variable that no match settles. Empty unless the schema shares its variables with the claim.
  Substitution usual;
  std::vector<Equation> equations;
  /// Terms whose like, anywhere in the proof, calls for a case of it.
  std::vector<Term> triggers;
  /// It is also tried at the claim's variables, and through terms that are no calls.
  bool is_insistent = false;
  /// Its equation holds wherever the call is defined, so the call need never be unfolded.
  bool is_total = false;
};

/// Values for a schema's variables, under which its pattern means the same as a term wherever `guard` holds.
struct Match {
  Substitution values;
  Term guard;
};

std::optional<Match> match(const Schema& schema, Term pattern, Term target);
/// Whether a variable may be replaced by the term.
bool fits(Term variable, Term term);

}  // namespace cgt::prove
