#pragma once

#include <cstdint>

namespace cgt {

/// Bytes of a Source's text; the end is exclusive.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  std::uint32_t size() const { return end - begin; }
  bool empty() const { return begin == end; }
  bool contains(std::uint32_t offset) const { return begin <= offset && offset < end; }
  bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  bool operator==(const Span&) const = default;
};

/// From the start of `first` to the end of `last`.
inline Span join(Span first, Span last) { return {first.begin, last.end}; }

}  // namespace cgt
