#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "verdict/chain.h"
#include "verdict/objection.h"

namespace cgt::finding {

/// The first gap in a proof whose every step is true.
struct IncompleteProof {
  enum class Gap : std::uint8_t {
    step,        ///< It does not follow, with whatever it cites.
    leap,        ///< `by simplicity`, from something other than braces with plain options.
    computed,    ///< A rule about options, applied to the result of a computation.
    ellipsis,    ///< In a play.
    open_line,   ///< It is not known who wins where it ends.
    open_reply,  ///< The loser has other moves, in the middle of a line.
    conclusion,  ///< The theorem does not follow.
    unsettled,   ///< A step, or a theorem that it cites, is not known to hold.
    too_large,   ///< A case that is like no other could not be followed.
  };

  Gap gap = Gap::step;
  Span span;
  /// The claim, relation, reason or move. Of a `conclusion`, the part of the theorem that does not follow.
  NodeId node = no_node;
  std::optional<Link> link = {};
  std::vector<NodeId> reasons = {};
  std::vector<Reason> would_do = {};
  /// Of a `conclusion` that is a link: the last side in the proof that is known to equal its left side.
  NodeId reached = no_node;
  /// Of an `open_line`: how its last position has to stand to 0.
  std::optional<Relation> wanted = {};
  /// Of an `open_reply`: a move that has no line.
  std::optional<Option> unanswered = {};
};

}  // namespace cgt::finding
