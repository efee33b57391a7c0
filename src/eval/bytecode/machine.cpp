// The inner loop. It has the commonest case of the commonest instructions, and leaves the rest to `step`.

#include "eval/bytecode/machine.h"

#include "base/error.h"
#include "base/platform/compiler.h"
#include "eval/bytecode/integer_folds.h"

namespace cgt::bytecode {
namespace {

[[gnu::always_inline]] inline bool are_small(const Value& a, const Value& b) {
  return a.is_small_integer() && b.is_small_integer();
}

[[gnu::always_inline]] inline bool are_natural(const Value& a, const Value& b) {
  return are_small(a, b) && (a.small_integer() | b.small_integer()) >= 0;
}

/// False, with nothing stored, unless the number is small.
[[gnu::always_inline]] inline bool store(Value& target, std::int64_t n) {
  if (!Value::is_small(n)) return false;
  target = Value::of_small_integer(n);
  return true;
}

[[gnu::always_inline]] inline bool store_product(Value& target, const Value& factor, std::int64_t n) {
  std::int64_t product = 0;
  return factor.is_small_integer() && platform::checked_multiply(factor.small_integer(), n, product) &&
         store(target, product);
}

/// For a positive divisor. The quotient is rounded down.
[[gnu::always_inline]] inline Value divided(std::int64_t n, std::int64_t divisor, bool gives_quotient) {
  const bool borrows = n % divisor < 0;
  return Value::of_small_integer(gives_quotient ? n / divisor - (borrows ? 1 : 0)
                                                : n % divisor + (borrows ? divisor : 0));
}

/// Whether a comparison of two integers jumps.
[[gnu::always_inline]] inline bool jumps_for(const Instruction& in, std::int64_t a, std::int64_t b) {
  const int order = static_cast<int>(a >= b) + static_cast<int>(a > b);
  return (in.c >> order & 1) == static_cast<unsigned>(in.when);
}

[[gnu::always_inline]] inline bool is_letter(const Value& value) {
  return value.is(Value::Kind::string) && !value.is_boxed();
}

/// Whether it is a string or a list, but no range.
[[gnu::always_inline]] inline bool is_flat_sequence(const Value& value) {
  return value.is(Value::Kind::string) || (value.is(Value::Kind::list) && value.is_stored());
}

[[gnu::always_inline]] inline bool has_slice(const Value& sequence, const Value& first, const Value& last) {
  if (!are_small(first, last)) return false;
  return last.small_integer() < first.small_integer() ||
         (first.small_integer() >= 1 && last.small_integer() <= static_cast<std::int64_t>(sequence.size()));
}

}  // namespace

Value Machine::run(const Program& program, std::span<const Value> variables, Function* function, bool unfolds) {
  struct Clearing {
    Machine& machine;
    ~Clearing() { machine.clear(); }
  } const clearing{*this};
  unfolds_ = unfolds;
  activate({.program = &program, .function = function, .key = {}});
  std::ranges::copy(variables, registers_.begin());
  try {
    return execute(program.code.data());
  } catch (const std::runtime_error& error) {
    const Program& innermost = this->program();
    fail(current_->node,
         diagnostic_of(error, innermost.spans[static_cast<std::size_t>(current_ - innermost.code.data())]));
  }
}

void Machine::clear() noexcept {
  while (!activations_.empty()) {
    const Activation& call = activations_.back();
    if (call.call != nullptr && call.has_key && call.function->memo.find(call.key).is_running())
      call.function->memo.forget(call.key);
    leave();
  }
  pile_.clear();
  grundy_pile_.clear();
  totals_.clear();
  folds_.clear();
}

Value Machine::execute(const Instruction* next) {
  Budget& budget = calc_.budget();
  Value* r = registers();
  const Register* operands = program().operands.data();
  const auto resume = [&](const Instruction* at) {
    next = at;
    r = registers();
    operands = program().operands.data();
  };
  while (true) {
    const Instruction& in = *next++;
    const auto jump = [&] { next = &in + in.jump; };
    switch (in.op) {
      case Op::integer:
        r[in.a] = Value::of_small_integer(in.b);
        continue;
      case Op::truth:
        r[in.a] = Value::of_truth(in.detail != 0);
        continue;
      case Op::constant:
        r[in.a] = program().constants[in.b];
        continue;
      case Op::copy:
        r[in.a] = r[in.b];
        continue;
      case Op::add:
        if (are_small(r[in.b], r[in.c]) && store(r[in.a], r[in.b].small_integer() + r[in.c].small_integer())) continue;
        break;
      case Op::subtract:
        if (are_small(r[in.b], r[in.c]) && store(r[in.a], r[in.b].small_integer() - r[in.c].small_integer())) continue;
        break;
      case Op::multiply:
        if (r[in.c].is_small_integer() && store_product(r[in.a], r[in.b], r[in.c].small_integer())) continue;
        break;
      case Op::divide:
      case Op::remainder:
        if (!are_small(r[in.b], r[in.c]) || r[in.c].small_integer() <= 0) break;
        r[in.a] = divided(r[in.b].small_integer(), r[in.c].small_integer(), in.op == Op::divide);
        continue;
      case Op::add_number:
        if (r[in.b].is_small_integer() && store(r[in.a], r[in.b].small_integer() + in.c)) next += general_code_length;
        continue;
      case Op::subtract_number:
        if (r[in.b].is_small_integer() && store(r[in.a], r[in.b].small_integer() - in.c)) next += general_code_length;
        continue;
      case Op::multiply_number:
        if (store_product(r[in.a], r[in.b], in.c)) next += general_code_length;
        continue;
      case Op::divide_number:
      case Op::remainder_number:
        if (!r[in.b].is_small_integer()) continue;
        r[in.a] = divided(r[in.b].small_integer(), in.c, in.op == Op::divide_number);
        next += general_code_length;
        continue;
      case Op::negate:
        if (r[in.b].is_small_integer() && store(r[in.a], -r[in.b].small_integer())) continue;
        break;
      case Op::nim_sum:
        if (!are_natural(r[in.b], r[in.c])) break;
        r[in.a] = Value::of_small_integer(r[in.b].small_integer() ^ r[in.c].small_integer());
        continue;
      case Op::to_integer:
        if (!r[in.b].is_small_integer()) break;
        r[in.a] = Value::of_small_integer(r[in.b].small_integer());
        continue;
      case Op::require:
        if (static_cast<Requirement>(in.detail) == Requirement::indexes &&
            (r[in.a].is(Value::Kind::list) || r[in.a].is(Value::Kind::string)))
          continue;
        break;

      case Op::jump:
        jump();
        continue;
      case Op::test:
        if (!r[in.a].is(Value::Kind::truth)) break;
        if (r[in.a].truth() == in.when) jump();
        continue;
      case Op::compare:
        if (are_small(r[in.a], r[in.b]) && in.c != not_an_order) {
          if (jumps_for(in, r[in.a].small_integer(), r[in.b].small_integer())) jump();
          continue;
        }
        if (!is_letter(r[in.a]) || !is_letter(r[in.b]) || !is_equation(static_cast<Relation>(in.detail))) break;
        if (jumps_for(in, r[in.a].string()[0], r[in.b].string()[0])) jump();
        continue;
      case Op::compare_number:
        if (!r[in.a].is_small_integer()) continue;
        next = jumps_for(in, r[in.a].small_integer(), in.b) ? &in + in.jump : next + general_code_length;
        continue;
      case Op::test_integers:
        if (are_small(r[in.a], r[in.b])) jump();
        continue;
      case Op::enter_range:
        if (!are_small(r[in.b], r[in.c])) break;
        r[in.a] = Value::of_small_integer(r[in.b].small_integer());
        if (r[in.b].small_integer() > r[in.c].small_integer()) jump();
        continue;
      case Op::next_integer:
        if (!are_small(r[in.a], r[in.b])) break;
        budget.poll();
        if (r[in.a].small_integer() == r[in.b].small_integer()) continue;
        r[in.a] = Value::of_small_integer(r[in.a].small_integer() + 1);
        jump();
        continue;
      case Op::enter_collection:
        if (!r[in.b].is_collection()) break;
        r[in.a] = r[in.b];
        continue;
      case Op::next_member: {
        if (!r[in.b].is_stored()) break;
        budget.poll();
        const auto done = static_cast<std::size_t>(r[in.c].small_integer());
        if (done == r[in.b].stored().size()) continue;
        r[in.a] = r[in.b].stored()[done];
        r[in.c] = Value::of_small_integer(r[in.c].small_integer() + 1);
        jump();
        continue;
      }

      case Op::index: {
        if (!r[in.c].is_small_integer() || !is_flat_sequence(r[in.b])) break;
        if (static_cast<std::uint64_t>(r[in.c].small_integer() - 1) >= r[in.b].size()) break;
        const auto offset = static_cast<std::size_t>(r[in.c].small_integer() - 1);
        r[in.a] = r[in.b].is_stored() ? r[in.b].stored()[offset] : Value::of_letter(r[in.b].string()[offset]);
        continue;
      }
      case Op::test_piece:
        if (!(in.when ? has_slice(r[in.a], r[in.b], r[in.c]) : is_flat_sequence(r[in.a]))) jump();
        continue;
      case Op::note_options:
        r[in.a] = Value::of_truth(r[in.b].lists_options());
        continue;
      case Op::length:
        if (!r[in.b].is_collection() || r[in.b].is_range()) continue;
        r[in.a] = Value::of_small_integer(static_cast<std::int64_t>(r[in.b].size()));
        jump();
        continue;
      case Op::mark:
        r[in.a] = Value::of_small_integer(static_cast<std::int64_t>(pile_.size()));
        continue;
      case Op::push_member:
        if (pile_.size() >= limits::collection_size) break;
        pile(in.detail != 0 ? std::move(r[in.a]) : r[in.a]);
        continue;
      case Op::push_option:
        if (pile_.size() >= limits::collection_size || !(r[in.a].is(Value::Kind::game) || r[in.a].is_small_integer()))
          break;
        pile(r[in.a]);
        continue;

      case Op::call_grundy:
        if (const Cell cell = in.function->memo.grid().find(r, operands + in.b); cell.is_position()) {
          r[in.a] = Value::of_small_integer(cell.number());
          continue;
        }
        current_ = &in;
        resume(call(in, *in.function, operands + in.b));
        continue;
      case Op::call:
        if (const Cell cell = in.function->memo.grid().find(r, operands + in.b);
            cell.is_known() && !cell.is_position()) {
          in.function->memo.count_hit();
          r[in.a] = in.function->memo.result(cell);
          continue;
        }
        current_ = &in;
        resume(call(in, *in.function, operands + in.b));
        continue;
      case Op::give:
        current_ = &in;
        if (activations_.size() == 1) return r[in.a];
        resume(give(taken(r, in.a)));
        continue;
      case Op::start_fold:
        r[in.a] = {};
        continue;
      case Op::fold:
        if (!in.when && fold_integer(in.builtin->role, r[in.a], r[in.b])) continue;
        break;
      case Op::finish_fold:
        if (!r[in.b].is_small_integer()) break;
        r[in.a] = Value::of_small_integer(r[in.b].small_integer());
        continue;

      case Op::to_grundy:
        if (!r[in.b].is_small_integer() || r[in.b].small_integer() != 0) break;
        r[in.a] = Value::of_small_integer(0);
        continue;
      case Op::start_mex:
        r[in.a] = Value::of_small_integer(static_cast<std::int64_t>(grundy_pile_.size()));
        if (in.when && is_unfolding()) jump();
        continue;
      case Op::push_grundy:
        if (!r[in.a].is_small_integer() || static_cast<std::uint64_t>(r[in.a].small_integer()) >> 32 != 0) {
          jump();
          continue;
        }
        if (grundy_pile_.size() == grundy_pile_.capacity()) break;
        grundy_pile_.push_back(static_cast<std::uint32_t>(r[in.a].small_integer()));
        continue;
      default:
        break;
    }
    current_ = &in;
    resume(step(in));
    if (next == nullptr) return std::move(result_);
  }
}

}  // namespace cgt::bytecode
