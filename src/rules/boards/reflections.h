#pragma once

// Cropping and reflecting sets of cells.

#include <bit>

#include "base/platform/compiler.h"
#include "rules/boards/board.h"

namespace cgt::rules {

/// Exchanges the bits of `mask` with those `shift` above them.
inline Word swap_bits(Word x, Word mask, int shift) {
  const Word changes = (x ^ x >> shift) & mask;
  return x ^ changes ^ changes << shift;
}

inline Word reverse_each_byte(Word x) {
  x = (x >> 1 & 0x5555555555555555U) | (x & 0x5555555555555555U) << 1;
  x = (x >> 2 & 0x3333333333333333U) | (x & 0x3333333333333333U) << 2;
  return (x >> 4 & 0x0f0f0f0f0f0f0f0fU) | (x & 0x0f0f0f0f0f0f0f0fU) << 4;
}

inline Word transpose_chessboard(Word x) {
  return swap_bits(swap_bits(swap_bits(x, 0x00aa00aa00aa00aaU, 7), 0x0000cccc0000ccccU, 14), 0x00000000f0f0f0f0U, 28);
}

inline Word reverse(Word x) { return platform::byteswap(reverse_each_byte(x)); }
inline DoubleWord reverse(DoubleWord x) {
  return DoubleWord{reverse(static_cast<Word>(x))} << 64 | reverse(static_cast<Word>(x >> 64));
}

inline unsigned first_bit(Word x) { return std::countr_zero(x); }
inline unsigned first_bit(DoubleWord x) {
  return static_cast<Word>(x) != 0 ? first_bit(static_cast<Word>(x)) : 64 + first_bit(static_cast<Word>(x >> 64));
}
inline unsigned last_bit(Word x) { return 63 - std::countl_zero(x); }
inline unsigned last_bit(DoubleWord x) {
  return x >> 64 != 0 ? 64 + last_bit(static_cast<Word>(x >> 64)) : last_bit(static_cast<Word>(x));
}

/// For a count from 1 to the width of the type.
template <typename Bits>
Bits low_bits(std::size_t count) {
  return ~Bits{0} >> (sizeof(Bits) * 8 - count);
}

/// Calls `visit` with the index of each cell.
template <typename Bits, typename Visit>
void for_each_index(const Bits& set, Visit visit) {
  if constexpr (std::is_same_v<Bits, WideBits>) {
    for (std::size_t i = 0; i < set.words().size(); ++i) {
      for (Word word = set.words()[i]; word != 0; word &= word - 1) visit(64 * i + first_bit(word));
    }
  } else {
    for (Bits rest = set; rest != 0; rest &= rest - 1) visit(std::size_t{first_bit(rest)});
  }
}

/// Moves each cell to the index that `place(row, column)` gives on a board of shape `to`.
template <typename Result, typename Bits, typename Place>
Result rearranged(const Bits& set, Shape from, Shape to, Place place) {
  Result result{};
  if constexpr (std::is_same_v<Result, WideBits>) result = WideBits(to.plane_words());
  for_each_index(set, [&](std::size_t cell) {
    const std::size_t index = place(cell / from.stride(), cell % from.stride());
    if constexpr (std::is_same_v<Result, WideBits>) {
      result.flip(index);
    } else {
      result |= Result{1} << index;
    }
  });
  return result;
}

/// A rectangle within a board.
struct Box {
  std::size_t top = 0;
  std::size_t left = 0;
  Shape shape;
};

/// The least Box around a set that is not empty.
template <typename Bits>
Box box_around(const Bits& set, Shape board) {
  const std::size_t stride = board.stride();
  std::size_t top = board.rows;
  std::size_t bottom = 0;
  std::size_t left = board.columns;
  std::size_t right = 0;
  if constexpr (std::is_same_v<Bits, WideBits>) {
    for_each_index(set, [&](std::size_t cell) {
      top = std::min(top, bottom = cell / stride);
      left = std::min(left, cell % stride);
      right = std::max(right, cell % stride);
    });
  } else if (board.rows == 1) {
    return {0, first_bit(set), {1, last_bit(set) - first_bit(set) + 1}};
  } else if (board.fits_chessboard()) {
    auto columns = static_cast<Word>(set);
    for (const int shift : {32, 16, 8}) columns |= columns >> shift;
    top = first_bit(set) / 8;
    bottom = last_bit(set) / 8;
    left = first_bit(columns & 0xff);
    right = last_bit(columns & 0xff);
  } else {
    top = first_bit(set) / board.columns;
    bottom = last_bit(set) / board.columns;
    Bits columns = 0;
    for (std::size_t row = top; row <= bottom; ++row) columns |= set >> (row * stride);
    columns &= low_bits<Bits>(stride);
    left = first_bit(columns);
    right = last_bit(columns);
  }
  return {top, left, {static_cast<std::uint32_t>(bottom - top + 1), static_cast<std::uint32_t>(right - left + 1)}};
}

/// A set that lies in the box, on a board that is just the box.
template <typename Result, typename Bits>
Result cropped(const Bits& set, Shape board, const Box& box) {
  const std::size_t stride = box.shape.stride();
  if constexpr (std::is_same_v<Bits, WideBits>) {
    return rearranged<Result>(set, board, box.shape, [&](std::size_t row, std::size_t column) {
      return (row - box.top) * stride + column - box.left;
    });
  } else {
    const Bits shifted = set >> (box.top * board.stride() + box.left);
    if (stride == board.stride() || box.shape.rows == 1) return static_cast<Result>(shifted);
    Result result = 0;
    for (std::size_t row = 0; row < box.shape.rows; ++row) {
      result |= static_cast<Result>(shifted >> (row * board.stride()) & low_bits<Bits>(box.shape.columns))
                << (row * stride);
    }
    return result;
  }
}

/// Top to bottom.
template <typename Bits>
Bits flipped(const Bits& set, Shape shape) {
  if (shape.rows == 1) return set;
  if constexpr (std::is_same_v<Bits, WideBits>) {
    return rearranged<Bits>(set, shape, shape, [&](std::size_t row, std::size_t column) {
      return (shape.rows - 1 - row) * shape.columns + column;
    });
  } else {
    if (shape.fits_chessboard()) return platform::byteswap(static_cast<Word>(set)) >> (64 - 8 * shape.rows);
    const Bits row = low_bits<Bits>(shape.columns);
    Bits rest = set;
    Bits result = rest & row;
    for (unsigned i = 1; i < shape.rows; ++i) result = result << shape.columns | ((rest >>= shape.columns) & row);
    return result;
  }
}

/// Left to right.
template <typename Bits>
Bits mirrored(const Bits& set, Shape shape) {
  if constexpr (std::is_same_v<Bits, WideBits>) {
    return rearranged<Bits>(set, shape, shape, [&](std::size_t row, std::size_t column) {
      return row * shape.columns + shape.columns - 1 - column;
    });
  } else {
    if (shape.fits_chessboard()) return reverse_each_byte(static_cast<Word>(set)) >> (8 - shape.columns);
    return flipped<Bits>(reverse(set) >> (sizeof(Bits) * 8 - shape.rows * shape.columns), shape);
  }
}

/// The result lies on a board with the rows and columns exchanged.
template <typename Bits>
Bits transposed(const Bits& set, Shape shape) {
  if constexpr (std::is_same_v<Bits, Word>) {
    if (shape.fits_chessboard()) return transpose_chessboard(set);
  }
  const Shape result = {shape.columns, shape.rows};
  return rearranged<Bits>(set, shape, result,
                          [&](std::size_t row, std::size_t column) { return column * result.stride() + row; });
}

}  // namespace cgt::rules
