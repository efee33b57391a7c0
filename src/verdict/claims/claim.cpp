#include "verdict/claims/claim.h"

#include <algorithm>
#include <utility>

#include "eval/coerce.h"
#include "verdict/claims/links.h"
#include "verdict/claims/refutation.h"
#include "verdict/claims/scratch.h"
#include "verdict/logic.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

bool check_chain(Judge& judge, NodeId id) {
  Chain chain(judge.interpreter, judge.frame, id);
  return check_links(judge, chain);
}

bool has_reasons(const Tree& tree, NodeId id) {
  return tree.kind(id) == NodeKind::reason ||
         std::ranges::any_of(tree.children(id), [&](NodeId part) { return has_reasons(tree, part); });
}

/// Runs a claim that has no reason and no hole as compiled code alone, which is far quicker than judging its parts.
class Shortcut {
 public:
  Shortcut(const Judge& judge, NodeId claim)
      : claim_(claim), is_open_(!judge.statement.has_hole && !has_reasons(judge.tree, claim)) {}

  /// If not, the case is the caller's to judge, as are all later ones. So is the first, which may be the only one.
  bool passes(Judge& judge) {
    if (!is_open_ || std::exchange(is_first_, false)) return false;
    try {
      is_open_ = judge.interpreter.evaluate(judge.frame, claim_).same_as(Value::of_truth(true));
    } catch (const EvalError&) {
      is_open_ = false;
    }
    return is_open_;
  }

 private:
  NodeId claim_;
  bool is_open_;
  bool is_first_ = true;
};

/// Also checks the reasons of the parts that hold.
class ClaimWalker final : public LogicWalker {
 public:
  explicit ClaimWalker(Judge& judge) : LogicWalker(judge.interpreter, judge.frame), judge_(judge) {}

 private:
  Value atom(NodeId id) override {
    const Tree& tree = judge_.tree;
    const auto has_reason = [&](NodeId part) {
      return tree.kind(part) == NodeKind::relation && tree[part].child_count > 0;
    };
    Value value = LogicWalker::atom(id);
    if (tree.kind(id) == NodeKind::chain && value.truth() && std::ranges::any_of(tree.children(id), has_reason)) {
      check_chain(judge_, id);
    }
    return value;
  }

  void citation(NodeId id) override { check_citation(judge_, id); }

  Judge& judge_;
};

}  // namespace

void check_claim(Judge& judge) {
  const Tree& tree = judge.tree;
  const NodeId whole = tree.child(judge.statement.node);
  const Item item(tree, whole);
  const NodeId body = ungrouped(tree, item.body);
  Scratch scratch(judge, body);
  Shortcut shortcut(judge, body);
  if (tree.kind(body) == NodeKind::chain) {
    const auto check = [&](Judge& any) { return shortcut.passes(any) || check_chain(any, body); };
    return judge.each_case(item.clauses, [&] { return scratch.passes(check) || check(judge); });
  }

  std::vector<Value> values;
  judge.each_case(item.clauses, [&] {
    const auto is_true = [&](Judge& other) { return shortcut.passes(other) || ClaimWalker(other).truth_of(body); };
    if (judge.is_claim && (scratch.passes(is_true) || shortcut.passes(judge))) return true;
    ClaimWalker walker(judge);
    Value value = walker.walk(body);
    if (!value.is(Value::Kind::truth) && !judge.is_claim) {
      append_member(judge.calc, values, std::move(value));
      return true;
    }
    judge.is_claim = true;
    const Value& odd_one = values.empty() ? value : values.front();
    if (!odd_one.is(Value::Kind::truth)) {
      judge.interpreter.at(judge.frame, body,
                           [&] { expected(judge.calc, "a claim, which is true or false", odd_one); });
    }
    if (!value.truth()) refute(judge, walker.culprit());
    return value.truth();
  });
  if (values.empty()) return;
  judge.remark(tree.span(whole), finding::Result{judge.ruling.ranged ? Value::of_list(std::move(values)) : values[0]});
}

}  // namespace cgt
