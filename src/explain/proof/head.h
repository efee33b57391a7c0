#pragma once

#include <optional>
#include <span>

#include "explain/judge.h"
#include "verdict/strategy.h"

namespace cgt {

/// What a `play` is about, in one case.
struct Contest {
  Form position;
  Relation relation = Relation::equal;  ///< Of the position to 0.

  Prospect prospect(Player first) const { return prospect_under(relation, first); }
  /// Who is said to win a line that this player starts.
  std::optional<Player> winner(Player first) const;
};

/// The G of `outcome(G)`, or `no_node` if the node is anything else.
NodeId outcome_argument(const Document& document, NodeId id);

/// The claim after the word `play`.
class Head {
 public:
  /// Throws EvalError unless it is one link that a strategy can show.
  Head(Judge& judge, NodeId claim);

  NodeId chain() const { return chain_; }
  std::span<const NodeId> clauses() const { return clauses_; }
  /// In the current case. Throws EvalError unless the sides are games.
  Contest contest() const;

 private:
  Form game_at(NodeId id) const;

  Judge& judge_;
  NodeId chain_;
  std::span<const NodeId> clauses_;
};

}  // namespace cgt
