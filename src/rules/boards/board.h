#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "rules/boards/bits.h"

namespace cgt::rules {

/// Where the cells of a board lie in a set: row by row from the top, `stride` apart. A board's State is its Shape
/// and then its planes, which are sets of cells such as Left's stones.
struct Shape {
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;

  static Shape of(State state) {
    return {static_cast<std::uint32_t>(state[0] >> 32), static_cast<std::uint32_t>(state[0])};
  }
  bool is_line() const { return rows == 1 || columns == 1; }
  Word header() const { return Word{rows} << 32 | columns; }

  /// A board that fits a chessboard has a byte for each row, which makes its reflections cheap.
  bool fits_chessboard() const { return rows <= 8 && columns <= 8; }
  std::size_t stride() const { return fits_chessboard() ? 8 : columns; }
  std::size_t plane_words() const { return fits_chessboard() ? 1 : (std::size_t{rows} * columns + 63) / 64; }
};

enum class Axis : std::uint8_t { horizontal, vertical };
inline constexpr std::array<Axis, 2> axes = {Axis::horizontal, Axis::vertical};

constexpr Axis across(Axis axis) { return axis == Axis::horizontal ? Axis::vertical : Axis::horizontal; }

/// For each stride, the cells of the first column.
inline constexpr auto first_columns = [] {
  std::array<DoubleWord, 129> columns{};
  for (std::size_t stride = 1; stride < columns.size(); ++stride) {
    for (std::size_t cell = 0; cell < 128; cell += stride) columns[stride] |= DoubleWord{1} << cell;
  }
  return columns;
}();

/// Moves sets of cells about a board. A cell that leaves the board is lost or lands outside every plane.
template <typename Bits>
class Geometry {
 public:
  explicit Geometry(Shape shape) : shape_(shape), stride_(shape.stride()) {
    if constexpr (std::is_same_v<Bits, WideBits>) {
      first_column_ = WideBits(shape.plane_words());
      for (std::size_t cell = 0; cell < shape.plane_words() * 64; cell += stride_) first_column_.flip(cell);
    } else {
      first_column_ = static_cast<Bits>(first_columns[stride_]);
    }
  }

  Shape shape() const { return shape_; }

  Bits east(const Bits& set) const { return without<Bits>(set << 1, first_column_); }
  Bits west(const Bits& set) const { return without(set, first_column_) >> 1; }
  // In two steps, as the stride of a single row may be the whole width of the type.
  Bits south(const Bits& set) const { return set << (stride_ - 1) << 1; }
  Bits north(const Bits& set) const { return set >> (stride_ - 1) >> 1; }

  Bits forward(Axis axis, const Bits& set) const { return axis == Axis::horizontal ? east(set) : south(set); }
  Bits back(Axis axis, const Bits& set) const { return axis == Axis::horizontal ? west(set) : north(set); }
  Bits step(Axis axis, bool forwards, const Bits& set) const { return forwards ? forward(axis, set) : back(axis, set); }
  Bits beside(Axis axis, const Bits& set) const { return forward(axis, set) | back(axis, set); }
  Bits neighbours(const Bits& set) const { return beside(Axis::horizontal, set) | beside(Axis::vertical, set); }

  /// The cells of the set whose next cell is in it too.
  Bits pairs(Axis axis, const Bits& set) const { return set & back(axis, set); }

 private:
  Shape shape_;
  std::size_t stride_;
  Bits first_column_{};
};

template <typename Bits, std::size_t N>
using Planes = std::array<Bits, N>;

template <typename Bits, std::size_t N>
Planes<Bits, N> read_planes(State state) {
  Planes<Bits, N> planes;
  for (std::size_t i = 0; i < N; ++i) {
    if constexpr (std::is_same_v<Bits, Word>) {
      planes[i] = state[1 + i];
    } else if constexpr (std::is_same_v<Bits, DoubleWord>) {
      planes[i] = DoubleWord{state[2 + 2 * i]} << 64 | state[1 + 2 * i];
    } else {
      const std::size_t words = (state.size() - 1) / N;
      planes[i] = WideBits(state.subspan(1 + i * words, words));
    }
  }
  return planes;
}

template <typename Bits, std::size_t N>
void add_board(States& states, Shape shape, const Planes<Bits, N>& planes, std::size_t weight = 0,
               Sign sign = Sign::plus) {
  const std::size_t words = std::is_same_v<Bits, Word> ? 1 : shape.plane_words();
  Word* out = states.add(1 + N * words, weight, sign);
  *out++ = shape.header();
  for (const Bits& plane : planes) {
    if constexpr (std::is_same_v<Bits, WideBits>) {
      std::fill(std::copy(plane.words().begin(), plane.words().end(), out), out + words, 0);
    } else {
      out[0] = static_cast<Word>(plane);
      if (words == 2) out[1] = static_cast<Word>(DoubleWord{plane} >> 64);
    }
    out += words;
  }
}

}  // namespace cgt::rules
