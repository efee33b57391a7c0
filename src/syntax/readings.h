#pragma once

#include <string>

#include "base/diagnostic.h"
#include "base/source.h"
#include "syntax/tree.h"

namespace cgt {

/// The edit that says plainly what the node's Convention takes it for: `2*3` to `2 * 3`, `2↑` to `2·↑`, `2^3` to
/// `2 + ^3`, `0.11` to `0.11_2`. Its span is the node's, or wider where that needs parentheses.
Edit respelled(const Source& source, const Tree& tree, NodeId id);

/// How compact notation is read, as cgt text: "2 + *3" for `2*3`, "2 * p" for `2p`. Empty if the text is plain.
std::string reading_of(const Source& source, const Tree& tree, NodeId id);

}  // namespace cgt
