#pragma once

#include <vector>

#include "explain/wording.h"
#include "verdict/chain.h"
#include "verdict/objection.h"

namespace cgt {

/// Says what is true instead of a false link, and the play that refutes it. It has no fixes.
Diagnostic describe_false_link(Wording& wording, Span span, const Link& link);

/// Adds a fix for the link at `index`, if there is one after which it and its neighbours check.
void mend_false_link(Wording& wording, const Chain& chain, std::size_t index, Diagnostic& diagnostic);

/// The edits after which the link would be true, if it is only our reading of notation such as `2*3` that makes it
/// false. Otherwise empty.
std::vector<Edit> respellings_that_hold(Wording& wording, const Link& link);

/// Says first what is wrong with the way in which the false link uses its reason, if it has one.
void note_misused_reason(Wording& wording, const Link& link, Diagnostic& diagnostic);
/// "not by domination: …".
std::string complaint_about(Wording& wording, const Link& link, Reason reason, const objection::Any& objection);

/// Says how `0,25` was read, if the link has such text.
void note_decimal_comma(const Wording& wording, const Link& link, Diagnostic& diagnostic);

}  // namespace cgt
