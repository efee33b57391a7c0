#pragma once

// How each built-in is worked out by hand. A lesson states its method in a comment, and follows it in claims.

#include <string>
#include <string_view>
#include <vector>

#include "explain/methods/computation.h"
#include "explain/worked/manuscript.h"
#include "game/caches.h"

namespace cgt {

/// Writes the working, and last the call with its result. False, with nothing written, if the call has arguments that
/// are too long to write, or only hands a game on.
bool teach(Manuscript& script, const Computation& call);

// For `teach` and for each other. A game is taken in its canonical form.

void teach_stop(Manuscript& script, Game g, Player first);
/// The walls, the temperature and the mean.
void teach_thermograph(Manuscript& script, Game g);
void teach_cooling(Manuscript& script, Game g, const Rational& tax);
void teach_heating(Manuscript& script, Game g, Game bonus);
void teach_birthday(Manuscript& script, Game g);
void teach_atomic_weight(Manuscript& script, Game g);
/// These write comments alone.
void teach_nim_sum(Manuscript& script, const std::vector<Integer>& numbers, std::string_view lead);
void teach_period(Manuscript& script, const Computation& call);
/// For the edges of a blue-red stalk.
void teach_berlekamp(Manuscript& script, std::string_view edges);

/// Past this many positions, a lesson takes the results for the rest as known.
inline constexpr std::size_t most_in_a_lesson = 16;
inline constexpr const char* rest_is_checked =
    "Only the nearest positions are worked out here; cgt check confirms the rest.";

/// Both players' options, less those that `is_evident` says need no working.
std::vector<Game> options_to_work(Calculator& calc, Game g, FunctionRef<bool(Game)> is_evident);
/// "a, b, c".
std::string with_commas(const std::vector<std::string>& items);

}  // namespace cgt
