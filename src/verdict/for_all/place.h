#pragma once

#include <optional>
#include <vector>

#include "bind/document.h"
#include "prove/translate/claim.h"

namespace cgt {

/// A statement, in this file or in one that it imports.
struct Place {
  const Document* document = nullptr;
  const BoundStatement* statement = nullptr;

  /// Its theorem's clauses, and then its own.
  std::vector<NodeId> clauses() const;
  /// Whether one of those is endless.
  bool is_for_all() const;
  /// Whether it is a claim or a play that could be true: it is sound, and has no hole.
  bool asserts() const;
  bool is_play() const { return document->tree().kind(statement->node) == NodeKind::play; }
  /// The truth of a play is that of its head.
  prove::Claim claim(prove::Claim::Part part = prove::Claim::Part::truth) const;

  /// The `reason` nodes in it.
  std::vector<NodeId> reasons() const;
  /// Whether one of those has to be checked, as `by domination` has.
  bool gives_a_rule() const;
  /// The theorem that one of those cites, unless that is its own.
  std::optional<Place> cited_by(NodeId reason) const;
  /// The theorem that it states, or is a step of.
  std::optional<Place> theorem() const;
  /// The steps that it may use: those before it, or all if it states the theorem.
  std::vector<Place> steps() const;
  /// The claims for all values that stand above it and its theorem, with those of the files imported there.
  std::vector<Place> claims_above() const;
};

/// For each statement of the file that is for all values: what stands for all the claims that its proof could use.
/// Empty if there is no such statement.
std::vector<Digest> context_keys(const Document& document);

}  // namespace cgt
