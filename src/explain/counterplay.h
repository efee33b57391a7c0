#pragma once

// The notes that show, by playing, why a claim about games is false.

#include "explain/judge.h"

namespace cgt {

/// `position` does not stand in the `claimed` relation to 0. `where` names it: "in their difference, 1/4,".
/// Gives the winning move or the lost start that shows this, then a short line of play. Empty if they are slow to find.
std::vector<std::string> counterplay(Judge& judge, Form position, Relation claimed, const std::string& where);

/// Why the Simplicity Rule does not give `x` for these braces. Empty unless their value is a number.
std::string simplicity_note(Judge& judge, Form braces, const Rational& x);

}  // namespace cgt
