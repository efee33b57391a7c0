#include <algorithm>

#include "game/caches.h"
#include "game/canonical.h"
#include "game/store.h"
#include "game/values.h"

namespace cgt {
namespace {

Shape add_up_stars(Store& store, Shape g, Shape h) {
  if (shapes::is_direct(g | h)) {
    const int ups = shapes::ups(g) + shapes::ups(h);
    if (std::abs(ups) <= shapes::most_ups) return shapes::direct(ups, shapes::nimber(g ^ h));
  }
  const UpStar a = store.decode(g);
  const UpStar b = store.decode(h);
  return store.encode({a.ups + b.ups, a.nimber ^ b.nimber});
}

/// Whether the player's moves in an all-small U add nothing to G + U, because the move in G is too urgent.
///
/// Say G is hot, G^L is Left's only option, and each reply G^LR is better for her than G at one of the stops. Then she
/// wins G^L + U - (G + U^L) going second: if Right moves to -G^L she is left with U - U^L, which she wins going first,
/// and after any other move she has a positive stop. So G^L + U dominates G + U^L. It is not enough for U
/// to be infinitesimal: a move in a miny is a threat.
bool outweighs_all_small(Store& store, Shape g, Player player) {
  if (!store.is_hot(g)) return false;
  const Node& node = store.node(g);
  if (node.options(player).size() != 1) return false;
  const Game option = node.options(player)[0];
  if (store.is_all_small(option.shape)) return true;
  const auto better = [&](Offset a, Offset b) {
    return player == Player::left ? store.offsets.less(b, a) : store.offsets.less(a, b);
  };
  return std::ranges::all_of(store.node(option.shape).options(opponent(player)), [&](Game relative) {
    const Game reply = store.translate(relative, option.offset);
    return better(reply.offset, 0) || better(store.right_stop(reply), node.right_stop);
  });
}

/// The definition. Neither is a number, so their options translate; `h` is a node.
Game add_by_definition(Calculator& calc, Shape g, Shape h) {
  Store& store = calc.store();
  OptionFrame frame(calc.caches());
  for (const Player player : both_players) {
    if (!store.is_all_small(g) || !outweighs_all_small(store, h, player)) {
      for (const Game option : ShapeOptions(store, g, player)) frame.add(add(calc, option, {0, h}));
    }
    if (!store.is_all_small(h) || !outweighs_all_small(store, g, player)) {
      for (const Game option : store.node(h).options(player)) frame.add(add(calc, {0, g}, option));
    }
    frame.close(player);
  }
  return canonical(calc, frame.left(), frame.right());
}

Game add_shapes(Calculator& calc, Shape g, Shape h) {
  Store& store = calc.store();
  if (g > h) std::swap(g, h);
  if (!shapes::is_node(h)) return {0, add_up_stars(store, g, h)};
  auto& cache = calc.caches().sums;
  SumEntry entry{std::uint64_t{g} << 32 | h, {}};
  if (const SumEntry& old = cache.at(entry.hash()); old.pair == entry.pair) return old.sum;
  if (const Node& node = store.node(h); node.negative.load(std::memory_order_relaxed) == g) return {node.right_stop, 0};
  calc.poll();
  const std::uint64_t started = cache.clock();
  entry.sum = add_by_definition(calc, g, h);
  cache.put(entry, started, calc.budget());
  return entry.sum;
}

Shape negate_shape(Calculator& calc, Shape shape) {
  Store& store = calc.store();
  if (shapes::is_direct(shape)) return shapes::direct(-shapes::ups(shape), shapes::nimber(shape));
  if (!shapes::is_node(shape)) {
    const UpStar parts = store.decode(shape);
    return store.encode({-parts.ups, parts.nimber});
  }
  const Node& node = store.node(shape);
  if (const Shape known = node.negative.load(std::memory_order_acquire); known != 0) return known;
  calc.poll();
  OptionFrame frame(calc.caches());
  for (const Player player : both_players) {
    for (const Game option : node.options(opponent(player))) frame.add(negate(calc, option));
    frame.close(player);
  }
  const Profile profile{store.offsets.subtract(0, node.right_stop), 0, landmarks::mirrored(node.at_least),
                        landmarks::mirrored(node.at_most)};
  const Shape negative = store_canonical_form(calc, frame.left(), frame.right(), profile).shape;
  node.negative.store(negative, std::memory_order_release);
  store.node(negative).negative.store(shape, std::memory_order_release);
  return negative;
}

}  // namespace

Game add(Calculator& calc, Game g, Game h) {
  Store& store = calc.store();
  const Offset offset = store.offsets.add(g.offset, h.offset);
  if (g.is_number() || h.is_number()) return {offset, g.shape | h.shape};
  return store.translate(add_shapes(calc, g.shape, h.shape), offset);
}

Game negate(Calculator& calc, Game g) {
  Store& store = calc.store();
  return {store.offsets.subtract(0, store.right_stop(g)), negate_shape(calc, g.shape)};
}

Game subtract(Calculator& calc, Game g, Game h) { return add(calc, g, negate(calc, h)); }

Game multiple(Calculator& calc, const Integer& count, Game g) {
  if (count == 1) return g;
  if (count.sign() < 0) return negate(calc, multiple(calc, -count, g));
  Store& store = calc.store();
  if (!shapes::is_node(g.shape)) {
    const UpStar parts = store.decode(g.shape);
    return {store.offsets.encode(store.offsets.decode(g.offset) * count),
            store.encode({parts.ups * count, count.is_odd() ? parts.nimber : 0})};
  }
  // Doubling, with the number kept apart so that a large count does not fill the store with partial sums.
  Rational number;
  const Rational offset = store.offsets.decode(g.offset);
  Game sum;
  for (std::size_t i = count.bit_length(); i-- > 0;) {
    calc.poll();
    sum = add(calc, {0, sum.shape}, {0, sum.shape});
    if (count.bit(i)) sum = add(calc, sum, {0, g.shape});
    number = number + number + store.offsets.decode(sum.offset) + (count.bit(i) ? offset : Rational());
  }
  return {store.offsets.encode(number), sum.shape};
}

}  // namespace cgt
