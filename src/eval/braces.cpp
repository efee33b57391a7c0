// Games that are written by their options.

#include "base/format.h"
#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/interpreter.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

/// The options that one pair of braces has put on the shared stack.
class OptionScope {
 public:
  explicit OptionScope(std::vector<Value>& stack) : stack_(stack), begin_(stack.size()) {}
  OptionScope(const OptionScope&) = delete;
  OptionScope& operator=(const OptionScope&) = delete;
  ~OptionScope() { stack_.resize(begin_); }

  std::size_t size() const { return stack_.size() - begin_; }
  Value operator[](std::size_t index) const { return stack_[begin_ + index]; }

  Value game(Calculator& calc, std::size_t left_count) const {
    const std::span<const Value> all = std::span(stack_).subspan(begin_);
    const Algebra* algebra = &short_game_algebra();
    for (const Value& option : all) algebra = &higher(*algebra, algebra_of(calc, option));
    return algebra->braces(calc, all.first(left_count), all.subspan(left_count));
  }

 private:
  std::vector<Value>& stack_;
  std::size_t begin_;
};

void push_option(Calculator& calc, std::vector<Value>& stack, const Value& option) {
  if (!algebra_of(calc, option).has_braces()) to_form(calc, option);
  if (stack.size() == stack.capacity()) calc.budget().reserve(stack.size() * 2 * sizeof(Value));
  stack.push_back(option);
}

}  // namespace

Value Interpreter::braces(Frame& frame, NodeId id) {
  const OptionScope options(options_);
  push_options(frame, frame.tree.children(frame.tree.child(id, 0)));
  const std::size_t left_count = options.size();
  push_options(frame, frame.tree.children(frame.tree.child(id, 1)));
  return options.game(calc_, left_count);
}

Value Interpreter::plus_minus(Frame& frame, NodeId id) {
  const OptionScope options(options_);
  const NodeId operand = frame.tree.child(id);
  const bool has_several = frame.tree.kind(operand) == NodeKind::options || frame.tree.kind(operand) == NodeKind::set;
  push_options(frame, frame.tree.children(has_several ? operand : id));
  const std::size_t count = options.size();
  for (std::size_t i = 0; i < count; ++i) push_option(calc_, options_, negative(calc_, options[i]));
  return options.game(calc_, count);
}

void Interpreter::push_options(Frame& frame, std::span<const NodeId> items) {
  const std::size_t most = options_.size() + limits::collection_size;
  each_item(frame, items, [&](NodeId id, const Value& value) {
    if (value.is(Value::Kind::game)) {
      push_option(calc_, options_, value);
    } else {
      at(frame, id, [&] { push_other_option(frame, id, value); });
    }
    if (options_.size() > most) throw LimitError("this game would have more than 10,000,000 options for one player");
    return true;
  });
}

void Interpreter::push_other_option(Frame& frame, NodeId id, const Value& value) {
  const bool is_set = value.is(Value::Kind::set) && frame.tree.kind(ungrouped(frame.tree, id)) != NodeKind::set;
  if (!is_set && !value.is(Value::Kind::list)) return push_option(calc_, options_, value);
  if (value.impartial_game(calc_)) {
    const std::string text(frame.document.text(id));
    const std::string member = text.find("option") == std::string::npos ? "option" : "each'";
    const std::string members = formatted("[{0} for {0} in {1}]", member, text);
    Diagnostic diagnostic(
        Code::ambiguous_notation, frame.tree.span(id),
        formatted("{} could be one option here, as an impartial game, or give its members", describe(calc_, value)));
    diagnostic.note("in a list it is one option; a list of its members gives each of them");
    diagnostic.fix("take it as one option", diagnostic.span, formatted("[{}]", text));
    diagnostic.fix("take its members", diagnostic.span, members);
    fail(frame, id, std::move(diagnostic));
  }
  check_collection_size(value.length());
  value.each_member(calc_.budget(), [&](const Value& member) {
    push_option(calc_, options_, member);
    return true;
  });
}

}  // namespace cgt
