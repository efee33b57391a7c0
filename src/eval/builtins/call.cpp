// One call of a built-in, with each fault placed at the argument, or the very letter, that caused it.

#include "base/format.h"
#include "base/unicode.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/interpreter.h"

namespace cgt {
namespace {

bool walks(const Builtin& builtin) {
  return builtin.trait == Builtin::Trait::walks || builtin.trait == Builtin::Trait::walking_predicate;
}

/// The place of a string's code point, if the string is written there letter for letter; or else the whole node.
Span place_of_letter(const Frame& frame, NodeId id, std::size_t index) {
  const Span whole = frame.tree.span(id);
  if (frame.tree.kind(id) != NodeKind::string) return whole;
  const std::string_view letters = frame.tree.string(id);
  const std::string_view written = frame.document.text(id);
  std::size_t quote = 0;
  next_code_point(written, quote);
  if (!written.substr(quote).starts_with(letters)) return whole;
  std::size_t begin = 0;
  for (; index > 0 && begin < letters.size(); --index) next_code_point(letters, begin);
  if (begin >= letters.size()) return whole;
  std::size_t end = begin;
  next_code_point(letters, end);
  return {whole.begin + static_cast<std::uint32_t>(quote + begin),
          whole.begin + static_cast<std::uint32_t>(quote + end)};
}

}  // namespace

std::string wrong_count(std::string_view signature, std::size_t least, std::size_t most, std::size_t given) {
  const std::string count = least == most ? formatted("{}", least)
                            : most == Builtin::any_number
                                ? formatted("at least {}", least)
                                : formatted("{} {} {}", least, least + 1 == most ? "or" : "to", most);
  const bool is_one = (most == Builtin::any_number ? least : most) == 1;
  return formatted("{} takes {} argument{}, not {}", signature, count, is_one ? "" : "s", given);
}

[[gnu::noinline]] Value Interpreter::call_builtin(Frame& frame, NodeId id, std::uint32_t index,
                                                  std::span<const NodeId> arguments) {
  const Builtin& builtin = builtins()[index];
  if (arguments.size() < builtin.least_arguments || arguments.size() > builtin.most_arguments) {
    throw Misuse(wrong_count(builtin.signature, builtin.least_arguments, builtin.most_arguments, arguments.size()));
  }
  Call call(*this, frame, builtin, arguments);
  try {
    return builtin.function(call);
  } catch (const DomainError& error) {
    const std::size_t argument = error.argument().value_or(arguments.size());
    if (argument >= arguments.size()) throw;
    const std::optional<std::size_t> letter = error.character();
    const NodeId place = arguments[argument];
    fail(frame, id, letter ? place_of_letter(frame, place, *letter) : frame.tree.span(place), error);
  }
}

Call::Call(Interpreter& interpreter, Frame& frame, const Builtin& builtin, std::span<const NodeId> nodes)
    : interpreter_(interpreter), calc_(interpreter.calculator()), frame_(frame), builtin_(builtin), nodes_(nodes) {
  if (walks(builtin)) return;
  values_.reserve(nodes.size());
  for (const NodeId node : nodes) {
    values_.push_back(builtin.trait == Builtin::Trait::keeps_terms ? interpreter.evaluate_terms(frame, node)
                                                                   : interpreter.evaluate(frame, node));
  }
}

template <typename Convert>
decltype(auto) Call::converted(std::size_t index, const Convert& convert) {
  return interpreter_.at(frame_, nodes_[index], [&]() -> decltype(auto) { return convert(calc_, values_[index]); });
}

const Value& Call::value(std::size_t index) { return values_[index]; }
Form Call::form(std::size_t index) { return converted(index, to_form); }
Game Call::game(std::size_t index) { return converted(index, to_game); }
Rational Call::number(std::size_t index) { return converted(index, to_number); }
Integer Call::integer(std::size_t index) { return converted(index, to_integer); }
Integer Call::natural(std::size_t index) { return converted(index, to_natural); }
std::string Call::text(std::size_t index) { return converted(index, to_text); }
const Value& Call::collection(std::size_t index) { return converted(index, to_collection); }

Rational Call::dyadic(std::size_t index) {
  return converted(index, [](Calculator& calc, const Value& value) {
    Rational x = to_number(calc, value);
    if (!x.is_dyadic()) refuse_non_dyadic(x);
    return x;
  });
}

bool Call::each_member(FunctionRef<bool(const Value&)> visit) {
  const bool is_lone = nodes_.size() == 1 && frame_.tree.kind(nodes_[0]) != NodeKind::ranged;
  return interpreter_.each_item(frame_, nodes_, [&](NodeId id, const Value& value) {
    return interpreter_.at(frame_, id, [&] {
      if (!is_lone || (!value.is_collection() && builtin_.most_arguments > 1)) return visit(value);
      return to_collection(calc_, value).each_member(calc_.budget(), visit);
    });
  });
}

Value Call::set_of(std::span<const Game> games) const {
  std::vector<Value> members;
  for (const Game game : games) append_member(calc_, members, Value::of_game(calc_, game));
  return Value::of_set(calc_, std::move(members));
}

Value Call::set_of(std::span<const Form> forms) const {
  std::vector<Value> members;
  for (const Form form : forms) append_member(calc_, members, Value::of_form(calc_, form));
  return Value::of_set(calc_, std::move(members));
}

}  // namespace cgt
