#pragma once

#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "prove/search/counterexamples.h"
#include "verdict/for_all/place.h"
#include "verdict/judge.h"

namespace cgt {

/// Checks a statement in the Judge's cases.
using StatementCheck = FunctionRef<void(Judge&)>;

/// An Engine that nothing else has warmed, under the Budget of another: what is limited by steps ends at the same
/// place here, whatever other statements and threads have done.
struct FreshEngine {
  explicit FreshEngine(Calculator& outer) : interpreter(engine, definitions), turn(interpreter, outer.budget()) {}

  Engine engine;
  SharedDefinitions definitions;
  Interpreter interpreter;
  Interpreter::Turn turn;
};

/// Tries a statement at points of its endless range, and keeps those at which it has a fault.
class Probe {
 public:
  /// Throws EvalError if a domain is wrong.
  Probe(Calculator& outer, Place place, const Settings& settings, StatementCheck check);

  /// Each returns whether a fault has been found.
  bool try_the_simplest();
  bool try_further(std::span<const std::vector<prove::Candidate>> models);

  /// For the outer Engine: the points with faults, each the smallest for one of them, or else the first that held.
  prove::Sample sample();
  std::uint64_t cases_held() const { return search_.cases_held(); }

 private:
  using Fault = std::pair<std::uint32_t, std::size_t>;  ///< Its place in the text, and its kind.

  prove::Trial trial(const prove::Point& point);
  Ruling ruling_at(const prove::Point& point);
  std::set<Fault> new_faults(const Ruling& ruling) const;
  bool keep(std::optional<prove::Point> found);

  Calculator& outer_;
  Place place_;
  const Settings& settings_;
  StatementCheck check_;
  FreshEngine fresh_;
  prove::EndlessRange range_;
  prove::CounterexampleSearch search_;
  std::vector<prove::Point> held_;
  std::vector<prove::Point> faulty_;
  std::set<Fault> faults_;
};

}  // namespace cgt
