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
};

/// The values of definitions, expressions and holes, and a tick on each claim that held.
std::vector<InlayHint> inlay_hints(const Context& context, Span range, HintKinds kinds);

}  // namespace cgt::ide
