#pragma once

// Playing a game move by move. Nothing is kept between calls: each gives the opening and the line played so far.

#include <optional>
#include <string>
#include <vector>

#include "ide/context.h"
#include "ide/explorer/parts.h"
#include "loopy/values.h"

namespace cgt::ide {

struct Step {
  Player player = Player::left;
  std::size_t index = 0;  ///< Among her moves.
  std::string text;       ///< Of the position after it. If that differs, a definition has changed, and the line ends.
};

struct Exploration {
  struct Cell {
    std::size_t part = 0;
    std::size_t cell = 0;
  };

  std::string game;          ///< See OpeningReader::read.
  std::uint32_t offset = 0;  ///< In the statement whose names it uses, and after which a `play` goes.
  std::vector<Step> line;
  Player turn = Player::left;
  bool dark = false;

  // What is wanted besides the position and its moves, which take no search.
  std::optional<Cell> edit;  ///< That cell gets its next letter, and the result is a new opening.
  bool answer = false;       ///< The checker makes the next move.
  bool evaluate = false;
  bool mark = false;  ///< What each move leads to.
  bool write = false;
};

struct Scene {
  struct Part {
    std::string text;
    std::optional<Board> board;
    std::string picture;  ///< SVG, for a position that is no board.
  };
  struct Change {
    std::size_t cell = 0;
    Diagram::Cell to;
  };
  struct Move {
    std::size_t part = 0;
    std::string text;    ///< Of the whole position after it.
    std::string option;  ///< Of what it leaves of its part.
    std::vector<Change> changes;
    std::string picture;  ///< Of the option, unless there are `changes`. Only the first few moves have one.
    std::optional<loopy::Result> result;
  };

  std::string error;  ///< Why there is nothing else.
  std::string note;   ///< What was asked for and could not be done.
  std::string game;
  std::vector<Step> line;
  Player turn = Player::left;
  bool is_misere = false;
  std::vector<Part> parts;
  std::vector<Move> moves;  ///< The first few thousand.
  std::size_t move_count = 0;
  std::string value;  ///< Like the outcome, empty if it was not asked for or not found in time.
  std::string outcome;
  std::optional<Edit> play;
};

Scene explore(const Context& context, const Exploration& exploration);

}  // namespace cgt::ide
