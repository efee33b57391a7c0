#pragma once

#include <cstddef>
#include <deque>
#include <unordered_set>
#include <vector>

namespace cgt {

/// The items to work out for `root`, each after its parts and `root` last. If there are more than `most`, those nearest
/// to the root are the ones worth the space.
template <typename Item>
class Nearest {
 public:
  template <typename PartsOf>
  Nearest(Item root, std::size_t most, const PartsOf& parts_of) {
    std::deque<Item> queue{root};
    std::unordered_set<Item, typename Item::Hash> seen{root};
    for (; !queue.empty() && chosen_.size() < most; queue.pop_front()) {
      chosen_.insert(queue.front());
      for (const Item part : parts_of(queue.front())) {
        if (seen.insert(part).second) queue.push_back(part);
      }
    }
    is_whole_ = queue.empty();
    add(root, parts_of);
  }

  const std::vector<Item>& items() const { return items_; }
  bool is_whole() const { return is_whole_; }

 private:
  template <typename PartsOf>
  void add(Item item, const PartsOf& parts_of) {
    if (chosen_.erase(item) == 0) return;
    for (const Item part : parts_of(item)) add(part, parts_of);
    items_.push_back(item);
  }

  std::unordered_set<Item, typename Item::Hash> chosen_;
  std::vector<Item> items_;
  bool is_whole_ = false;
};

}  // namespace cgt
