#include "rules/patterns/patterns.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/hash.h"
#include "base/unicode.h"

namespace cgt::rules {
namespace {

/// Calls `visit(in_patch, on_board)` for each cell of a patch that lies with its corner there, while it says to go on.
template <typename Visit>
bool all_covered(const Patch& patch, const Patch& board, std::size_t corner, Visit visit) {
  for (std::size_t row = 0; row < patch.rows; ++row) {
    for (std::size_t column = 0; column < patch.columns; ++column) {
      const char32_t letter = patch.cells[row * patch.columns + column];
      if (letter != Patch::wildcard && !visit(letter, corner + row * board.columns + column)) return false;
    }
  }
  return true;
}

bool puts_down(const Pattern& pattern, char32_t letter) {
  for (std::size_t i = 0; i < pattern.after.cells.size(); ++i) {
    if (pattern.after.cells[i] == letter && pattern.before.cells[i] != letter) return true;
  }
  return false;
}

}  // namespace

std::uint64_t Patch::hash() const {
  std::uint64_t hash = columns;
  for (const char32_t cell : cells) hash = (hash ^ cell) * 0x100000001b3U;
  return mix(hash);
}

std::string Patch::to_string() const {
  std::string text;
  for (std::size_t row = 0; row < rows; ++row) {
    if (row > 0) text += '|';
    text += to_utf8(std::u32string_view(cells).substr(row * columns, columns));
  }
  return text;
}

Patch Patch::turned(Turn turn) const {
  Patch image{turn.transposed ? columns : rows, turn.transposed ? rows : columns, cells};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::size_t row = turn.transposed ? i % columns : i / columns;
    std::size_t column = turn.transposed ? i / columns : i % columns;
    if (turn.flipped) row = image.rows - 1 - row;
    if (turn.mirrored) column = image.columns - 1 - column;
    image.cells[row * image.columns + column] = cells[i];
  }
  return image;
}

std::string Pattern::to_string() const { return before.to_string() + " -> " + after.to_string(); }

std::vector<Pattern> with_all_turns(std::span<const Pattern> patterns) {
  std::vector<Pattern> all;
  std::set<Pattern> seen;
  for (const Pattern& pattern : patterns) {
    for (const Turn turn : all_turns) {
      Pattern image{pattern.before.turned(turn), pattern.after.turned(turn)};
      if (seen.insert(image).second) all.push_back(std::move(image));
    }
  }
  return all;
}

bool Patterns::is_impartial() const {
  return std::set(sides_[0].begin(), sides_[0].end()) == std::set(sides_[1].begin(), sides_[1].end());
}

void Patterns::for_each_move(Calculator& calc, const Patch& board, Player player,
                             FunctionRef<void(Patch)> visit) const {
  for (const auto& [before, after] : of(player)) {
    for (std::size_t row = 0; row + before.rows <= board.rows; ++row) {
      for (std::size_t column = 0; column + before.columns <= board.columns; ++column) {
        calc.poll();
        const std::size_t corner = row * board.columns + column;
        const auto is_there = [&](char32_t letter, std::size_t cell) { return board.cells[cell] == letter; };
        if (!all_covered(before, board, corner, is_there)) continue;
        calc.budget().reserve(board.cells.size() * sizeof(char32_t));
        Patch result = board;
        all_covered(after, board, corner, [&](char32_t letter, std::size_t cell) {
          result.cells[cell] = letter;
          return true;
        });
        visit(std::move(result));
      }
    }
  }
}

std::vector<Datum> Patterns::describe(const Patch& board) const {
  std::vector<Datum> arguments{Datum::of_string(board.to_string())};
  for (std::size_t side = 0; side < (sides_[0] == sides_[1] ? 1U : 2U); ++side) {
    std::vector<Datum> rules;
    for (const Pattern& pattern : sides_[side]) rules.push_back(Datum::of_string(pattern.to_string()));
    arguments.push_back(rules.size() == 1 ? std::move(rules[0]) : Datum::of_list(std::move(rules)));
  }
  return arguments;
}

bool Patterns::mentions(char32_t letter) const {
  const auto has_it = [&](const Pattern& pattern) {
    return (pattern.before.cells + pattern.after.cells).find(letter) != std::u32string::npos;
  };
  return std::ranges::any_of(sides_[0], has_it) || std::ranges::any_of(sides_[1], has_it);
}

Diagram::Cell Patterns::picture_of(char32_t letter) const {
  using Owner = Diagram::Owner;
  if (letter == '.') return {};
  if (letter == '#') return {Diagram::Piece::wall};
  const auto is_put_down_by = [&](Player player) {
    return std::ranges::any_of(of(player), [&](const Pattern& pattern) { return puts_down(pattern, letter); });
  };
  constexpr Owner owners[2][2] = {{Owner::nobody, Owner::right}, {Owner::left, Owner::either}};
  return {Diagram::Piece::stone, owners[is_put_down_by(Player::left)][is_put_down_by(Player::right)], letter};
}

Diagram Patterns::diagram(const Patch& board, std::string title) const {
  Diagram::Grid grid{std::min(board.rows, Diagram::most_rows), std::min(board.columns, Diagram::most_columns), {}};
  std::map<char32_t, Diagram::Cell> pictures;
  for (std::size_t row = 0; row < grid.rows; ++row) {
    for (std::size_t column = 0; column < grid.columns; ++column) {
      const auto [picture, is_new] = pictures.try_emplace(board.cells[row * board.columns + column]);
      if (is_new) picture->second = picture_of(picture->first);
      grid.cells.push_back(picture->second);
    }
  }
  const bool truncated = grid.cells.size() < board.cells.size();
  return {std::move(grid), std::move(title), truncated};
}

}  // namespace cgt::rules
