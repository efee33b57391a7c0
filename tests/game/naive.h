#pragma once

// Game trees and their theory straight from the definitions, with no shortcut but memory.

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/form.h"

namespace cgt::naive {

/// Two trees are identical exactly if their numbers are equal. The empty tree is 0.
using Tree = int;
using Options = std::set<Tree>;

class Forest {
 public:
  explicit Forest(Calculator& calc) : calc_(calc) { make({}, {}); }

  Tree make(const Options& left, const Options& right);
  const Options& left(Tree g) const { return trees_[g]->first; }
  const Options& right(Tree g) const { return trees_[g]->second; }

  Tree number(const Rational& x);
  Tree nimber(int n);
  Tree negative(Tree g);
  Tree sum(Tree g, Tree h);
  Tree ordinal_sum(Tree base, Tree branch);

  bool leq(Tree g, Tree h);
  Tree canonical(Tree g);
  int birthday(Tree g);
  bool is_impartial(Tree g);
  bool is_all_small(Tree g);

  /// The tree of the engine's options.
  Tree of_value(Game g);
  Tree of_moves(Form g);
  /// The tree that the definitions give the expression. Only its plain parts are taken from the engine.
  Tree of_expression(Form g);

  std::string text(Tree g) const;

 private:
  using Sides = std::pair<Options, Options>;
  using Pair = std::pair<Tree, Tree>;

  bool simplify_left(Options& left, Tree whole);
  bool simplify_right(Options& right, Tree whole);

  Calculator& calc_;
  std::map<Sides, Tree> numbers_;
  std::vector<const Sides*> trees_;
  std::map<Pair, bool> leqs_;
  std::map<Pair, Tree> sums_;
  std::map<Pair, Tree> ordinal_sums_;
  std::map<Tree, Tree> negatives_;
  std::map<Tree, Tree> canonicals_;
  std::map<Tree, int> birthdays_;
  std::map<Tree, bool> impartial_;
  std::map<Tree, bool> all_small_;
  std::map<std::uint64_t, Tree> values_;
  std::map<std::uint64_t, Tree> moves_;
};

}  // namespace cgt::naive
