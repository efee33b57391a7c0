#pragma once

// Infinitesimals and products. Every function answers for the canonical form, and throws DomainError for an argument
// outside its domain.

#include <span>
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
/// "0.102" is ^ + 2·^<3>. A leading `-` negates it, and a closing `*` adds a star.
Game uptimal(Calculator& calc, std::string_view text);

/// Of an all-small game.
Game atomic_weight(Calculator& calc, Game g);

/// G copies of a positive `unit`.
Game norton_product(Calculator& calc, Game g, Game unit);
Game conway_product(Calculator& calc, Game g, Game h);

/// The least of 0, 1, 2, ... that is not among the numbers.
Integer mex(std::span<const Integer> numbers);

}  // namespace cgt
