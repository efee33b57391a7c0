#pragma once

#include <optional>
#include <vector>

#include "game/form.h"

namespace cgt {

/// A sum of nimbers and Nim positions, whose moves Bouton's theorem describes where they are too many to list.
class NimHeaps {
 public:
  /// Nothing unless the form is such a sum, with a large heap.
  static std::optional<NimHeaps> if_huge(Calculator& calc, Form g);

  /// A move to a position worth *n, which either player may make.
  std::optional<Form> move_to(const Integer& n) const;
  std::optional<Form> winning_move() const { return move_to(0); }

 private:
  struct Heap {
    Integer size;
    std::size_t term = 0;
    std::size_t argument = 0;  ///< Of `nim`, if the term is a position.
  };

  NimHeaps(Calculator& calc, Form g) : calc_(&calc), terms_(summands(calc, g)) {}

  Calculator* calc_;
  std::vector<Summand> terms_;
  std::vector<Heap> heaps_;
  Integer nim_sum_;
};

}  // namespace cgt
