#include "prove/translate/translator.h"

#include <algorithm>

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/translate/recursions.h"
#include "prove/translate/rulesets.h"

namespace cgt::prove {
namespace {

constexpr std::size_t deepest_nesting = 400;

void find_slots(const Document& document, NodeId id, std::vector<std::uint32_t>& used, std::vector<NodeId>& declared) {
  const Tree& tree = document.tree();
  if (tree.kind(id) == NodeKind::declared) return declared.push_back(id);
  if (tree.kind(id) == NodeKind::name) {
    const Variable* variable = document.variable(id);
    if (variable != nullptr && std::ranges::find(declared, variable->declared) == declared.end()) {
      used.push_back(variable->slot);
    }
    const Definition* definition = document.definition(id);
    for (std::uint32_t slot = 0; definition != nullptr && slot < definition->captured; ++slot) used.push_back(slot);
  }
  // Clauses come after the body that uses their variables.
  const std::span<const NodeId> children = tree.children(id);
  const std::size_t first = tree.kind(id) == NodeKind::ranged ? 1 : 0;
  for (const NodeId child : children.subspan(first)) find_slots(document, child, used, declared);
  if (first == 1) find_slots(document, children[0], used, declared);
}

bool names_function(const Document& document, NodeId id) {
  if (document.tree().kind(id) != NodeKind::name) return false;
  const Binding& binding = document.binding(id);
  if (binding.kind == Binding::Kind::builtin) return builtins()[binding.index].least_arguments > 0;
  const Definition* definition = document.definition(id);
  return definition != nullptr && definition->kind == Definition::Kind::function;
}

Symbolic function_named(const Document& document, NodeId name) {
  Symbolic function;
  if (document.binding(name).kind != Binding::Kind::builtin && !names_function(document, name)) return function;
  function.type = Symbolic::Type::function;
  function.document = &document;
  function.name = name;
  return function;
}

}  // namespace

Translator::Translator(Interpreter& interpreter, Terms& terms, std::function<bool(Term)> proves)
    : interpreter_(interpreter),
      terms_(terms),
      recursions_(std::make_unique<Recursions>(*this, std::move(proves))),
      rulesets_(std::make_unique<Rulesets>(*this)),
      path_(terms.truth(true)) {}

Translator::~Translator() = default;

Translator::Assuming::Assuming(Translator& translator, Term condition)
    : translator_(translator), outer_(translator.path_) {
  translator.path_ = outer_ && condition;
}

Translator::Aside::Aside(Translator& translator)
    : translator_(translator),
      path_(std::exchange(translator.path_, translator.terms_.truth(true))),
      obligations_(std::exchange(translator.obligations_, {})) {
  translator.cases_ = 0;
}

Translator::Aside::~Aside() {
  translator_.path_ = path_;
  translator_.obligations_ = std::move(obligations_);
}

void Translator::require(Term truth, std::string what) {
  const Term needed = implies(path_, truth);
  if (is_true(needed) || std::ranges::find(obligations_, needed, &Obligation::truth) != obligations_.end()) return;
  obligations_.push_back({needed, {Obstacle::Kind::undefined, std::move(what), place_.document, place_.node}});
}

void Translator::give_up(std::string what, Obstacle::Kind kind) const {
  throw GiveUp({kind, std::move(what), place_.document, place_.node});
}

Symbolic Translator::evaluate(Scope& scope, NodeId id) { return evaluate_here(scope, id, false); }
Symbolic Translator::evaluate_terms(Scope& scope, NodeId id) { return evaluate_here(scope, id, true); }
Term Translator::evaluate_truth(Scope& scope, NodeId id) { return to_truth(evaluate(scope, id)); }

Symbolic Translator::evaluate_here(Scope& scope, NodeId id, bool keeps_terms) {
  struct Visiting {
    Translator& translator;
    Place outer;
    ~Visiting() {
      translator.place_ = outer;
      --translator.depth_;
    }
  } const visiting{*this, place_};
  if (!rulesets_->owns(scope.document)) place_ = {&scope.document, id};
  if (++depth_ > deepest_nesting) give_up("an expression that is nested so deeply");
  terms_.calculator().poll();
  if (scope.tree.kind(id) == NodeKind::name && scope.document.variable(id) != nullptr) {
    return scope.slots[scope.document.binding(id).slot];
  }
  if (std::optional<Symbolic> known = by_engine(scope, id, keeps_terms)) return std::move(*known);
  return dispatch(scope, id, keeps_terms);
}

const std::vector<std::uint32_t>& Translator::outer_slots(const Document& document, NodeId id) {
  const auto [entry, is_new] = outer_slots_.try_emplace({&document, id});
  std::vector<NodeId> declared;
  if (is_new) find_slots(document, id, entry->second, declared);
  return entry->second;
}

std::optional<Symbolic> Translator::by_engine(Scope& scope, NodeId id, bool keeps_terms) {
  if (names_function(scope.document, id)) return std::nullopt;
  Frame frame(scope.document, static_cast<std::uint32_t>(scope.slots.size()));
  for (const std::uint32_t slot : outer_slots(scope.document, id)) {
    frame[slot] = scope.slots[slot].concrete(terms_.calculator());
    if (frame[slot].is(Value::Kind::none)) return std::nullopt;
  }
  try {
    const Value value = keeps_terms ? interpreter_.evaluate_terms(frame, id) : interpreter_.evaluate(frame, id);
    Symbolic result = Symbolic::of_value(terms_, value);
    if (result.guise == Symbolic::Guise::set && scope.tree.kind(id) == NodeKind::call) {
      const Definition* callee = scope.document.definition(scope.tree.child(id));
      if (callee != nullptr && is_impartial_ruleset(*callee)) result.guise = Symbolic::Guise::ruleset;
    }
    return result;
  } catch (const EvalError&) {
    give_up("this is never evaluated, as it would be an error", Obstacle::Kind::undefined);
  }
}

Symbolic Translator::dispatch(Scope& scope, NodeId id, bool keeps_terms) {
  const std::span<const NodeId> parts = scope.tree.children(id);
  switch (scope.tree.kind(id)) {
    case NodeKind::name:
      return name(scope, id);
    case NodeKind::call:
      return call(scope, id);
    case NodeKind::group:
    case NodeKind::cited:
      return evaluate(scope, parts[0]);
    case NodeKind::conditional:
      return conditional(scope, parts, keeps_terms);
    case NodeKind::implication:
    case NodeKind::equivalence:
    case NodeKind::disjunction:
    case NodeKind::conjunction:
    case NodeKind::negation:
    case NodeKind::chain:
      return Symbolic::of_truth(logic(scope, id));
    case NodeKind::sum:
      return sum(scope, id, keeps_terms);
    case NodeKind::ordinal:
    case NodeKind::product: {
      Symbolic result = evaluate(scope, parts[0]);
      for (const NodeId part : parts.subspan(1))
        result = operate(result, scope.tree[part].joint, evaluate(scope, part));
      return result;
    }
    case NodeKind::sign: {
      Symbolic operand = evaluate(scope, parts[0]);
      if (scope.tree[id].as<Sign>() == Sign::minus) return negated(operand);
      if (!operand.is(Symbolic::Type::number)) to_form(operand);
      return operand;
    }
    case NodeKind::power: {
      const Symbolic base = evaluate(scope, parts[0]);
      return raised(base, evaluate(scope, parts[1]));
    }
    case NodeKind::fraction: {
      const Symbolic numerator = evaluate(scope, parts[parts.size() - 2]);
      const Term quotient = operate(numerator, Joint::over, evaluate(scope, parts.back())).term;
      return Symbolic::of_number(parts.size() == 2 ? quotient : to_number(evaluate(scope, parts[0])) + quotient);
    }
    case NodeKind::suffixed:
      return suffixed(scope, id);
    case NodeKind::nimber:
    case NodeKind::arrows:
    case NodeKind::tiny:
      return glyph(scope, id);
    case NodeKind::range:
      return range(scope, id);
    case NodeKind::ranged:
    case NodeKind::list:
    case NodeKind::set:
      return collection(scope, id);
    case NodeKind::index:
      return index(scope, id);
    case NodeKind::braces: {
      const Term lefts = options(scope, scope.tree.children(parts[0]));
      return Symbolic::of_game(braces(lefts, options(scope, scope.tree.children(parts[1]))));
    }
    case NodeKind::plus_minus:
      return plus_minus(scope, id);
    default:
      give_up("this notation");
  }
}

Symbolic Translator::name(Scope& scope, NodeId id) {
  if (names_function(scope.document, id)) return function_named(scope.document, id);
  const Definition* definition = scope.document.definition(id);
  if (definition == nullptr) give_up(formatted("`{}`", scope.tree.name(id)));
  return apply(*definition, {scope.slots.begin(), scope.slots.begin() + definition->captured});
}

Symbolic Translator::call(Scope& scope, NodeId id) {
  const std::span<const NodeId> arguments = scope.tree.children(id).subspan(1);
  const NodeId written = scope.tree.child(id);
  const bool is_named = scope.document.variable(written) == nullptr;
  const Symbolic callee = is_named ? function_named(scope.document, written) : evaluate(scope, written);
  if (!callee.is(Symbolic::Type::function)) give_up("a call of something that is not plainly a function");
  const Binding& binding = callee.document->binding(callee.name);
  if (binding.kind == Binding::Kind::builtin) {
    const Builtin& builtin = builtins()[binding.index];
    const bool count_fits = builtin.least_arguments <= arguments.size() && arguments.size() <= builtin.most_arguments;
    const bool is_plain_call = is_named || (builtin.trait != Builtin::Trait::keeps_terms && arguments.size() == 1 &&
                                            scope.tree.kind(arguments[0]) != NodeKind::ranged);
    if (count_fits && is_plain_call) {
      if (std::optional<Symbolic> result = call_builtin(*this, scope, builtin.name, arguments)) return *result;
    }
    give_up(formatted("`{}`", builtin.name));
  }
  const Definition& function = *callee.document->definition(callee.name);
  if (function.parameter_count != arguments.size() || (!is_named && function.captured > 0)) give_up("this call");
  std::vector<Symbolic> values(scope.slots.begin(), scope.slots.begin() + function.captured);
  for (const NodeId argument : arguments) values.push_back(evaluate(scope, argument));
  return apply(function, values);
}

Symbolic Translator::apply(const Definition& definition, const std::vector<Symbolic>& arguments) {
  if (definition.is_loopy || definition.broken) give_up(formatted("the loopy game `{}`", definition.name()));
  return recursions_->apply(definition, arguments);
}

Symbolic Translator::expand(const Definition& definition, const std::vector<Symbolic>& arguments) {
  Scope inner(*definition.document, definition.frame_size);
  std::ranges::copy(arguments, inner.slots.begin());
  return evaluate(inner, definition.body);
}

}  // namespace cgt::prove
