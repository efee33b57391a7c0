// The values and outcomes of loopy forms.

#include <algorithm>
#include <unordered_set>

#include "base/error.h"
#include "loopy/form_store.h"
#include "loopy/positions.h"

namespace cgt::loopy {
namespace {

Form form_of_key(std::uint64_t key) { return {static_cast<std::uint32_t>(key)}; }

/// Follows the moves of some forms for as long as `is_inside` holds, and solves the graph that they make.
void evaluate_as_graph(Calculator& calc, std::span<const std::uint64_t> roots, FunctionRef<bool(Form)> is_inside) {
  std::vector<Value> exits;
  const auto exit = [&](std::uint64_t key) -> std::optional<Vertex> {
    if (is_inside(form_of_key(key))) return std::nullopt;
    exits.push_back(value_of(calc, form_of_key(key)));
    return Vertex{static_cast<std::uint32_t>(exits.size() - 1)};
  };
  const Explored explored = explore(calc, roots, exit, [&](std::uint64_t key, Player player, AddKey add) {
    for (const Form option : options(calc, form_of_key(key), player)) add(option.id);
  });
  const std::vector<Value> values = values_of(calc, explored.graph, exits);
  for (std::size_t i = 0; i < values.size(); ++i) remember_value(calc, form_of_key(explored.keys[i]), values[i]);
}

/// For forms that mention each other. A sum or a negative that has one of them as a part is on their cycles too.
void evaluate_cycle(Calculator& calc, std::span<const std::uint64_t> forms) {
  const std::unordered_set<std::uint64_t> members(forms.begin(), forms.end());
  const auto mentions = [&](Form g, const auto& self) -> bool {
    calc.poll();
    if (members.contains(g.id)) return true;
    const FormKind kind = parts_of(calc, g).kind;
    if (kind != FormKind::sum && kind != FormKind::negation && kind != FormKind::ordinal_sum) return false;
    return std::ranges::any_of(constituents(calc, g), [&](Form part) { return self(part, self); });
  };
  // Every cycle has a name or a pass, and braces that a name stands for need no vertex of their own.
  std::vector<std::uint64_t> roots;
  for (const std::uint64_t key : forms) {
    if (parts_of(calc, form_of_key(key)).kind == FormKind::named || forms.size() == 1) roots.push_back(key);
  }
  evaluate_as_graph(calc, roots, [&](Form g) { return mentions(g, mentions); });
}

/// For a form that does not mention itself.
Value value_from_parts(Calculator& calc, Form g) {
  const FormParts& parts = parts_of(calc, g);
  const auto option_values = [&](Form base, Player player) {
    std::vector<Value> values;
    for (const Form option : options(calc, base, player)) values.push_back(value_of(calc, option));
    return values;
  };
  switch (parts.kind) {
    case FormKind::short_game:
      return value_of(calc, value_of(calc, parts.short_form));
    case FormKind::plain:
      return with_stopper_sides(calc, parts.value);
    case FormKind::braces:
      return ordinal_sum(calc, option_values(g, Player::left), option_values(g, Player::right), Value{});
    case FormKind::named:
      return value_of(calc, meaning_of(parts));
    case FormKind::sum: {
      Value sum;
      for (const Summand& term : parts.summands) {
        sum = add(calc, sum, multiple(calc, term.count, value_of(calc, term.form)));
      }
      return sum;
    }
    case FormKind::negation:
      return negate(calc, value_of(calc, parts.operands[0]));
    case FormKind::ordinal_sum:
      return ordinal_sum(calc, option_values(parts.operands[0], Player::left),
                         option_values(parts.operands[0], Player::right), value_of(calc, parts.operands[1]));
    case FormKind::position:
      return value_of_position(calc, parts.short_form);
    case FormKind::bare_side:
      break;
  }
  throw DomainError(std::string("this ") + (parts.side == Side::on ? "onside" : "offside") +
                    " is not a stopper, so it can only be compared, with a stopper or with the same side of a game");
}

}  // namespace

Value value_of(Calculator& calc, Form g) {
  if (const std::optional<Value> value = known_value(calc, g)) return *value;
  // The graph of what is made of what.
  const auto exit = [&](std::uint64_t key) {
    return known_value(calc, form_of_key(key)) ? std::optional(Vertex{}) : std::nullopt;
  };
  const std::uint64_t root = g.id;
  const Explored uses = explore(calc, {&root, 1}, exit, [&](std::uint64_t key, Player player, AddKey add) {
    if (player == Player::right) return;
    for (const Form part : constituents(calc, form_of_key(key))) add(part.id);
  });
  for_each_component(calc, uses.graph, [&](std::span<const std::uint32_t> members) {
    std::vector<std::uint64_t> keys;
    for (const std::uint32_t member : members) keys.push_back(uses.keys[member]);
    if (members.size() > 1 || std::ranges::count(uses.graph.options(members[0]), Vertex::local(members[0])) > 0) {
      evaluate_cycle(calc, keys);
    } else if (const Form form = form_of_key(keys[0]); !known_value(calc, form)) {
      remember_value(calc, form, value_from_parts(calc, form));
    }
  });
  // A form on a cycle that no move led to has parts that are known now.
  return value_of(calc, g);
}

Order compare(Calculator& calc, Form g, Form h) {
  const FormParts& a = parts_of(calc, g);
  const FormParts& b = parts_of(calc, h);
  if (a.kind != FormKind::bare_side && b.kind != FormKind::bare_side) {
    return compare(calc, value_of(calc, g), value_of(calc, h));
  }
  const Side side = a.kind == FormKind::bare_side ? a.side : b.side;
  const auto as_side = [&](Form form, const FormParts& parts, Form other) {
    if (parts.kind == FormKind::bare_side && parts.side == side) return parts.value.onside;
    const std::optional<Vertex> stopper = as_stopper(calc, value_of(calc, form));
    // Failing that, the other is a bare side, and asking for its value says why it cannot be compared.
    return stopper ? *stopper : value_of(calc, other).onside;
  };
  const Vertex x = as_side(g, a, h);
  const Vertex y = as_side(h, b, g);
  return order_from(at_least(calc, side, y, x), at_least(calc, side, x, y));
}

Outcome outcome(Calculator& calc, Form g) {
  const FormParts& parts = parts_of(calc, g);
  if (parts.kind == FormKind::position && !known_value(calc, g)) return outcome_of_position(calc, parts.short_form);
  return outcome(calc, value_of(calc, g));
}

std::optional<Form> best_move(Calculator& calc, Form g, Player player) {
  const Result best = outcome(calc, g).if_starting(player);
  std::optional<Form> found;
  for (const Form option : options(calc, g, player)) {
    if (outcome(calc, option).if_starting(opponent(player)) != best) continue;
    found = option;
    if (option != g) break;
  }
  return found;
}

}  // namespace cgt::loopy
