#pragma once

#include <span>

#include "bind/document.h"
#include "game/game.h"

namespace cgt {

inline Player mover_of(const Tree& tree, NodeId move) {
  return tree[move].as<Mover>() == Mover::left ? Player::left : Player::right;
}

/// One line of a `play`, and how its checking has gone.
struct PlayLine {
  PlayLine(const Tree& tree, NodeId id)
      : item(tree, tree.child(id)), moves(tree.children(item.body)), first(mover_of(tree, moves[0])) {
    if (tree.kind(tree.child(moves[0])) == NodeKind::ellipsis) ellipsis = tree.child(moves[0]);
  }

  Item item;
  std::span<const NodeId> moves;
  Player first;
  NodeId ellipsis = no_node;
  bool has_case = false;
  bool has_error = false;
};

}  // namespace cgt
