// Every instruction in full, but for calls.

#include "base/error.h"
#include "eval/bytecode/integer_folds.h"
#include "eval/bytecode/machine.h"
#include "eval/call_site.h"
#include "eval/coerce.h"
#include "eval/collections.h"
#include "eval/operators.h"
#include "eval/relations.h"
#include "eval/workbench.h"

namespace cgt::bytecode {

const Instruction* Machine::step(const Instruction& in) {
  calc_.poll();
  Value* const r = registers();
  const Tree& tree = program().document->tree();
  const auto jump_if = [&](bool jumps) { return &in + (jumps ? in.jump : 1); };
  const auto listed_operands = [&] { return std::span(program().operands).subspan(in.b, in.c); };
  switch (in.op) {
    case Op::refuse:
      refuse(in);

    case Op::add:
    case Op::subtract:
      r[in.a] = add(in, r[in.b], r[in.c]);
      break;
    case Op::multiply:
    case Op::divide:
    case Op::remainder:
    case Op::nim_sum:
    case Op::operate:
      r[in.a] = operate(calc_, r[in.b], static_cast<Joint>(in.detail), r[in.c]);
      break;
    case Op::negate:
      r[in.a] = r[in.b].is_small_integer() ? Value::of_integer(-r[in.b].small_integer()) : negative(calc_, r[in.b]);
      break;
    case Op::apply:
      r[in.a] = (in.when ? apply_by_convention : apply_node)(calc_, tree, in.node, {r + in.b, in.c});
      break;
    case Op::require:
      if (static_cast<Requirement>(in.detail) == Requirement::indexes) {
        require_indexes(calc_, r[in.a]);
      } else if (static_cast<Requirement>(in.detail) == Requirement::function) {
        if (r[in.a].as<FunctionValue>() == nullptr) refuse(in);
      } else if (!is_surely_game(r[in.a])) {
        to_form(calc_, r[in.a]);
      }
      break;
    case Op::to_integer:
      r[in.a] = Value::of_number(to_integer(calc_, r[in.b]));
      break;
    case Op::start_total:
      totals_.emplace_back(calc_, in.detail != 0);
      break;
    case Op::add_to_total:
      totals_.back().add(r[in.a]);
      break;
    case Op::finish_total:
      r[in.a] = totals_.back().result();
      totals_.pop_back();
      break;

    case Op::test:
      return jump_if(to_truth(calc_, r[in.a]) == in.when);
    case Op::compare:
      return jump_if(holds(calc_, r[in.a], static_cast<Relation>(in.detail), r[in.b]) == in.when);
    case Op::chain:
      r[in.a] = Value::of_truth(chain_holds(in, {r + in.b, in.c}));
      break;
    case Op::enter_range:
      r[in.a] = r[in.b];
      return jump_if(r[in.b].number() > r[in.c].number());
    case Op::next_integer:
      if (r[in.a].same_as(r[in.b])) break;
      r[in.a] = Value::of_number(r[in.a].number() + 1);
      return jump_if(true);
    case Op::enter_collection:
      r[in.a] = to_collection(calc_, r[in.b]);
      break;
    case Op::next_member:
      return next_member(in);

    case Op::index:
      require_indexes(calc_, r[in.b]);
      r[in.a] = indexed(calc_, r[in.b], r[in.c]);
      break;
    case Op::slice:
      r[in.a] = slice(calc_, r[in.b], r[in.c], r[in.c + 1]);
      break;
    case Op::join:
      return jump_if(!join(r[in.a], listed_operands()));
    case Op::push_member:
      check_collection_size(piled(r[in.b]).size() + 1);
      pile(r[in.a]);
      break;
    case Op::push_option:
      push_option(in, r[in.a]);
      break;
    case Op::push_negatives:
      for (std::size_t i = 0, count = piled(r[in.a]).size(); i < count; ++i) pile(negative(calc_, piled(r[in.a])[i]));
      break;
    case Op::make_list:
    case Op::make_set: {
      const std::span<Value> members = piled(r[in.b]);
      const bool lists_options = in.detail != 0 && r[in.c].truth();
      const bool is_list = in.op == Op::make_list;
      r[in.a] =
          is_list ? Value::list_taking(members, lists_options) : Value::set_taking(calc_, members, true, lists_options);
      drop(r[in.b]);
      break;
    }
    case Op::make_braces:
      r[in.a] = braces(r[in.b], r[in.c]);
      break;

    case Op::call_variable:
      return call_variable(in);
    case Op::call_builtin:
      r[in.a] = call_builtin(in, *in.builtin, {r + in.b, in.c});
      break;
    case Op::call_loopy:
      r[in.a] = call_loopy(in, in.function->definition, listed_operands());
      break;
    case Op::pass_function: {
      auto function = std::make_unique<FunctionValue>();
      if (in.function != nullptr) {
        function->own = &library_.lasting(*in.function);
        for (const Register each : listed_operands()) function->captured.push_back(r[each]);
      } else {
        function->builtin = &builtins()[program().document->binding(in.node).index];
      }
      r[in.a] = Value::of_object(std::move(function));
      break;
    }
    case Op::fold:
      return jump_if(!fold(in, r[in.a], r[in.b]));
    case Op::finish_fold:
      r[in.a] = finish_fold(in, r[in.b]);
      break;
    case Op::give_braces:
      return give_braces(in);
    case Op::give_set:
      return give_set(in);

    case Op::to_grundy:
      r[in.a] = Value::of_small_integer(grundy_at_hand(calc_, r[in.b]));
      return jump_if(r[in.a].small_integer() < 0);
    case Op::push_grundy:
      check_collection_size(static_cast<std::int64_t>(grundy_pile_.size()) - r[in.b].small_integer() + 1);
      calc_.budget().reserve(grundy_pile_.size() * 2 * sizeof(std::uint32_t));
      grundy_pile_.push_back(static_cast<std::uint32_t>(r[in.a].small_integer()));
      break;
    case Op::drop_mex:
      grundy_pile_.resize(static_cast<std::size_t>(r[in.a].small_integer()));
      break;
    case Op::finish_mex:
      r[in.a] = Value::of_small_integer(take_mex(r[in.b]));
      break;
    case Op::give_mex:
      return give_mex(in);
    case Op::to_outcome:
      r[in.a] = Value::of_outcome(r[in.b].small_integer() == 0 ? Outcome::P : Outcome::N);
      break;
    default:
      break;  // The inner loop has all of it.
  }
  return &in + 1;
}

const Instruction* Machine::next_member(const Instruction& in) {
  Value* const r = registers();
  const std::int64_t done = r[in.c].small_integer();
  const auto ends = r[in.b].range();
  if (ends ? ends->first + done > ends->second : static_cast<std::size_t>(done) == r[in.b].size()) return &in + 1;
  r[in.a] = ends ? Value::of_number(ends->first + done) : r[in.b].member(static_cast<std::size_t>(done));
  r[in.c] = Value::of_small_integer(done + 1);
  return &in + in.jump;
}

Value Machine::add(const Instruction& in, const Value& first, const Value& second) {
  if (in.op == Op::add) {
    if (first.is(Value::Kind::game) && second.is(Value::Kind::game)) {
      return Value::of_compound_form(sum_form(calc_, first.form(), second.form()));
    }
    if (std::optional<Value> both = joined(calc_, first, second)) return std::move(*both);
  }
  Total total(calc_);
  try {
    total.add(first);
  } catch (const std::runtime_error& error) {
    if (in.detail == 0) throw;
    const Tree& tree = program().document->tree();
    fail(in.node, diagnostic_of(error, tree.span(tree.child(in.node))));
  }
  total.add(in.op == Op::add ? second : negative(calc_, second));
  return total.result();
}

bool Machine::join(Value& result, std::span<const Register> pieces) {
  const Value* const r = registers();
  const auto is_string = [&](std::size_t i) {
    return pieces[i + 1] != Piece::member && r[pieces[i]].is(Value::Kind::string);
  };
  const auto part_of = [&](std::size_t i, auto whole) {
    if (pieces[i + 1] >= Piece::member) return whole;
    const std::int64_t first = r[pieces[i + 1]].small_integer();
    const std::int64_t last = r[pieces[i + 2]].small_integer();
    if (last < first) return whole.first(0);
    return whole.subspan(static_cast<std::size_t>(first - 1), static_cast<std::size_t>(last - first + 1));
  };
  const auto letters_of = [&](std::size_t i) { return part_of(i, std::span<const char32_t>(r[pieces[i]].string())); };
  const auto members_of = [&](std::size_t i) {
    return pieces[i + 1] == Piece::member ? std::span(&r[pieces[i]], 1) : part_of(i, r[pieces[i]].stored());
  };

  // The general code watches the limits of long ones.
  constexpr std::size_t longest = 4096;
  const bool spells = is_string(0);
  std::size_t size = 0;
  for (std::size_t i = 0; i < pieces.size(); i += 3) {
    if (is_string(i) != spells) return false;
    size += spells ? letters_of(i).size() : members_of(i).size();
    if (size > longest) return false;
  }
  if (spells) {
    Workbench<char32_t> letters(size);
    char32_t* next = letters.begin();
    for (std::size_t i = 0; i < pieces.size(); i += 3) next = std::ranges::copy(letters_of(i), next).out;
    result = Value::of_string(std::u32string_view(letters.begin(), size));
    return true;
  }
  std::span<const Value> rest;
  std::size_t next = 0;
  result = Value::list_making(size, [&](std::size_t /*index*/) {
    for (; rest.empty(); next += 3) rest = members_of(next);
    return std::exchange(rest, rest.subspan(1)).front();
  });
  return true;
}

bool Machine::chain_holds(const Instruction& in, std::span<const Value> sides) {
  const Document& document = *program().document;
  const std::span<const NodeId> parts = document.tree().children(in.node);
  const bool among_games = Interpreter::among_games(document.tree(), in.node, sides);
  for (std::size_t i = 0; i + 1 < sides.size(); ++i) {
    try {
      if (!holds(calc_, sides[i], document.tree()[parts[2 * i + 1]].as<Relation>(), sides[i + 1], among_games))
        return false;
    } catch (const std::runtime_error& error) {
      fail(in.node, diagnostic_of(error, link_span(document, parts[2 * i], parts[2 * i + 1], parts[2 * i + 2])));
    }
  }
  return true;
}

void Machine::push_option(const Instruction& in, const Value& option) {
  const Document& document = *program().document;
  const auto push = [&](const Value& each) { return pile(each), true; };
  if (std::optional<Diagnostic> doubt = each_option(calc_, document, in.node, option, push))
    fail(in.node, std::move(*doubt));
  if (piled(registers()[in.b]).size() <= limits::collection_size) return;
  fail(in.c, Diagnostic(Code::limit, document.tree().span(in.c),
                        "this game would have more than 10,000,000 options for one player"));
}

Value Machine::braces(const Value& left_mark, const Value& right_mark) {
  const std::span<const Value> right = piled(right_mark);
  Value game = braces_of(calc_, piled(left_mark).first(piled(left_mark).size() - right.size()), right);
  drop(left_mark);
  return game;
}

// The state is nothing at first, then the result so far while that is a small integer, and then a truth, which says
// that the work has gone to the last of `folds_`.
bool Machine::fold(const Instruction& in, Value& state, const Value& member) {
  if (in.when && member.is_stored()) {
    const auto add = [&](const Value& each) { return calc_.poll(), fold_integer(in.builtin->role, state, each); };
    if (std::ranges::all_of(member.stored(), add)) return true;
    state = {};
  }
  if (!state.is(Value::Kind::truth)) {
    folds_.push_back(in.builtin->fold());
    if (state.is_small_integer()) folds_.back()->add(calc_, state);
    state = Value::of_truth(true);
  }
  if (in.when) fold_lone_argument(calc_, *in.builtin, *folds_.back(), member);
  return in.when || folds_.back()->add(calc_, member);
}

Value Machine::finish_fold(const Instruction& in, const Value& state) {
  if (state.is_small_integer()) return state;
  if (state.is(Value::Kind::none)) return in.builtin->fold()->result(calc_);
  Value result = folds_.back()->result(calc_);
  folds_.pop_back();
  return result;
}

Value Machine::call_builtin(const Instruction& in, const Builtin& builtin, std::span<const Value> arguments) {
  const auto site = [&](std::size_t argument) -> std::optional<Call::Enclosing> {
    const Function* function = activations_.back().function;
    if (function == nullptr) return std::nullopt;
    const Definition& definition = function->definition;
    return enclosing_call(calc_, definition, {registers() + definition.captured, definition.parameter_count}, in.node,
                          argument);
  };
  Call call(calc_, builtin, arguments, site);
  try {
    return call.run();
  } catch (const std::runtime_error& error) {
    fail(in.node, diagnostic_of(error, place_of_fault(*program().document, in.node, call, error)));
  }
}

}  // namespace cgt::bytecode
