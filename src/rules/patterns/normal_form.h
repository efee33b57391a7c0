#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "rules/boards/reflections.h"
#include "rules/patterns/symmetries.h"

namespace cgt::rules {

/// Adds a part as the greatest of its images, lying flat if the rules allow. Its buffers are kept from part to part.
template <typename Bits>
class PartWriter {
 public:
  /// Room for the part's planes, to be filled before `write`.
  Bits* planes(std::size_t count) {
    count_ = count;
    images_.resize(all_turns.size() * count);
    return images_.data();
  }

  void write(Shape shape, std::size_t weight, std::span<const RuleSymmetry> symmetries, States& parts) {
    shape_ = shape;
    made_ = 1;
    const bool is_square = shape.rows == shape.columns;
    const bool lies_down = shape.rows > shape.columns && all_turns[symmetries.back().turn].transposed;
    const RuleSymmetry* best = nullptr;
    bool is_own_negative = false;
    for (const RuleSymmetry& symmetry : symmetries) {
      if (!is_square && all_turns[symmetry.turn].transposed != lies_down) continue;
      if ((made_ >> symmetry.turn & 1) == 0) make_image(symmetry.turn);
      const int order = best == nullptr ? 1 : compare(symmetry, *best);
      if (order > 0) best = &symmetry;
      if (order >= 0) is_own_negative = order == 0 && (is_own_negative || symmetry.negates != best->negates);
    }
    const Sign sign = is_own_negative ? Sign::both : best->negates ? Sign::minus : Sign::plus;
    const std::size_t words = shape.plane_words();
    Word* out = parts.add(1 + count_ * words, weight, sign);
    *out++ = (lies_down ? Shape{shape.columns, shape.rows} : shape).header();
    for (std::size_t i = 0; i < count_; ++i, out += words) store(plane(*best, i), out);
  }

 private:
  const Bits& plane(const RuleSymmetry& symmetry, std::size_t i) const {
    return images_[symmetry.turn * count_ + symmetry.sources[i]];
  }

  /// A turn is its last step, after the turn without it, whose index lacks one bit.
  void make_image(unsigned turn) {
    const Turn steps = all_turns[turn];
    const unsigned earlier = turn - (steps.flipped ? 2 : steps.mirrored ? 1 : 4);
    if ((made_ >> earlier & 1) == 0) make_image(earlier);
    const Shape shape = steps.transposed ? Shape{shape_.columns, shape_.rows} : shape_;
    for (std::size_t i = 0; i < count_; ++i) {
      const Bits& from = images_[earlier * count_ + i];
      images_[turn * count_ + i] = steps.flipped    ? flipped(from, shape)
                                   : steps.mirrored ? mirrored(from, shape)
                                                    : transposed(from, shape_);
    }
    made_ |= 1U << turn;
  }

  int compare(const RuleSymmetry& a, const RuleSymmetry& b) const {
    for (std::size_t i = 0; i < count_; ++i) {
      const Bits& x = plane(a, i);
      const Bits& y = plane(b, i);
      if constexpr (std::is_same_v<Bits, WideBits>) {
        if (any(x ^ y)) return std::ranges::lexicographical_compare(y.words(), x.words()) ? 1 : -1;
      } else {
        if (x != y) return x > y ? 1 : -1;
      }
    }
    return 0;
  }

  static void store(const Bits& plane, Word* out) {
    if constexpr (std::is_same_v<Bits, WideBits>) {
      std::copy(plane.words().begin(), plane.words().end(), out);
    } else {
      out[0] = static_cast<Word>(plane);
      if constexpr (std::is_same_v<Bits, DoubleWord>) out[1] = static_cast<Word>(plane >> 64);
    }
  }

  Shape shape_;
  std::size_t count_ = 0;
  std::vector<Bits> images_;  ///< The planes after each turn.
  unsigned made_ = 0;         ///< A bit for each turn whose planes are filled in.
};

}  // namespace cgt::rules
