#include "rules/boards/board_position.h"

#include "rules/arguments.h"
#include "rules/boards/board.h"
#include "rules/editable_board.h"
#include "rules/solver/position.h"

namespace cgt::rules {
namespace {

char black_or_white(char32_t c) {
  if (c == 'X' || c == 'B' || c == 'L') return 'x';
  if (c == 'O' || c == 'W' || c == 'R') return 'o';
  return c == '.' || c == '#' ? static_cast<char>(c) : '\0';
}

Shape shape_of(const BoardText& board) {
  return {static_cast<std::uint32_t>(board.rows), static_cast<std::uint32_t>(board.columns)};
}

/// Calls `visit(cell, word, bit)` with each cell's place in the text and in the first plane of a State.
template <typename Visit>
void for_each_place(const BoardText& board, Visit visit) {
  const std::size_t stride = shape_of(board).stride();
  for (std::size_t row = 0; row < board.rows; ++row) {
    for (std::size_t column = 0; column < board.columns; ++column) {
      const std::size_t place = row * stride + column;
      visit(row * board.columns + column, 1 + place / 64, Word{1} << (place % 64));
    }
  }
}

class BoardPosition final : public SolvedPosition, public EditableBoard {
 public:
  BoardPosition(const BoardGame& game, BoardText board) : game_(game), board_(std::move(board)) {}

  std::uint64_t hash() const override {
    Digest digest;
    digest.add(game_.name);
    digest.add(board_.columns);
    digest.add(board_.cells);
    return digest.low;
  }

  bool equals(const Position& other) const override {
    const auto* that = dynamic_cast<const BoardPosition*>(&other);
    return that != nullptr && &game_ == &that->game_ && board_ == that->board_;
  }

  const Rules& rules() const override { return game_.rules; }
  std::vector<Word> state(Calculator& /*calc*/) const override { return encode(game_, board_); }

  std::vector<Form> options(Calculator& calc, Player player) const override {
    States results(calc);
    game_.rules.moves(state(calc), player, results);
    within_limit(results.size(), "options");
    std::vector<Form> forms;
    forms.reserve(results.size());
    for (std::size_t i = 0; i < results.size(); ++i) forms.push_back(board_form(calc, game_, decode(results[i])));
    return forms;
  }

  Datum describe() const override {
    const std::string name(game_.name);
    if (game_.planes == "." && board_.rows > 0 && board_.cells.find('#') == std::string::npos) {
      return Datum::of_call(name, {Datum::of_integer(board_.rows), Datum::of_integer(board_.columns)});
    }
    return Datum::of_call(name, {Datum::of_string(board_.to_string())});
  }

  std::optional<BoardSize> board_size() const override { return BoardSize{board_.rows, board_.columns}; }

  std::vector<Form> with_other_letters(Calculator& calc, std::size_t cell) const override {
    const std::string alphabet = "." + std::string(game_.planes.substr(0, game_.planes.find('.'))) + "#";
    std::vector<Form> forms;
    for (std::string& cells : respellings(board_.cells, cell, alphabet)) {
      forms.push_back(board_form(calc, game_, {board_.rows, board_.columns, std::move(cells)}));
    }
    return forms;
  }

  Diagram diagram() const override {
    Diagram::Grid grid{std::min(board_.rows, Diagram::most_rows), std::min(board_.columns, Diagram::most_columns), {}};
    for (std::size_t row = 0; row < grid.rows; ++row) {
      for (std::size_t column = 0; column < grid.columns; ++column) {
        grid.cells.push_back(picture_of(board_.cells[row * board_.columns + column]));
      }
    }
    const bool truncated = grid.cells.size() < board_.cells.size();
    if (game_.first.piece == Diagram::Piece::toad && grid.rows <= 1) {
      return {Diagram::Strip{std::move(grid.cells)}, std::string(game_.title), truncated};
    }
    return {std::move(grid), std::string(game_.title), truncated};
  }

 private:
  Diagram::Cell picture_of(char cell) const {
    if (cell == '.') return {};
    if (cell == '#') return {Diagram::Piece::wall};
    return cell == game_.planes[0] ? game_.first : game_.second;
  }

  BoardText decode(State state) const {
    BoardText board = board_;
    const std::size_t words = shape_of(board).plane_words();
    const char vacated = game_.planes.back() == '.' ? '#' : '.';
    for_each_place(board_, [&](std::size_t cell, std::size_t word, Word bit) {
      if (board.cells[cell] != '#') board.cells[cell] = vacated;
      for (std::size_t plane = 0; plane < game_.planes.size(); ++plane) {
        if ((state[word + plane * words] & bit) != 0) board.cells[cell] = game_.planes[plane];
      }
    });
    return board;
  }

  const BoardGame& game_;
  BoardText board_;
};

}  // namespace

const Alphabet black_and_white = {
    black_or_white, "write x, B or L for Left's piece, o, W or R for Right's, . for an empty cell and # for a wall"};

std::vector<Word> encode(const BoardGame& game, const BoardText& board) {
  const std::size_t words = shape_of(board).plane_words();
  std::vector<Word> state(1 + game.planes.size() * words);
  state[0] = shape_of(board).header();
  for_each_place(board, [&](std::size_t cell, std::size_t word, Word bit) {
    for (std::size_t plane = 0; plane < game.planes.size(); ++plane) {
      if (board.cells[cell] == game.planes[plane]) state[word + plane * words] |= bit;
    }
  });
  return state;
}

Form board_form(Calculator& calc, const BoardGame& game, BoardText board) {
  return make_form<BoardPosition>(calc, game, std::move(board));
}

BoardGame two_colour_game(std::string_view name, std::string_view title, const Rules& rules, std::string_view planes,
                          Diagram::Piece piece) {
  return {name, title, rules, planes, {piece, Diagram::Owner::left}, {piece, Diagram::Owner::right}};
}

}  // namespace cgt::rules
