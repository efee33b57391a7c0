// The values of forms.

#include <algorithm>

#include "game/caches.h"
#include "game/form_store.h"

namespace cgt {
namespace {

/// Whether one of two summands is the other's negative as written, which needs no value to cancel.
bool cancels(Calculator& calc, FormId negation, FormId other) {
  return kind_of(calc, {negation, 0}) == FormKind::negation && negated_part(calc, {negation, 0}) == Form{other, 0};
}

Game value_of_sum(Calculator& calc, Form g) {
  // The list is by rising id. A negation counts against its part.
  std::vector<Summand> list = unsorted_summands(calc, g);
  for (Summand& summand : list) {
    if (kind_of(calc, summand.form) != FormKind::negation) continue;
    const Form part = negated_part(calc, summand.form);
    const auto match = std::ranges::lower_bound(list, part.first, {}, [](const Summand& s) { return s.form.first; });
    if (match != list.end() && match->form == part) match->count -= std::exchange(summand.count, 0);
  }

  // Summands of one shape are added up first, and so are opposite ones.
  Game number;
  std::vector<std::pair<Shape, Integer>> shapes;
  for (const Summand& summand : list) {
    if (summand.count.is_zero()) continue;
    calc.poll();
    Game value = value_of(calc, summand.form);
    Integer count = summand.count;
    if (shapes::is_node(value.shape)) {
      const Shape negative = calc.store().node(value.shape).negative.load(std::memory_order_acquire);
      if (negative != 0 && negative < value.shape) {
        value = negate(calc, value);
        count = -count;
      }
    }
    number = add(calc, number, multiple(calc, count, {value.offset, 0}));
    if (!value.is_number()) shapes.emplace_back(value.shape, std::move(count));
  }
  std::ranges::sort(shapes, {}, &std::pair<Shape, Integer>::first);
  Game sum;
  for (std::size_t i = 0; i < shapes.size();) {
    const Shape shape = shapes[i].first;
    Integer count;
    for (; i < shapes.size() && shapes[i].first == shape; ++i) count += shapes[i].second;
    sum = add(calc, sum, multiple(calc, count, {0, shape}));
  }
  return add(calc, sum, number);
}

Game value_of_braces(Calculator& calc, Form g) {
  OptionFrame frame(calc.caches());
  for (const Player player : both_players) {
    for (const Form option : written_options(calc, g, player)) frame.add(value_of(calc, option));
    frame.close(player);
  }
  return canonical(calc, frame.left(), frame.right());
}

/// G : H depends on the form of G, but only on the value of H.
Game value_of_ordinal_sum(Calculator& calc, Form base, Game branch) {
  calc.poll();
  if (branch.is_zero()) return value_of(calc, base);
  if (const auto plain = as_plain(calc, base)) return ordinal_sum(calc, *plain, branch);
  if (kind_of(calc, base) == FormKind::ordinal_sum) {
    const Game above = value_of_ordinal_sum(calc, ordinal_branch(calc, base), branch);
    return value_of_ordinal_sum(calc, ordinal_base(calc, base), above);
  }
  std::vector<Game> values[2];
  for (const Player player : both_players) {
    for (const Form option : options(calc, base, player)) {
      values[static_cast<int>(player)].push_back(value_of(calc, option));
    }
  }
  return ordinal_sum(calc, values[0], values[1], branch);
}

Game compute_value(Calculator& calc, Form g, const FormNode& node) {
  switch (node.kind()) {
    case FormKind::plain:
      return node.parts<Game>()[0];
    case FormKind::braces:
      return name_of_braces(calc, g) != nullptr ? value_of(calc, without_name(calc, g)) : value_of_braces(calc, g);
    case FormKind::sum:
      return value_of_sum(calc, g);
    case FormKind::negation:
      return negate(calc, value_of(calc, node.operand(0)));
    case FormKind::ordinal_sum:
      return value_of_ordinal_sum(calc, node.operand(0), value_of(calc, node.operand(1)));
    case FormKind::position:
      break;
  }
  return position_of(calc, g)->value(calc);
}

/// Whether `value_of` would search no position, as far as can be seen within `depth` levels of braces.
bool is_settled(Calculator& calc, Form g, int depth) {
  if (is_pair(g)) return is_settled(calc, {g.first, 0}, depth) && is_settled(calc, {g.second, 0}, depth);
  const FormNode* node = node_of(calc, g);
  if (node == nullptr || node->needs_search == 0 || node->value.load(std::memory_order_relaxed) != FormNode::unknown) {
    return true;
  }
  switch (node->kind()) {
    case FormKind::sum:
      if (node->kind_code == FormNode::halved_code)
        return is_settled(calc, node->operand(0), depth) && is_settled(calc, node->operand(1), depth);
      return std::ranges::all_of(node->parts<Term>(), [&](Term term) { return is_settled(calc, {term.id, 0}, depth); });
    case FormKind::negation:
      return is_settled(calc, node->operand(0), depth);
    case FormKind::braces:
      if (name_of_braces(calc, g) != nullptr) return is_settled(calc, without_name(calc, g), depth);
      return depth > 0 &&
             std::ranges::all_of(node->parts<Form>(), [&](Form option) { return is_settled(calc, option, depth - 1); });
    default:
      return false;
  }
}

}  // namespace

Game value_of(Calculator& calc, Form g) {
  if (is_pair(g)) {
    if (cancels(calc, g.first, g.second) || cancels(calc, g.second, g.first)) return {};
    const Game first = value_of(calc, {g.first, 0});
    return add(calc, first, value_of(calc, {g.second, 0}));
  }
  const FormNode* node = node_of(calc, g);
  if (node == nullptr) return *as_plain(calc, g);
  if (const std::uint64_t bits = node->value.load(std::memory_order_acquire); bits != FormNode::unknown) {
    return Game::from_bits(bits);
  }
  calc.poll();
  const Game value = compute_value(calc, g, *node);
  node->value.store(value.bits(), std::memory_order_release);
  return value;
}

std::optional<Game> known_value(Calculator& calc, Form g) {
  return is_settled(calc, g, 1) ? std::optional(value_of(calc, g)) : std::nullopt;
}

}  // namespace cgt
