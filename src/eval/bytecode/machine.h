#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "eval/arithmetic.h"
#include "eval/bytecode/library.h"
#include "eval/bytecode/own_position.h"

namespace cgt::bytecode {

/// Runs a Program and all that it calls. Calls are kept on a stack of its own, so that an error or an interruption
/// leaves a deep recursion in one step. It does one evaluation at a time.
class Machine {
 public:
  /// The place in a statement that led to an evaluation, if that is of the body of a `let loopy`.
  struct Origin {
    Frame* frame = nullptr;
    NodeId place = no_node;
  };

  Machine(Interpreter& interpreter, Library& library, SharedDefinitions& shared, const Origin& origin)
      : interpreter_(interpreter),
        calc_(interpreter.calculator()),
        library_(library),
        shared_(shared),
        origin_(origin) {}

  /// With `variables` in its first registers. If it is the body of `function` and it `unfolds`, it gives bare braces.
  Value run(const Program& program, std::span<const Value> variables, Function* function, bool unfolds);

 private:
  /// A call that has not returned.
  struct Activation {
    const Program* program = nullptr;
    const Instruction* call = nullptr;  ///< In the activation before.
    Function* function = nullptr;
    CallKey key;
    std::size_t base = 0;       ///< Of its registers.
    std::uint64_t started = 0;  ///< In the Budget's steps.
    std::uint32_t depth = 0;
    bool has_key = true;  ///< If not, it was not looked up.
  };

  // machine.cpp
  Value execute(const Instruction* next);
  void clear() noexcept;
  Value* registers() { return registers_.data() + activations_.back().base; }
  const Program& program() const { return *activations_.back().program; }
  Value taken(Value* r, Register from) const {
    return from >= program().first_temporary ? std::move(r[from]) : Value(r[from]);
  }
  void pile(Value value) {
    if (pile_.size() == pile_.capacity()) calc_.budget().reserve(pile_.size() * 2 * sizeof(Value));
    pile_.push_back(std::move(value));
  }

  // machine_steps.cpp. Each of the first two gives the instruction that comes next.
  const Instruction* step(const Instruction& in);
  const Instruction* next_member(const Instruction& in);
  Value add(const Instruction& in, const Value& first, const Value& second);
  bool join(Value& result, std::span<const Register> pieces);
  bool chain_holds(const Instruction& in, std::span<const Value> sides);
  void push_option(const Instruction& in, const Value& option);
  std::span<Value> piled(const Value& mark) {
    return std::span(pile_).subspan(static_cast<std::size_t>(mark.small_integer()));
  }
  void drop(const Value& mark) { pile_.resize(static_cast<std::size_t>(mark.small_integer())); }
  Value braces(const Value& left_mark, const Value& right_mark);
  bool fold(const Instruction& in, Value& state, const Value& member);
  Value finish_fold(const Instruction& in, const Value& state);
  Value call_builtin(const Instruction& in, const Builtin& builtin, std::span<const Value> arguments);

  // machine_calls.cpp. Those that give an instruction give the next, or null at the end.
  const Instruction* call(const Instruction& in, Function& function, const Register* operands);
  const Instruction* recall(const Instruction& in, Function& function, const Register* operands, CallKey key,
                            Cell cell);
  CallKey key_of_call();
  const Instruction* call_variable(const Instruction& in);
  Value call_loopy(const Instruction& in, const Definition& definition, std::span<const Register> operands);
  void activate(const Activation& activation);
  const Instruction* give(Value result);
  const Instruction* give_braces(const Instruction& in);
  const Instruction* give_set(const Instruction& in);
  std::uint32_t take_mex(const Value& mark);
  const Instruction* give_mex(const Instruction& in);
  Value position(const PositionFacts& facts);
  void leave();
  const Instruction* deliver(const Instruction& in, Value result);
  Value named_position(Function& function, CallKey key, std::span<const Value> arguments, Cell cell);
  bool is_unfolding() const { return unfolds_ && activations_.size() == 1; }

  // machine_errors.cpp
  [[noreturn]] void refuse(const Instruction& in);
  /// Throws an EvalError in the text of the outermost Program, for a fault at `id` in the innermost.
  [[noreturn]] void fail(NodeId id, Diagnostic diagnostic);
  std::string call_text(const Definition& definition, std::span<const Value> arguments);

  Interpreter& interpreter_;
  Calculator& calc_;
  Library& library_;
  SharedDefinitions& shared_;
  const Origin& origin_;

  std::vector<Activation> activations_;
  std::vector<Value> registers_;
  std::vector<Value> pile_;
  std::vector<std::uint32_t> grundy_pile_;
  std::vector<std::uint8_t> is_taken_;  ///< For a mex.
  std::vector<Game> option_values_;
  std::vector<Total> totals_;
  std::vector<std::unique_ptr<Fold>> folds_;
  const Instruction* current_ = nullptr;
  bool unfolds_ = false;
  Value result_;
};

}  // namespace cgt::bytecode
