#pragma once

#include <vector>

#include "rules/patterns/compiled.h"

namespace cgt::rules {

/// A turn of the board and an exchange of letters that take each player's rules to their own, or to the other's.
struct RuleSymmetry {
  std::uint8_t turn = 0;  ///< Its index in `all_turns`.
  bool negates = false;
  /// The plane that each plane of the image comes from.
  std::vector<std::uint32_t> sources;
};

/// The identity comes first. Where there are very many, or they are hard to find, some are left out: any list is safe.
std::vector<RuleSymmetry> symmetries_of(const CompiledPatterns& patterns);

}  // namespace cgt::rules
