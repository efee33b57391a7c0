#pragma once

#include <optional>
#include <string>

#include "base/function_ref.h"
#include "eval/interpreter.h"

namespace cgt {

/// Evaluates any part of a Document, for hover, pictures and explanations. Under a `for` it takes the first case.
/// Its members may throw Interrupted.
class Inspector {
 public:
  /// Why a node has no value to show.
  enum class Obstacle {
    none,
    parameter,  ///< It depends on a function's parameter, or is a function.
    no_case,    ///< Its `for` has none.
    broken,     ///< It is no expression, or has an error.
  };

  struct Sight {
    Obstacle obstacle = Obstacle::none;
    Value value;                      ///< For a link, its left side.
    Value right;                      ///< Of a link.
    bool holds = false;               ///< Of a link.
    std::string case_text;            ///< "n = 1", if it depends on a `for`.
    std::optional<Diagnostic> error;  ///< If evaluating it failed.

    explicit operator bool() const { return obstacle == Obstacle::none; }
  };

  Inspector(Interpreter& interpreter, const Document& document) : interpreter_(interpreter), document_(document) {}

  const Document& document() const { return document_; }
  Interpreter& interpreter() const { return interpreter_; }
  Calculator& calculator() const { return interpreter_.calculator(); }

  /// Of an expression, a `declared` name, or a `claim` (its item's body). With `terms`, as Interpreter::evaluate_terms.
  Sight value(NodeId id, bool terms = false);
  /// The two sides of a `relation` node, as Interpreter::evaluate_side gives them.
  Sight link(NodeId relation);

  /// Runs `work` with the variables set that the text of `id` uses. An EvalError from it goes into the result.
  Sight within(NodeId id, FunctionRef<void(Frame&, Sight&)> work);
  /// Likewise for each case, until `work` returns false. A hole is an obstacle, unless the work `allows_holes`.
  Sight within_each(NodeId id, FunctionRef<bool(Frame&, Sight&)> work, bool allows_holes = false);

 private:
  Interpreter& interpreter_;
  const Document& document_;
};

}  // namespace cgt
