// Words and rectangular boards over some letters. A word is a board of one row.

#include <algorithm>
#include <utility>

#include "prove/search/specimens.h"

namespace cgt::prove {
namespace {

using Rows = std::vector<std::u32string>;

class TextSpecimens final : public Specimens {
 public:
  TextSpecimens(Domain domain, std::u32string letters)
      : has_rows_(domain == Domain::boards), letters_(std::move(letters)), cells_(has_rows_ ? 1 : 0, 0) {}

  std::optional<Value> nth(std::size_t rank) override {
    constexpr std::size_t most_cells = 400;
    for (; listed_.size() <= rank && cells_.size() <= most_cells; advance()) {
      Rows rows(row_count_);
      for (std::size_t i = 0; i < cells_.size(); ++i) rows[i * row_count_ / cells_.size()] += letters_[cells_[i]];
      listed_.push_back(value(rows));
    }
    return rank < listed_.size() ? std::optional(listed_[rank]) : std::nullopt;
  }

  Value random(Dice& dice, std::span<const Value> /*others*/) override {
    const std::size_t columns = 1 + dice.below(has_rows_ ? 6 : dice.one_in(4) ? 30 : 14);
    // One letter is often the commonest, as the empty cells of a board are.
    const char32_t common = dice.one_of(letters_);
    const std::size_t odds = 1 + dice.below(4);
    Rows rows(has_rows_ ? 1 + dice.below(4) : 1);
    for (std::u32string& row : rows) {
      for (std::size_t i = 0; i < columns; ++i) row += dice.one_in(odds) ? dice.one_of(letters_) : common;
    }
    return value(rows);
  }

  std::vector<Value> simpler(const Value& member) override {
    Rows rows(1);
    for (const char32_t c : member.string()) {
      if (has_rows_ && c == U'|') {
        rows.emplace_back();
      } else {
        rows.back() += c;
      }
    }
    std::vector<Value> found;
    const auto changed = [&](const auto& change) {
      Rows copy = rows;
      change(copy);
      found.push_back(value(copy));
    };
    for (std::size_t row = 0; rows.size() > 1 && row < rows.size(); ++row) {
      changed([&](Rows& board) { board.erase(board.begin() + static_cast<std::ptrdiff_t>(row)); });
    }
    for (std::size_t column = 0; column < rows[0].size() && !(has_rows_ && rows[0].size() == 1); ++column) {
      changed([&](Rows& board) { std::ranges::for_each(board, [&](std::u32string& row) { row.erase(column, 1); }); });
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t column = 0; column < rows[row].size(); ++column) {
        for (const char32_t letter : letters_.substr(0, letters_.find(rows[row][column]))) {
          changed([&](Rows& board) { board[row][column] = letter; });
        }
      }
    }
    return found;
  }

 private:
  static Value value(const Rows& rows) {
    std::u32string text = rows[0];
    for (std::size_t row = 1; row < rows.size(); ++row) text += U'|' + rows[row];
    return Value::of_string(std::move(text));
  }

  /// To the next filling, then to the next shape of the same area, then to the next area.
  void advance() {
    for (std::size_t i = cells_.size(); i-- > 0; cells_[i] = 0) {
      if (++cells_[i] < letters_.size()) return;
    }
    while (has_rows_ && ++row_count_ <= cells_.size()) {
      if (cells_.size() % row_count_ == 0) return;
    }
    row_count_ = 1;
    cells_.push_back(0);
  }

  bool has_rows_;
  std::u32string letters_;
  std::vector<std::size_t> cells_;  ///< Of the next to be listed, as places in `letters_`.
  std::size_t row_count_ = 1;
  std::vector<Value> listed_;
};

}  // namespace

std::unique_ptr<Specimens> text_specimens(Domain domain, std::u32string letters) {
  return std::make_unique<TextSpecimens>(domain, std::move(letters));
}

}  // namespace cgt::prove
