#pragma once

// Gives each token its role, by the tables of grammar/roles.h.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/token.h"

namespace cgt {

/// One sentence as the grammar reads it.
struct Terminals {
  struct Origin {
    std::uint32_t token;  ///< Its own, or the one that it comes before.
    bool is_doubtful;     ///< The text has another reasonable reading.
  };

  std::string kinds;            ///< A TokenKind or a Role each.
  std::vector<Origin> origins;  ///< One more than there are terminals: the last is the sentence's end.

  template <typename Kind>
  bool is(std::size_t position, Kind kind) const {
    return position < kinds.size() && kinds[position] == static_cast<char>(kind);
  }
};

/// A plain `&` aligns LaTeX, unless the sentence makes no sense that way.
enum class Ampersands : std::uint8_t { align, join_sides };

/// Fills `terminals` from the tokens `begin` to `end`. A token whose kind depends on its place, such as a `*` that
/// multiplies, gets that kind.
void assign_roles(std::string_view text, std::span<Token> tokens, std::uint32_t begin, std::uint32_t end,
                  Ampersands ampersands, Terminals& terminals);

}  // namespace cgt
