#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/budget.h"
#include "game/rational.h"

namespace cgt::prove {

/// The solver is missing, or has stopped, or has said something that makes no sense.
class SolverError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Answer {
  enum class Kind : std::uint8_t { unsatisfiable, satisfiable, unknown };

  Kind kind = Kind::unknown;
  /// If it is satisfiable, a value for each name that was asked for, where it could be read.
  std::vector<std::optional<Rational>> values;
  std::uint64_t work = 0;
};

/// Decides linear arithmetic, given in SMT-LIB. Each question stands alone.
class Solver {
 public:
  virtual ~Solver() = default;

  /// `assertions` has declarations and assertions only. `most_work` is in the solver's own steps, so that no answer
  /// depends on the machine's speed. Throws SolverError or Interrupted, and is then of no more use.
  virtual Answer check(const std::string& assertions, const std::vector<std::string>& names, std::uint64_t most_work,
                       Budget& budget) = 0;
};

/// Z3, as a child process that starts with the first question and ends with the object.
std::unique_ptr<Solver> make_solver();

}  // namespace cgt::prove
