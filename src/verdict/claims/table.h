#pragma once

// A list that is written out on one side of `=`, and is checked cell by cell.

#include "verdict/judge.h"

namespace cgt {

/// Answers the holes of `written` from `truth`, and fills them in. False if the two differ in shape.
bool fill_from(Judge& judge, NodeId id, Value& written, const Value& truth);

/// For a false `=`. False if the link is no table, or differs in length at the top.
bool find_wrong_cells(Judge& judge, NodeId chain, const Link& link);

}  // namespace cgt
