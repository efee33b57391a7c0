#pragma once

#include "verdict/judge.h"

namespace cgt {

/// Finds each false link and wrong reason that is not yet known, and answers the holes. False once nothing is left
/// that another case could show. If a side or a link has an error, throws it after checking the others.
bool check_links(Judge& judge, Chain& chain);

/// Finds fault with this link, which is false, or with its wrong cells.
void refute_link(Judge& judge, const Chain& chain, std::size_t index);

}  // namespace cgt
