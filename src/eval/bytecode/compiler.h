#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/function_ref.h"
#include "eval/bytecode/library.h"
#include "eval/call.h"

namespace cgt::bytecode {

/// Makes one Program. Nothing that is wrong is reported before the code is reached.
class Compiler {
 public:
  Compiler(Library& library, const Document& document, std::uint32_t slots, std::uint8_t conventions = 0);

  Program expression(NodeId id, bool keeps_terms) &&;
  Program function_body(const Function& function) &&;

 private:
  /// The instructions that jump to a place which is yet to come.
  using Label = std::vector<std::size_t>;

  /// Gives back the registers that were taken during its life.
  class Temporaries {
   public:
    explicit Temporaries(Compiler& compiler) : next_(compiler.next_register_), first_(next_) {}
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;
    ~Temporaries() { next_ = first_; }

   private:
    Register& next_;
    Register first_;
  };

  // compiler.cpp
  Register temporary(std::size_t count = 1);
  /// The reference lasts until the next one. An error is placed at the node, or at `span`.
  Instruction& emit(Op op, NodeId id, Register a = 0, Register b = 0, Register c = 0);
  void place_error(Span span) { program_.spans.back() = span; }
  /// These make the latest instruction jump.
  void jump_to(Label& label) { label.push_back(program_.code.size() - 1); }
  void jump_back_to(std::size_t target);
  void land(const Label& label);

  /// `to` is no variable's register.
  void value(NodeId id, Register to);
  void as_written(NodeId id, Register to);
  /// A register that holds the node's value: a variable's own, or a temporary.
  Register operand(NodeId id);
  Register integer_operand(NodeId id, Register to);
  void constant(const Value& value, NodeId id, Register to);
  void result(NodeId id);
  /// The small natural that the node is written as.
  std::optional<std::uint32_t> numeral(NodeId id) const;
  /// Emits `shortcut`, and `in_general` for when that jumps. The latter starts afresh, since evaluating has no effects.
  void attempt(NodeId id, FunctionRef<void(Label& otherwise)> shortcut, FunctionRef<void()> in_general);

  // compile_arithmetic.cpp
  void terms(NodeId id, Register to);
  void sum(NodeId id, Register to, bool keeps_terms);
  void addition(NodeId id, Register to, bool keeps_terms);
  /// Emits `op` on a register and the value of a node. The reference is as from `emit`.
  Instruction& binary(Op op, NodeId id, Register to, Register left, NodeId right);
  void operations(NodeId id, Register to);
  void application(NodeId id, Register to);
  bool by_convention(NodeId id, Register to);

  // compile_logic.cpp
  /// Jumps if the truth of the node is `when`.
  void condition(NodeId id, bool when, Label& target);
  void connective(NodeId id, bool when, Label& target);
  void chain(NodeId id, bool when, Label& target);
  /// Jumps if the truth of a chain of one link, between these registers, is `when`.
  void compare(NodeId chain, Register left, Register right, bool when, Label& target);
  void truth_value(NodeId id, Register to, FunctionRef<void(Label& if_false)> test);
  void each_branch(NodeId conditional, FunctionRef<void(NodeId)> compile);

  // compile_collections.cpp
  void each_case(std::span<const NodeId> clauses, FunctionRef<void()> compile);
  void each_integer(std::span<const NodeId> clauses, FunctionRef<void()> compile);
  void each_choice(NodeId clause, std::span<const NodeId> variables, Register collection, FunctionRef<void()> compile);
  void each_member(NodeId id, Register member, Register collection, FunctionRef<void()> compile);
  bool gives_members(NodeId item) const;
  void each_item(std::span<const NodeId> items, FunctionRef<void(NodeId)> compile);
  void collection(NodeId id, Register to);
  Register piled_members(NodeId id);
  /// Gives the first of two marks.
  Register piled_options(NodeId id);

  // compile_sequences.cpp
  void index(NodeId id, Register to);
  bool is_slice(NodeId id) const;
  bool is_written_out(NodeId list) const;
  /// Whether the sum is seen to be of lists or strings, and would make some only to copy them.
  bool is_join(NodeId sum) const;
  void join(NodeId sum, Register to, Label& otherwise);

  // compile_calls.cpp
  void name(NodeId id, Register to);
  void call(NodeId id, Register to);
  /// Null unless the node is a call of a function, with as many arguments as it has parameters.
  Function* function_called(NodeId id);
  /// Emits the call or the name `id`, with the captured variables and these arguments as its operands.
  void invoke(Op op, NodeId id, Function& function, std::span<const NodeId> arguments, Register to);
  Register argument(NodeId id, const Function* callee, std::uint32_t index);
  void emit_with_operands(Op op, NodeId id, Register to, std::span<const Register> operands);
  void builtin_call(NodeId id, std::uint32_t index, std::span<const NodeId> arguments, Register to);
  void fold(NodeId id, std::uint32_t index, std::span<const NodeId> arguments, Register to);

  // compile_grundy.cpp
  /// Whether the node's game is made of positions of impartial rulesets, so that Grundy values are worth a try.
  bool has_impartial_positions(NodeId id);
  /// Jumps, with nothing done, unless the game is impartial and its Grundy value is at hand.
  void grundy(NodeId id, Register to, Label& otherwise);
  void mex(NodeId id, std::span<const NodeId> items, Register to, FunctionRef<void()> in_general);
  void impartial_position(NodeId set);

  Library& library_;
  const Document& document_;
  const Tree& tree_;
  std::uint8_t conventions_;
  /// Under Convention::caret_is_up, the power that stands for its base alone, as its ups are added further out.
  NodeId lifted_power_ = no_node;
  const Function* function_ = nullptr;
  bool tries_shortcuts_ = true;
  /// The clause that the comprehension being compiled selects from, and the register for `Op::note_options`.
  std::pair<NodeId, Register> selection_{no_node, 0};
  /// A progression whose members are being walked, which stands for the one in this register.
  std::pair<NodeId, Register> walked_{no_node, 0};
  Register next_register_;
  Program program_;
};

}  // namespace cgt::bytecode
