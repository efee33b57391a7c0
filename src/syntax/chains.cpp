// The Reducer's work on links, their reasons, and chains.

#include <algorithm>

#include "syntax/reducer.h"

namespace cgt {

using K = TokenKind;

void Reducer::reason(Match match) {
  if (terminals_.is(match.begin, K::string)) {
    wrap(NodeKind::reason, match, static_cast<std::uint8_t>(Reason::text));
  } else {
    const Span span = span_of(match.begin, match.end);
    std::string name = name_of_reason(text_, tree_.tokens(span));
    const Reason reason = taken_.contains(span.begin) ? Reason::theorem : reason_called(name);
    wrap(NodeKind::reason, match, static_cast<std::uint8_t>(reason));
    builder_[stack_.back().node].data = builder_.symbol_for(std::move(name));
  }
  if (terminals_.is(match.begin - 1, K::kw_also)) builder_[stack_.back().node].joint = Joint::plus;
}

// The stack holds the side, any modulus and any reasons. It is left with the relation, over those, and the side.
void Reducer::link(Match match) {
  const Entry side = stack_[match.base];
  const Token& sign = token(match.begin);
  const auto relation = sign.kind == K::relation ? static_cast<Relation>(sign.value)
                        : sign.kind == K::kw_in  ? Relation::member
                                                 : Relation::not_member;
  stack_[match.base] = parent_of(NodeKind::relation, built(match).subspan(1), match.begin, side.begin,
                                 static_cast<std::uint8_t>(relation));
  stack_.resize(match.base + 1);
  stack_.push_back(side);
}

void Reducer::chain(Match match) {
  const std::span<const Entry> parts = built(match);
  if (tree_.kind(parts[1].node) == NodeKind::reason) return wrap(NodeKind::cited, match);
  for (std::size_t i = 1; i < parts.size(); i += 2) {
    const K sign = token(parts[i].begin).kind;
    if ((sign >= K::subset && sign <= K::incongruent) || modulus_of(parts[i]) != no_node) return split_chain(match);
  }
  wrap(NodeKind::chain, match);
}

NodeId Reducer::modulus_of(const Entry& sign) const {
  const std::span<const NodeId> below = tree_.children(sign.node);
  return below.empty() || tree_.kind(below[0]) == NodeKind::reason ? no_node : below[0];
}

/// Inclusions and congruences are calls, so a chain that has one becomes the conjunction of its links.
void Reducer::split_chain(Match match) {
  const std::vector<Entry> parts(built(match).begin(), built(match).end());
  std::vector<Entry> links;
  NodeId modulus = no_node;
  for (std::size_t next = parts.size(); next > 1; next -= 2) {
    const Entry& sign = parts[next - 2];
    const NodeId own = modulus_of(sign);
    if (own != no_node) modulus = own;
    // In `a ≡ b ≡ c (mod m)` the modulus serves both links.
    const bool borrows =
        tree_[sign.node].as<Relation>() == Relation::identical || terminals_.is(sign.begin, K::incongruent);
    const std::uint32_t end = next == parts.size() ? match.end : parts[next].begin;
    links.push_back(link_alone(parts[next - 3], sign, parts[next - 1], end, borrows ? modulus : own));
  }
  stack_.resize(match.base);
  stack_.insert(stack_.end(), links.rbegin(), links.rend());
  if (links.size() == 1) return;
  wrap(NodeKind::conjunction, match);
  share(stack_.back());
}

Reducer::Entry Reducer::link_alone(const Entry& left, const Entry& sign, const Entry& right, std::uint32_t end,
                                   NodeId modulus) {
  const K written = token(sign.begin).kind;
  const auto relation = tree_[sign.node].as<Relation>();
  const bool is_inclusion = written == K::subset || written == K::superset;
  const bool is_denied = written == K::incongruent || relation == Relation::not_equal;
  const Span span = tree_.span(sign.node);
  if (modulus == no_node && written == K::incongruent) {
    refuse(span, "this congruence has no modulus", "write a ≢ b (mod m); for forms that differ, write not (G === H)");
  }
  if (modulus == no_node && !is_inclusion) return parent_of(NodeKind::chain, {{left, sign, right}}, left.begin, end);
  if (modulus != no_node && !is_denied && relation != Relation::identical && relation != Relation::equal) {
    refuse(span, "a modulus belongs to a congruence: a ≡ b (mod m)", "for a remainder, write b mod m");
  }

  std::vector<Entry> cited(1);
  for (const NodeId part : tree_.children(sign.node)) {
    if (tree_.kind(part) == NodeKind::reason) cited.push_back(implied(part, sign));
  }
  // The relation's node becomes the function's name.
  builder_[sign.node] = {.kind = NodeKind::name,
                         .op = static_cast<std::uint8_t>(Name::built_in),
                         .span = span,
                         .data = builder_.symbol_for(is_inclusion ? "is_subset" : "is_congruent")};
  std::vector<Entry> call{sign, left, right};
  if (written == K::superset) std::swap(call[1], call[2]);
  if (modulus != no_node) call.push_back(implied(modulus, sign));
  std::uint32_t last = right.end;
  while (last < end && !terminals_.is(last, K::kw_by)) ++last;
  cited[0] = parent_of(NodeKind::call, call, left.begin, last);
  if (is_denied) cited[0] = parent_of(NodeKind::negation, {{cited[0]}}, left.begin, last);
  return cited.size() == 1 ? cited[0] : parent_of(NodeKind::cited, cited, left.begin, end);
}

}  // namespace cgt
