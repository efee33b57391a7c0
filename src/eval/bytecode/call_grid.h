#pragma once

#include <cstdint>
#include <vector>

#include "eval/bytecode/cell.h"
#include "eval/bytecode/program.h"

namespace cgt::bytecode {

/// An array with a Cell for every call whose arguments are naturals of at most so many bits each.
class CallGrid {
 public:
  /// It reaches each argument of `packed`, which holds `arity` of them in `width` bits each, the last one lowest.
  CallGrid(std::uint64_t packed, std::uint32_t arity, std::uint32_t width);
  /// The logarithm of the size of that grid.
  static unsigned bits_for(std::uint64_t packed, std::uint32_t arity, std::uint32_t width);

  /// For the arguments in these registers. Nothing is known of a call that is out of reach.
  [[gnu::always_inline]] Cell find(const Value* registers, const Register* operands) const {
    std::uint64_t index = 0;
    for (const unsigned bits : bits_) {
      const Value& argument = registers[*operands++];
      const auto n = static_cast<std::uint64_t>(argument.small_integer());
      if (!argument.is_small_integer() || n >> bits != 0) return {};
      index = index << bits | n;
    }
    return cells_[static_cast<std::size_t>(index)];
  }

  /// Null if the call is out of reach.
  Cell* place_of(std::uint64_t packed) {
    if ((packed & ~reach_) != 0) return nullptr;
    std::uint64_t index = 0;
    auto shift = static_cast<unsigned>(bits_.size()) * width_;
    for (const unsigned bits : bits_) {
      shift -= width_;
      index = index << bits | (packed >> shift & ((std::uint64_t{1} << bits) - 1));
    }
    return &cells_[static_cast<std::size_t>(index)];
  }

  /// Takes over what a smaller one knows.
  void copy(const CallGrid& smaller, Budget& budget);

 private:
  std::vector<unsigned> bits_;  ///< Of each argument.
  unsigned width_;
  std::uint64_t reach_ = 0;  ///< The greatest arguments, packed.
  std::vector<Cell> cells_;
};

}  // namespace cgt::bytecode
