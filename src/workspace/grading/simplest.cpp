#include "workspace/grading/simplest.h"

#include <algorithm>
#include <set>

#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "game/values.h"
#include "syntax/lexer.h"
#include "verdict/logic.h"

namespace cgt::grading {
namespace {

Printed printed(Calculator& calc, const Value& truth) {
  constexpr std::size_t longest_answer = 100'000;
  return short_value_text(calc, truth, longest_answer);
}

NodeId first_name(const Document& document, NodeId id, FunctionRef<bool(std::string_view)> is_allowed) {
  const Tree& tree = document.tree();
  if (tree.kind(id) == NodeKind::ranged) return id;
  if (tree.kind(id) == NodeKind::name) {
    const Binding& binding = document.binding(id);
    if (binding.kind == Binding::Kind::builtin) return is_allowed(builtins()[binding.index].name) ? no_node : id;
    return binding.kind == Binding::Kind::outcome || binding.kind == Binding::Kind::variable ? no_node : id;
  }
  for (const NodeId child : tree.children(id)) {
    if (const NodeId found = first_name(document, child, is_allowed); found != no_node) return found;
  }
  return no_node;
}

class Simplicity {
 public:
  explicit Simplicity(Inspector& inspector)
      : inspector_(inspector), calc_(inspector.calculator()), tree_(inspector.document().tree()) {}

  bool of(NodeId id, const Value& truth) {
    id = ungrouped(tree_, id);
    if (truth.is(Value::Kind::list) || truth.is(Value::Kind::set)) return of_collection(id, truth);
    if (truth.is(Value::Kind::number)) return is_numeral(id);
    if (is_short_game(calc_, truth)) return of_game(id);
    // The other kinds have no options to go by, so the answer is to be as short as cgt's own.
    const std::string text = printed(calc_, truth).text;
    const Span whole{0, static_cast<std::uint32_t>(text.size())};
    return tree_.tokens(tree_.span(id)).size() <= lex(text, {&whole, 1}).tokens.size();
  }

 private:
  Value value(NodeId id) { return inspector_.value(id).value; }
  bool is(NodeId id, NodeKind kind) const { return tree_.kind(ungrouped(tree_, id)) == kind; }

  bool of_collection(NodeId id, const Value& truth) {
    if (is(id, NodeKind::range))
      return std::ranges::all_of(tree_.children(id), [&](NodeId end) { return is_numeral(end); });
    if (!is(id, truth.is(Value::Kind::list) ? NodeKind::list : NodeKind::set)) return false;
    return tree_.children(id).size() <= truth.size() &&
           std::ranges::all_of(tree_.children(id), [&](NodeId member) { return of(member, value(member)); });
  }

  /// `8`, `-8` or `2^3`.
  bool is_whole(NodeId id, bool may_be_a_power) const {
    id = ungrouped(tree_, id);
    if (is(id, NodeKind::sign)) return is_whole(tree_.child(id), may_be_a_power);
    if (!is(id, NodeKind::power)) return is(id, NodeKind::number);
    return may_be_a_power && is(tree_.child(id), NodeKind::number) && is_whole(tree_.child(id, 1), false);
  }

  bool is_numeral(NodeId id) {
    id = ungrouped(tree_, id);
    const Value x = value(id);
    if (!x.is(Value::Kind::number)) return false;
    if (is(id, NodeKind::sign)) return !is(tree_.child(id), NodeKind::sign) && is_numeral(tree_.child(id));
    const std::span<const NodeId> parts = tree_.children(id);
    const bool is_fraction = is(id, NodeKind::fraction) || (parts.size() == 2 && tree_[parts[1]].joint == Joint::over);
    if (!is_fraction) return is_whole(id, !x.is_small_integer());
    const auto is_part = [&](NodeId part) { return is_whole(part, part == parts.back()); };
    return !x.number().is_integer() && std::ranges::all_of(parts, is_part) &&
           value(parts.back()).number() == Rational(x.number().denominator());
  }

