#include <algorithm>
#include <unordered_set>
#include <utility>

#include "eval/call.h"
#include "eval/coerce.h"
#include "game/named_braces.h"
#include "verdict/proofs/reader.h"

namespace cgt::proofs {
namespace {

bool reaches(const Document& document, NodeId id, const Definition& target, std::unordered_set<const Definition*>& seen,
             Budget& budget) {
  budget.poll();
  const Definition* used = document.tree().kind(id) == NodeKind::name ? document.definition(id) : nullptr;
  if (used == &target) return true;
  if (used != nullptr && seen.insert(used).second && reaches(*used->document, used->body, target, seen, budget))
    return true;
  return std::ranges::any_of(document.tree().children(id),
                             [&](NodeId child) { return reaches(document, child, target, seen, budget); });
}

/// Only these form a group.
bool is_summable(Calculator& calc, const Value& value) {
  return value.is(Value::Kind::number) || is_short_game(calc, value);
}

/// Whether it calls a built-in whose result is no matter of arithmetic, even for a number or a string.
bool is_theory(const Document& document, NodeId id) {
  constexpr std::string_view names[] = {"birthday", "conway_product", "day",       "heat", "norton",
                                        "overheat", "period",         "preperiod", "stalk"};
  const Builtin* builtin = builtin_called(document, id);
  return builtin != nullptr && std::ranges::find(names, builtin->name) != std::end(names);
}

}  // namespace

bool Reader::is_recursive(const Definition& definition) {
  if (const auto known = recursive_.find(&definition); known != recursive_.end()) return known->second;
  std::unordered_set<const Definition*> seen;
  return recursive_[&definition] = reaches(*definition.document, definition.body, definition, seen, calc_.budget());
}

const Definition* Reader::unfoldable(const Scope& scope, NodeId id) {
  const Tree& tree = scope.frame.tree;
  const bool is_call = tree.kind(id) == NodeKind::call;
  if (!is_call && tree.kind(id) != NodeKind::name) return nullptr;
  const Definition* definition = scope.frame.document.definition(is_call ? tree.child(id) : id);
  if (definition == nullptr || is_call != (definition->kind == Definition::Kind::function) || definition->is_loopy) {
    return nullptr;
  }
  if (unfolds_recursion_ || !is_recursive(*definition)) return definition;
  // A list of moves is part of the rule that uses it.
  const NodeKind body = definition->document->tree().kind(definition->body);
  return body == NodeKind::list ? definition : nullptr;
}

void Reader::unfold(Scope& scope, NodeId id, const Definition& definition, FunctionRef<void(Scope&, NodeId)> read) {
  Scope inner(*definition.document, definition.frame_size);
  std::uint32_t slot = 0;
  for (; slot < definition.captured; ++slot) {
    inner.frame[slot] = scope.frame[slot];
    inner.terms[slot] = scope.terms[slot];
  }
  for (std::uint32_t i = 1; i <= definition.parameter_count; ++i, ++slot) {
    const NodeId argument = scope.frame.tree.child(id, i);
    inner.frame[slot] = interpreter_.evaluate(scope.frame, argument);
    inner.terms[slot] = term(scope, argument, inner.frame[slot]);
  }
  const bool unfolded_recursion = std::exchange(unfolds_recursion_, unfolds_recursion_ && !is_recursive(definition));
  const Item body(inner.frame.tree, definition.body);
  each_member(
      inner, body.clauses, [](NodeId, bool) {}, [&] { return read(inner, body.body), true; });
  unfolds_recursion_ = unfolded_recursion;
}

Term Reader::term(Scope& scope, NodeId id, const Value& value) {
  calc_.poll();
  const Tree& tree = scope.frame.tree;
  const NodeKind kind = tree.kind(id);
  constexpr std::size_t most_values_met = 2000;
  if (values_met_.size() < most_values_met) values_met_.push_back(value);
  if (const Variable* variable = scope.frame.document.variable(id)) {
    return scope.terms[variable->slot] ? *scope.terms[variable->slot] : terms_.of(value);
  }
  if (const Definition* definition = unfoldable(scope, id)) {
    const bool is_constant = kind == NodeKind::name && definition->captured == 0 && !unfolds_recursion_;
    if (is_constant && constants_.contains(definition)) return constants_[definition];
    Term result;
    unfold(scope, id, *definition, [&](Scope& inner, NodeId body) { result = term(inner, body); });
    if (is_constant) constants_[definition] = result;
    return result;
  }
  if (tree.children(id).empty()) return terms_.of(value);
  if (kind == NodeKind::group) return term(scope, tree.child(id), value);
  if (const Item item(tree, id); kind == NodeKind::ranged && !item.has_cases()) return members(scope, {&id, 1}).front();
  if (kind == NodeKind::list || kind == NodeKind::set || kind == NodeKind::ranged) {
    const std::span<const NodeId> items = kind == NodeKind::ranged ? std::span(&id, 1) : tree.children(id);
    return collection(scope, items, value);
  }
  if (kind == NodeKind::braces && !is_short_game(calc_, value)) return endless_braces(scope, id, value);
  if ((kind == NodeKind::braces || kind == NodeKind::plus_minus) && is_short_game(calc_, value)) {
    return braces(scope, id, value);
  }
  if (std::optional<Term> sum = is_summable(calc_, value) ? linear(scope, id) : std::nullopt) return *sum;
  return operation(scope, id, value);
}

/// If games decide which members it has, it is known no better than they are.
Term Reader::collection(Scope& scope, std::span<const NodeId> items, const Value& value) {
  std::vector<Term> tests;
  Term list = terms_.of({Atom::Kind::list, {}, members(scope, items, &tests), {}, value});
  if (tests.empty()) return list;
  tests.push_back(std::move(list));
  return computed(Atom::Kind::computed, {}, std::move(tests), value);
}

/// Those of a loopy game or a transfinite number, whose options may be too many to list, are known by their text.
Term Reader::endless_braces(Scope& scope, NodeId id, const Value& value) {
  Digest tag = value.digest();
  tag.add(dump(scope.frame.tree, id));
  return terms_.of({Atom::Kind::named, tag, {}, {}, value});
}

Term Reader::as_game(const Term& term, const Value& value) {
  const std::optional<AtomId> id = term.atom();
  if (!id || terms_[*id].kind != Atom::Kind::list || !is_short_game(calc_, value)) return term;
  std::vector<Term> options = terms_[*id].left;
  for (Term& option : options) {
    if (const std::optional<AtomId> inner = option.atom()) option = as_game(option, terms_[*inner].value);
  }
  return terms_.of({Atom::Kind::braces, {}, options, options, Value::of_form(calc_, to_form(calc_, value))});
}

Term Reader::game(Scope& scope, NodeId id) {
  const Value value = interpreter_.evaluate(scope.frame, id);
  return as_game(term(scope, id, value), value);
}

/// Sums, negatives and whole multiples.
std::optional<Term> Reader::linear(Scope& scope, NodeId id) {
  const Tree& tree = scope.frame.tree;
  const NodeKind kind = tree.kind(id);
  const std::span<const NodeId> parts = tree.children(id);
  if (kind == NodeKind::sign) return Term().add(game(scope, parts[0]), tree[id].as<Sign>() == Sign::minus ? -1 : 1);
  if (kind == NodeKind::sum || kind == NodeKind::suffixed) {
    Term sum;
    for (const NodeId part : parts) sum.add(game(scope, part), tree[part].joint == Joint::minus ? -1 : 1);
    return sum;
  }
  const auto is_factor = [&](NodeId part) { return tree[part].joint == Joint::times; };
  if (kind != NodeKind::product || !std::ranges::all_of(parts.subspan(1), is_factor)) return std::nullopt;
  Term product{1, {}};
  for (const NodeId part : parts) {
    Term factor = game(scope, part);
    if (!factor.parts.empty()) std::swap(factor, product);
    if (!factor.parts.empty() || (!product.parts.empty() && !factor.number.is_integer())) return std::nullopt;
    product = product.parts.empty() ? Term{product.number * factor.number, {}}
                                    : Term().add(product, factor.number.numerator());
  }
  return product;
}

Term Reader::braces(Scope& scope, NodeId id, const Value& value) {
  const Tree& tree = scope.frame.tree;
  Atom atom{Atom::Kind::braces, {}, {}, {}, value};
  const NodeId first = tree.child(id);
  const bool has_several = tree.kind(first) == NodeKind::options || tree.kind(first) == NodeKind::set;
  add_options(scope, tree.children(has_several ? first : id), atom.left);
  if (tree.kind(id) == NodeKind::braces) {
    add_options(scope, tree.children(tree.child(id, 1)), atom.right);
  } else {
    for (const Term& option : atom.left) atom.right.push_back(-option);
  }
  return terms_.of(std::move(atom));
}

void Reader::add_options(Scope& scope, std::span<const NodeId> items, std::vector<Term>& options) {
  for (const Term& item : members(scope, items)) {
    const std::optional<AtomId> id = item.atom();
    const Value value = id ? terms_[*id].value : Value();
    if (!value.is(Value::Kind::list) && (!value.is(Value::Kind::set) || value.impartial_game(calc_))) {
      options.push_back(as_game(item, value));
      continue;
    }
    // A collection gives its members, even one that was computed, as `left(G)` is.
    const Atom& collection = terms_[terms_[*id].kind == Atom::Kind::list ? *id : *terms_.of(value).atom()];
    if (collection.kind != Atom::Kind::list) options.push_back(item);
    for (const Term& member : collection.left) {
      options.push_back(member.atom() ? as_game(member, terms_[*member.atom()].value) : member);
    }
  }
}

std::vector<Term> Reader::members(Scope& scope, std::span<const NodeId> items, std::vector<Term>* tests) {
  std::vector<Term> all;
  for (const NodeId id : items) {
    const Item item(scope.frame.tree, id);
    if (scope.frame.tree.kind(id) == NodeKind::progression) {
      const Value run = interpreter_.evaluate(scope.frame, id);
      if (!run.is(Value::Kind::list)) all.push_back(terms_.of(run));
      if (run.is(Value::Kind::list)) {
        for (const Value& member : run.members()) all.push_back(terms_.of(member));
      }
    } else {
      const auto note = [&](NodeId condition, bool /*truth*/) {
        if (tests == nullptr) return;
        if (Term test = term(scope, condition); !terms_.is_concrete(test)) tests->push_back(std::move(test));
      };
      each_member(scope, item.clauses, note, [&] { return all.push_back(term(scope, item.body)), true; });
    }
  }
  return all;
}

Term Reader::operation(Scope& scope, NodeId id, const Value& value) {
  const Tree& tree = scope.frame.tree;
  const NodeKind kind = tree.kind(id);
  std::span<const NodeId> parts = tree.children(id);
  Digest tag;
  tag.add(combine(static_cast<std::uint64_t>(kind), tree[id].op));
  std::vector<Term> arguments;
  const auto test = [&](NodeId operand) {
    arguments.push_back(term(scope, operand));
    return interpreter_.evaluate_truth(scope.frame, operand);
  };
  if (kind == NodeKind::conditional) {
    Term branch = term(scope, branch_of(tree, id, test));
    if (std::ranges::all_of(arguments, [&](const Term& each) { return terms_.is_concrete(each); })) return branch;
    arguments.push_back(std::move(branch));
  } else if (is_connective(kind)) {
    connect(tree, id, test);
  } else {
    const Binding& callee = scope.frame.document.binding(parts[0]);
    const Definition* function = kind == NodeKind::call ? scope.frame.document.definition(parts[0]) : nullptr;
    if (kind == NodeKind::call && callee.kind != Binding::Kind::variable) {
      function != nullptr ? tag.add(function->key) : tag.add(callee.index);
      parts = parts.subspan(1);
    }
    for (const NodeId part : parts) {
      const bool is_sign = tree.kind(part) == NodeKind::relation;
      tag.add(is_sign ? tree[part].op : static_cast<std::uint64_t>(tree[part].joint));
      if (!is_sign && tree.kind(part) != NodeKind::reason) arguments.push_back(term(scope, part));
    }
    if (function != nullptr || is_theory(scope.frame.document, id))
      return computed(Atom::Kind::opaque, tag, std::move(arguments), value);
  }
  return computed(Atom::Kind::computed, tag, std::move(arguments), value);
}

Term Reader::computed(Atom::Kind kind, Digest tag, std::vector<Term> arguments, const Value& value) {
  const bool is_concrete = std::ranges::all_of(arguments, [&](const Term& each) { return terms_.is_concrete(each); });
  const bool names_itself =
      is_surely_game(value) && is_short_game(calc_, value) && name_of_braces(calc_, to_form(calc_, value)) != nullptr;
  if (is_concrete && (kind == Atom::Kind::computed || names_itself)) return terms_.of(value);
  // Equal arguments need not give equal results, as they may differ in form.
  tag.add(value.digest());
  return terms_.of({kind, tag, std::move(arguments), {}, value});
}

}  // namespace cgt::proofs
