#include "game/store.h"

#include <cstring>
#include <new>

#include "base/error.h"

namespace cgt {
namespace {

constexpr auto first_nimbers = [] {
  std::array<Game, 256> games;
  for (std::uint32_t n = 0; n < games.size(); ++n) games[n] = Game::small_nimber(n);
  return games;
}();

std::uint64_t hash_of(std::span<const Game> left, std::span<const Game> right) {
  std::uint64_t hash = left.size();
  for (const auto side : {left, right}) {
    for (const Game option : side) hash = (std::rotl(hash, 29) ^ option.bits()) * 0x9e3779b97f4a7c15U;
  }
  return mix(hash);
}

}  // namespace

constexpr Store::Standings Store::make_standings() {
  Standings table;
  for (int ups = -shapes::most_ups; ups <= shapes::most_ups; ++ups) {
    for (int nimber = 0; nimber <= landmarks::stars; ++nimber) {
      Standing& standing = table[shapes::direct(ups, 0) >> 24][nimber];
      for (int n = -landmarks::most_ups; n <= landmarks::most_ups; ++n) {
        for (int m = 0; m < landmarks::stars; ++m) {
          if (up_star_is_nonnegative(n - ups, m ^ nimber)) standing.at_most |= landmarks::bit(n, m);
          if (up_star_is_nonnegative(ups - n, m ^ nimber)) standing.at_least |= landmarks::bit(n, m);
        }
      }
    }
  }
  return table;
}

constinit const Store::Standings Store::standings = make_standings();

Store::Store() = default;

Shape Store::intern(Arena::Block& block, std::span<const Game> left, std::span<const Game> right, Offset right_stop,
                    Landmarks at_most, Landmarks at_least) {
  const auto matches = [&](Shape shape) {
    const Node& old = node(shape);
    return std::ranges::equal(old.left(), left) && std::ranges::equal(old.right(), right);
  };
  const auto make = [&] {
    const auto small = [&](Game option) { return option.offset == 0 && is_all_small(option.shape); };
    const std::uint32_t index = arena.allocate(block, sizeof(Node) / Arena::word_bytes + left.size() + right.size());
    Node* fresh = new (arena.at(index)) Node;
    fresh->at_most = at_most;
    fresh->at_least = at_least;
    fresh->right_stop = right_stop;
    fresh->left_count = static_cast<std::uint32_t>(left.size());
    fresh->right_count = static_cast<std::uint32_t>(right.size());
    fresh->all_small = right_stop == 0 && std::ranges::all_of(left, small) && std::ranges::all_of(right, small);
    Game* options = reinterpret_cast<Game*>(fresh + 1);
    std::uninitialized_copy(right.begin(), right.end(), std::uninitialized_copy(left.begin(), left.end(), options));
    return index + shapes::node_tag;
  };
  return nodes_.intern(hash_of(left, right), matches, make);
}

Shape Store::encode(const UpStar& parts) {
  if (abs(parts.ups) <= shapes::most_ups && parts.nimber < Game::small_nimbers) {
    return shapes::direct(static_cast<int>(parts.ups.small()), static_cast<std::uint32_t>(parts.nimber.small()));
  }
  return up_star_table_.intern(
      combine(parts.ups.hash(), parts.nimber.hash()), [&](Shape shape) { return decode(shape) == parts; },
      [&] { return up_stars_.push(parts) + shapes::table_tag; });
}

Shape Store::direct_stand_in(Shape shape) const {
  const UpStar& parts = up_stars_[shape - shapes::table_tag];
  return shapes::direct(static_cast<int>(std::clamp<Integer>(parts.ups, -shapes::most_ups, shapes::most_ups).small()),
                        static_cast<std::uint32_t>(std::min<Integer>(parts.nimber, landmarks::stars).small()));
}

void ShapeOptions::list_up_star(Store& store, Shape shape, Player player) {
  const std::span<const Game> nimbers = first_nimbers;
  if (shape <= nimbers.size()) {
    options_ = nimbers.first(shape);
    return;
  }
  const int towards = player == Player::left ? 1 : -1;
  if (shape == shapes::direct(towards, 1)) {
    options_ = nimbers.first(2);
    return;
  }
  // For n > 0, n·↑ + *m is {0 | (n-1)·↑ + *m + *}.
  options_ = {&only_, 1};
  if (shapes::is_direct(shape) && shapes::ups(shape) != 0) {
    if (shapes::ups(shape) * towards < 0) {
      only_.shape = shapes::direct(shapes::ups(shape) + towards, shapes::nimber(shape) ^ 1);
    }
    return;
  }
  const UpStar parts = store.decode(shape);
  if (!parts.ups.is_zero()) {
    if (parts.ups.sign() != towards) only_.shape = store.encode({parts.ups + towards, parts.nimber ^ 1});
    return;
  }
  if (parts.nimber > limits::collection_size) throw LimitError("this nimber has more than 10,000,000 options");
  many_.resize(shape);
  for (std::uint32_t n = 0; n < shape; ++n) many_[n] = Game::small_nimber(n);
  options_ = many_;
}

}  // namespace cgt
