#pragma once

#include <deque>
#include <map>
#include <set>
#include <span>
#include <unordered_set>
#include <vector>

#include "verdict/finding.h"
#include "verdict/for_all/place.h"
#include "verdict/proofs/reader.h"

namespace cgt::proofs {

/// The cases of a theorem that a step cites.
class Instances {
 public:
  struct Instance {
    Formula fact;
    std::set<AtomId> atoms;
    Case variables;
  };

  Instances(Interpreter& interpreter, Reader& reader, Terms& terms, Place theorem);

  /// A finite range is read whole, once. An endless one is read at up to `points` points, which are made of these
  /// values, the likeliest first.
  void read(std::span<const Value> candidates, std::size_t points);
  /// Those that speak of any of the atoms, the nearest first. With `or_any`, the others follow if they are few.
  std::vector<const Instance*> about(const std::set<AtomId>& atoms, bool or_any) const;
  /// Whether induction may assume the instance, in the theorem's case that is in `frame`.
  bool is_smaller(const Instance& instance, Frame& frame) const;

 private:
  void add(Scope& scope, const Formula& condition);

  Interpreter& interpreter_;
  Reader& reader_;
  Terms& terms_;
  Place theorem_;
  NodeId body_;
  std::vector<Variable> variables_;
  std::set<std::uint32_t> counters_;  ///< The slots of the bounded integers.
  std::deque<Instance> instances_;
  std::map<AtomId, std::vector<const Instance*>> by_atom_;
  std::unordered_set<Digest, Digest::Hash> cases_read_;
  bool is_whole_ = false;
};

}  // namespace cgt::proofs
