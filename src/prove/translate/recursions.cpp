#include "prove/translate/recursions.h"

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::uint64_t steps_for_a_call = 3'000'000;
constexpr int largest_argument = 5'000;

void each_name(const Document& document, NodeId id, bool is_in_set, FunctionRef<void(const Definition&, bool)> visit) {
  const Tree& tree = document.tree();
  if (const Definition* definition = tree.kind(id) == NodeKind::name ? document.definition(id) : nullptr) {
    visit(*definition, is_in_set);
  }
  for (const NodeId child : tree.children(id))
    each_name(document, child, is_in_set || tree.kind(id) == NodeKind::set, visit);
}

bool is_parameter(const Symbolic& argument) {
  return argument.is(Symbolic::Type::number) ||
         (argument.is(Symbolic::Type::game) && argument.guise == Symbolic::Guise::game);
}

bool is_same_fixed(const Symbolic& a, const Symbolic& b) {
  if (a.is(Symbolic::Type::function) && b.is(Symbolic::Type::function)) {
    const Binding& first = a.document->binding(a.name);
    const Binding& second = b.document->binding(b.name);
    return first.kind == second.kind && a.document->definition(a.name) == b.document->definition(b.name) &&
           (first.kind == Binding::Kind::definition || first.index == second.index);
  }
  return a.is_known() && b.is_known() && a.known.same_as(b.known);
}

/// Whether the argument can be passed for the slot.
bool suits(const Symbolic& slot, const Symbolic& argument) {
  if (!is_parameter(slot) || !is_parameter(argument)) return is_same_fixed(slot, argument);
  return slot.is(Symbolic::Type::game) ? argument.term->sort != Sort::rational : argument.term->sort <= slot.term->sort;
}

Symbolic parameter_of_sort(Terms& terms, Sort sort) {
  return Symbolic::of(sort == Sort::game ? Symbolic::Type::game : Symbolic::Type::number, terms.variable(sort));
}

std::string spelling_of_call(Calculator& calc, const Definition& definition, const std::vector<Symbolic>& slots) {
  std::string text;
  for (std::size_t i = definition.captured; i < slots.size(); ++i) {
    const Symbolic& slot = slots[i];
    text += i == definition.captured ? "" : ", ";
    text += is_parameter(slot) ? "{}"
            : slot.is_known()  ? short_value_text(calc, slot.known, 60).text
                               : std::string(slot.document->tree().name(slot.name));
  }
  return formatted("{}({})", definition.name(), text);
}

}  // namespace

bool is_impartial_ruleset(const Definition& definition) {
  bool found = false;
  if (definition.kind != Definition::Kind::function || definition.body == no_node) return false;
  each_name(*definition.document, definition.body, false,
            [&](const Definition& named, bool is_in_set) { found = found || (is_in_set && &named == &definition); });
  return found;
}

Value try_call(Interpreter& interpreter, const Definition& definition, const std::vector<Value>& arguments) {
  Calculator& calc = interpreter.calculator();
  Budget& whole = calc.budget();
  try {
    Budget part = whole.within_steps(steps_for_a_call);
    const Interpreter::Turn turn(interpreter, part);
    Frame frame(*definition.document, definition.frame_size);
    for (std::uint32_t slot = 0; slot < arguments.size(); ++slot) frame[slot] = arguments[slot];
    Value result = interpreter.evaluate(frame, definition.body);
    if (is_short_game(calc, result)) to_game(calc, result);
    return result;
  } catch (const Interrupted&) {
    whole.check();
  } catch (const EvalError&) {
    // It is defined, but past one of the engine's limits.
  }
  return {};
}

bool Recursions::reaches(const Definition& from, const Definition& to) {
  const auto [entry, is_new] = reached_.try_emplace(&from);
  std::vector<const Definition*> open;
  if (is_new) open.push_back(&from);
  while (!open.empty()) {
    const Definition& next = *open.back();
    open.pop_back();
    if (next.body == no_node) continue;
    each_name(*next.document, next.body, false,
              [&, &reached = entry->second](const Definition& named, bool /*is_in_set*/) {
                if (reached.insert(&named).second) open.push_back(&named);
              });
  }
  return entry->second.contains(&to);
}

