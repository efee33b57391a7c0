#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace cgt {

/// Room for some plain items, not yet set, which takes no allocation if they are few.
template <typename Item>
class Workbench {
 public:
  explicit Workbench(std::size_t size) : size_(size), many_(size > few ? std::make_unique<Item[]>(size) : nullptr) {}

  Item* begin() { return many_ ? many_.get() : few_.data(); }
  Item* end() { return begin() + size_; }
  Item& operator[](std::size_t index) { return begin()[index]; }

 private:
  static constexpr std::size_t few = 128;

  std::size_t size_;
  std::unique_ptr<Item[]> many_;
  std::array<Item, few> few_;
};

}  // namespace cgt
