#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "verdict/gap.h"
#include "verdict/proofs/citations.h"

namespace cgt::proofs {

class Replies;

using Gap = std::optional<finding::IncompleteProof>;

/// Follows a proof through one case of its theorem, step by step. Every step is known to be true: the question is
/// whether it is justified. Where a member returns a gap, the scope is left in the case that has it.
class Argument {
 public:
  Argument(Interpreter& interpreter, Reader& reader, Terms& terms, Citations& citations, Scope& scope,
           const Formula& condition);

  Gap take(const Place& step);
  /// Whether the theorem's claim follows from the steps.
  Gap conclude(NodeId claim);

 private:
  using Why = finding::IncompleteProof::Gap;

  Gap take_case(const Formula& condition, NodeId body);
  void take_other_branch(std::span<const NodeId> clauses, NodeId body);
  Gap justify(Knowledge& known, NodeId body);
  Gap justify_claim(Knowledge& known, NodeId id);
  Gap justify_links(Knowledge& known, const Chain& chain);
  Gap justify_link(Knowledge& known, const Chain& chain, std::size_t index);
  bool follows(Knowledge& known, const Formula& goal, std::span<const NodeId> reasons);

  // In rules_as_steps.cpp.
  std::optional<Why> flaw_in(Knowledge& known, const Link& link, std::span<const Reason> rules);
  bool is_about_options(Knowledge& known, const Term& side);
  bool has_plain_options(Knowledge& known, const Term& side);
  bool is_transfinite_cut(NodeId node, const Term& side) const;
  bool follows_by_unfolding(Knowledge& known, const Chain& chain, std::size_t index);
  bool follows_half_way(Knowledge& known, const Link& link, std::span<const Reason> rules);
  bool fits(const Link& link, std::span<const Reason> rules);

  // In strategies.cpp.
  Gap justify_play(Knowledge& known, NodeId head);
  Gap justify_line(Knowledge& known, std::span<const NodeId> moves, Player winner, Replies& replies);
  Gap justify_match_line(Knowledge& known, std::span<const NodeId> moves);
  /// Justifies the links of a move, and gives the node of its position.
  Gap justify_move(Knowledge& known, NodeId move, NodeId& position);
  bool is_decided(Knowledge& known, NodeId move, NodeId position, Player winner);

  Interpreter& interpreter_;
  Reader& reader_;
  Terms& terms_;
  Citations& citations_;
  Scope& scope_;
  const Tree& tree_;
  Place step_;
  Knowledge known_;
  bool is_supposed_ = false;                    ///< The case is one in which the step was not checked.
  std::vector<std::pair<NodeId, Term>> sides_;  ///< Of the links so far.
};

}  // namespace cgt::proofs
