#include "eval/operators.h"

#include <algorithm>

#include "base/format.h"
#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/progression.h"
#include "eval/value_text.h"
#include "game/infinitesimals.h"

namespace cgt {
namespace {

bool is_glyph_literal(const Tree& tree, NodeId id) {
  if (tree.kind(id) == NodeKind::sign) id = tree.child(id);
  return tree.kind(id) == NodeKind::nimber || tree.kind(id) == NodeKind::arrows || tree.kind(id) == NodeKind::tiny;
}

Game arrows_game(Calculator& calc, Arrows arrows, const Integer& count) {
  const bool down = arrows == Arrows::downs || arrows == Arrows::down_nth || arrows == Arrows::down_sum;
  const Game up = arrows <= Arrows::downs      ? make_ups(calc, count)
                  : arrows <= Arrows::down_nth ? up_nth(calc, count)
                                               : up_sum(calc, count);
  return down ? negate(calc, up) : up;
}

Value glyph(Calculator& calc, const SyntaxNode& node, const Value& operand) {
  if (node.kind == NodeKind::nimber) return algebra_of(calc, operand).nimber(calc, operand);
  if (node.kind == NodeKind::arrows)
    return Value::of_game(calc, arrows_game(calc, node.as<Arrows>(), to_integer(calc, operand)));
  return algebra_of(calc, operand).tiny(calc, operand, node.as<Sign>() == Sign::plus ? Player::left : Player::right);
}

Value total_of(Calculator& calc, std::span<const Value> terms) {
  Total total(calc);
  for (const Value& term : terms) total.add(term);
  return total.result();
}

Value numeral(const NumberLiteral& literal, unsigned base) {
  std::string digits(literal.whole);
  if (!literal.fraction.empty()) digits.append(".").append(literal.fraction);
  return Value::of_number(Rational::parse(digits, static_cast<int>(base)));
}

Diagnostic doubtful_option(Calculator& calc, const Document& document, NodeId id, const Value& set) {
  const std::string_view text = document.text(id);
  Diagnostic diagnostic(
      Code::ambiguous_notation, document.tree().span(id),
      formatted("{} could be one option here, as an impartial game, or give its members", describe(calc, set)));
  diagnostic.note("in a list it is one option; a list of its members gives each of them");
  diagnostic.fix("take it as one option", diagnostic.span, formatted("[{}]", text));
  diagnostic.fix("take its members", diagnostic.span, formatted("[option for option in {}]", text));
  return diagnostic;
}

}  // namespace

Value operate(Calculator& calc, const Value& a, Joint joint, const Value& b) {
  switch (joint) {
    case Joint::colon:
      return algebra_of(calc, a, b).ordinal_sum(calc, a, b);
    case Joint::nim_sum: {
      const Integer first = to_natural(calc, a);
      return Value::of_number(first ^ to_natural(calc, b));
    }
    case Joint::over:
      return quotient(calc, a, b);
    case Joint::div:
      return floor_quotient(calc, a, b);
    case Joint::mod:
      return floor_remainder(calc, a, b);
    default:
      return product(calc, a, b);
  }
}

Value apply_node(Calculator& calc, const Tree& tree, NodeId id, std::span<const Value> children) {
  switch (tree.kind(id)) {
    case NodeKind::number:
      return numeral(tree.number(id), tree.number(id).base);
    case NodeKind::fraction: {
      const Value part = quotient(calc, children[children.size() - 2], children.back());
      return children.size() == 2 ? part : total_of(calc, std::array{children[0], part});
    }
    case NodeKind::nimber:
    case NodeKind::arrows:
    case NodeKind::tiny:
      return glyph(calc, tree[id], children.empty() ? Value::of_integer(1) : children[0]);
    case NodeKind::suffixed: {
      // `1^*` and `^*` are literals, and so plain; `G*` is a sum.
      const bool is_literal = is_plain_number(children[0]) || is_glyph_literal(tree, tree.child(id));
      return is_literal ? canonical_value(calc, total_of(calc, children)) : total_of(calc, children);
    }
    case NodeKind::sign:
      if (tree[id].as<Sign>() == Sign::minus) return negative(calc, children[0]);
      if (!is_game(calc, children[0])) expected(calc, "a game or a number after `+`", children[0]);
      return children[0];
    case NodeKind::power:
      return power(calc, children[0], children[1]);
    case NodeKind::range:
      return Value::of_range(to_integer(calc, children[0]), to_integer(calc, children[1]));
    case NodeKind::equivalence:
      return Value::of_truth(
          std::ranges::all_of(children, [&](const Value& each) { return each.same_as(children[0]); }));
    case NodeKind::progression:
      if (tree[id].as<Progression>() == Progression::endless) return endless_progression(calc, children);
      return bounded_progression(calc, children);
    default:
      throw Misuse("this has no value");
  }
}

Value apply_by_convention(Calculator& calc, const Tree& tree, NodeId id, std::span<const Value> operands) {
  if (tree.kind(id) == NodeKind::number) return numeral(tree.number(id), 2);
  return Value::of_game(calc, make_ups(calc, to_integer(calc, operands[0])));
}

std::optional<Diagnostic> each_option(Calculator& calc, const Document& document, NodeId id, const Value& value,
                                      FunctionRef<bool(const Value&)> visit) {
  const auto one = [&](const Value& option) {
    if (!algebra_of(calc, option).has_braces()) to_form(calc, option);
    return visit(option);
  };
  const Tree& tree = document.tree();
  const bool is_set = value.is(Value::Kind::set) && tree.kind(ungrouped(tree, id)) != NodeKind::set;
  if (!is_set && !value.is(Value::Kind::list)) return one(value), std::nullopt;
  if (value.impartial_game(calc)) return doubtful_option(calc, document, id, value);
  check_collection_size(value.length());
  value.each_member(calc.budget(), one);
  return std::nullopt;
}

Value braces_of(Calculator& calc, std::span<const Value> left, std::span<const Value> right) {
  const Algebra* algebra = &short_game_algebra();
  for (const std::span<const Value> side : {left, right}) {
    for (const Value& option : side) {
      if (option.is_boxed()) algebra = &higher(*algebra, algebra_of(calc, option));
    }
  }
  return algebra->braces(calc, left, right);
}

}  // namespace cgt
