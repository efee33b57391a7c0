#pragma once

// Most comparisons are settled by how each game stands to a fixed set of landmarks: the games n·↑ + *m for small n
// and m, placed at its stops. The set is closed under options, so a game's standing follows from its options'.

#include <cstdint>

#include "game/offset.h"

namespace cgt {

/// A set of landmarks, one bit each.
using Landmarks = std::uint32_t;

namespace landmarks {

inline constexpr int stars = 4;  ///< The nimbers in a row.
inline constexpr int most_ups = (sizeof(Landmarks) * 8 / stars - 1) / 2;

constexpr Landmarks bit(int ups, int nimber) { return Landmarks{1} << ((ups + most_ups) * stars + nimber); }

inline constexpr Landmarks zero = bit(0, 0);
inline constexpr Landmarks all = bit(most_ups, stars - 1) * 2 - 1;
inline constexpr Landmarks negative = zero - 1;
inline constexpr Landmarks nimbers = bit(1, 0) - zero;
inline constexpr Landmarks positive = all - negative - nimbers;

/// Negates each.
constexpr Landmarks mirrored(Landmarks set) {
  Landmarks image = 0;
  for (int row = 0; row <= 2 * most_ups; ++row, set >>= stars) image = image << stars | (set & ((1U << stars) - 1));
  return image;
}

/// Adds * to each.
constexpr Landmarks starred(Landmarks set) {
  constexpr Landmarks even = all / 3;
  return (set & even) << 1 | (set >> 1 & even);
}

}  // namespace landmarks

struct Profile {
  Offset left_stop = 0;
  Offset right_stop = 0;
  Landmarks at_most = 0;   ///< The T with G <= left_stop + T.
  Landmarks at_least = 0;  ///< The T with G >= right_stop + T.
};

/// The profile of a game that is not a number, from its stops, the T with some G^L >= left_stop + T, and the T with
/// some G^R <= right_stop + T.
constexpr Profile profile_from_options(Offset left_stop, Offset right_stop, Landmarks below_left,
                                       Landmarks above_right) {
  using namespace landmarks;
  // G <= T unless some G^L >= T, or some T^R <= G. The second needs equal stops.
  Landmarks at_most = all & ~below_left;
  Landmarks at_least = all & ~above_right;
  if (left_stop != right_stop) return {left_stop, right_stop, at_most, at_least};

  // The options of *m are the smaller nimbers, so the first nimber that is comparable with G decides the rest.
  const Landmarks comparable = (at_most | at_least) & nimbers;
  const Landmarks first = comparable & (0 - comparable);
  if ((at_least & first) != 0) at_most &= ~nimbers | first;
  if ((at_most & first) != 0) at_least &= ~nimbers | first;

  // For n > 0, n·↑ + *m is {0 | (n-1)·↑ + *m + *}, but ↑* is {0, * | 0}.
  if ((at_most & zero) != 0) at_least &= ~positive;
  if ((at_least & zero) != 0) at_most &= ~landmarks::negative;
  if ((at_most & bit(0, 1)) != 0) at_least &= ~bit(1, 1);
  if ((at_least & bit(0, 1)) != 0) at_most &= ~bit(-1, 1);
  at_most &= ~(starred(at_least) << stars & positive);
  at_least &= ~(starred(at_most) >> stars & landmarks::negative);
  return {left_stop, right_stop, at_most, at_least};
}

enum class Answer : std::uint8_t { no, yes, unknown };

/// Whether g <= h, as far as their profiles tell. They always tell if either game is a number plus a landmark.
inline Answer leq_by_profile(const Offsets& offsets, const Profile& g, const Profile& h) {
  if (g.left_stop == h.left_stop ? (h.at_most & ~g.at_most) != 0 : offsets.less(h.left_stop, g.left_stop)) {
    return Answer::no;
  }
  if (g.right_stop == h.right_stop ? (g.at_least & ~h.at_least) != 0 : offsets.less(h.right_stop, g.right_stop)) {
    return Answer::no;
  }
  if (g.left_stop == h.right_stop ? (g.at_most & h.at_least) != 0 : offsets.less(g.left_stop, h.right_stop)) {
    return Answer::yes;
  }
  return Answer::unknown;
}

}  // namespace cgt
