#pragma once

// Which values a variable takes, where its domain is endless.

#include <optional>
#include <span>
#include <vector>

#include "verdict/for_all/place.h"
#include "verdict/proofs/reader.h"

namespace cgt::proofs {

enum class Reach { near, far };

/// For following a statement's argument: the simplest members of the clause's domain, and those next to the
/// landmarks. Nothing if the clause is finite.
std::optional<std::vector<Value>> sample_of(Interpreter& interpreter, const Place& place, Scope& scope, NodeId clause,
                                            Reach reach = Reach::near, const std::vector<Rational>& landmarks = {});

/// Tells apart the cases of a theorem in which its proof may go differently: by the steps whose `where` lets them in,
/// and by the variables that lie beyond every number that the steps, or the finite ranges that they cite, mention.
class CaseKinds {
 public:
  using Kind = std::vector<bool>;

  CaseKinds(Interpreter& interpreter, const Place& theorem, std::span<const Place> steps);

  /// Those numbers, the largest first.
  const std::vector<Rational>& landmarks() const { return landmarks_; }
  Kind of(Frame& frame);

 private:
  void add_landmarks(const Place& place, NodeId id);

  Interpreter& interpreter_;
  std::vector<Variable> variables_;
  std::vector<std::vector<NodeId>> conditions_;  ///< The clauses of each step that has some.
  std::vector<Rational> landmarks_;
};

/// For using a theorem: the first `most` of the candidates that are in the clause's domain. Nothing if it is finite.
std::optional<std::vector<Value>> members_among(Interpreter& interpreter, Scope& scope, NodeId clause,
                                                std::span<const Value> candidates, std::size_t most);

/// The most values for each variable with an endless domain that give no more than this many points.
std::size_t values_for_each(const Place& place, std::size_t points);

}  // namespace cgt::proofs
