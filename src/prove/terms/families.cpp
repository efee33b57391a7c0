#include "prove/terms/families.h"

#include <algorithm>

#include "base/error.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::size_t longest_open_range = 12;
constexpr std::size_t most_families = 2'000;

/// A constant that `x` never passes, as 3 is for min(n, 3).
std::optional<Rational> ceiling_of(Term x) {
  const Linear linear(x);
  if (linear.parts.empty()) return linear.constant;
  const auto& [pick, times] = linear.parts[0];
  if (linear.parts.size() > 1 || !pick.is(Kind::choice)) return std::nullopt;
  const Term first = pick[1] * times + linear.constant;
  const Term second = pick[2] * times + linear.constant;
  if (pick[0] == (first <= second) || pick[0] == (first < second)) {
    if (auto most = ceiling_of(first)) return most;
    return ceiling_of(second);
  }
  const auto one = ceiling_of(first);
  const auto other = ceiling_of(second);
  return one && other ? std::optional(std::max(*one, *other)) : std::nullopt;
}

/// Integers among which are all those of the range, if they are few.
std::optional<std::vector<Term>> few_members(Term range) {
  const Term least = range[1];
  const Term greatest = range[2];
  const std::size_t limit = is_concrete(greatest - least) ? range.terms().longest_range : longest_open_range;
  std::vector<Term> members;
  if (const auto span = ceiling_of(greatest - least); span && *span < Rational(limit)) {
    for (int step = 0; Rational(step) <= *span; ++step) members.push_back(least + step);
    return members;
  }
  return std::nullopt;
}

Term bind(Family family) {
  Terms& terms = family.member.terms();
  if (!family.binders.empty()) {
    std::uint32_t depth = std::max(family.member->depth, family.guard->depth);
    for (const Term binder : family.binders) depth = std::max(depth, binder->depth);
    Substitution names;
    for (const Term binder : family.binders) {
      names[binder[0]] =
          terms.make({.kind = Kind::bound, .sort = binder[0]->sort, .tag = binder[0]->tag, .name = ++depth});
    }
    family = substitute(family, names);
  }
  family.binders.insert(family.binders.begin(), {family.member, family.guard});
  return make_term(Kind::family, Sort::collection, std::move(family.binders));
}

/// The binders before `first` stay as they are.
void write_out(const Family& family, std::size_t first, std::vector<Term>& done) {
  if (is_false(family.guard)) return;
  if (done.size() > most_families) throw LimitError("too many options");
  if (first == family.binders.size()) return done.push_back(bind(family));
  const Term binder = family.binders[first];
  Family rest = family;
  rest.binders.erase(rest.binders.begin() + static_cast<std::ptrdiff_t>(first));
  if (binder.is(Kind::between)) {
    if (const auto members = few_members(binder)) {
      rest.guard = rest.guard && binder[0] <= binder[2];
      for (const Term member : *members) write_out(substitute(rest, {{binder[0], member}}), first, done);
      return;
    }
  } else if (shows_options(binder[1])) {
    for (const Family& option : options_of(binder[1], static_cast<Player>(binder->tag))) {
      Family each = substitute(rest, {{binder[0], option.member}});
      each.guard = each.guard && option.guard;
      each.binders.insert(each.binders.begin() + static_cast<std::ptrdiff_t>(first), option.binders.begin(),
                          option.binders.end());
      write_out(each, first, done);
    }
    return;
  }
  write_out(family, first + 1, done);
}

}  // namespace

Term Family::condition() const {
  Term all = guard;
  for (const Term binder : binders) {
    all = all && (binder.is(Kind::between) ? binder[0] >= binder[1] && binder[0] <= binder[2] : binder);
  }
  return all;
}

Family only(Term member) { return {member, member.terms().truth(true)}; }

Term between(Term variable, Term least, Term greatest) {
  return make_term(Kind::between, Sort::truth, {variable, least, greatest});
}

Term collect(Terms& terms, const std::vector<Family>& families) {
  std::vector<Term> done;
  for (const Family& family : families) write_out(family, 0, done);
  std::ranges::sort(done, Term::Older());
  done.erase(std::unique(done.begin(), done.end()), done.end());
  return terms.make({.kind = Kind::collection, .sort = Sort::collection, .arguments = std::move(done)});
}

std::vector<Family> families_of(Term collection) {
  std::vector<Family> families;
  for (const Term node : collection->arguments) {
    const Family family{node[0], node[1], {node->arguments.begin() + 2, node->arguments.end()}};
    Substitution fresh;
    for (const Term binder : family.binders) fresh[binder[0]] = collection.terms().variable_like(binder[0]);
    families.push_back(substitute(family, fresh));
  }
  return families;
}

Term map_members(Term collection, const std::function<Term(Term)>& change) {
  std::vector<Family> families = families_of(collection);
  for (Family& family : families) family.member = change(family.member);
  return collect(collection.terms(), families);
}

Term some(Term collection) {
  Terms& terms = collection.terms();
  std::vector<Term> ways;
  for (Family& family : families_of(collection)) {
    const Term holds = family.guard && family.member;
    if (family.binders.empty() || is_false(holds)) {
      ways.push_back(holds);
      continue;
    }
    const Term one = collect(terms, {{holds, terms.truth(true), family.binders}});
    ways.push_back(make_term(Kind::some, Sort::truth, {one}));
  }
  return any_of(terms, ways);
}

Family specialise(const Family& family, Term value) {
  const Term binder = family.binders.front();
  Family rest{family.member,
              Family{family.member, family.guard, {binder}}.condition(),
              {family.binders.begin() + 1, family.binders.end()}};
  return substitute(rest, {{binder[0], value}});
}

Term call(const Function& function, std::vector<Term> arguments) {
  Terms& terms = arguments.front().terms();
  const bool is_closed = std::ranges::all_of(arguments, is_concrete);
  const Term term =
      terms.make({.kind = Kind::call, .sort = function.sort, .arguments = std::move(arguments), .function = &function});
  if (!is_closed || !function.body.exists()) return term;
  if (is_false(at_arguments(function.domain, term))) {
    return function.sort == Sort::truth  ? terms.truth(false)
           : function.sort == Sort::game ? terms.known(Form())
                                         : terms.number(0);
  }
  const Term result = function.evaluate(term->arguments);
  return result.exists() ? result : term;
}

Term at_arguments(Term term, Term call) {
  Substitution arguments;
  for (std::size_t i = 0; i < call->arguments.size(); ++i) arguments[call->function->parameters[i]] = call[i];
  return substitute(term, arguments);
}

}  // namespace cgt::prove
