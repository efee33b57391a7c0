#include "eval/call.h"

#include "base/format.h"
#include "bind/document.h"
#include "eval/algebra.h"
#include "eval/coerce.h"

namespace cgt {

const Builtin* builtin_called(const Document& document, NodeId id) {
  if (document.tree().kind(id) != NodeKind::call) return nullptr;
  const Binding& binding = document.binding(document.tree().child(id));
  return binding.kind == Binding::Kind::builtin ? &builtins()[binding.index] : nullptr;
}

Builtin::Role role_of(const Document& document, NodeId call) {
  const Builtin* builtin = builtin_called(document, call);
  return builtin != nullptr ? builtin->role : Builtin::Role::none;
}

std::string wrong_count(std::string_view signature, std::size_t least, std::size_t most, std::size_t given) {
  const std::string count = least == most ? formatted("{}", least)
                            : most == Builtin::any_number
                                ? formatted("at least {}", least)
                                : formatted("{} {} {}", least, least + 1 == most ? "or" : "to", most);
  const bool is_one = (most == Builtin::any_number ? least : most) == 1;
  return formatted("{} takes {} argument{}, not {}", signature, count, is_one ? "" : "s", given);
}

std::string wrong_count(const Definition& function, std::size_t given) {
  return wrong_count(signature_of(function), function.parameter_count, function.parameter_count, given);
}

std::string signature_of(const Definition& function) {
  if (function.kind != Definition::Kind::function) return std::string(function.name());
  std::string text;
  for (const NodeId parameter : function.parameters()) {
    text += formatted("{}{}", text.empty() ? "" : ", ", function.document->tree().name(parameter));
  }
  return formatted("{}({})", function.name(), text);
}

Value Call::run() {
  if (builtin_.fold != nullptr) return fold();
  const Algebra* highest = nullptr;
  for (const Value& value : values_) {
    if (!value.is_boxed() || value.is_collection()) continue;
    highest = &higher(algebra_of(calc_, value), highest != nullptr ? *highest : no_algebra());
  }
  if (highest != nullptr) {
    for (const Algebra::Overload& overload : highest->overloads()) {
      if (overload.builtin == builtin_.name) return overload.function(*this);
    }
  }
  return builtin_.function(*this);
}

Value Call::fold() {
  const std::unique_ptr<Fold> work = builtin_.fold();
  for (std::size_t i = 0; i < size(); ++i) {
    blamed_ = i;
    if (size() == 1) fold_lone_argument(calc_, builtin_, *work, values_[0]);
    if (size() == 1 || !work->add(calc_, values_[i])) break;
  }
  blamed_.reset();
  return work->result(calc_);
}

void fold_lone_argument(Calculator& calc, const Builtin& builtin, Fold& fold, const Value& argument) {
  if (builtin.most_arguments > 1 && !is_collection(calc, argument)) {
    fold.add(calc, argument);
    return;
  }
  to_collection(calc, argument).each_member(calc.budget(), [&](const Value& member) { return fold.add(calc, member); });
}

Form Call::form(std::size_t index) { return converted(index, to_form); }
Game Call::game(std::size_t index) { return converted(index, to_game); }
Rational Call::number(std::size_t index) { return converted(index, to_number); }
Integer Call::integer(std::size_t index) { return converted(index, to_integer); }
Integer Call::natural(std::size_t index) { return converted(index, to_natural); }
std::string Call::text(std::size_t index) { return converted(index, to_text); }
Value Call::collection(std::size_t index) { return converted(index, to_collection); }

Rational Call::dyadic(std::size_t index) {
  return converted(index, [](Calculator& calc, const Value& value) {
    Rational x = to_number(calc, value);
    if (!x.is_dyadic()) refuse_non_dyadic(x);
    return x;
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
