#include "prove/search/counterexamples.h"

#include <algorithm>
#include <utility>

#include "prove/search/landmarks.h"

namespace cgt::prove {
namespace {

using Choice = FunctionRef<std::optional<Value>(std::size_t unknown, std::size_t rank)>;

/// Walks the points whose ranks add up to 0, 1, 2, …, so that no unknown waits for another to run out.
class Diagonals {
 public:
  Diagonals(std::size_t unknowns, Choice choice, FunctionRef<bool(const Point&)> visit)
      : point_(unknowns), choice_(choice), visit_(visit) {}

  void walk() {
    for (std::size_t total = 0;; ++total) {
      has_point_ = false;
      if (!fill(0, total) || !has_point_) return;
    }
  }

 private:
  bool fill(std::size_t unknown, std::size_t total) {
    const bool is_last = unknown + 1 == point_.size();
    for (std::size_t rank = is_last ? total : 0; rank <= total; ++rank) {
      std::optional<Value> value = choice_(unknown, rank);
      if (!value) break;
      point_[unknown] = std::move(*value);
      has_point_ = has_point_ || is_last;
      if (!(is_last ? visit_(point_) : fill(unknown + 1, total - rank))) return false;
    }
    return true;
  }

  Point point_;
  Choice choice_;
  FunctionRef<bool(const Point&)> visit_;
  bool has_point_ = false;
};

void each_combination(const std::vector<std::vector<Value>>& values, FunctionRef<bool(const Point&)> visit) {
  const auto choice = [&](std::size_t unknown, std::size_t rank) {
    return rank < values[unknown].size() ? std::optional(values[unknown][rank]) : std::nullopt;
  };
  Diagonals(values.size(), choice, visit).walk();
}

}  // namespace

CounterexampleSearch::CounterexampleSearch(Interpreter& interpreter, const Document& document,
                                           const BoundStatement& statement, const EndlessRange& range, Test test)
    : interpreter_(interpreter), range_(range), test_(std::move(test)) {
  Frame frame(document, statement.frame_size);
  constants_ = constants_of(interpreter, frame, range, statement.node);
  for (const Unknown& unknown : range.unknowns()) {
    specimens_.push_back(specimens_for(interpreter, frame, range, unknown, constants_));
  }
}

std::optional<Point> CounterexampleSearch::among_the_simplest() {
  return first_failure({.points = 10'000, .cases = 2'000, .steps = 300'000, .steps_for_a_point = 100'000},
                       [&](auto visit) { each_in_order(visit); });
}

std::optional<Point> CounterexampleSearch::further(std::span<const std::vector<Candidate>> models) {
  constexpr Allowance hinted{.points = 20'000, .cases = 5'000, .steps = 2'000'000, .steps_for_a_point = 500'000};
  constexpr Allowance ordered{.points = 200'000, .cases = 20'000, .steps = 4'000'000, .steps_for_a_point = 2'000'000};
  constexpr Allowance random{.points = 40'000, .cases = 10'000, .steps = 4'000'000, .steps_for_a_point = 100'000};
  std::optional<Point> found = first_failure(hinted, [&](auto visit) { each_near_models(models, visit); });
  if (!found) found = first_failure(hinted, [&](auto visit) { each_near_constants(visit); });
  // A simple case comes first, but a few random ones often find what only a long list would reach.
  if (!found) found = first_failure({1'000, 500, 300'000, 50'000}, [&](auto visit) { each_at_random(visit); });
  if (!found) found = first_failure(ordered, [&](auto visit) { each_in_order(visit); });
  if (!found) found = first_failure(random, [&](auto visit) { each_at_random(visit); });
  return found;
}

Trial::Result CounterexampleSearch::trial(const Point& point, std::uint64_t steps) {
  Digest name;
  for (const Value& value : point) name.add(value.digest());
  if (held_.contains(name)) return Trial::Result::held;

  Budget& whole = interpreter_.calculator().budget();
  Budget part = whole.within_steps(steps);
  try {
    const Interpreter::Turn turn(interpreter_, part);
    const Trial trial = test_(point);
    if (trial.result == Trial::Result::held) held_.insert(name);
    cases_held_ += trial.cases;
    return trial.result;
  } catch (const Interrupted&) {
    whole.check();
    return Trial::Result::too_hard;
  }
}

std::optional<Point> CounterexampleSearch::first_failure(const Allowance& allowance, Source source) {
  // A huge number is slow within one step, so points that are too hard are limited by their count too.
  constexpr std::uint64_t most_too_hard = 40;
  Budget& budget = interpreter_.calculator().budget();
  const std::uint64_t last_step = budget.steps() + allowance.steps;
  const std::uint64_t last_case = cases_held_ + allowance.cases;
  std::uint64_t points = 0;
  std::uint64_t too_hard = 0;
  std::optional<Point> found;
  source([&](const Point& point) {
    budget.poll();
    const Trial::Result result = trial(point, allowance.steps_for_a_point);
    if (result == Trial::Result::failed) found = point;
    too_hard += result == Trial::Result::too_hard ? 1 : 0;
    return !found && ++points < allowance.points && cases_held_ < last_case && budget.steps() < last_step &&
           too_hard < most_too_hard;
  });
  return found ? std::optional(shrunk(std::move(*found), allowance.steps_for_a_point)) : std::nullopt;
}

Point CounterexampleSearch::shrunk(Point point, std::uint64_t steps_for_a_point) {
  constexpr std::uint64_t most_steps = 4'000'000;
  constexpr int most_trials = 20'000;
  const Budget& budget = interpreter_.calculator().budget();
  const std::uint64_t last_step = budget.steps() + most_steps;
  int trials = 0;
  const auto adopts = [&](const Point& other) {
    if (++trials > most_trials || budget.steps() > last_step ||
        trial(other, steps_for_a_point) != Trial::Result::failed) {
      return false;
    }
    point = other;
    return true;
  };
  // Unknowns that are tied, as in `x < y` or `G = H`, may only shrink together.
  const auto shrinks = [&](std::size_t first, std::size_t second) {
    constexpr std::size_t few = 16;
    std::vector<Value> firsts = specimens_[first]->simpler(point[first]);
    std::vector<Value> seconds = first == second ? std::vector{Value()} : specimens_[second]->simpler(point[second]);
    if (first != second) firsts.resize(std::min(firsts.size(), few)), seconds.resize(std::min(seconds.size(), few));
    Point other = point;
    for (const Value& one : firsts) {
      for (const Value& another : seconds) {
        other[second] = another;
        other[first] = one;
        if (adopts(other)) return true;
      }
    }
    return false;
  };
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    for (std::size_t first = 0; first < point.size(); ++first) {
      for (std::size_t second = first + 1; second < point.size(); ++second) has_shrunk |= shrinks(first, second);
      has_shrunk |= shrinks(first, first);
    }
  }
  return point;
}

void CounterexampleSearch::each_in_order(FunctionRef<bool(const Point&)> visit) {
  const auto choice = [&](std::size_t unknown, std::size_t rank) { return specimens_[unknown]->nth(rank); };
  Diagonals(specimens_.size(), choice, visit).walk();
}

std::vector<Value> CounterexampleSearch::simplest(std::size_t unknown, std::size_t count) {
  std::vector<Value> values;
  for (std::size_t rank = 0; rank < count; ++rank) {
    if (std::optional<Value> value = specimens_[unknown]->nth(rank)) values.push_back(std::move(*value));
  }
  return values;
}

void CounterexampleSearch::each_near_models(std::span<const std::vector<Candidate>> models,
                                            FunctionRef<bool(const Point&)> visit) {
  constexpr int points_for_a_model = 300;
  bool goes_on = true;
  for (const std::vector<Candidate>& model : models) {
    std::vector<std::vector<Value>> values;
    for (std::size_t i = 0; i < specimens_.size(); ++i) {
      const auto given = std::ranges::find(model, range_.unknowns()[i].declared, &Candidate::declared);
      values.push_back(given == model.end() ? std::vector<Value>{} : specimens_[i]->near(given->value));
      if (values.back().empty()) values.back() = simplest(i, 22);
    }
    int points = 0;
    each_combination(values, [&](const Point& point) {
      goes_on = visit(point);
      return goes_on && ++points < points_for_a_model;
    });
    if (!goes_on) return;
  }
}

void CounterexampleSearch::each_near_constants(FunctionRef<bool(const Point&)> visit) {
  std::vector<Rational> constants = constants_;
  std::ranges::stable_sort(constants, {}, [](const Rational& x) { return abs(x); });
  std::vector<std::vector<Value>> values;
  for (std::size_t i = 0; i < specimens_.size(); ++i) {
    std::vector<Value>& list = values.emplace_back(simplest(i, 3));
    for (const int sign : {1, -1}) {
      for (const Rational& x : constants) {
        for (Value& value : specimens_[i]->near(x * sign)) {
          const auto is_same = [&](const Value& other) { return other.same_as(value); };
          if (std::ranges::none_of(list, is_same)) list.push_back(std::move(value));
        }
      }
    }
  }
  each_combination(values, visit);
}

void CounterexampleSearch::each_at_random(FunctionRef<bool(const Point&)> visit) {
  Point point;
  do {
    point.clear();
    for (const auto& specimens : specimens_) point.push_back(specimens->random(dice_, point));
  } while (visit(point));
}

}  // namespace cgt::prove
