// The members of Interpreter that run code.

#include "eval/interpreter.h"

#include <numeric>

#include "eval/bytecode/loopy_definitions.h"
#include "eval/bytecode/machine.h"

namespace cgt {

/// An evaluation may start another, as when a built-in asks for the options of a position. Each has its own Machine.
struct Interpreter::Runtime {
  Runtime(Interpreter& interpreter, SharedDefinitions& shared)
      : interpreter(interpreter), shared(shared), library(interpreter.calculator()) {}

  Value run(const bytecode::Program& program, std::span<const Value> variables, bytecode::Function* function = nullptr,
            bool unfolds = false) {
    if (busy == machines.size())
      machines.push_back(std::make_unique<bytecode::Machine>(interpreter, library, shared, origin));
    struct Lease {
      std::size_t& busy;
      ~Lease() { --busy; }
    } const lease{++busy};
    return machines[busy - 1]->run(program, variables, function, unfolds);
  }

  Interpreter& interpreter;
  SharedDefinitions& shared;
  bytecode::Library library;
  std::vector<std::unique_ptr<bytecode::Machine>> machines;
  std::size_t busy = 0;
  bytecode::Machine::Origin origin;
};

namespace {

/// The Interpreter that a Calculator belongs to, or else one that is made to serve it.
struct InterpreterOfCalculator {
  Interpreter* owner = nullptr;
  SharedDefinitions definitions;
  std::unique_ptr<Interpreter> guest;
};

}  // namespace

Interpreter::Interpreter(Engine& engine, SharedDefinitions& shared)
    : calc_(engine), runtime_(std::make_unique<Runtime>(*this, shared)) {
  calc_.slot<InterpreterOfCalculator>().owner = this;
}

Interpreter::~Interpreter() = default;

Value Interpreter::run(Frame& frame, NodeId id, bool terms) {
  if (runtime_->busy == 0) runtime_->library.tidy();
  const bytecode::Program* program = at(frame, id, [&] { return &runtime_->library.program_for(frame, id, terms); });
  return runtime_->run(*program, frame.variables());
}

Value Interpreter::define(Frame& frame, const Definition& definition) {
  if (definition.is_loopy) {
    return at(frame, definition.body, [&] { return loopy_value(*this, frame, no_node, definition, frame); });
  }
  bytecode::CallMemo& memo = runtime_->library.function(definition).memo;
  std::vector<bytecode::Register> captured(definition.captured);
  std::iota(captured.begin(), captured.end(), 0);
  const bytecode::CallKey key = memo.key_of(frame.variables().data(), captured.data());
  if (const bytecode::Cell cell = memo.find(key); cell.is_known()) return memo.result(cell);
  Value value = captured.empty() ? runtime_->shared.find(definition.key) : Value();
  if (value.is(Value::Kind::none)) value = evaluate(frame, definition.body);
  if (captured.empty()) runtime_->shared.keep(definition.key, value);
  memo.set(key, memo.cell_for(calc_, value), calc_.budget());
  return value;
}

Value Interpreter::evaluate_body(Frame& caller, NodeId place, const Definition& definition, Frame& inner) {
  using Origin = bytecode::Machine::Origin;
  struct Restoring {
    Origin& origin;
    Origin outer;
    ~Restoring() { origin = outer; }
  } const restoring{runtime_->origin, runtime_->origin};
  if (runtime_->origin.frame == nullptr && place != no_node) runtime_->origin = {&caller, place};
  const bytecode::Program& body = runtime_->library.program_for(inner, definition.body, false);
  return runtime_->run(body, inner.variables(), &runtime_->library.function(definition));
}

Form Interpreter::unfold(Calculator& calc, const Definition& function, std::span<const Value> arguments) {
  auto& slot = calc.slot<InterpreterOfCalculator>();
  if (slot.owner == nullptr && !slot.guest) slot.guest = std::make_unique<Interpreter>(calc.engine(), slot.definitions);
  Interpreter& interpreter = slot.owner != nullptr ? *slot.owner : *slot.guest;
  const Turn turn(interpreter, calc.budget());
  Runtime& runtime = *interpreter.runtime_;
  bytecode::Function& compiled = runtime.library.function(function);
  return runtime.run(runtime.library.program_of(compiled), arguments, &compiled, true).form();
}

}  // namespace cgt
