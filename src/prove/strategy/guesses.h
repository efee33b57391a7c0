#pragma once

// Lemmas that nobody wrote: formulas for a function with one argument that varies.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "prove/translate/cases.h"

namespace cgt::prove {

/// `text` with its variable, `name`, put for `n`.
Symbolic read_formula(Translator& translator, const std::string& text, const std::string& name, Term n);

/// A formula that fits as many of the values as could be had. `value_at` gives nothing at the first that cannot.
struct Fitted {
  std::string text;
  std::size_t count = 0;  ///< Of the values that it was fitted to.
};
std::optional<Fitted> fit_values(const std::function<std::optional<Symbolic>(const Integer&)>& value_at,
                                 const Integer& first, const std::string& name);

struct Guess {
  Statement statement;
  std::string text;
  bool is_equation = true;
};

/// The call with a variable for its one integer that varies, which is the same for all such calls. Missing if there is
/// not just one.
Term row_of(Term call);

/// For the values of a row, and failing that for their outcomes.
std::vector<Guess> guesses_for(Translator& translator, Term row);

}  // namespace cgt::prove
