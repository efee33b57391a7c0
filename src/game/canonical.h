#pragma once

#include <span>

#include "game/engine.h"
#include "game/game.h"
#include "game/profile.h"

namespace cgt {

/// The handle of a canonical form that is not a number, from its options and its profile. It reorders and shifts the
/// options in place.
Game store_canonical_form(Calculator& calc, std::span<Game> left, std::span<Game> right, const Profile& profile);

}  // namespace cgt
