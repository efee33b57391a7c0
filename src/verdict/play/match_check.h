#pragma once

#include "verdict/play/head.h"

namespace cgt {

/// Whether, in the case that the frame is in, the head is about a loopy game or one under misère play.
bool is_about_a_match(Judge& judge, const Head& head);

/// Checks such a `play`, with its head.
void check_match(Judge& judge, const Head& head);

}  // namespace cgt
