
#include "verdict/claims/scratch.h"

#include <algorithm>
#include <unordered_map>

#include "eval/coerce.h"

namespace cgt {
namespace {

constexpr std::uint64_t batch = 2048;
/// Slower cases may be sharing work, which a new Engine would have to repeat.
constexpr std::uint64_t steps_of_a_quick_case = 500;

enum class Visit { open, closed };
using Visits = std::unordered_map<const Definition*, Visit>;

/// Such a function leans on the results of earlier cases: without them, its calls could be too deep.
bool uses_recursion(const Document& document, NodeId id, Visits& visits, Budget& budget) {
  budget.poll();
  const Definition* definition = document.tree().kind(id) == NodeKind::name ? document.definition(id) : nullptr;
  if (definition != nullptr) {
    if (const auto [visit, is_new] = visits.emplace(definition, Visit::open); !is_new) {
      return visit->second == Visit::open;
    }
    if (uses_recursion(*definition->document, definition->body, visits, budget)) return true;
    visits[definition] = Visit::closed;
  }
  return std::ranges::any_of(document.tree().children(id),
                             [&](NodeId child) { return uses_recursion(document, child, visits, budget); });
}

}  // namespace

struct Scratch::Pad {
  explicit Pad(Judge& outer)
      : interpreter(engine, definitions),
        turn(interpreter, outer.calc.budget()),
        judge(interpreter, outer.document, outer.statement, outer.settings, ruling) {}

  Engine engine;
  SharedDefinitions definitions;
  Interpreter interpreter;
  Interpreter::Turn turn;
  Ruling ruling;
  Judge judge;
};

Scratch::Scratch(Judge& judge, NodeId claim) : judge_(judge), claim_(claim), is_over_(judge.statement.has_hole) {}

Scratch::~Scratch() = default;

bool Scratch::passes(FunctionRef<bool(Judge&)> holds) {
  if (is_over_ || judge_.has_suspects()) return false;
  if (is_time_for_a_new_pad()) {
    if (!pad_) {
      Visits visits;
      is_over_ = uses_recursion(judge_.document, claim_, visits, judge_.calc.budget());
      variables_ = judge_.document.variables_at(claim_);
    }
    pad_.reset();
    if (!is_over_) pad_ = std::make_unique<Pad>(judge_);
  }
  if (!pad_) return false;
  try {
    if (take_variables() && holds(pad_->judge) && pad_->ruling.findings.empty()) return true;
  } catch (const EvalError&) {
    // The caller meets it again, and reports it.
  }
  is_over_ = true;
  pad_.reset();
  return false;
}

bool Scratch::is_time_for_a_new_pad() {
  const std::uint64_t steps = judge_.calc.budget().steps();
  if (++cases_ == 2) started_ = steps;
  if (cases_ % batch != 0 || steps - started_ > steps_of_a_quick_case * cases_) return false;
  cases_ = 0;
  return true;
}

bool Scratch::take_variables() {
  return std::ranges::all_of(variables_, [&](const Variable& variable) {
    const Value& value = judge_.frame[variable.slot];
    if (needs_no_engine(value)) pad_->judge.frame[variable.slot] = value;
    return needs_no_engine(value);
  });
}

}  // namespace cgt
