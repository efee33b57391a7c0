#include "game/nimber_order.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

#include "game/store.h"

namespace cgt {
namespace {

struct KnownNimberOrders : std::unordered_map<Shape, NimberOrder> {};

/// The nimbers that are in none of the sets.
NimberSet outside_all(const std::vector<const NimberSet*>& sets) {
  std::vector<Integer> barred;
  std::optional<std::vector<Integer>> allowed;
  for (const NimberSet* set : sets) {
    if (!set->complemented) {
      barred.insert(barred.end(), set->listed.begin(), set->listed.end());
    } else if (!allowed) {
      allowed = set->listed;
    } else {
      std::erase_if(*allowed, [&](const Integer& nimber) { return set->contains(nimber); });
    }
  }
  std::sort(barred.begin(), barred.end());
  barred.erase(std::unique(barred.begin(), barred.end()), barred.end());
  NimberSet rest{std::move(barred), true};
  if (!allowed) return rest;
  std::erase_if(*allowed, [&](const Integer& nimber) { return !rest.contains(nimber); });
  return {std::move(*allowed), false};
}

NimberOrder order_of_up_star(const UpStar& parts) {
  if (parts.ups.is_zero()) return {{{parts.nimber}, false}, {{parts.nimber}, false}};
  NimberSet passed{{}, true};
  if (abs(parts.ups) == 1) passed.listed.push_back(parts.nimber ^ 1);
  return parts.ups > 0 ? NimberOrder{{}, passed} : NimberOrder{passed, {}};
}

}  // namespace

bool NimberSet::contains(const Integer& nimber) const {
  return std::binary_search(listed.begin(), listed.end(), nimber) != complemented;
}

std::optional<Integer> NimberSet::least() const {
  if (!complemented) return listed.empty() ? std::nullopt : std::optional(listed.front());
  std::size_t gap = 0;
  while (gap < listed.size() && listed[gap] == gap) ++gap;
  return gap;
}

const NimberOrder& nimber_order(Calculator& calc, Shape shape) {
  auto& known = calc.slot<KnownNimberOrders>();
  if (const auto found = known.find(shape); found != known.end()) return found->second;
  calc.poll();
  if (!shapes::is_node(shape)) return known[shape] = order_of_up_star(calc.store().decode(shape));
  const Node& node = calc.store().node(shape);
  return known.emplace(shape, nimber_order(calc, node.left(), node.right(), 0, node.right_stop)).first->second;
}

NimberOrder nimber_order(Calculator& calc, std::span<const Game> left, std::span<const Game> right, Offset left_stop,
                         Offset right_stop) {
  // G <= *m unless some G^L >= *m, or G >= *k for some k < m.
  std::vector<const NimberSet*> below_left;
  std::vector<const NimberSet*> above_right;
  for (const Game option : left) {
    if (calc.store().right_stop(option) == left_stop) below_left.push_back(&nimber_order(calc, option.shape).at_least);
  }
  for (const Game option : right) {
    if (option.offset == right_stop) above_right.push_back(&nimber_order(calc, option.shape).at_most);
  }
  NimberOrder order{outside_all(below_left), outside_all(above_right)};
  if (left_stop != right_stop) return order;
  const std::optional<Integer> first_above = order.at_most.least();
  const std::optional<Integer> first_below = order.at_least.least();
  if (!first_above || !first_below) return order;
  if (*first_above == *first_below) return order_of_up_star({0, *first_above});
  (*first_below < *first_above ? order.at_most : order.at_least) = {};
  return order;
}

}  // namespace cgt
