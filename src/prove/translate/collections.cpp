// Ranges, lists, sets and options, and the cases of clauses.

#include <algorithm>

#include "eval/domain.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/translate/translator.h"

namespace cgt::prove {
namespace {

constexpr std::size_t longest_known_list = 300;
constexpr std::size_t most_cases = 3'000;

Member whole_range(Term least, Term greatest) {
  const Term k = least.terms().variable(Sort::integer);
  return {Symbolic::of_number(k), least.terms().truth(true), {between(k, least, greatest)}};
}

}  // namespace

std::vector<Member> Translator::members_of(const Symbolic& collection) {
  std::vector<Member> members;
  if (collection.is_known() && collection.known.is_collection()) {
    const Value& known = collection.known;
    if (const auto ends = known.range(); ends && known.length() > terms_.longest_range) {
      return {whole_range(terms_.number(ends->first), terms_.number(ends->second))};
    }
    if (known.length() > longest_known_list) give_up("so long a collection");
    for (const Value& member : known.members())
      members.push_back({Symbolic::of_value(terms_, member), terms_.truth(true), {}});
    return members;
  }
  if (!collection.is_collection()) give_up("the members of something that is not plainly a list or a set");
  for (Member member : collection.members) {
    if (!member.binders.empty()) {
      if (!member.value.term.exists()) give_up("a comprehension whose members are collections or strings");
      Substitution fresh;
      for (const Term binder : member.binders) fresh[binder[0]] = terms_.variable_like(binder[0]);
      const Family family = substitute(member.family(member.value.term), fresh);
      member.value.term = family.member;
      member.guard = family.guard;
      member.binders = family.binders;
    }
    members.push_back(std::move(member));
  }
  return members;
}

/// One member, which is a variable with no binder.
std::vector<Member> Translator::members_of_domain(const Document& document, NodeId source) {
  const Term always = terms_.truth(true);
  const auto games = [&](GameClass kind) {
    return Member{Symbolic::of_game(terms_.variable(Sort::game, kind)), always, {}};
  };
  const Domain domain = domain_of(document, source).value();
  switch (domain) {
    case Domain::naturals:
    case Domain::integers: {
      const Term n = sample ? terms_.number(*sample) : terms_.variable(Sort::integer);
      return {{Symbolic::of_number(n), domain == Domain::naturals ? n >= 0 : always, {}}};
    }
    case Domain::numbers:
      return {{Symbolic::of_number(terms_.variable(Sort::dyadic)), always, {}}};
    case Domain::games:
      return {games(GameClass::any)};
    case Domain::impartial_games:
      return {games(GameClass::impartial)};
    case Domain::all_small_games:
      return {games(GameClass::all_small)};
    default:
      place_ = {&document, source};
      give_up(domain == Domain::words ? "all words" : domain == Domain::boards ? "all boards" : "all graphs");
  }
}

void Translator::each_choice(Scope& scope, NodeId clause, std::size_t place, const Symbolic& source, const Range& outer,
                             Visit visit) {
  const std::span<const NodeId> parts = scope.tree.children(clause);
  if (place + 1 == parts.size()) return visit(outer);
  const bool is_endless = domain_of(scope.document, parts.back()).has_value();
  for (const Member& member : is_endless ? members_of_domain(scope.document, parts.back()) : members_of(source)) {
    if (++cases_ > most_cases) give_up("so many cases");
    Range inner = outer;
    inner.guard = inner.guard && member.guard;
    if (is_false(inner.guard)) continue;
    if (is_endless && member.value.term.is(Kind::variable)) {
      inner.variables.push_back(member.value.term);
      inner.declared.push_back(parts[place]);
    }
    for (const Term binder : member.binders) {
      inner.binders.push_back(binder);
      inner.variables.push_back(binder[0]);
      inner.declared.push_back(binder[0] == member.value.term ? parts[place] : no_node);
    }
    const Assuming assuming(*this, member.family(member.guard).condition());
    scope.slots[scope.document.binding(parts[place]).slot] = member.value;
    each_choice(scope, clause, place + 1, source, inner, visit);
  }
}

void Translator::each_case(Scope& scope, std::span<const NodeId> clauses, const Range& outer, Visit visit) {
  if (clauses.empty()) return visit(outer);
  const std::span<const NodeId> parts = scope.tree.children(clauses[0]);
  const auto further = [&](const Range& inner) { each_case(scope, clauses.subspan(1), inner, visit); };
  switch (scope.tree.kind(clauses[0])) {
    case NodeKind::where_clause: {
      const Term condition = evaluate_truth(scope, parts[0]);
      Range inner = outer;
      inner.guard = inner.guard && condition;
      const Assuming assuming(*this, condition);
      if (!is_false(inner.guard)) further(inner);
      return;
    }
    case NodeKind::with_clause:
      scope.slots[scope.document.binding(parts[0]).slot] = evaluate(scope, parts[1]);
      return further(outer);
    case NodeKind::for_clause: {
      const Symbolic source = domain_of(scope.document, parts.back()) ? Symbolic() : evaluate(scope, parts.back());
      return each_choice(scope, clauses[0], 0, source, outer, further);
    }
    default:
      give_up("this clause");
  }
}

std::vector<Member> Translator::members_of_items(Scope& scope, std::span<const NodeId> items) {
  std::vector<Member> members;
  for (const NodeId id : items) {
    const Item item(scope.tree, id);
    if (is_endless(scope.document, item.clauses)) give_up("an endless range within an expression");
    if (scope.tree.kind(item.body) == NodeKind::progression) give_up("`...`");
    each_case(scope, item.clauses, {terms_.truth(true)}, [&](const Range& range) {
      members.push_back({evaluate(scope, item.body), range.guard, range.binders});
    });
  }
  return members;
}

Symbolic Translator::collection(Scope& scope, NodeId id) {
  const NodeKind kind = scope.tree.kind(id);
  Symbolic result;
  result.members = members_of_items(scope, kind == NodeKind::ranged ? std::span(&id, 1) : scope.tree.children(id));
  if (kind == NodeKind::ranged && !Item(scope.tree, id).has_cases()) return result.members[0].value;
  result.type = kind == NodeKind::set ? Symbolic::Type::set : Symbolic::Type::list;
  result.is_braced = kind == NodeKind::set;
  return result;
}

Symbolic Translator::range(Scope& scope, NodeId id) {
  const Term least = to_integer(evaluate(scope, scope.tree.child(id, 0)));
  Symbolic result;
  result.type = Symbolic::Type::list;
  result.members = {whole_range(least, to_integer(evaluate(scope, scope.tree.child(id, 1))))};
  return result;
}

Symbolic Translator::index(Scope& scope, NodeId id) {
  const std::span<const NodeId> parts = scope.tree.children(id);
  const Symbolic list = evaluate(scope, parts[0]);
  const Symbolic place = evaluate(scope, parts[1]);
  if (parts.size() > 2 || !list.is(Symbolic::Type::list) || place.is_collection()) give_up("this index");
  const std::vector<Member> members = members_of(list);
  if (members.empty() || !std::ranges::all_of(members, &Member::is_sure))
    give_up("an index in a list of unknown length");
  const Term n = to_integer(place);
  require(n >= 1 && n <= members.size(), "the index is in range");
  Symbolic result = members[0].value;
  for (std::size_t i = 1; i < members.size(); ++i) {
    const Term reaches = n >= i + 1;
    if (!is_false(reaches)) result = is_true(reaches) ? members[i].value : either(reaches, members[i].value, result);
  }
  return result;
}

Term Translator::options(Scope& scope, std::span<const NodeId> items) {
  std::vector<Family> families;
  for (const NodeId item : items) {
    const bool is_written_set = scope.tree.kind(ungrouped(scope.tree, Item(scope.tree, item).body)) == NodeKind::set;
    for (const Member& member : members_of_items(scope, std::span(&item, 1))) {
      const Assuming assuming(*this, member.family(member.guard).condition());
      const Symbolic& value = member.value;
      if (!is_written_set && (value.guise != Symbolic::Guise::game || (value.is_braced && !value.is_known()))) {
        give_up("a set among options, which could be one option or give its members");
      }
      if (is_written_set || !value.is_collection()) {
        families.push_back(member.family(to_form(value)));
        continue;
      }
      for (const Member& inner : members_of(value)) {
        const Assuming also(*this, inner.family(inner.guard).condition());
        Family& family = families.emplace_back(member.family(to_form(inner.value)));
        family.guard = family.guard && inner.guard;
        family.binders.insert(family.binders.end(), inner.binders.begin(), inner.binders.end());
      }
    }
  }
  return collect(terms_, families);
}

Symbolic Translator::plus_minus(Scope& scope, NodeId id) {
  const NodeId operand = scope.tree.child(id);
  const bool has_several = scope.tree.kind(operand) == NodeKind::options || scope.tree.kind(operand) == NodeKind::set;
  const Term lefts = options(scope, scope.tree.children(has_several ? operand : id));
  return Symbolic::of_game(braces(lefts, map_members(lefts, negative)));
}

}  // namespace cgt::prove
