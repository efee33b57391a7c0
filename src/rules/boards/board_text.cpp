#include "rules/boards/board_text.h"

#include "base/error.h"
#include "base/format.h"
#include "base/unicode.h"
#include "rules/arguments.h"

namespace cgt::rules {
namespace {

bool ends_row(char32_t c) { return c == '|' || c == '/' || c == U'∣' || c == U'│'; }

class BoardReader {
 public:
  explicit BoardReader(const Alphabet& alphabet) : alphabet_(alphabet) {}

  /// `whole` says that the text is the argument itself, so that an error can point into it.
  void read(std::string_view text, bool whole, bool has_rows) {
    const auto place = [whole](std::size_t index) { return whole ? std::optional(index) : std::nullopt; };
    std::size_t row_start = 0;
    std::size_t index = 0;
    for (std::size_t offset = 0; offset < text.size(); ++index) {
      const char32_t c = next_code_point(text, offset);
      if (is_blank(c)) continue;
      if (has_rows && ends_row(c)) {
        end_row(place(row_start));
        row_start = offset < text.size() ? index + 1 : index;
        continue;
      }
      const char cell = alphabet_.cell_of(c == '_' || c == U'□' ? '.' : to_upper(c));
      if (cell == 0) {
        const std::string where = whole ? "" : formatted(" in row {}", board_.rows + 1);
        throw DomainError(formatted("{}{} is not allowed here: {}", quoted(c), where, alphabet_.allowed), 0,
                          place(index));
      }
      board_.cells += cell;
    }
    end_row(place(row_start));
  }

  BoardText finish() {
    within_limit(board_.cells.size(), "cells");
    return board_.cells.empty() ? BoardText{} : std::move(board_);
  }

 private:
  void end_row(std::optional<std::size_t> start) {
    const std::size_t length = board_.cells.size() - board_.rows * board_.columns;
    if (board_.rows++ == 0) board_.columns = length;
    if (length != board_.columns) {
      throw DomainError(formatted("row {} has {} cell{}, but row 1 has {}: every row must be the same length",
                                  board_.rows, length, length == 1 ? "" : "s", board_.columns),
                        0, start);
    }
  }

  const Alphabet& alphabet_;
  BoardText board_;
};

}  // namespace

std::string BoardText::to_string() const {
  std::string text;
  for (std::size_t row = 0; row < rows; ++row) {
    if (row > 0) text += '|';
    text.append(cells, row * columns, columns);
  }
  return text;
}

BoardText read_board(const Datum& board, const Alphabet& alphabet) {
  BoardReader reader(alphabet);
  if (board.kind == Datum::Kind::string) {
    reader.read(board.text, true, true);
    return reader.finish();
  }
  for (const Datum& row : read_list(board, 0, "a board (a string with | between its rows, or a list of rows)")) {
    if (row.kind != Datum::Kind::string) {
      throw DomainError(formatted("each row of a board must be a string, not {}", described(row)), 0);
    }
    reader.read(row.text, false, true);
  }
  return reader.finish();
}

std::string read_strip(const Datum& strip, const Alphabet& alphabet) {
  if (strip.kind != Datum::Kind::string) {
    throw DomainError(formatted("expected a string, not {}: {}", described(strip), alphabet.allowed), 0);
  }
  BoardReader reader(alphabet);
  reader.read(strip.text, true, false);
  return reader.finish().cells;
}

std::optional<std::size_t> character_of_cell(const Datum& board, std::size_t cell) {
  for (std::size_t offset = 0, index = 0; offset < board.text.size(); ++index) {
    const char32_t c = next_code_point(board.text, offset);
    if (!is_blank(c) && !ends_row(c) && cell-- == 0) return index;
  }
  return std::nullopt;
}

}  // namespace cgt::rules
