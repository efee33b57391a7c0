#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <span>
#include <vector>

#include "game/arena.h"
#include "game/intern_table.h"
#include "game/node.h"

namespace cgt {

/// The values of one Engine.
class Store {
 public:
  Store();

  const Node& node(Shape shape) const { return *reinterpret_cast<const Node*>(arena.at(shape - shapes::node_tag)); }

  /// The shape of a canonical form that is not n·↑ + *m. The options are relative to its left stop, and in the order of
  /// their bits.
  Shape intern(Arena::Block& block, std::span<const Game> left, std::span<const Game> right, Offset right_stop,
               Landmarks at_most, Landmarks at_least);

  Shape encode(const UpStar& parts);
  /// Of a shape that is not a node.
  UpStar decode(Shape shape) const {
    if (shapes::is_direct(shape)) return {shapes::ups(shape), shapes::nimber(shape)};
    return up_stars_[shape - shapes::table_tag];
  }

  Profile profile(Game g) {
    if (shapes::is_node(g.shape)) {
      const Node& head = node(g.shape);
      return {g.offset, offsets.add(g.offset, head.right_stop), head.at_most, head.at_least};
    }
    const Shape shape = shapes::is_direct(g.shape) ? g.shape : direct_stand_in(g.shape);
    const auto& standing = standings[shape >> 24][std::min<Shape>(shapes::nimber(shape), landmarks::stars)];
    return {g.offset, g.offset, standing.at_most, standing.at_least};
  }

  Offset right_stop(Game g) {
    return shapes::is_node(g.shape) ? offsets.add(g.offset, node(g.shape).right_stop) : g.offset;
  }
  bool is_hot(Shape shape) const { return shapes::is_node(shape) && node(shape).right_stop != 0; }
  bool is_all_small(Shape shape) const { return !shapes::is_node(shape) || node(shape).all_small != 0; }
  bool is_nimber(Shape shape) const {
    return shapes::is_direct(shape) ? shape < Game::small_nimbers
                                    : !shapes::is_node(shape) && up_stars_[shape - shapes::table_tag].ups.is_zero();
  }

  /// g + x.
  Game translate(Game g, Offset x) { return {offsets.add(g.offset, x), g.shape}; }

  Offsets offsets;
  Arena arena;

 private:
  struct Standing {
    Landmarks at_most = 0;
    Landmarks at_least = 0;
  };
  using Standings = std::array<std::array<Standing, landmarks::stars + 1>, 64>;

  /// Of each direct shape, by its ups and its nimber. All nimbers past the landmarks' stand alike.
  static const Standings standings;
  static constexpr Standings make_standings();

  /// A direct shape that stands to the landmarks as a larger one does.
  Shape direct_stand_in(Shape shape) const;

  InternTable nodes_;
  InternTable up_star_table_;
  Pool<UpStar> up_stars_;
};

/// The options of a shape, which are relative to its left stop. Those of a number are not its shape's.
class ShapeOptions {
 public:
  /// Throws LimitError past `limits::collection_size`.
  ShapeOptions(Store& store, Shape shape, Player player) {
    if (shapes::is_node(shape)) {
      options_ = store.node(shape).options(player);
    } else {
      list_up_star(store, shape, player);
    }
  }
  ShapeOptions(const ShapeOptions&) = delete;
  ShapeOptions& operator=(const ShapeOptions&) = delete;

  auto begin() const { return options_.begin(); }
  auto end() const { return options_.end(); }
  std::size_t size() const { return options_.size(); }
  Game operator[](std::size_t index) const { return options_[index]; }

 private:
  void list_up_star(Store& store, Shape shape, Player player);

  std::span<const Game> options_;
  Game only_;
  std::vector<Game> many_;
};

/// Whether ups·↑ + *nimber >= 0.
template <typename Number>
constexpr bool up_star_is_nonnegative(const Number& ups, const Number& nimber) {
  return ups > 1 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0);
}

}  // namespace cgt
