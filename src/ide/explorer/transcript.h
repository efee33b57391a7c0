#pragma once

#include <span>
#include <string>

#include "ide/explorer/opening.h"

namespace cgt::ide {

/// A move that was made, and what it left.
struct Played {
  Player player = Player::left;
  Table table;
};

/// The line as a `play` that checks: its head is the truth about the opening, and the other first moves are `...`.
/// It stops, and says so, where a player moved twice or the winner went wrong. Throws DomainError if there is none.
std::string transcript(Calculator& calc, const Document& document, Style style, const Opening& opening,
                       std::span<const Played> line);

}  // namespace cgt::ide
