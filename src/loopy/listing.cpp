// The order in which vertices are listed.

#include "game/recursion.h"
#include "loopy/vertex.h"

namespace cgt::loopy {
namespace {

struct Fingerprints : Memo<std::uint64_t, HandlePair> {};

/// A hash of the game's tree down to a depth, which does not depend on handles.
std::uint64_t fingerprint(Calculator& calc, Vertex g, std::uint64_t depth) {
  if (const std::optional<Game> value = as_short(calc, g)) {
    if (const auto parts = as_number_up_star(calc, *value)) {
      return combine(combine(parts->number.hash(), parts->ups.hash()), parts->nimber.hash());
    }
  }
  if (depth == 0) return 0;
  return calc.slot<Fingerprints>().get(calc, {g.id, depth}, [&] {
    std::uint64_t hash = 0;
    for (const Player player : players) {
      std::uint64_t sum = 0;
      for (const Vertex option : options(calc, g, player)) sum += mix(1 + fingerprint(calc, option, depth - 1));
      hash = combine(hash, sum);
    }
    return hash;
  });
}

}  // namespace

std::strong_ordering listing_order(Calculator& calc, Vertex g, Vertex h) {
  if (g == h) return std::strong_ordering::equal;
  const std::optional<Game> a = as_short(calc, g);
  const std::optional<Game> b = as_short(calc, h);
  if (a && b) return listing_order(calc, *a, *b);
  if (a || b) return b.has_value() <=> a.has_value();
  // Different vertices have different trees.
  for (std::uint64_t depth = 2;; depth *= 2) {
    const auto order = fingerprint(calc, g, depth) <=> fingerprint(calc, h, depth);
    if (std::is_neq(order)) return order;
  }
}

}  // namespace cgt::loopy
