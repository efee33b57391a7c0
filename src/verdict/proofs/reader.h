#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "eval/interpreter.h"
#include "verdict/chain.h"
#include "verdict/proofs/formula.h"

namespace cgt::proofs {

/// The variables of a statement or of a call, with the terms of those that stand for an expression.
struct Scope {
  Scope(const Document& document, std::uint32_t size) : frame(document, size), terms(size) {}

  Frame frame;
  std::vector<std::optional<Term>> terms;  ///< By slot.
};

/// Turns text into terms and formulas, in one case. It works out arithmetic and unfolds each `let` that is not
/// recursive. Whatever else is computed from a game becomes an atom. Its members may throw EvalError.
class Reader {
 public:
  /// The values to try for a variable of this `for` clause. Nothing for all that it has.
  using Choice = FunctionRef<std::optional<std::vector<Value>>(Scope&, NodeId clause)>;
  /// It gets what the `where`s say of the case.
  using Visit = FunctionRef<bool(const Formula& condition)>;

  Reader(Interpreter& interpreter, Terms& terms) : interpreter_(interpreter), calc_(terms.calc()), terms_(terms) {}

  Term term(Scope& scope, NodeId id) { return term(scope, id, interpreter_.evaluate(scope.frame, id)); }
  Formula formula(Scope& scope, NodeId id);
  /// With `unfolded`, the calls in that side are replaced by their definitions, once, even if they are recursive.
  Formula link(Scope& scope, const Chain& chain, std::size_t index, NodeId unfolded = no_node);
  /// Where it must be a game, so that a set is an impartial one.
  Term game(Scope& scope, NodeId id);

  /// The numbers, games and strings that the text has come to since the last time.
  std::vector<Value> take_values_met() { return std::exchange(values_met_, {}); }

  /// As Interpreter::each_case.
  bool each_case(Scope& scope, std::span<const NodeId> clauses, Choice choose, Visit visit);

 private:
  /// Who wins, as whether the game is at least 0 and whether it is at most 0.
  struct Winner {
    Formula left_second;
    Formula right_second;
  };

  Term term(Scope& scope, NodeId id, const Value& value);
  Term as_game(const Term& term, const Value& value);
  std::optional<Term> linear(Scope& scope, NodeId id);
  Term braces(Scope& scope, NodeId id, const Value& value);
  void add_options(Scope& scope, std::span<const NodeId> items, std::vector<Term>& options);
  Term collection(Scope& scope, std::span<const NodeId> items, const Value& value);
  Term endless_braces(Scope& scope, NodeId id, const Value& value);
  /// `tests` gets the `where`s that arithmetic does not settle.
  std::vector<Term> members(Scope& scope, std::span<const NodeId> items, std::vector<Term>* tests = nullptr);
  Term operation(Scope& scope, NodeId id, const Value& value);
  Term computed(Atom::Kind kind, Digest tag, std::vector<Term> arguments, const Value& value);

  /// The `let` that a name or a call is to be replaced by, if any.
  const Definition* unfoldable(const Scope& scope, NodeId id);
  void unfold(Scope& scope, NodeId id, const Definition& definition, FunctionRef<void(Scope&, NodeId)> read);
  bool is_recursive(const Definition& definition);

  Formula connective(Scope& scope, NodeId id);
  Formula predicate(const Term& term, bool truth);
  std::optional<Winner> winner(Scope& scope, NodeId id, const Value& value);
  bool each_case(Scope& scope, std::span<const NodeId> clauses, Choice choose, const Formula& so_far, Visit visit);
  /// For a comprehension. `tested` gets the condition of each `where`, with its truth.
  bool each_member(Scope& scope, std::span<const NodeId> clauses, FunctionRef<void(NodeId, bool)> tested,
                   FunctionRef<bool()> visit);
  void bind_locals(Scope& scope, NodeId clause);

  Interpreter& interpreter_;
  Calculator& calc_;
  Terms& terms_;
  std::vector<Value> values_met_;
  bool unfolds_recursion_ = false;
  std::unordered_map<const Definition*, bool> recursive_;
  std::unordered_map<const Definition*, Term> constants_;
};

}  // namespace cgt::proofs
