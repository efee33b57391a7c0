#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/datum.h"
#include "game/diagram.h"
#include "game/game.h"

namespace cgt {

class Calculator;
struct Form;

/// The size of a board or a strip, which no move changes. A strip has one row.
struct BoardSize {
  std::size_t rows = 0;
  std::size_t columns = 0;
  bool operator==(const BoardSize&) const = default;
};

/// A position of a ruleset. It is immutable, holds no handles, and is shared between threads.
class Position {
 public:
  Position() = default;
  Position(const Position&) = delete;
  Position& operator=(const Position&) = delete;
  virtual ~Position() = default;

  /// Depends on the content alone.
  virtual std::uint64_t hash() const = 0;
  /// `other` may be of any ruleset. Equal positions have equal descriptions.
  virtual bool equals(const Position& other) const = 0;

  /// The results of the player's moves, in an order that depends on the position alone; two moves may give the same
  /// one. A split cake or heap is a sum, and a board stays whole. Throws LimitError past `limits::collection_size`.
  virtual std::vector<Form> options(Calculator& calc, Player player) const = 0;

  virtual Game value(Calculator& calc) const = 0;
  /// Whether a theorem gives the value in about the time that it takes to read the position.
  virtual bool value_is_quick() const { return false; }
  /// Who wins, where a theorem says so without the value.
  virtual std::optional<Outcome> outcome_by_theorem(Calculator& /*calc*/) const { return std::nullopt; }

  /// Whether the players have the same moves there and in every follower, if that is known without a search.
  virtual std::optional<bool> is_impartial() const { return std::nullopt; }

  /// The call that makes this position.
  virtual Datum describe() const = 0;
  /// Nothing unless it is a board or a strip.
  virtual std::optional<BoardSize> board_size() const { return std::nullopt; }
  virtual Diagram diagram() const = 0;
};

}  // namespace cgt
