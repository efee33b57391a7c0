#include "explain/chain.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "explain/false_claim.h"
#include "explain/phrases.h"
#include "explain/proof/proof.h"
#include "explain/table.h"

namespace cgt {
namespace {

NodeId reason_of(const Tree& tree, const Link& link) {
  return tree[link.relation_node].child_count == 0 ? no_node : tree.child(link.relation_node);
}

bool is_ordered(Calculator& calc, const Value& value) { return value.is(Value::Kind::outcome) || is_game(calc, value); }

/// The strongest relation that holds.
Relation true_relation(Calculator& calc, const Link& link) {
  if (is_ordered(calc, link.left) && is_ordered(calc, link.right))
    return relation_for(order_of(calc, link.left, link.right));
  return equal_values(calc, link.left, link.right) ? Relation::equal : Relation::not_equal;
}

}  // namespace

Chain::Chain(Judge& judge, NodeId node, bool terms) : judge_(judge), node_(node), terms_(terms) {
  const Tree& tree = judge.tree;
  Interpreter& interpreter = judge.interpreter;
  const bool is_chain = tree.kind(node) == NodeKind::chain;
  sides_.resize(is_chain ? tree[node].child_count / 2 + 1 : 1);
  for (std::size_t i = 0; i < sides_.size(); ++i) {
    try {
      sides_[i] = terms      ? interpreter.evaluate_terms(judge.frame, side_node(i))
                  : is_chain ? interpreter.evaluate_side(judge.frame, node, 2 * i)
                             : interpreter.evaluate(judge.frame, node);
    } catch (const EvalError& error) {
      if (terms) throw;
      if (!error_) error_ = error;
    }
    if (judge.statement.has_hole) open_.push_back(has_holes(tree, side_node(i)));
  }
  among_games_ = is_chain && Interpreter::among_games(tree, node, sides_);
}

NodeId Chain::side_node(std::size_t index) const {
  return judge_.tree.kind(node_) == NodeKind::chain ? judge_.tree.child(node_, 2 * index) : node_;
}

Link Chain::link(std::size_t index) const {
  const NodeId relation = judge_.tree.child(node_, 2 * index + 1);
  return {side_node(index), relation,         side_node(index + 1), judge_.tree[relation].as<Relation>(),
          sides_[index],    sides_[index + 1]};
}

bool Chain::holds(std::size_t index) const {
  return is_known(index) && is_known(index + 1) &&
         judge_.interpreter.link_holds(judge_.frame, node_, 2 * index + 1, sides_[index], sides_[index + 1],
                                       among_games_);
}

void Chain::fill_holes() {
  for (std::size_t index = 0; index < link_count(); ++index) {
    if (link(index).relation != Relation::equal) continue;
    for (const auto& [side, other] : {std::pair(index + 1, index), std::pair(index, index + 1)}) {
      const bool is_lost = sides_[side].is(Value::Kind::none) && judge_.tree.kind(side_node(side)) != NodeKind::hole;
      if (!open_[side] || is_lost || !is_known(other)) continue;
      open_[side] = !fill_from(judge_, side_node(side), sides_[side], sides_[other]);
    }
  }
}

bool Chain::check() {
  if (!open_.empty()) fill_holes();
  bool has_more = !open_.empty();
  for (std::size_t index = 0; index < link_count(); ++index) {
    const NodeId relation = judge_.tree.child(node_, 2 * index + 1);
    if (judge_.has_reported(relation)) continue;
    try {
      check_link(index);
    } catch (const EvalError& error) {
      if (!error_) error_ = error;
    }
    has_more = has_more || !judge_.has_reported(relation);
  }
  if (error_) throw *error_;
  return has_more;
}

void Chain::check_link(std::size_t index) {
  const Node& relation = judge_.tree[judge_.tree.child(node_, 2 * index + 1)];
  if (sides_[index].is(Value::Kind::none) || sides_[index + 1].is(Value::Kind::none)) return;
  if (is_open(index) || is_open(index + 1)) {
    // A table that could not be filled in has the wrong shape.
    if (relation.as<Relation>() == Relation::equal && is_open(index) != is_open(index + 1)) report_false(index);
  } else if (relation.as<Relation>() == Relation::hole) {
    const Link asked = link(index);
    judge_.answer_hole(asked.relation_node,
                       judge_.interpreter.at(judge_.frame, node_, [&] { return true_relation(judge_.calc, asked); }));
  } else if (!holds(index)) {
    report_false(index);
  } else if (relation.child_count > 0) {
    const Link step = link(index);
    const NodeId reason = reason_of(judge_.tree, step);
    if (!judge_.has_reported(reason)) check_reason(judge_, step, reason);
  }
}

void Chain::report_false(std::size_t index) {
  const Link wrong = link(index);
  // A false link is only a false claim, whatever was said of its reason in an earlier case.
  if (const NodeId reason = reason_of(judge_.tree, wrong); reason != no_node) {
    std::erase_if(judge_.verdict.diagnostics,
                  [&](const Diagnostic& said) { return said.span == judge_.tree.span(reason); });
  }
  if (wrong.relation == Relation::equal && report_wrong_cells(judge_, wrong, is_fixable() && link_count() == 1)) {
    return judge_.mark_reported(wrong.relation_node);
  }
  Diagnostic diagnostic = false_link(judge_, wrong);
  note_decimal_comma(judge_, wrong, diagnostic);
  if (!is_open(index) && !is_open(index + 1)) offer_fixes(index, diagnostic);
  judge_.report(wrong.relation_node, std::move(diagnostic));
}

/// One case cannot speak for a range, and in a play other moves rest on all but the end of a line.
bool Chain::is_fixable() const {
  if (judge_.is_ranged(node_)) return false;
  if (!terms_) return true;
  const Tree& tree = judge_.tree;
  const std::span<const NodeId> lines = tree.children(judge_.statement.node).subspan(1);
  return std::any_of(lines.begin(), lines.end(), [&](NodeId line) {
    return tree.span(line).contains(tree.span(node_)) && tree.span(line).end == tree.span(node_).end;
  });
}

bool Chain::fits(const Link& link) {
  bool is_true = false;
  judge_.if_quick([&] {
    const NodeId reason = reason_of(judge_.tree, link);
    is_true = link.relation == Relation::hole ||
              (cgt::holds(judge_.calc, link.left, link.relation, link.right, among_games_) &&
               (reason == no_node || reason_holds(judge_, link, reason)));
  });
  return is_true;
}

bool Chain::could_replace(std::size_t side, const Value& value) {
  if ((terms_ && side == 0) || has_holes(judge_.tree, side_node(side))) return false;
  for (std::size_t index = side == 0 ? 0 : side - 1; index <= side && index < link_count(); ++index) {
    Link mended = link(index);
    (index == side ? mended.left : mended.right) = value;
    // A reason may read a side's text again, and the old text no longer speaks for it.
    (index == side ? mended.left_node : mended.right_node) = mended.relation_node;
    if (!is_known(index) || !is_known(index + 1) || !fits(mended)) return false;
  }
  return true;
}

void Chain::offer_fixes(std::size_t index, Diagnostic& diagnostic) {
  const Link wrong = link(index);
  const Source& source = judge_.document.source();
  if (std::vector<Edit> edits = respellings_that_hold(judge_, wrong); !edits.empty()) {
    const std::string meant = shorten(edits[0].text, 60);
    diagnostic.note(formatted("if `{}` was meant as `{}`, write that{}", shorten(source.text(edits[0].span), 60), meant,
                              judge_.is_ranged(node_) ? "" : ", and this is true"));
    if (is_fixable() && link_count() == 1) diagnostic.fixes.push_back({"write " + meant, std::move(edits)});
    return;
  }
  if (!is_fixable()) return;

  if (wrong.relation == Relation::equal) {
    const bool left_first =
        is_literal(judge_, wrong.left_node, wrong.left) && !is_literal(judge_, wrong.right_node, wrong.right);
    const std::size_t side = left_first ? index : index + 1;
    Value truth = left_first ? wrong.right : wrong.left;
    const auto make_plain = [&] {
      if (truth.is(Value::Kind::game)) truth = Value::of_game(judge_.calc, to_game(judge_.calc, truth));
    };
    const bool is_worth_trying = judge_.if_quick(make_plain) && could_replace(side, truth);
    if (const auto text = is_worth_trying ? judge_.source_for(truth, side_node(side)) : std::nullopt) {
      diagnostic.fix("write " + shorten(*text, 60), judge_.tree.span(side_node(side)), *text);
      return;
    }
  }
  Link mended = wrong;
  if (wrong.relation == Relation::member || wrong.relation == Relation::not_member ||
      !judge_.if_quick([&] { mended.relation = true_relation(judge_.calc, wrong); }) || !fits(mended)) {
    return;
  }
  const std::string sign(sign_of(mended.relation, judge_.settings.style));
  const Span place = judge_.tree.span(wrong.relation_node);
  const std::span<const Token> around = judge_.tree.tokens(join(place, judge_.tree.span(wrong.right_node)));
  diagnostic.fix("write " + sign, place, (around[0].spaced ? "" : " ") + sign + (around[1].spaced ? "" : " "));
}

}  // namespace cgt