Symbolic Recursions::apply(const Definition& definition, const std::vector<Symbolic>& arguments) {
  if (!reaches(definition, definition)) return translator_.expand(definition, arguments);
  Instance* reading = unfinished_.empty() ? nullptr : unfinished_.back();
  if (reading != nullptr && reading->definition == &definition) return recursive_call(*reading, arguments);
  const auto is_it = [&](const Instance* instance) { return instance->definition == &definition; };
  const bool is_tangled = reading != nullptr && std::ranges::count(reading->written_out, &definition) > 0;
  if (is_tangled || std::ranges::any_of(unfinished_, is_it)) {
    translator_.give_up(formatted("the way in which `{}` and other functions call one another", definition.name()));
  }
  if (reading == nullptr || !reaches(definition, *reading->definition)) {
    return call_of(instance_for(definition, arguments), arguments);
  }
  // Of functions that call one another, all but the first are written out within it.
  reading->written_out.push_back(&definition);
  Symbolic result = translator_.expand(definition, arguments);
  reading->written_out.pop_back();
  if (result.is(Symbolic::Type::set) && result.is_braced && is_impartial_ruleset(definition)) {
    return Symbolic::of(Symbolic::Type::game, translator_.to_form(result), Symbolic::Guise::ruleset);
  }
  return result;
}

Recursions::Instance& Recursions::instance_for(const Definition& definition, const std::vector<Symbolic>& arguments) {
  for (Instance& instance : instances_) {
    if (instance.definition->key != definition.key || !std::ranges::equal(instance.slots, arguments, suits)) continue;
    if (instance.obstacle) throw GiveUp(*instance.obstacle);
    return instance;
  }
  std::vector<Symbolic> slots;
  for (const Symbolic& argument : arguments) {
    if (!is_parameter(argument) && !is_same_fixed(argument, argument)) {
      translator_.give_up(formatted("a recursion of `{}` on more than numbers and games", definition.name()));
    }
    slots.push_back(is_parameter(argument) ? parameter_of_sort(translator_.terms(), argument.term->sort) : argument);
  }
  if (std::ranges::none_of(slots, is_parameter)) translator_.give_up("this call");
  Instance& instance = instances_.emplace_back(Instance{&definition, std::move(slots)});
  instance.obstacle = {Obstacle::Kind::endless, std::string(definition.name()), definition.document,
                       definition.declared};
  try {
    analyse(instance, std::nullopt);
  } catch (const GiveUp& failure) {
    instance.obstacle = failure.obstacle();
  }
  if (instance.obstacle) throw GiveUp(*instance.obstacle);
  return instance;
}

Symbolic Recursions::call_of(Instance& instance, const std::vector<Symbolic>& arguments) {
  std::vector<Term> terms;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!is_parameter(instance.slots[i])) continue;
    terms.push_back(instance.slots[i].is(Symbolic::Type::game) ? translator_.to_form(arguments[i]) : arguments[i].term);
  }
  const Function& function = *instance.function;
  if (function.domain.exists()) {
    Substitution values;
    for (std::size_t i = 0; i < terms.size(); ++i) values[function.parameters[i]] = terms[i];
    translator_.require(substitute(function.domain, values),
                        formatted("`{}` is defined here, and ends", function.name));
  }
  const auto guise = !instance.result.is_set                      ? Symbolic::Guise::game
                     : is_impartial_ruleset(*instance.definition) ? Symbolic::Guise::ruleset
                                                                  : Symbolic::Guise::set;
  return Symbolic::of(instance.result.type, call(function, std::move(terms)), guise);
}

Symbolic Recursions::recursive_call(Instance& instance, const std::vector<Symbolic>& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (suits(instance.slots[i], arguments[i])) continue;
    if (instance.slots[i].is(Symbolic::Type::number) && is_parameter(arguments[i]))
      throw Wider{i, arguments[i].term->sort};
    translator_.give_up(formatted("a recursion of `{}` on more than numbers and games", instance.definition->name()));
  }
  Symbolic result = call_of(instance, arguments);
  instance.calls.push_back({translator_.path(), result.term});
  return result;
}

std::optional<Recursions::Reading> Recursions::read(Instance& instance, const Assumed& assumed) {
  struct Unfinished {
    std::vector<Instance*>& stack;
    ~Unfinished() { stack.pop_back(); }
  };
  unfinished_.push_back(&instance);
  const Unfinished unfinished{unfinished_};
  const Translator::Aside aside(translator_);
  Function& function = translator_.terms().add_function();
  function.name = instance.definition->name();
  function.sort = assumed.sort;
  function.is_impartial = assumed.is_impartial;
  function.is_natural = assumed.is_natural;
  for (const Symbolic& slot : instance.slots) {
    if (is_parameter(slot)) function.parameters.push_back(slot.term);
  }
  instance.function = &function;
  instance.result = assumed;
  instance.calls.clear();
  instance.written_out.clear();

  const Symbolic body = translator_.expand(*instance.definition, instance.slots);
  if (assumed.type != Symbolic::Type::game) {
    if (body.type != assumed.type || body.term->sort > assumed.sort) return std::nullopt;
    if (assumed.is_natural) translator_.require(body.term >= 0, "it is at least 0");
    return Reading{body.term, translator_.obligations()};
  }
  if (!assumed.is_set && (body.is(Symbolic::Type::set) || body.guise != Symbolic::Guise::game)) return std::nullopt;
  const Term form = translator_.to_form(body);
  if (assumed.is_impartial && !is_impartial(form)) return std::nullopt;
  return Reading{form, translator_.obligations()};
}

