#pragma once

// The notes that show, by playing, why a claim about games is false.

#include "explain/wording.h"

namespace cgt {

/// `position` does not stand in the `claimed` relation to 0. `where` names it: "in their difference, 1/4,".
/// Gives the winning move or the lost start that shows this, then a short line of play. Empty if they are slow to find.
std::vector<std::string> counterplay(Wording& wording, Form position, Relation claimed, const std::string& where);

/// A move that wins. Nothing if there is none, or it is slow to find.
std::optional<Form> quick_win(Wording& wording, Form position, Player player);

/// Why the Simplicity Rule does not give `x` for these braces. Empty unless their value is a number.
std::string simplicity_note(Wording& wording, Form braces, const Rational& x);

}  // namespace cgt
