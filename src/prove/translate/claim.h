#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bind/document.h"

namespace cgt::prove {

/// Something said of all the cases of some clauses.
struct Claim {
  enum class Part : std::uint8_t {
    truth,    ///< `body` is true. Reasons are passed over.
    reasons,  ///< Each reason in `body` is the right one for its link.
    play,     ///< `body` is a `play`, and all is right with it.
  };

  const Document* document = nullptr;
  /// The clauses of the theorem in whose proof it stands, or which it states. Empty outside a theorem.
  std::vector<NodeId> theorem_clauses;
  /// Its own `for`, `where` and `with` clauses, outermost first.
  std::vector<NodeId> clauses;
  NodeId body = no_node;
  /// For one link of a `body` that is a chain: the index of its relation among the chain's children.
  std::optional<std::size_t> link;
  Part part = Part::truth;
};

/// What stood in the way of a proof.
struct Obstacle {
  enum class Kind : std::uint8_t {
    not_found,       ///< The rules gave no proof.
    not_understood,  ///< There is no rule for `what`, a noun phrase: "`birthday` of a game that is not known".
    undefined,       ///< It could not be shown that, in every case, `what`: "the divisor is not zero".
    endless,         ///< It could not be shown that the function named `what` is defined and ends.
    solver_gave_up,  ///< The solver used up its count of work.
    solver_failed,   ///< The solver is missing, or crashed. `what` says which.
  };

  Kind kind = Kind::not_found;
  std::string what;
  /// The place, if there is one. It may be in a definition, of another file.
  const Document* document = nullptr;
  NodeId node = no_node;
};

}  // namespace cgt::prove
