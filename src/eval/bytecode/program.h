#pragma once

// The code that an expression is compiled to. It works on registers: first the variables' slots, then temporaries.

#include <cstdint>
#include <vector>

#include "bind/document.h"
#include "eval/call.h"

namespace cgt::bytecode {

using Register = std::uint32_t;
struct Function;

/// Each with what it does to the registers a, b and c. A *pile* holds what is gathered for a collection or a game; a
/// *mark* is its height at the start. "Operands" are the `c` registers that are listed from `Program::operands[b]`.
enum class Op : std::uint8_t {
  // Values.
  integer,   ///< a = the number b
  truth,     ///< a = `detail`
  constant,  ///< a = constants[b]
  copy,      ///< a = b
  refuse,    ///< Throws what is wrong with the name or the call.

  // Arithmetic.
  add,           ///< a = b + c. `detail`: whether b is the first term.
  subtract,      ///< Likewise.
  multiply,      ///< a = b * c
  divide,        ///< a = b div c
  remainder,     ///< a = b mod c
  nim_sum,       ///< a = b ⊕ c
  operate,       ///< a = b and c under the Joint `detail`
  negate,        ///< a = -b
  apply,         ///< a = the node's own operation on the c registers from b. `when`: by its Convention.
  require,       ///< Throws unless a is what the Requirement `detail` says.
  to_integer,    ///< a = b, which must be an integer
  start_total,   ///< Opens a long sum. `detail`: whether it keeps its terms.
  add_to_total,  ///< Adds a.
  finish_total,  ///< a = that sum

  // The same with the number c, which is positive for a division. Each skips the general code, unless b or the
  // result is no small integer.
  add_number,
  subtract_number,
  multiply_number,
  divide_number,
  remainder_number,

  // Control.
  jump,
  test,              ///< Jumps if the truth of a is `when`.
  compare,           ///< Jumps if that of the link between a and b is. `detail`: its Relation; c: see `integer_orders`.
  compare_number,    ///< Likewise with the number b, and skips the general code, if a is a small integer.
  test_integers,     ///< Jumps if a and b are small integers.
  chain,             ///< a = the truth of a longer chain, of the c registers from b
  enter_range,       ///< a = b, and jumps if that is past c.
  next_integer,      ///< Adds 1 to a, and jumps unless that is past b.
  enter_collection,  ///< a = b, which must be a collection
  next_member,       ///< Jumps, with a = member c of b, unless there is none; adds 1 to c.

  // Collections and games.
  index,           ///< a = b[c]
  slice,           ///< a = b[c..c + 1], for those two registers
  test_piece,      ///< Jumps unless a, or with `when` its slice b..c, is a part of a stored list or of a string.
  join,            ///< a = the operands joined; see `Piece`. Jumps if they mix lists and strings.
  length,          ///< a = len(b), and jumps; unless b is no collection.
  mark,            ///< a = the height of the pile
  push_member,     ///< Piles a, above the mark b. `detail`: whether it may move it.
  push_option,     ///< Likewise, or its members. c is the node of the braces.
  push_negatives,  ///< Piles the negative of each option above the mark a.
  note_options,    ///< a = whether the collection b lists options
  make_list,       ///< a = the list above the mark b. `detail`: whether c is from `note_options`.
  make_set,        ///< Likewise.
  make_braces,     ///< a = the game whose options start at the marks b and c

  // Calls.
  call,           ///< a = `function` of the operands
  call_variable,  ///< a = the function that is the first operand, of the others
  call_builtin,   ///< a = `builtin` of the c registers from b
  call_loopy,     ///< a = the `let loopy` definition `function` of the operands
  pass_function,  ///< a = `function`, which captures the operands; or else the node's built-in
  start_fold,     ///< Makes a the state of a built-in's Fold.
  fold,         ///< Adds b to the state a of `builtin`, and jumps if it wants no more. `when`: b is its lone argument.
  finish_fold,  ///< a = the result of the state b of `builtin`
  give,         ///< Returns a.
  give_braces,  ///< Returns as a position the game whose options start at the marks b and c.
  give_set,     ///< Returns the set above the mark b; as a position, if it is an impartial game.

  // Grundy values, which are small integers in registers. Each jumps if its game is not known to be impartial.
  call_grundy,  ///< a = that of `function` of the operands
  to_grundy,    ///< a = that of b
  start_mex,    ///< a = the height of the pile of Grundy values. `when`: it jumps if a position's options are wanted.
  push_grundy,  ///< Piles a, above the mark b; or jumps, if it is no small natural.
  drop_mex,     ///< Takes that pile down to the mark a.
  finish_mex,   ///< a = the mex of the values above the mark b
  give_mex,     ///< Returns a position whose options have the values above the mark a.
  to_outcome,   ///< a = the outcome for the Grundy value b
};

enum class Requirement : std::uint8_t { suffixed_game, indexes, function };

/// A term of `Op::join` is three operands: a sequence and the ends of its slice, or a value and one of these twice.
struct Piece {
  static constexpr Register whole = ~Register{0};
  static constexpr Register member = whole - 1;
};

/// How many instructions of general code follow one that has a number in it.
inline constexpr int general_code_length = 2;

struct Instruction {
  Op op = Op::jump;
  std::uint8_t detail = 0;
  bool when = false;
  std::int32_t jump = 0;  ///< From this one to its target.
  Register a = 0;
  Register b = 0;
  Register c = 0;
  NodeId node = no_node;  ///< Whose variables an error names.
  union {
    Function* function = nullptr;
    const Builtin* builtin;
  };
};

/// A bit for each of less, equal and greater, if two integers so ordered satisfy the relation. Otherwise
/// `not_an_order`.
std::uint32_t integer_orders(Relation relation);
inline constexpr std::uint32_t not_an_order = 8;

inline bool is_equation(Relation relation) { return relation == Relation::equal || relation == Relation::not_equal; }

struct Program {
  const Document* document = nullptr;
  std::uint32_t register_count = 0;
  Register first_temporary = 0;  ///< What is in a temporary is used once, and so may be moved.
  std::vector<Instruction> code;
  std::vector<Span> spans;  ///< For each instruction, where its error is.
  std::vector<Register> operands;
  std::vector<Value> constants;
};

}  // namespace cgt::bytecode
