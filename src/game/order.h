#pragma once

#include "game/caches.h"
#include "game/engine.h"
#include "game/store.h"

namespace cgt {

/// Past this, a nimber's options are too many to walk, and nimber_order.h takes over.
inline constexpr Shape largest_walked_nimber = 15;

inline bool is_large_nimber(const Store& store, Shape shape) {
  return shape > largest_walked_nimber && store.is_nimber(shape);
}

/// Whether g <= h, where their profiles do not tell.
bool leq_by_options(Calculator& calc, Game g, Game h);

inline bool leq(Calculator& calc, const Candidate& g, const Candidate& h) {
  const Answer answer = leq_by_profile(calc.store().offsets, g.profile, h.profile);
  return answer == Answer::unknown ? leq_by_options(calc, g.game(), h.game()) : answer == Answer::yes;
}

}  // namespace cgt
