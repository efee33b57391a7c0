#include "verdict/claims/links.h"

#include <algorithm>
#include <utility>

#include "verdict/claims/table.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

void fill_holes(Judge& judge, Chain& chain) {
  for (std::size_t index = 0; index < chain.link_count(); ++index) {
    if (!takes_a_hole(chain.link(index).relation)) continue;
    for (const auto& [side, other] : {std::pair(index + 1, index), std::pair(index, index + 1)}) {
      Value written = chain.side(side);
      const bool is_lost = written.is(Value::Kind::none) && judge.tree.kind(chain.side_node(side)) != NodeKind::hole;
      if (!chain.is_open(side) || is_lost || !chain.is_known(other)) continue;
      if (fill_from(judge, chain.side_node(side), written, chain.side(other))) chain.fill(side, std::move(written));
    }
  }
}

void check_link(Judge& judge, const Chain& chain, std::size_t index) {
  const NodeId sign = chain.relation_node(index);
  const auto relation = judge.tree[sign].as<Relation>();
  if (chain.side(index).is(Value::Kind::none) || chain.side(index + 1).is(Value::Kind::none)) return;
  if (chain.is_open(index) || chain.is_open(index + 1)) {
    // A table that could not be filled in has the wrong shape.
    if (takes_a_hole(relation) && chain.is_open(index) != chain.is_open(index + 1)) refute_link(judge, chain, index);
  } else if (relation == Relation::hole) {
    const auto find = [&] { return true_relation(judge.calc, chain.link(index)); };
    judge.answer(sign, judge.interpreter.at(judge.frame, chain.node(), find));
  } else if (!chain.holds(judge.interpreter, judge.frame, index)) {
    refute_link(judge, chain, index);
  } else if (judge.tree[sign].child_count > 0) {
    check_reasons(judge, chain.link(index));
  }
}

}  // namespace

bool check_links(Judge& judge, Chain& chain) {
  if (judge.statement.has_hole) fill_holes(judge, chain);
  bool has_more = judge.statement.has_hole;
  std::optional<EvalError> first_error = chain.error();
  for (std::size_t index = 0; index < chain.link_count(); ++index) {
    if (judge.has_fault(chain.relation_node(index))) continue;
    try {
      check_link(judge, chain, index);
    } catch (const EvalError& error) {
      if (!first_error) first_error = error;
    }
    has_more = has_more || !judge.has_fault(chain.relation_node(index));
  }
  if (first_error) throw *first_error;
  return has_more;
}

void refute_link(Judge& judge, const Chain& chain, std::size_t index) {
  const Link link = chain.link(index);
  // A false link is only a false claim, whatever was wrong with its reason in an earlier case.
  std::erase_if(judge.ruling.findings, [&](const Finding& earlier) {
    const auto* wrong = std::get_if<finding::WrongReason>(&earlier.what);
    return wrong != nullptr && wrong->link.relation_node == link.relation_node;
  });
  if (link.relation == Relation::equal && find_wrong_cells(judge, chain.node(), link)) {
    return judge.mark_faulty(link.relation_node);
  }
  judge.fail(link.relation_node, link_span(judge.document, link.left_node, link.relation_node, link.right_node),
             finding::FalseLink{chain, index});
}

}  // namespace cgt
