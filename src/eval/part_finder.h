#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "game/engine.h"

namespace cgt {

/// Finds one string in another in linear time, which the standard library does not promise (Knuth, Morris and Pratt).
class PartFinder {
 public:
  explicit PartFinder(std::u32string_view part) : part_(part), border_(part.size() + 1) {
    for (std::size_t i = 1; i < part.size(); ++i) border_[i + 1] = extended(border_[i], part[i]);
  }

  /// Where the part first starts, from `start` on.
  std::optional<std::size_t> find_in(Calculator& calc, std::u32string_view text, std::size_t start = 0) const {
    std::uint32_t matched = 0;
    for (std::size_t i = start;; ++i) {
      if (matched == part_.size()) return i - matched;
      if (i == text.size()) return std::nullopt;
      calc.poll();
      matched = extended(matched, text[i]);
    }
  }

 private:
  std::uint32_t extended(std::uint32_t matched, char32_t letter) const {
    while (matched > 0 && part_[matched] != letter) matched = border_[matched];
    return part_[matched] == letter ? matched + 1 : 0;
  }

  std::u32string_view part_;
  std::vector<std::uint32_t> border_;  ///< For each start of the part, its longest end that is also a start.
};

}  // namespace cgt
