#pragma once

#include "verdict/inspector.h"

namespace cgt::grading {

/// The first name or call in an answer that cgt would not itself use to write `truth`, or `no_node`. A variable of the
/// question's range is allowed, and so are floors and ceilings there. Nothing is evaluated.
NodeId first_name_in(Inspector& inspector, NodeId answer, const Value& truth);

/// Whether an answer that equals `truth`, and has no such name, is written out in simplest form: numbers in lowest
/// terms, nimbers as nimbers, and no option that the canonical form lacks.
bool is_simplest(Inspector& inspector, NodeId answer, const Value& truth);

}  // namespace cgt::grading
