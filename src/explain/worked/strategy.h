#pragma once

#include <string>

#include "explain/worked/manuscript.h"
#include "syntax/tree.h"

namespace cgt {

/// Writes `play head`, where the head says that `position` stands in this relation to 0. Before it come the proofs for
/// the positions at which its lines end, so that the whole is a complete proof. `lead` starts its comment.
void write_strategy(Manuscript& script, const std::string& head, Form position, Relation relation,
                    const std::string& lead);

}  // namespace cgt
