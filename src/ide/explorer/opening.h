#pragma once

// The explorer holds its game as text, so that play goes on while the file is edited.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ide/context.h"
#include "ide/explorer/table.h"
#include "verdict/inspector.h"

namespace cgt::ide {

/// The position from which play starts.
struct Opening {
  Table table;
  /// The user's own words for the game, or for the two whose difference it is. Empty if they need a `let` before them.
  std::vector<std::string> sides;
};

/// Reads texts with the names that are in force after one statement of a file.
class OpeningReader {
 public:
  OpeningReader(Inspector& inspector, std::uint32_t offset)
      : inspector_(inspector), definitions_(inspector.document().definitions_at(offset)) {}

  /// Of a game, or of a comparison of two short games, whose difference is played. `let`s may come first.
  /// Throws DomainError, with a message for the user.
  Opening read(const std::string& text);
  /// Nothing in place of that error.
  std::optional<Opening> read_if_valid(const std::string& text);

 private:
  Inspector& inspector_;
  std::vector<const Definition*> definitions_;
  std::vector<std::shared_ptr<const Document>> fragments_;  ///< The Interpreter knows each by its address.
};

/// Text that reads back as these terms, in their order.
std::string sum_text(Calculator& calc, const Document& document, std::span<const Value> terms, Style style);

/// Text for the game at the cursor, or for the nearest one around it. Under a `for`, that of the first case.
std::optional<std::string> game_at(const Context& context, Span selection);

}  // namespace cgt::ide
