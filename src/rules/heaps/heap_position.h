#pragma once

#include "rules/call_position.h"

namespace cgt::rules {

/// A position whose last arguments, from `first_heap` on, are the sizes of heaps.
class HeapPosition : public CallPosition<Position> {
 public:
  /// `title` must outlive the Engine.
  HeapPosition(Datum call, std::string_view title, std::size_t first_heap)
      : CallPosition(std::move(call)), title_(title), first_heap_(first_heap) {}

  std::optional<bool> is_impartial() const override { return true; }

  Diagram diagram() const override {
    const std::size_t end = std::min(call().items.size(), first_heap_ + Diagram::most_heaps);
    Diagram::Heaps heaps;
    for (std::size_t i = first_heap_; i < end; ++i) heaps.sizes.push_back(number(i));
    return {std::move(heaps), std::string(title_), end < call().items.size()};
  }

 private:
  std::string_view title_;
  std::size_t first_heap_;
};

}  // namespace cgt::rules
