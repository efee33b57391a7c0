// The names of the endless domains. A claim's `for` never evaluates them, so to be called is to be out of place.

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/domain.h"
#include "eval/error.h"

namespace cgt {

Value refuse_endless(Call& call) {
  throw Misuse(formatted("`{}` is endless, so it may stand only in the `for` of a claim, a theorem, a step or a `play`",
                         call.builtin().name),
               "to list values, take a finite range, such as 0..20 or day(2); to test one, use is_integer or the like");
}

std::vector<Builtin> domain_builtins() {
  return {
      Builtin{"naturals", "naturals", "0, 1, 2, and so on. Also ℕ.", "{n | } = n + 1 for n in naturals", 0, 0,
              refuse_endless}
          .naming(Domain::naturals),
      Builtin{"integers", "integers", "The naturals and their negatives. Also ℤ.",
              "{n | n + 1} = n + 1/2 for n in integers", 0, 0, refuse_endless}
          .naming(Domain::integers),
      Builtin{"numbers", "numbers", "The dyadic rationals.", "x < {x | y} < y for all numbers x < y", 0, 0,
              refuse_endless}
          .naming(Domain::numbers),
      Builtin{"games", "games", "Every short game, in every form.", "G - G = 0 for G in games", 0, 0, refuse_endless}
          .naming(Domain::games),
      Builtin{"impartial_games", "impartial_games",
              "Every short form in which the players always have the same options.",
              "G + G = 0 for G in impartial_games", 0, 0, refuse_endless}
          .naming(Domain::impartial_games),
      Builtin{"all_small_games", "all_small_games",
              "Every short form in which a player can move only if the other can too.",
              "G + * <> G for G in all_small_games", 0, 0, refuse_endless}
          .naming(Domain::all_small_games),
      Builtin{"boards", "boards(letters)", "Every rectangle of these letters, as a string with | between its rows.",
              "conjecture: is_all_small(clobber(b)) for b in boards(\"xo.\")", 1, 1, refuse_endless}
          .naming(Domain::boards),
  };
}

}  // namespace cgt
