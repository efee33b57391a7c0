#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace cgt {

/// The finaliser of SplitMix64: a bijection in which every bit of the input moves every bit of the output.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

constexpr std::uint64_t combine(std::uint64_t seed, std::uint64_t x) { return mix(seed * 0x9e3779b97f4a7c15U + x + 1); }

/// A 128-bit digest, wide enough to stand for what it was made from. Each step is XXH3-128 of the digest so far and
/// what is added.
struct Digest {
  std::uint64_t low = 0x243f6a8885a308d3U;
  std::uint64_t high = 0x13198a2e03707344U;

  /// Of all these words in one step, which is quicker than adding each.
  static Digest of(std::span<const std::uint64_t> words);

  void add(std::uint64_t x);
  void add(const Digest& other);
  void add(std::string_view text);

  bool operator==(const Digest&) const = default;

  struct Hash {
    std::size_t operator()(const Digest& digest) const noexcept { return digest.low; }
  };
};

}  // namespace cgt