void Recursions::analyse(Instance& instance, std::optional<int> trusted_least) {
  using Type = Symbolic::Type;
  constexpr Assumed results[] = {
      {Type::truth, Sort::truth},
      {Type::number, Sort::integer, true},
      {Type::number, Sort::integer},
      {Type::number, Sort::dyadic},
      {Type::number, Sort::rational},
      {Type::game, Sort::game, false, true},
      {Type::game, Sort::game, false, true, true},
      {Type::game, Sort::game},
  };
  Terms& terms = translator_.terms();
  std::optional<Obstacle> unread;
  for (const Assumed& assumed : results) {
    std::optional<Reading> reading;
    try {
      reading = read(instance, assumed);
    } catch (const Wider& wider) {
      instance.slots[wider.slot] = parameter_of_sort(terms, wider.sort);
      return analyse(instance, trusted_least);
    } catch (const GiveUp& failure) {
      if (!unread || failure.obstacle().kind != Obstacle::Kind::undefined) unread = failure.obstacle();
    }
    if (!reading || (trusted_least && assumed.is_natural)) continue;
    Term domain = terms.truth(true);
    if (trusted_least) {
      for (const Term parameter : instance.function->parameters) domain = domain && parameter >= *trusted_least;
    } else {
      Term is_defined = terms.truth(true);
      for (const Obligation& obligation : reading->obligations) is_defined = is_defined && obligation.truth;
      domain = find_domain(*instance.function, is_defined, instance.calls, proves_);
    }
    if (domain.exists()) return finish(instance, domain, reading->body, *instance.definition);
    if (!assumed.is_natural) return;
  }
  if (unread) instance.obstacle = unread;
}

void Recursions::finish(Instance& instance, Term domain, Term body, const Definition& by_engine) {
  Function& function = *instance.function;
  instance.obstacle.reset();
  function.domain = domain;
  function.body = body;
  function.spelling = spelling_of_call(translator_.terms().calculator(), *instance.definition, instance.slots);
  function.evaluate = [this, &instance, &by_engine, results = std::map<std::vector<std::uint32_t>, Term>()](
                          std::span<const Term> arguments) mutable {
    std::vector<std::uint32_t> key;
    for (const Term argument : arguments) key.push_back(argument->id);
    const auto [entry, is_new] = results.try_emplace(key);
    if (!is_new) return entry->second;
    Terms& terms = translator_.terms();
    std::vector<Value> values;
    const Term* next = arguments.data();
    for (const Symbolic& slot : instance.slots) {
      const Symbolic argument = is_parameter(slot) ? Symbolic::of(slot.type, *next++) : slot;
      if (argument.is(Symbolic::Type::number) && abs(argument.term->numbers[0]) > Rational(largest_argument))
        return Term();
      values.push_back(argument.concrete(terms.calculator()));
      if (values.back().is(Value::Kind::none)) return Term();
    }
    const Symbolic result = Symbolic::of_value(terms, try_call(translator_.interpreter(), by_engine, values));
    if (!result.term.exists()) return Term();
    return entry->second = instance.result.type == Symbolic::Type::game ? translator_.to_form(result) : result.term;
  };
}

Function& Recursions::trust(const Definition& definition, const Definition& by_engine, int least) {
  std::vector<Symbolic> slots;
  for (std::uint32_t i = 0; i < definition.parameter_count; ++i)
    slots.push_back(parameter_of_sort(translator_.terms(), Sort::integer));
  Instance& instance = instances_.emplace_back(Instance{&definition, std::move(slots)});
  instance.obstacle = {Obstacle::Kind::not_understood, "this ruleset"};
  analyse(instance, least);
  if (instance.obstacle) throw GiveUp(*instance.obstacle);
  finish(instance, instance.function->domain, instance.function->body, by_engine);
  return *instance.function;
}

}  // namespace cgt::prove