  bool of_game(NodeId id) {
    id = ungrouped(tree_, id);
    const Value worth = value(id);
    if (!is_short_game(calc_, worth)) return false;
    const Game g = to_game(calc_, worth);
    if (g.is_number()) return is_numeral(id);
    const std::span<const NodeId> parts = tree_.children(id);
    const auto are_simple = [&](std::span<const NodeId> each) {
      return std::ranges::all_of(each, [&](NodeId part) { return of_game(part); });
    };
    switch (tree_.kind(id)) {
      case NodeKind::nimber:
      case NodeKind::arrows:
      case NodeKind::tiny:
        return are_simple(parts);
      case NodeKind::name:
        return true;
      case NodeKind::call:
        return are_simple(parts.subspan(1));
      case NodeKind::sign:
        return is(parts[0], NodeKind::suffixed) && of_game(parts[0]);
      case NodeKind::suffixed:
      case NodeKind::sum:
        return of_sum(parts);
      case NodeKind::braces:
        return !has_a_nimber_name(g) && lists(parts[0], g, Player::left) && lists(parts[1], g, Player::right);
      case NodeKind::plus_minus:
        return !has_a_nimber_name(g) && lists(parts[0], g, Player::left);
      default:
        return false;
    }
  }

  /// `{0 | 0}` is canonical, but what is asked for is `*`.
  bool has_a_nimber_name(Game g) {
    return is_nimber(calc_, subtract(calc_, g, make_number(calc_, left_stop(calc_, g))));
  }

  /// Whether the node gives just the player's options in the canonical form.
  bool lists(NodeId id, Game g, Player player) {
    const std::span<const NodeId> items =
        tree_.kind(id) == NodeKind::options ? tree_.children(id) : std::span<const NodeId>(&id, 1);
    std::vector<Game> wanted = options(calc_, g, player);
    return items.size() == wanted.size() && std::ranges::all_of(items, [&](NodeId item) {
             return of_game(item) && std::erase(wanted, to_game(calc_, value(item))) == 1;
           });
  }

  /// A number, ups and a nimber, each at most once; or a number and a switch or a tiny.
  bool of_sum(std::span<const NodeId> terms) {
    enum class Sort { number, ups, nimber, other };
    std::set<Sort> sorts;
    for (const NodeId term : terms) {
      if (!of_game(term) || is(term, NodeKind::braces)) return false;
      const Game g = to_game(calc_, value(term));
      if (g.is_zero() || (tree_[term].joint == Joint::minus && !g.is_number())) return false;
      const Sort sort = g.is_number()                 ? Sort::number
                        : is_nimber(calc_, g)         ? Sort::nimber
                        : as_number_up_star(calc_, g) ? Sort::ups
                                                      : Sort::other;
      if (!sorts.insert(sort).second) return false;
      if (is(term, NodeKind::suffixed) &&
          (terms.size() > 2 || !is(terms[0], NodeKind::number) || left_stop(calc_, g) != 0))
        return false;
    }
    return !sorts.contains(Sort::other) || !sorts.contains(Sort::ups);
  }

  Inspector& inspector_;
  Calculator& calc_;
  const Tree& tree_;
};

}  // namespace

NodeId first_name_in(Inspector& inspector, NodeId answer, const Value& truth) {
  const bool is_formula = is_ranged(inspector.document(), answer);
  std::optional<Printed> usual;
  return first_name(inspector.document(), answer, [&](std::string_view name) {
    if (name == "tiny" || name == "miny" || name == "up" || name == "down" || name == "star") return true;
    if (is_formula) return name == "floor" || name == "ceil";
    if (!usual) usual = printed(inspector.calculator(), truth);
    return std::ranges::any_of(usual->names, [&](const Mention& each) { return each.is_builtin && each.name == name; });
  });
}

bool is_simplest(Inspector& inspector, NodeId answer, const Value& truth) {
  return Simplicity(inspector).of(answer, truth);
}

}  // namespace cgt::grading
