#include "game/order.h"

#include "game/nimber_order.h"
#include "game/values.h"

namespace cgt {
namespace {

/// Whether g <= gap + h for two shapes, where one is a large nimber or neither is a node.
bool leq_without_options(Calculator& calc, Shape g, Offset gap, Shape h) {
  Store& store = calc.store();
  if (!shapes::is_node(g) && !shapes::is_node(h)) {
    const UpStar a = store.decode(g);
    const UpStar b = store.decode(h);
    return up_star_is_nonnegative(b.ups - a.ups, a.nimber ^ b.nimber);
  }
  // As the profiles did not tell, the nimber lies at the near stop of the other game.
  if (shapes::is_node(g)) return gap == 0 && nimber_order(calc, g).at_most.contains(store.decode(h).nimber);
  return nimber_order(calc, h).at_least.contains(store.decode(g).nimber);
}

/// The definition: G <= H unless some G^L >= H or some H^R <= G. Neither is a number, so their options translate.
bool leq_by_definition(Calculator& calc, Game g, Game h) {
  Store& store = calc.store();
  const ShapeOptions left(store, g.shape, Player::left);
  const ShapeOptions right(store, h.shape, Player::right);
  const Profile of_g = store.profile(g);
  const Profile of_h = store.profile(h);

  // A refutation that profiles can see is looked for before any that takes a search.
  OptionFrame open(calc.caches());
  for (const Game option : left) {
    if (store.offsets.less(option.offset, h.offset)) continue;
    const Answer answer = leq_by_profile(store.offsets, of_h, store.profile(option));
    if (answer == Answer::yes || option == h) return false;
    if (answer == Answer::unknown) open.add(option);
  }
  open.close(Player::left);
  for (const Game relative : right) {
    const Game option = store.translate(relative, h.offset);
    if (store.offsets.less(0, option.offset)) continue;
    const Answer answer = leq_by_profile(store.offsets, store.profile(option), of_g);
    if (answer == Answer::yes || option == g) return false;
    if (answer == Answer::unknown) open.add(option);
  }
  for (std::size_t i = 0; i < open.left().size(); ++i) {
    if (leq_by_options(calc, h, open.left()[i])) return false;
  }
  for (std::size_t i = 0; i < open.right().size(); ++i) {
    if (leq_by_options(calc, open.right()[i], g)) return false;
  }
  return true;
}

}  // namespace

bool leq_by_options(Calculator& calc, Game g, Game h) {
  if (g.shape == h.shape) return true;
  Store& store = calc.store();
  const Offset gap = store.offsets.subtract(h.offset, g.offset);
  if (!shapes::is_node(g.shape & h.shape) &&
      (!shapes::is_node(g.shape | h.shape) || is_large_nimber(store, g.shape) || is_large_nimber(store, h.shape))) {
    return leq_without_options(calc, g.shape, gap, h.shape);
  }
  auto& cache = calc.caches().order;
  OrderEntry entry{std::uint64_t{g.shape} << 32 | h.shape, gap};
  if (const OrderEntry& old = cache.at(entry.hash()); old.pair == entry.pair && old.detail == gap) return old.holds;
  calc.poll();
  const std::uint64_t started = cache.clock();
  entry.holds = leq_by_definition(calc, {0, g.shape}, {gap, h.shape});
  cache.put(entry, started, calc.budget());
  return entry.holds;
}

bool leq(Calculator& calc, Game g, Game h) {
  Store& store = calc.store();
  if (g.shape == h.shape) return !store.offsets.less(h.offset, g.offset);
  return leq(calc, Candidate{store.profile(g), g.shape}, Candidate{store.profile(h), h.shape});
}

Order compare(Calculator& calc, Game g, Game h) {
  if (g == h) return Order::equal;
  if (leq(calc, g, h)) return Order::less;
  return leq(calc, h, g) ? Order::greater : Order::confused;
}

Order compare(Calculator& calc, Game g, const Rational& x) {
  const Offsets& offsets = calc.store().offsets;
  const Profile profile = calc.store().profile(g);
  const auto left = offsets.decode(profile.left_stop) <=> x;
  const auto right = offsets.decode(profile.right_stop) <=> x;
  return order_from(std::is_lt(left) || (std::is_eq(left) && (profile.at_most & landmarks::zero) != 0),
                    std::is_gt(right) || (std::is_eq(right) && (profile.at_least & landmarks::zero) != 0));
}

Outcome outcome(Calculator& calc, Game g) { return outcome_from(compare(calc, g, Game{})); }

}  // namespace cgt
