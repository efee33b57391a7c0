#pragma once

#include <string>
#include <vector>

#include "ide/context.h"

namespace cgt::ide {

struct InlayHint {
  std::uint32_t offset = 0;
  std::string label;
};

struct HintKinds {
  bool values = true;
  bool claims = true;
  bool holes = false;  ///< Off, or an exercise sheet would open with its answers.
};

/// The values of definitions and expressions, the answers to holes, and a tick on each claim that held.
std::vector<InlayHint> inlay_hints(const Context& context, Span range, HintKinds kinds);

}  // namespace cgt::ide
