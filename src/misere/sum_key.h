#pragma once

#include <cstddef>
#include <cstdint>

#include "base/hash.h"

namespace cgt::misere {

/// Stands for a multiset of numbered things: the sum of 128 random bits for each. So the key of a sum after a move is
/// found without making that sum.
struct SumKey {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  static constexpr SumKey of(std::uint32_t thing) {
    return {mix(0x243f6a8885a308d3U + thing), mix(0x13198a2e03707344U + thing)};
  }

  friend constexpr SumKey operator+(SumKey a, SumKey b) { return {a.low + b.low, a.high + b.high}; }
  friend constexpr SumKey operator-(SumKey a, SumKey b) { return {a.low - b.low, a.high - b.high}; }
  bool operator==(const SumKey&) const = default;

  struct Hash {
    std::size_t operator()(const SumKey& key) const noexcept { return key.low; }
  };
};

}  // namespace cgt::misere
