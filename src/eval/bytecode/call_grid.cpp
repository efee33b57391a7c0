#include "eval/bytecode/call_grid.h"

#include <algorithm>
#include <bit>

namespace cgt::bytecode {
namespace {

unsigned bits_of_argument(std::uint64_t packed, unsigned shift, std::uint32_t width) {
  return static_cast<unsigned>(std::bit_width(packed >> shift & ((std::uint64_t{1} << width) - 1)));
}

}  // namespace

CallGrid::CallGrid(std::uint64_t packed, std::uint32_t arity, std::uint32_t width)
    : width_(width), cells_(std::size_t{1} << bits_for(packed, arity, width)) {
  for (std::uint32_t i = arity; i-- > 0;) {
    bits_.push_back(bits_of_argument(packed, i * width, width));
    reach_ |= ((std::uint64_t{1} << bits_.back()) - 1) << i * width;
  }
}

unsigned CallGrid::bits_for(std::uint64_t packed, std::uint32_t arity, std::uint32_t width) {
  unsigned bits = 0;
  for (std::uint32_t i = 0; i < arity; ++i) bits += bits_of_argument(packed, i * width, width);
  return bits;
}

void CallGrid::copy(const CallGrid& smaller, Budget& budget) {
  // The rows come in the order of their packed arguments, which count upward through the subsets of these bits.
  const std::size_t row = smaller.bits_.empty() ? 1 : std::size_t{1} << smaller.bits_.back();
  const std::uint64_t rows = smaller.reach_ & ~std::uint64_t{row - 1};
  std::uint64_t packed = 0;
  for (std::size_t start = 0; start < smaller.cells_.size(); start += row, packed = (packed - rows) & rows) {
    budget.poll();
    std::copy_n(&smaller.cells_[start], row, place_of(packed));
  }
}

}  // namespace cgt::bytecode
