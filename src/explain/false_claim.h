#pragma once

#include <vector>

#include "explain/chain.h"

namespace cgt {

/// Says what is true instead of a false link, and the play that refutes it. It has no fixes yet.
Diagnostic false_link(Judge& judge, const Link& link);

/// Whether the node's text is its value as it would be printed, or as good as.
bool is_literal(Judge& judge, NodeId id, const Value& value);

/// "G is 1/2". Empty if the node is a literal, or its value is slow to find.
std::string worth_of(Judge& judge, NodeId id, const Value& value);

/// The edits after which the link would be true, if it is only our reading of notation such as `2*3` that makes it
/// false. Otherwise empty.
std::vector<Edit> respellings_that_hold(Judge& judge, const Link& link);

/// Says how `0,25` was read, if the link has such text.
void note_decimal_comma(const Judge& judge, const Link& link, Diagnostic& diagnostic);

}  // namespace cgt
