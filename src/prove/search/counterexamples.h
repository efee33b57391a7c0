#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "prove/prover.h"
#include "prove/search/endless_range.h"
#include "prove/search/specimens.h"

namespace cgt::prove {

/// What the engine said at one point.
struct Trial {
  enum class Result : std::uint8_t { held, failed, too_hard };

  Result result = Result::held;
  std::uint64_t cases = 0;  ///< That held. A `where` may leave none.
};

/// Looks for a point of an endless range at which the engine finds a fault, and shrinks it. Its limits are counts of
/// cases and of steps, so on an Engine of its own it gives the same answer on any machine.
class CounterexampleSearch {
 public:
  using Test = std::function<Trial(const Point&)>;

  CounterexampleSearch(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
                       const EndlessRange& range, Test test);

  /// Tries the simplest points. It is brief, since a true claim waits for it.
  std::optional<Point> among_the_simplest();
  /// For when no proof was found: the solver's models, the claim's constants, then wider boxes and random points.
  std::optional<Point> further(std::span<const std::vector<Candidate>> models);

  /// The simplest points first, until `visit` returns false.
  void each_in_order(FunctionRef<bool(const Point&)> visit);

  std::uint64_t cases_held() const { return cases_held_; }

 private:
  struct Allowance {
    std::uint64_t points;  ///< With those that a `where` excludes.
    std::uint64_t cases;
    std::uint64_t steps;
    std::uint64_t steps_for_a_point;
  };
  /// Gives points to its argument until that returns false.
  using Source = FunctionRef<void(FunctionRef<bool(const Point&)>)>;

  Trial::Result trial(const Point& point, std::uint64_t steps);
  std::optional<Point> first_failure(const Allowance& allowance, Source source);
  Point shrunk(Point point, std::uint64_t steps_for_a_point);

  void each_near_models(std::span<const std::vector<Candidate>> models, FunctionRef<bool(const Point&)> visit);
  void each_near_constants(FunctionRef<bool(const Point&)> visit);
  void each_at_random(FunctionRef<bool(const Point&)> visit);
  std::vector<Value> simplest(std::size_t unknown, std::size_t count);

  Interpreter& interpreter_;
  const EndlessRange& range_;
  Test test_;
  std::vector<Rational> constants_;
  Dice dice_;
  std::vector<std::unique_ptr<Specimens>> specimens_;
  std::unordered_set<Digest, Digest::Hash> held_;  ///< The points at which it held, so that none is counted twice.
  std::uint64_t cases_held_ = 0;
};

}  // namespace cgt::prove
