#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/function_ref.h"
#include "bind/document.h"
#include "eval/error.h"
#include "eval/value.h"

namespace cgt {

/// The values of top-level definitions, which the Interpreters of one Engine share.
class SharedDefinitions {
 public:
  /// Of kind `none` if it is not there.
  Value find(const Digest& key);
  void keep(const Digest& key, const Value& value);

 private:
  std::mutex mutex_;
  std::unordered_map<Digest, Value, Digest::Hash> values_;
};

/// The variables of one statement, or of one call.
class Frame {
 public:
  Frame(const Document& document, std::uint32_t size)
      : document(document),
        tree(document.tree()),
        size_(size),
        many_(size > few ? std::make_unique<Value[]>(size) : nullptr),
        slots_(size > few ? many_.get() : few_.data()) {}
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;

  Value& operator[](std::uint32_t slot) { return slots_[slot]; }
  std::uint32_t size() const { return size_; }
  std::span<const Value> variables() const { return {slots_, size_}; }

  const Document& document;
  const Tree& tree;
  /// A bit for each Convention by which this text is to be read instead of ours.
  std::uint8_t conventions = 0;

 private:
  static constexpr std::uint32_t few = 4;

  std::array<Value, few> few_;
  std::uint32_t size_;
  std::unique_ptr<Value[]> many_;
  Value* slots_;
};

constexpr std::uint8_t bit_of(Convention convention) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(convention));
}

/// Whether the node is an `and`, `or`, `not`, `implies` or `iff`.
bool is_connective(NodeKind kind);
/// The truth of such a node. It asks for no more operands than it needs.
bool connect(const Tree& tree, NodeId id, FunctionRef<bool(NodeId)> truth_of);
/// The branch that a `conditional` takes.
NodeId branch_of(const Tree& tree, NodeId id, FunctionRef<bool(NodeId)> truth_of);

/// Whether a link asks for the terms of the side at `index` among a chain's children.
bool side_keeps_terms(const Tree& tree, NodeId chain, std::size_t index);
/// From the left side, or from the relation if that side is on an earlier line, to the end of the right side.
Span link_span(const Document& document, NodeId left, NodeId relation, NodeId right);

/// How much of a variable's value a message shows.
inline constexpr std::size_t variable_length = 60;
/// "p = 3, m = 2": the variables that the node can see, by their slots. Empty if there are none.
std::string case_text(Calculator& calc, const Document& document, NodeId id, std::span<const Value> variables);
/// For a DomainError or a LimitError.
Diagnostic diagnostic_of(const std::runtime_error& error, Span span);

/// Evaluates trees, by compiling them (see bytecode/). It is for one thread, and remembers the results of functions.
/// Any member may throw EvalError or Interrupted, and leaves it fit for use. It must not be given a statement or a
/// definition that is `broken`.
class Interpreter {
 public:
  /// Puts the work under `budget` until the end of the scope.
  class Turn : BudgetScope {
   public:
    Turn(Interpreter& interpreter, Budget& budget) : BudgetScope(interpreter.calculator(), budget) {}
  };

  Interpreter(Engine& engine, SharedDefinitions& shared);
  ~Interpreter();

  Calculator& calculator() { return calc_; }

  /// A `ranged` item gives the list of its results.
  Value evaluate(Frame& frame, NodeId id) {
    const SyntaxNode& node = frame.tree[id];
    if (node.kind == NodeKind::name) {
      const Binding& binding = frame.document.binding(id);
      if (binding.kind == Binding::Kind::variable) return frame[binding.slot];
    } else if (node.kind == NodeKind::number) {
      if (const auto n = frame.tree.small_number(id)) return Value::of_integer(*n);
    }
    return run(frame, id, false);
  }
  /// As `evaluate`, but the terms outside any bracket stay separate summands, so that `1 - 1` has moves.
  Value evaluate_terms(Frame& frame, NodeId id) { return run(frame, id, true); }
  bool evaluate_truth(Frame& frame, NodeId id);
  /// The side of a chain at `index` among its children, as its links ask for it.
  Value evaluate_side(Frame& frame, NodeId chain, std::size_t index);
  /// Whether one of the chain's sides that is compared, rather than searched, is a game.
  static bool among_games(const Tree& tree, NodeId chain, std::span<const Value> sides);

  /// Builds the value of a `let` in the frame of its own statement, so that an error is placed in its body.
  Value define(Frame& frame, const Definition& definition);
  /// The body of a definition, as in a call at `place`, but with nothing remembered and no test for a cycle.
  Value evaluate_body(Frame& caller, NodeId place, const Definition& definition, Frame& inner);
  /// The bare braces that a call of a function gives, which has given a position before.
  static Form unfold(Calculator& calc, const Definition& function, std::span<const Value> arguments);

  /// Sets the variables for each case of these `for` and `where` clauses. Stops, and returns false, when `visit` does.
  bool each_case(Frame& frame, std::span<const NodeId> clauses, FunctionRef<bool()> visit);

  /// See `case_text`.
  std::string case_at(Frame& frame, NodeId id) { return case_text(calc_, frame.document, id, frame.variables()); }
  /// Puts that at the end of the message.
  void add_case(Frame& frame, NodeId id, Diagnostic& diagnostic);

  /// Throws an EvalError for a fault at `id`. The diagnostic's span is in the text of `frame`.
  [[noreturn]] void fail(Frame& frame, NodeId id, Diagnostic diagnostic);
  [[noreturn]] void fail(Frame& frame, NodeId id, std::string message, Code code = Code::type_error);
  /// Turns a DomainError or a LimitError into an EvalError at `span`.
  [[noreturn]] void fail(Frame& frame, NodeId id, Span span, const std::runtime_error& error);

  /// The result of `work`, with any DomainError or LimitError placed at `id`.
  template <typename Work>
  decltype(auto) at(Frame& frame, NodeId id, const Work& work) {
    try {
      return work();
    } catch (const std::runtime_error& error) {
      fail(frame, id, frame.tree.span(id), error);
    }
  }

  /// Whether the link of a chain whose relation is the child at `index` holds between these values.
  bool link_holds(Frame& frame, NodeId chain, std::size_t index, const Value& left, const Value& right,
                  bool among_games);

 private:
  struct Runtime;

  Value run(Frame& frame, NodeId id, bool terms);
  Integer integer(Frame& frame, NodeId id);
  bool each_choice(Frame& frame, std::span<const NodeId> variables, const Value& collection, FunctionRef<bool()> visit);

  Calculator calc_;
  std::unique_ptr<Runtime> runtime_;
};

}  // namespace cgt
