#pragma once

// What can be asked of a game. All but `identical` and `height` depend on its value alone.

#include "prove/terms/term.h"

namespace cgt::prove {

Term at_least_zero(Term game);
Term at_least(Term g, Term h);
Term equal_games(Term g, Term h);
Term is_number(Term game);
Term is_nimber(Term game);
Term identical(Term f, Term g);

Term right_stop(Term game);
Term left_stop(Term game);
Term mean(Term game);
Term temperature(Term game);
/// The temperature, or 0 for a number.
Term warmth(Term game);
Term right_wall(Term game, Term t);
Term left_wall(Term game, Term t);
Term slants(Term game, Term t);
Term grundy(Term game);
Term height(Term form);

}  // namespace cgt::prove
