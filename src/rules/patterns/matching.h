#pragma once

// Finding every place where a rule matches, all at once.

#include <vector>

#include "rules/boards/reflections.h"
#include "rules/patterns/compiled.h"

namespace cgt::rules {

/// Calls `visit` with a value of the narrowest type that holds a plane of that shape.
template <typename Visit>
auto with_bits_for(Shape shape, Visit visit) {
  const std::size_t words = shape.plane_words();
  if (words == 1) return visit(Word{});
  if (words == 2) return visit(DoubleWord{});
  return visit(WideBits{});
}

/// The planes of one board, in a buffer that is kept from board to board.
template <typename Bits>
class PlaneSet {
 public:
  void load(State state, std::size_t count) {
    shape_ = Shape::of(state);
    stride_ = shape_.stride();
    planes_.resize(count);
    occupied_ = {};
    const std::size_t words = shape_.plane_words();
    for (std::size_t i = 0; i < count; ++i) {
      if constexpr (std::is_same_v<Bits, Word>) {
        planes_[i] = state[1 + i];
      } else if constexpr (std::is_same_v<Bits, DoubleWord>) {
        planes_[i] = DoubleWord{state[2 + 2 * i]} << 64 | state[1 + 2 * i];
      } else {
        planes_[i] = WideBits(state.subspan(1 + i * words, words));
      }
      occupied_ |= planes_[i];
    }
  }

  Shape shape() const { return shape_; }
  Bits& operator[](std::size_t plane) { return planes_[plane]; }
  const Bits& operator[](std::size_t plane) const { return planes_[plane]; }

  /// How far a rule's cell lies from the rule's corner.
  std::size_t offset(const PlaneRule::Cell& cell) const { return cell.row * stride_ + cell.column; }

  /// The corners at which the rule lies wholly on the board.
  Bits room_for(const PlaneRule& rule) const {
    if (rule.rows > shape_.rows || rule.columns > shape_.columns) return {};
    const std::size_t rows = shape_.rows - rule.rows + 1;
    const std::size_t columns = shape_.columns - rule.columns + 1;
    if constexpr (std::is_same_v<Bits, WideBits>) {
      WideBits corners(shape_.plane_words());
      for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) corners.flip(row * stride_ + column);
      }
      return corners;
    } else {
      return static_cast<Bits>(first_columns[stride_]) * low_bits<Bits>(columns) & low_bits<Bits>(rows * stride_);
    }
  }

  /// Those of some corners at which the rule matches. It must have room at each.
  Bits matches(const PlaneRule& rule, Bits corners) const {
    if (!any(corners)) return corners;
    for (const PlaneRule::Cell& cell : rule.cells) {
      corners &= (cell.before == any_plane ? occupied_ : planes_[cell.before]) >> offset(cell);
    }
    return corners;
  }

  Bits matches(const PlaneRule& rule) const { return matches(rule, room_for(rule)); }

 private:
  Shape shape_;
  std::size_t stride_ = 0;
  std::vector<Bits> planes_;
  Bits occupied_{};
};

}  // namespace cgt::rules
