#pragma once

#include <atomic>
#include <cstdint>

namespace cgt {

/// The part of a Value that is on the heap. Its contents follow it in the same allocation.
struct ValueBox {
  enum class Layout : std::uint8_t { number, letters, members, range, graph, object };
  static constexpr std::uint64_t not_tried = ~std::uint64_t{0};
  static constexpr std::uint64_t no_game = not_tried - 1;

  template <typename T>
  T* contents() const {
    return reinterpret_cast<T*>(const_cast<ValueBox*>(this) + 1);
  }

  mutable std::atomic<std::uint32_t> references{1};
  std::uint32_t size = 0;  ///< Of its letters or members.
  Layout layout = Layout::members;
  bool holds_boxes = false;
  bool is_braced = false;
  bool lists_options = false;

  // Boxes are told apart by their digests, so that comparing two takes one step however deep they are. A digest is
  // made when it is first needed, or when making it later would take too deep a recursion.
  std::uint8_t undigested_depth = 1;
  mutable std::atomic<bool> has_digest{false};
  mutable std::atomic<std::uint64_t> digest_low{0};
  mutable std::atomic<std::uint64_t> digest_high{0};
  mutable std::atomic<std::uint64_t> order{0};  ///< Of the members of its sets, which the digest ignores.

  /// Of a set, the bits of the impartial game that it serves as. Of a box that waits to be freed, the next such box.
  mutable std::atomic<std::uint64_t> link{not_tried};
};

}  // namespace cgt
