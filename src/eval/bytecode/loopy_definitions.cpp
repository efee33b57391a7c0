// `let loopy`. Each call is a vertex, which gets its name before its body is evaluated, so that the body may mention
// it.

#include "eval/bytecode/loopy_definitions.h"

#include <deque>
#include <set>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

/// A call that is deeper than this waits its turn, so a long cycle needs no long stack.
constexpr std::size_t deepest_eager_call = 100;
constexpr std::size_t most_loopy_calls = 1'000'000;

/// The calls whose games are complete, which an Engine's threads share.
struct FinishedCalls : SharedDefinitions {};

struct LoopyCall {
  Digest key;
  const Definition* definition = nullptr;
  std::vector<Value> slots;
  loopy::Form name;
  Value result;               ///< The name, until the body turns out to be something else.
  bool is_mentioned = false;  ///< Before its body was done.
  bool is_set = false;        ///< Whether its body is a set of options for both players.
};

/// A braced set, as the game in which both players have its members as options.
loopy::Form game_of_set(Calculator& calc, const Value& set) {
  std::vector<loopy::Form> options;
  for (const Value& member : set.stored()) {
    calc.poll();
    const bool is_loopy_set = member.is(Value::Kind::set) && member.is_braced() && !is_game(calc, member);
    options.push_back(is_loopy_set ? game_of_set(calc, member) : to_loopy_option(calc, member));
  }
  return loopy::braces_form(calc, options, options);
}

bool holds_loopy_game(Calculator& calc, const Value& value) {
  calc.poll();
  if (!value.is(Value::Kind::set) || !value.is_braced()) return as_loopy(value).has_value();
  return std::ranges::any_of(value.stored(), [&](const Value& member) { return holds_loopy_game(calc, member); });
}

/// The calls that one outermost call leads to.
class Knot {
 public:
  Knot(Interpreter& interpreter, Knot*& current)
      : interpreter_(interpreter), calc_(interpreter.calculator()), current_(current) {
    current_ = this;
  }
  Knot(const Knot&) = delete;
  Knot& operator=(const Knot&) = delete;
  ~Knot() { current_ = nullptr; }

  Value call(Frame& caller, NodeId place, const Definition& definition, const Digest& key, std::vector<Value> slots) {
    if (const auto known = by_key_.find(key); known != by_key_.end()) {
      known->second->is_mentioned = true;
      return known->second->result;
    }
    if (calls_.size() == most_loopy_calls) {
      throw Misuse("this loopy game has more than 1,000,000 positions",
                   formatted("do the arguments of `{}` come round again?", definition.name()), Code::limit);
    }
    const std::span<const Value> arguments = std::span(slots).subspan(definition.captured);
    const loopy::Form name =
        loopy::declare(calc_, definition.kind == Definition::Kind::function
                                  ? own_call(calc_, definition.name(), arguments)
                                  : Datum{Datum::Kind::source, {}, std::string(definition.name()), {}});
    LoopyCall& made = calls_.emplace_back(LoopyCall{key, &definition, std::move(slots), name, loopy_game(calc_, name)});
    by_key_.emplace(key, &made);

    const auto [group, is_first] = open_groups_.emplace(definition.document, definition.loopy_run);
    if (!is_first && depth_ >= deepest_eager_call) {
      made.is_mentioned = true;
      waiting_.push_back(&made);
      return made.result;
    }
    const std::size_t others_waiting = waiting_.size();
    evaluate(caller, place, made);
    if (!is_first) return made.result;
    while (waiting_.size() > others_waiting) {
      LoopyCall& next = *waiting_.back();
      waiting_.pop_back();
      evaluate(caller, place != no_node ? place : definition.body, next);
    }
    open_groups_.erase(group);
    return made.result;
  }

  void finish() {
    for (const LoopyCall& each : calls_) {
      if (!is_circular(calc_, each.name)) continue;
      throw Misuse(formatted("the moves of {} are defined by themselves", text_of(each)),
                   "a loopy game may be among its own options, as in {G | 0}, but not its own summand or negative",
                   Code::cycle);
    }
    // One game's followers settle it for all that it leads to, which is usually every call.
    const auto set = std::ranges::find_if(calls_, &LoopyCall::is_set);
    if (set != calls_.end()) check_impartial(*set);
    for (const LoopyCall& each : calls_) calc_.engine().slot<FinishedCalls>().keep(each.key, each.result);
  }

 private:
  std::string text_of(const LoopyCall& call) {
    return short_written_text(calc_, loopy_game(calc_, call.name), 60).text;
  }

  void check_impartial(const LoopyCall& call) {
    if (smith_value(calc_, call.name)) return;
    throw Misuse(formatted("{} is written as a set of options, but they are not all impartial", text_of(call)),
                 missing_bar_note);
  }

  void evaluate(Frame& caller, NodeId place, LoopyCall& call) {
    const Definition& definition = *call.definition;
    Frame frame(*definition.document, definition.frame_size);
    for (std::uint32_t slot = 0; slot < call.slots.size(); ++slot) frame[slot] = call.slots[slot];
    ++depth_;
    Value body = place == no_node ? interpreter_.evaluate(frame, definition.body)
                                  : interpreter_.evaluate_body(caller, place, definition, frame);
    --depth_;
    call.is_set = body.is(Value::Kind::set) && holds_loopy_game(calc_, body);
    if (call.is_set || call.is_mentioned || as_loopy(body)) {
      return define(calc_, call.name, call.is_set ? game_of_set(calc_, body) : to_loopy(calc_, body));
    }
    call.result = std::move(body);
  }

  Interpreter& interpreter_;
  Calculator& calc_;
  Knot*& current_;
  std::deque<LoopyCall> calls_;
  std::unordered_map<Digest, LoopyCall*, Digest::Hash> by_key_;
  std::vector<LoopyCall*> waiting_;
  /// A run of `let loopy`s is complete when the first call into it returns.
  std::set<std::pair<const Document*, std::uint32_t>> open_groups_;
  std::size_t depth_ = 0;
};

struct CurrentKnot {
  Knot* knot = nullptr;
};

}  // namespace

Value loopy_value(Interpreter& interpreter, Frame& caller, NodeId place, const Definition& definition, Frame& inner) {
  Calculator& calc = interpreter.calculator();
  Digest key = definition.key;
  std::vector<Value> slots;
  for (std::uint32_t slot = 0; slot < definition.captured + definition.parameter_count; ++slot) {
    slots.push_back(inner[slot]);
    key.add(inner[slot].digest());
  }
  auto& finished = calc.engine().slot<FinishedCalls>();
  if (Value known = finished.find(key); !known.is(Value::Kind::none)) return known;
  Knot*& current = calc.slot<CurrentKnot>().knot;
  if (current != nullptr) return current->call(caller, place, definition, key, std::move(slots));
  Knot knot(interpreter, current);
  knot.call(caller, place, definition, key, std::move(slots));
  knot.finish();
  // Another thread may have been first.
  return finished.find(key);
}

}  // namespace cgt
