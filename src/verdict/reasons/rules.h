#pragma once

// The reasons after `by` that can be checked. Each is given two games that are known to be equal.

#include <optional>

#include "verdict/objection.h"

namespace cgt {

std::optional<Objection> by_definition(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_domination(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_reversibility(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_simplicity(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_translation(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_mex(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_gift_horse(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_nim_sum(Calculator& calc, const Side& from, const Side& to);

/// Whether a plain game is written as a number that is not 0 plus something else, as `1*` is.
bool is_translate(Calculator& calc, Game g);

}  // namespace cgt
