#pragma once

#include <cstddef>
#include <vector>

#include "game/form.h"

namespace cgt::rules {

/// What a Position also is, if its cells can be changed one by one.
class EditableBoard {
 public:
  /// The board with each other letter of its ruleset in that cell, which counts row by row. These are only to be
  /// printed: one may be forbidden, as a NoGo group without a liberty is, and reading it back tells.
  virtual std::vector<Form> with_other_letters(Calculator& calc, std::size_t cell) const = 0;

 protected:
  ~EditableBoard() = default;
};

/// The cells with each other letter at `cell`, going round the alphabet from the one that is there.
template <typename Text>
std::vector<Text> respellings(const Text& cells, std::size_t cell, const Text& alphabet) {
  std::vector<Text> all;
  if (cell >= cells.size()) return all;
  const std::size_t place = alphabet.find(cells[cell]);
  const std::size_t next = place == Text::npos ? 0 : place + 1;
  for (std::size_t i = 0; i < alphabet.size(); ++i) {
    const auto letter = alphabet[(next + i) % alphabet.size()];
    if (letter != cells[cell]) all.emplace_back(cells)[cell] = letter;
  }
  return all;
}

}  // namespace cgt::rules
