#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "explain/judge.h"

namespace cgt {

/// One relation between two sides, in one case.
struct Link {
  NodeId left_node = no_node;
  NodeId relation_node = no_node;
  NodeId right_node = no_node;
  Relation relation = Relation::equal;
  Value left;
  Value right;
};

/// A `chain` node, evaluated in the current case. Any other expression is a chain of one side and no link.
class Chain {
 public:
  /// With `terms`, as in a play, each side keeps its terms. A side that is or has a hole is of kind `none`.
  Chain(Judge& judge, NodeId node, bool terms = false);

  std::size_t link_count() const { return sides_.size() - 1; }
  const Value& side(std::size_t index) const { return sides_[index]; }
  NodeId side_node(std::size_t index) const;
  /// Between the sides `index` and `index + 1`.
  Link link(std::size_t index) const;
  /// False if a hole is in the way.
  bool holds(std::size_t index) const;

  /// Reports each false link and wrong reason that has not been reported, and answers the holes. False once nothing is
  /// left that another case could show. If a side or a link has an error, throws it after checking the others.
  bool check();
  /// Reports that this link is false.
  void report_false(std::size_t index);

 private:
  bool is_known(std::size_t side) const { return !sides_[side].is(Value::Kind::none) && !is_open(side); }
  bool is_open(std::size_t side) const { return !open_.empty() && open_[side]; }
  void fill_holes();
  void check_link(std::size_t index);
  bool is_fixable() const;
  void offer_fixes(std::size_t index, Diagnostic& diagnostic);
  bool fits(const Link& link);
  bool could_replace(std::size_t side, const Value& value);

  Judge& judge_;
  NodeId node_;
  bool terms_;
  std::vector<Value> sides_;
  std::vector<bool> open_;  ///< Which sides have holes that are not filled; empty if the statement has none.
  bool among_games_ = false;
  std::optional<EvalError> error_;
};

}  // namespace cgt
