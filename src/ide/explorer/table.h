#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "eval/value.h"
#include "loopy/values.h"

namespace cgt::ide {

/// Whether the value has moves to list: it is a short game, a loopy one, or one under misère play.
bool is_playable(Calculator& calc, const Value& value);

/// A sum of games as it lies before the players. Unlike the summands of a form, its parts keep their places.
class Table {
 public:
  /// In one part, to one of that part's options.
  struct Move {
    std::size_t part = 0;
    Value option;
  };

  /// Each term must be playable.
  Table(Calculator& calc, std::span<const Value> terms);

  /// There is at least one.
  const std::vector<Value>& parts() const { return parts_; }
  const Value& sum() const { return sum_; }

  /// Part by part. Two may lead to the same position.
  std::vector<Move> moves(Player player) const;
  Table after(const Move& move) const;
  /// How best play ends.
  loopy::Result result(Player first) const;

 private:
  void lay_out(const Value& term);

  Calculator* calc_;
  std::vector<Value> parts_;
  Value sum_;
};

}  // namespace cgt::ide
