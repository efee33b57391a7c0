#pragma once

#include "syntax/parse.h"

namespace cgt {

/// What `parse(source)` would give, but for the numbering of symbols. Where that is sure to be safe, only the
/// statements around the change are read, and the rest are copied from the tree of an earlier version.
Parsed reparse(const Source& source, const Source& earlier, const Tree& earlier_tree);

}  // namespace cgt
