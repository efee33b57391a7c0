#include "explain/claim.h"

#include <utility>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/chain.h"
#include "explain/proof/proof.h"
#include "explain/refutation.h"
#include "explain/scratch.h"

namespace cgt {
namespace {

constexpr std::size_t shown_length = 400;

bool has_reason(const Tree& tree, NodeId chain) {
  const std::span<const NodeId> parts = tree.children(chain);
  for (std::size_t i = 1; i < parts.size(); i += 2) {
    if (tree[parts[i]].child_count > 0) return true;
  }
  return false;
}

Value evaluate_claim(Judge& judge, NodeId id);

bool truth_of(Judge& judge, NodeId id) {
  const Value value = evaluate_claim(judge, id);
  return judge.interpreter.at(judge.frame, id, [&] { return to_truth(judge.calc, value); });
}

/// As the interpreter would, but it also checks the reasons of the links that hold.
Value evaluate_claim(Judge& judge, NodeId id) {
  const Tree& tree = judge.tree;
  const NodeKind kind = tree.kind(id);
  const auto truth = [&](NodeId operand) { return truth_of(judge, operand); };
  if (is_connective(kind)) return Value::of_truth(connect(tree, id, truth));
  if (kind == NodeKind::conditional) return evaluate_claim(judge, branch_of(tree, id, truth));
  if (kind == NodeKind::cited) {
    const bool is_true = truth(tree.child(id));
    if (is_true) check_citation(judge, id);
    return Value::of_truth(is_true);
  }
  Value value = judge.interpreter.evaluate(judge.frame, id);
  if (kind == NodeKind::chain && value.truth() && has_reason(tree, id)) Chain(judge, id).check();
  return value;
}

void show_value(Judge& judge, NodeId item, const Value& value) {
  const Style style = judge.settings.style;
  judge.verdict.value = judge.settings.full_values ? value_text(judge.calc, value, style)
                                                   : short_value_text(judge.calc, value, shown_length, style).text;
  judge.verdict.diagnostics.emplace_back(Code::value, judge.tree.span(item),
                                         formatted("the value is {}", shorten(judge.verdict.value, 2 * shown_length)));
}

}  // namespace

void check_claim(Judge& judge, bool& is_claim) {
  const Tree& tree = judge.tree;
  const NodeId whole = tree.child(judge.statement.node);
  const Item item(tree, whole);
  const NodeId body = ungrouped(tree, item.body);
  Scratch scratch(judge, body);
  if (tree.kind(body) == NodeKind::chain) {
    const auto check = [&](Judge& any) { return Chain(any, body).check(); };
    return judge.each_case(item.clauses, [&] { return scratch.passes(check) || check(judge); });
  }

  std::vector<Value> values;
  judge.each_case(item.clauses, [&] {
    if (is_claim && scratch.passes([&](Judge& other) { return truth_of(other, body); })) return true;
    Value value = evaluate_claim(judge, body);
    if (!value.is(Value::Kind::truth) && !is_claim) return append_member(judge.calc, values, std::move(value)), true;
    is_claim = true;
    const Value& odd_one = values.empty() ? value : values.front();
    if (!odd_one.is(Value::Kind::truth)) {
      judge.interpreter.at(judge.frame, body,
                           [&] { expected(judge.calc, "a claim, which is true or false", odd_one); });
    }
    if (!value.truth()) refute(judge, body);
    return value.truth();
  });
  if (!values.empty()) show_value(judge, whole, judge.verdict.ranged ? Value::of_list(std::move(values)) : values[0]);
}

}  // namespace cgt
