#pragma once

// Infinitesimals and products. Every function answers for the canonical form, and throws DomainError for an argument
// outside its domain.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/values.h"

namespace cgt {

/// {0 || 0 | -G}, and its negative.
Game tiny(Calculator& calc, Game g);
Game miny(Calculator& calc, Game g);

/// ^<n>, for n >= 1.
Game up_nth(Calculator& calc, const Integer& n);
/// ^[n] = ^<1> + ... + ^<n>, for n >= 0.
Game up_sum(Calculator& calc, const Integer& n);
/// "0.102" is ^ + 2·^<3>. Other digits than 0 to 9 go in brackets: "0.1(-2)(12)". A leading `-` negates it, and a
/// closing
/// `*` adds a star.
Game uptimal(Calculator& calc, std::string_view text);
/// The shortest text from which `uptimal` makes the game, if there is any.
std::optional<std::string> uptimal_text(Calculator& calc, Game g);

/// Whether, beside a remote star, it is like some Norton multiple of up. Every all-small game is.
bool is_atomic(Calculator& calc, Game g);
/// That multiple.
Game atomic_weight(Calculator& calc, Game g);

/// G copies of a positive `unit`.
Game norton_product(Calculator& calc, Game g, Game unit);
Game conway_product(Calculator& calc, Game g, Game h);

/// The least of 0, 1, 2, ... that is not among the numbers.
Integer mex(std::span<const Integer> numbers);

}  // namespace cgt
