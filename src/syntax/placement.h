#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "syntax/tree.h"

namespace cgt {

/// The first hole, reason or endless list that stands where it may not, among the nodes `first` to `root` of one
/// sentence.
std::optional<Diagnostic> misplaced_part(const Tree& tree, NodeId first, NodeId root, bool is_play_head);

}  // namespace cgt
