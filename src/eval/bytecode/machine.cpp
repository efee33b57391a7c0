// The inner loop. It has the commonest case of the commonest instructions, and leaves the rest to `step`.

#include "eval/bytecode/machine.h"

#include "base/error.h"
#include "base/platform/compiler.h"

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
    if (call.call != nullptr && call.function->memo.find(call.key).is_running()) call.function->memo.forget(call.key);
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
      case Op::copy:
        r[in.a] = r[in.b];
        continue;
      case Op::add:
        if (are_small(r[in.b], r[in.c]) && store(r[in.a], r[in.b].small_integer() + r[in.c].small_integer())) continue;
        break;
      case Op::subtract:
        if (are_small(r[in.b], r[in.c]) && store(r[in.a], r[in.b].small_integer() - r[in.c].small_integer())) continue;
        break;
      case Op::multiply: {
        std::int64_t product = 0;
        if (are_small(r[in.b], r[in.c]) &&
            platform::checked_multiply(r[in.b].small_integer(), r[in.c].small_integer(), product) &&
            store(r[in.a], product)) {
          continue;
        }
        break;
      }
      case Op::divide:
      case Op::remainder: {
        if (!are_natural(r[in.b], r[in.c]) || r[in.c].small_integer() == 0) break;
        const std::int64_t n = r[in.b].small_integer();
        const std::int64_t d = r[in.c].small_integer();
        r[in.a] = Value::of_small_integer(in.op == Op::divide ? n / d : n % d);
        continue;
      }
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
      case Op::compare: {
        if (!are_small(r[in.a], r[in.b]) || in.c == not_an_order) break;
        const std::int64_t a = r[in.a].small_integer();
        const std::int64_t b = r[in.b].small_integer();
        const int order = static_cast<int>(a >= b) + static_cast<int>(a > b);
        if ((in.c >> order & 1) == static_cast<unsigned>(in.when)) jump();
        continue;
      }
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
        if (!r[in.c].is_small_integer() || r[in.b].is_range()) break;
        const auto offset = static_cast<std::uint64_t>(r[in.c].small_integer() - 1);
        if (offset >= r[in.b].size()) break;
        r[in.a] = r[in.b].member(static_cast<std::size_t>(offset));
        continue;
      }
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

      case Op::call:
      case Op::call_grundy: {
        CallMemo& memo = in.function->memo;
        const CallKey key = memo.key_of(r, operands + in.b);
        const Cell cell = memo.find(key);
        if (in.op == Op::call_grundy && cell.is_position()) {
          r[in.a] = Value::of_small_integer(cell.number());
          continue;
        }
        if (in.op == Op::call && cell.is_known() && !cell.is_position()) {
          memo.count_hit();
          r[in.a] = memo.result(cell);
          continue;
        }
        current_ = &in;
        next = call(in, *in.function, operands + in.b, key, cell);
        r = registers();
        operands = program().operands.data();
        continue;
      }
      case Op::push_grundy:
        if (grundy_pile_.size() == grundy_pile_.capacity()) break;
        grundy_pile_.push_back(static_cast<std::uint32_t>(r[in.a].small_integer()));
        continue;
      default:
        break;
    }
    current_ = &in;
    next = step(in);
    if (next == nullptr) return std::move(result_);
    r = registers();
    operands = program().operands.data();
  }
}

}  // namespace cgt::bytecode
