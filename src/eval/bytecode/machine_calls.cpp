// Calls of the user's functions, and their returns.

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/error.h"
#include "base/format.h"
#include "eval/bytecode/loopy_definitions.h"
#include "eval/bytecode/machine.h"
#include "eval/coerce.h"
#include "eval/operators.h"
#include "game/values_at_hand.h"

namespace cgt::bytecode {
namespace {

/// The result of a call that took this many of the Budget's steps is always remembered.
constexpr std::uint64_t steps_of_a_dear_call = 600;

std::vector<Value> values_in(const Value* registers, std::span<const Register> operands) {
  std::vector<Value> values;
  values.reserve(operands.size());
  for (const Register each : operands) values.push_back(registers[each]);
  return values;
}

bool is_shared(const Definition& definition) {
  return definition.kind == Definition::Kind::value && definition.captured == 0;
}

/// The values of options, if they are numbers and nimbers that are at hand: then that of the game costs little.
bool gather_values(Calculator& calc, std::span<const Value> options, std::vector<Game>& values) {
  constexpr std::uint32_t greatest_nimber = 1'000;
  values.clear();
  for (const Value& option : options) {
    if (!is_short_game(calc, option)) return false;
    const std::optional<Game> value = simple_value_at_hand(calc, to_form(calc, option));
    if (!value || (!value->is_number() && value->as_small_nimber() > greatest_nimber)) return false;
    values.push_back(*value);
  }
  return true;
}

}  // namespace

const Instruction* Machine::call(const Instruction& in, Function& function, const Register* operands) {
  const Definition& definition = function.definition;
  CallMemo& memo = function.memo;
  std::optional<CallKey> key = memo.packed_key_of(registers(), operands);
  if (!key && (function.always_remembers || memo.ventures_a_look_up()))
    key = memo.general_key_of(registers(), operands);
  if (const Cell cell = key ? memo.find(*key) : Cell(); key && (cell.is_known() || cell.is_running())) {
    return recall(in, function, operands, *key, cell);
  }
  // A long run of `let`s, each using the last, is no recursion. A position that is unfolded has been built before.
  const std::uint32_t depth = activations_.back().depth + (definition.kind == Definition::Kind::function ? 1 : 0);
  if (depth > limits::call_depth && !unfolds_) {
    throw Misuse("calls are more than 100,000 deep",
                 formatted("does `{}` have a case that ends the recursion?", definition.name()), Code::limit);
  }
  calc_.poll();
  if (is_shared(definition)) {
    if (Value known = shared_.find(definition.key); !known.is(Value::Kind::none)) {
      memo.set({}, memo.cell_for(calc_, known), calc_.budget());
      return deliver(in, std::move(known));
    }
  }
  const Program& body = library_.program_of(function);
  const std::size_t outer = activations_.back().base;
  const std::size_t base = outer + program().register_count;
  const Register first_temporary = program().first_temporary;
  activate({&body, &in, &function, key.value_or(CallKey()), base, calc_.budget().steps(), depth, key.has_value()});
  Value* const r = registers_.data();
  for (std::size_t i = 0, arity = function.arity(); i < arity; ++i) {
    Value& argument = r[outer + operands[i]];
    r[base + i] = operands[i] >= first_temporary ? std::move(argument) : Value(argument);
  }
  if (function.always_remembers) memo.set(activations_.back().key, Cell::running(), calc_.budget());
  return body.code.data();
}

/// For a call that has been made before.
const Instruction* Machine::recall(const Instruction& in, Function& function, const Register* operands, CallKey key,
                                   Cell cell) {
  const std::span<const Register> arguments(operands, function.arity());
  CallMemo& memo = function.memo;
  if (cell.is_running()) {
    throw Misuse(
        formatted("{} needs its own result", call_text(function.definition, values_in(registers(), arguments))),
        "each call must lead to simpler ones, down to a case that needs none; for a game in which play can "
        "repeat, write `let loopy`",
        Code::cycle);
  }
  memo.count_hit();
  if (in.op == Op::call_grundy) {
    registers()[in.a] = Value::of_small_integer(memo.grundy(cell));
    return &in + (memo.grundy(cell) < 0 ? in.jump : 1);
  }
  registers()[in.a] =
      cell.is_position() ? named_position(function, key, values_in(registers(), arguments), cell) : memo.result(cell);
  return &in + 1;
}

/// Of the innermost call, which from now on is worth looking up.
CallKey Machine::key_of_call() {
  Activation& call = activations_.back();
  call.function->memo.always_look_up();
  if (!call.has_key) {
    std::vector<Register> arguments(call.function->arity());
    std::iota(arguments.begin(), arguments.end(), 0);
    call.key = call.function->memo.key_of(registers(), arguments.data());
    call.has_key = true;
  }
  return call.key;
}

const Instruction* Machine::call_variable(const Instruction& in) {
  const std::span<const Register> operands = std::span(program().operands).subspan(in.b, in.c);
  const auto& callee = static_cast<const FunctionValue&>(registers()[operands[0]].object());
  const std::span<const Register> arguments = operands.subspan(1);
  const std::size_t count = arguments.size();
  if (const Builtin* builtin = callee.builtin) {
    if (count < builtin->least_arguments || count > builtin->most_arguments) {
      throw Misuse(wrong_count(builtin->signature, builtin->least_arguments, builtin->most_arguments, count));
    }
    return deliver(in, call_builtin(in, *builtin, values_in(registers(), arguments)));
  }
  Function& function = library_.function(callee.own->definition);
  if (count != function.definition.parameter_count) throw Misuse(wrong_count(function.definition, count));

  // What it captured goes where the variables of the call are about to be, so that all its arguments are in registers.
  std::vector<Register> with_captured;
  const std::size_t top = activations_.back().base + program().register_count;
  if (!callee.captured.empty()) {
    registers_.resize(std::max(registers_.size(), top + callee.captured.size()));
    for (const Value& value : callee.captured) {
      registers_[top + with_captured.size()] = value;
      with_captured.push_back(program().register_count + static_cast<Register>(with_captured.size()));
    }
    with_captured.insert(with_captured.end(), arguments.begin(), arguments.end());
  }
  const std::span<const Register> all = callee.captured.empty() ? arguments : with_captured;
  if (function.definition.is_loopy) return deliver(in, call_loopy(in, function.definition, all));
  return call(in, function, all.data());
}

Value Machine::call_loopy(const Instruction& in, const Definition& definition, std::span<const Register> operands) {
  Frame inner(*definition.document, definition.frame_size);
  for (std::uint32_t slot = 0; slot < operands.size(); ++slot) inner[slot] = registers()[operands[slot]];
  if (origin_.frame != nullptr) return loopy_value(interpreter_, *origin_.frame, origin_.place, definition, inner);
  const Program& outermost = *activations_.front().program;
  Frame statement(*outermost.document, outermost.register_count);
  for (std::uint32_t slot = 0; slot < statement.size(); ++slot) statement[slot] = registers_[slot];
  return loopy_value(interpreter_, statement, (activations_.size() > 1 ? *activations_[1].call : in).node, definition,
                     inner);
}

void Machine::activate(const Activation& activation) {
  const std::size_t top = activation.base + activation.program->register_count;
  if (top > registers_.size()) {
    calc_.budget().reserve(top * 2 * sizeof(Value));
    registers_.resize(top * 2);
  }
  activations_.push_back(activation);
}

void Machine::leave() {
  for (Value& each : std::span(registers(), program().register_count)) {
    if (each.is_boxed()) each = {};
  }
  activations_.pop_back();
}

const Instruction* Machine::deliver(const Instruction& in, Value result) {
  if (in.op == Op::call_grundy) result = Value::of_small_integer(grundy_at_hand(calc_, result));
  const bool gives_up = in.op == Op::call_grundy && result.small_integer() < 0;
  registers()[in.a] = std::move(result);
  return &in + (gives_up ? in.jump : 1);
}

const Instruction* Machine::give(Value result) {
  const Activation& done = activations_.back();
  if (done.call == nullptr) return result_ = std::move(result), nullptr;
  Function& function = *done.function;
  if (is_shared(function.definition)) shared_.keep(function.definition.key, result);
  CallMemo& memo = function.memo;
  const std::uint64_t steps = calc_.budget().steps() - done.started;
  memo.count_run(steps);
  if (steps > steps_of_a_dear_call) key_of_call();
  if (function.always_remembers || steps > steps_of_a_dear_call ||
      (done.has_key && memo.has_room_for_a_cheap_result())) {
    memo.set(done.key, memo.cell_for(calc_, result), calc_.budget());
  }
  current_ = done.call;
  leave();
  return deliver(*current_, std::move(result));
}

Value Machine::position(const PositionFacts& facts) {
  const Activation& call = activations_.back();
  return own_position(library_, *call.function, key_of_call(), {registers(), call.function->arity()}, facts);
}

const Instruction* Machine::give_braces(const Instruction& in) {
  // Fewer options take less room than it would to make them again.
  constexpr std::size_t most_always_kept = 8;
  const Value* const r = registers();
  const std::span<const Value> options = piled(r[in.b]);
  PositionFacts facts;
  if (!is_unfolding() && gather_values(calc_, options, option_values_)) {
    const std::span<const Game> all = option_values_;
    const std::size_t left_count = options.size() - piled(r[in.c]).size();
    facts.value = canonical(calc_, all.first(left_count), all.subspan(left_count));
  }
  if (facts.value && options.size() > most_always_kept) {
    drop(r[in.b]);
    return give(position(facts));
  }
  Value game = braces(r[in.b], r[in.c]);
  if (is_unfolding() || !is_written_game(calc_, game) || kind_of(calc_, game.form()) != FormKind::braces)
    return give(std::move(game));
  facts.braces = game.form();
  return give(position(facts));
}

const Instruction* Machine::give_set(const Instruction& in) {
  const Value& mark = registers()[in.b];
  const std::optional<Form> game = impartial_form(calc_, piled(mark));
  Value result = !game            ? Value::set_taking(calc_, piled(mark), true, false)
                 : is_unfolding() ? Value::of_compound_form(*game)
                                  : position({.value = {}, .braces = game, .is_impartial = true});
  drop(mark);
  return give(std::move(result));
}

std::uint32_t Machine::take_mex(const Value& mark) {
  const auto height = static_cast<std::size_t>(mark.small_integer());
  const std::span<const std::uint32_t> values = std::span(grundy_pile_).subspan(height);
  std::uint64_t low_values = 0;
  for (const std::uint32_t value : values) low_values |= std::uint64_t{value < 64} << value % 64;
  auto mex = static_cast<std::uint32_t>(std::countr_one(low_values));
  if (mex == 64) {
    is_taken_.assign(values.size() + 2, 0);
    std::uint8_t* const is_taken = is_taken_.data();
    for (const std::uint32_t value : values) is_taken[std::min<std::size_t>(value, values.size() + 1)] = 1;
    while (is_taken[mex] != 0) ++mex;
  }
  grundy_pile_.resize(height);
  return mex;
}

const Instruction* Machine::give_mex(const Instruction& in) {
  const std::uint32_t mex = take_mex(registers()[in.a]);
  const Activation& done = activations_.back();
  Function& function = *done.function;
  const Instruction& call = *done.call;
  function.memo.set(done.key, Cell::of_position(mex), calc_.budget());
  Value result = call.op == Op::call_grundy
                     ? Value::of_small_integer(mex)
                     : named_position(function, done.key, {registers(), function.arity()}, Cell::of_position(mex));
  leave();
  registers()[call.a] = std::move(result);
  return &call + 1;
}

/// For a call of which only the Grundy value was remembered.
Value Machine::named_position(Function& function, CallKey key, std::span<const Value> arguments, Cell cell) {
  const PositionFacts facts{.value = Game::small_nimber(cell.number()), .braces = {}, .is_impartial = true};
  Value named = own_position(library_, function, key, arguments, facts);
  function.memo.set(key, function.memo.cell_for(calc_, named), calc_.budget());
  return named;
}

}  // namespace cgt::bytecode
