#pragma once

// Rules such as "xo -> .x", and their moves on whole boards. Nothing here is simplified, and nothing needs play to end.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/function_ref.h"
#include "game/datum.h"
#include "game/diagram.h"
#include "game/engine.h"
#include "game/game.h"

namespace cgt::rules {

/// One of the eight maps of a rectangle. It is transposed first.
struct Turn {
  bool transposed = false;
  bool mirrored = false;  ///< Left to right.
  bool flipped = false;   ///< Top to bottom.
};

/// The identity comes first.
inline constexpr std::array<Turn, 8> all_turns = {{{false, false, false},
                                                   {false, true, false},
                                                   {false, false, true},
                                                   {false, true, true},
                                                   {true, false, false},
                                                   {true, true, false},
                                                   {true, false, true},
                                                   {true, true, true}}};

/// A rectangle of letters, row by row: one side of a rule, or a whole board.
struct Patch {
  /// In a rule, it matches any cell, and afterwards leaves the cell alone.
  static constexpr char32_t wildcard = U'?';

  std::size_t rows = 0;
  std::size_t columns = 0;
  std::u32string cells;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  auto operator<=>(const Patch&) const = default;
  std::uint64_t hash() const;
  /// With `|` between the rows.
  std::string to_string() const;
  Patch turned(Turn turn) const;
};

/// A move puts `after` where `before` matches. They are the same size, and not empty.
struct Pattern {
  Patch before;
  Patch after;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  auto operator<=>(const Pattern&) const = default;
  std::string to_string() const;
};

/// Reads a rule or a list of rules, each once and in their order. A fault is a DomainError for that argument.
std::vector<Pattern> read_patterns(const Datum& rules, std::size_t argument);

/// Each rule, followed by those of its rotations and reflections that are not there yet.
std::vector<Pattern> with_all_turns(std::span<const Pattern> patterns);

/// Both players' rules.
class Patterns {
 public:
  /// From the arguments `(board, rules)` or `(board, lefts, rights)`.
  explicit Patterns(std::span<const Datum> arguments);

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  auto operator<=>(const Patterns&) const = default;

  const std::vector<Pattern>& of(Player player) const { return sides_[static_cast<int>(player)]; }
  bool is_impartial() const;

  /// Reads argument 0: a string with `|` between rows, or a list of rows. So does `/`, unless it is a rule's letter.
  Patch read_board(const Datum& board) const;

  /// Calls `visit` with the result of each move, by rule and then by place. Two moves may give the same one.
  void for_each_move(Calculator& calc, const Patch& board, Player player, FunctionRef<void(Patch)> visit) const;

  /// The arguments that make these rules on that board.
  std::vector<Datum> describe(const Patch& board) const;

  /// `.` is drawn empty and `#` as a wall. A letter has the colour of the player who alone puts it down.
  Diagram diagram(const Patch& board, std::string title) const;

 private:
  bool mentions(char32_t letter) const;
  Diagram::Cell picture_of(char32_t letter) const;

  std::array<std::vector<Pattern>, 2> sides_;
};

}  // namespace cgt::rules
