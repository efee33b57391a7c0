#pragma once

// Collections, which are unions of comprehensions, and substitution.

#include <functional>
#include <vector>

#include "prove/terms/term.h"

namespace cgt::prove {

/// `member for binders where guard`, with free variables for the binders. A collection has no order and no repeats.
struct Family {
  Term member;
  Term guard;
  /// Each is a `between` or an `is_option`, of a variable that the later ones may use.
  std::vector<Term> binders = {};

  /// That the variables are in their ranges, and the guard holds.
  Term condition() const;
};

Family only(Term member);
Term between(Term variable, Term least, Term greatest);

/// Short ranges are written out, and so are the options of forms that show them.
Term collect(Terms& terms, const std::vector<Family>& families);
/// With fresh variables.
std::vector<Family> families_of(Term collection);
Term map_members(Term collection, const std::function<Term(Term)>& change);
/// Whether some member of a collection of truths is true.
Term some(Term collection);

/// A variable may be replaced by a term of its sort or a narrower one; a game by a form of its GameClass. Any other
/// term may be replaced by one that has the same meaning.
using Substitution = TermMap<Term>;

Term substitute(Term term, const Substitution& substitution);
Family substitute(const Family& family, const Substitution& substitution);
/// The family for one value of its first variable.
Family specialise(const Family& family, Term value);

Term call(const Function& function, std::vector<Term> arguments);
/// A term in a function's parameters, for the arguments of this call.
Term at_arguments(Term term, Term call);

}  // namespace cgt::prove
