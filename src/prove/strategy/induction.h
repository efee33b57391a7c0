#pragma once

// If a statement fails, it fails in a case whose measure is least, or is below a fixed bound. So it may be assumed of
// each case whose measure is smaller, and not below that bound. A measure is an integer.

#include <optional>
#include <vector>

#include "prove/rules/schema.h"
#include "prove/translate/cases.h"

namespace cgt::prove {

/// A constant that the condition plainly keeps the integer at or above.
std::optional<Rational> lower_bound(Term variable, Term condition);

/// Those of the variables that have a size: integers and games.
std::vector<Term> inductive_variables(const std::vector<Term>& variables);

/// That the statement holds wherever the sizes of `measured` add up to less.
Schema hypothesis(Schema::Source source, const Statement& statement, const std::vector<Term>& measured, Term range);

/// A condition that leaves out the first few cases of a statement about one integer, once the engine has found them
/// true.
Term beyond_first_cases(const Statement& statement);

}  // namespace cgt::prove
