#pragma once

// A list that is written out on one side of `=`, and is checked cell by cell.

#include "explain/chain.h"

namespace cgt {

/// Whether the node is a hole, or a list with one among its cells.
bool has_holes(const Tree& tree, NodeId id);

/// Answers the holes of `written` from `truth`, and fills them in. False if the two differ in shape.
bool fill_from(Judge& judge, NodeId id, Value& written, const Value& truth);

/// For a false `=`: reports each wrong cell. False if the link is no table, or differs in length at the top.
bool report_wrong_cells(Judge& judge, const Link& link, bool may_fix);

}  // namespace cgt
