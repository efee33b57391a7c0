#pragma once

// Builds games: forms, which keep their moves, and their values, in which equal parts cancel.

#include <optional>
#include <vector>

#include "prove/terms/families.h"
#include "prove/terms/term.h"

namespace cgt::prove {

// Forms.

/// The canonical form of a game's value.
Term plain(Term game);
Term braces(Term lefts, Term rights);
Term ordinal(Term base, Term branch);
Term disjunctive_sum(const std::vector<Term>& forms);
/// Suffixes, as in `G*`, are added up with a plain number whatever they are.
Term loose_sum(const std::vector<Term>& forms, bool are_suffixes = false);
Term negative(Term form);
Term multiple(Term count, Term form);

std::optional<Form> concrete_form(Term game);
/// Whether it surely is: for a `sum`, whether it surely equals a nimber.
bool is_impartial(Term game);
/// Whether it is surely infinitesimal.
bool is_small(Term game);

// Values.

/// number + ups·↑ + *star + … + count·component + …
struct Sum {
  struct Part {
    Term count;
    Term component;
  };

  explicit Sum(Terms& terms);
  explicit Sum(Term game);

  void add(Term game, Term count);
  Term term() const;
  /// That the ups and stars come to 0.
  Term has_no_infinitesimal() const;

  Term number;
  Term ups;
  std::vector<Term> stars;
  std::vector<Part> parts;
};

/// A `sum`.
Term value(Term game);
Term number_game(Term dyadic);
Term ups_game(Term count);
Term nimber(Term size);
Term plus(Term g, Term h);
Term minus(Term g, Term h);
Term opposite(Term game);
Term times(Term count, Term game);
/// Whether its value is a number plus ups and stars, and nothing else.
bool is_leaf(Term game);
/// The value less its number.
Term without_number(Term game);

// Moves.

/// Whether `options_of` can say more than that they are the form's options.
bool shows_options(Term form);
/// With fresh variables.
std::vector<Family> options_of(Term game, Player player);
Term is_option(Term option, Term form, Player player);

/// The whole sum, after a move in one of its summands.
struct Move {
  Family family;
  Term component;  ///< Missing for a move in the ups, the stars or the number.
  /// Whether moves of this kind could follow one another without end, as the summand is not known to shrink.
  bool may_recur = false;
};

std::vector<Move> moves_in(Term game, Player player);

}  // namespace cgt::prove
