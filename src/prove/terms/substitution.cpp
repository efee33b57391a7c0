// Replaces terms within a term, and builds it anew.

#include "prove/terms/arithmetic.h"
#include "prove/terms/families.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

Term rebuild_polynomial(Term old, const std::vector<Term>& monomials) {
  Term total = old.terms().number(old->numbers.back());
  for (std::size_t i = 0; i < monomials.size(); ++i) total = total + monomials[i] * old->numbers[i];
  return total;
}

Term rebuild_sum(const std::vector<Term>& parts) {
  Sum total(parts[0].terms());
  total.number = parts[0];
  total.ups = parts[1];
  for (std::size_t i = 2; i < parts.size(); i += 2) total.add(value(parts[i + 1]), parts[i]);
  return total.term();
}

Term rebuild(Term old, std::vector<Term> a) {
  Terms& terms = old.terms();
  switch (old->kind) {
    case Kind::choice:
      return choice(a[0], a[1], a[2]);
    case Kind::call:
      return call(*old->function, std::move(a));
    case Kind::negation:
      return !a[0];
    case Kind::conjunction:
      return all_of(terms, a);
    case Kind::nonnegative:
      return a[0] >= 0;
    case Kind::zero:
      return equal(a[0], 0);
    case Kind::has_right:
      return has_option(a[0], Player::right);
    case Kind::at_least_zero:
      return at_least_zero(a[0]);
    case Kind::is_number:
      return is_number(a[0]);
    case Kind::is_option:
      return is_option(a[0], a[1], static_cast<Player>(old->tag));
    case Kind::identical:
      return identical(a[0], a[1]);
    case Kind::slants:
      return slants(a[0], a[1]);
    case Kind::some:
      return some(a[0]);
    case Kind::polynomial:
      return rebuild_polynomial(old, a);
    case Kind::product:
      for (std::size_t i = 1; i < a.size(); ++i) a[0] = a[0] * a[i];
      return a[0];
    case Kind::power:
      return power(old->numbers[0], a[0]);
    case Kind::floor:
      return floor(a[0]);
    case Kind::inverse:
      return inverse(a[0]);
    case Kind::nim_sum:
      return nim_sum(terms, a);
    case Kind::right_option:
      return number_option(a[0], Player::right);
    case Kind::right_stop:
      return right_stop(a[0]);
    case Kind::mean:
      return mean(a[0]);
    case Kind::temperature:
      return warmth(a[0]);
    case Kind::right_wall:
      return right_wall(a[0], a[1]);
    case Kind::grundy:
      return grundy(a[0]);
    case Kind::height:
      return height(a[0]);
    case Kind::sum:
      return rebuild_sum(a);
    case Kind::star:
      return nimber(a[0]);
    case Kind::plain:
      return plain(a[0]);
    case Kind::braces:
      return braces(a[0], a[1]);
    case Kind::ordinal:
      return ordinal(a[0], a[1]);
    case Kind::terms:
      return disjunctive_sum(a);
    case Kind::negative:
      return negative(a[0]);
    case Kind::loose_sum:
      return loose_sum(a, old->tag != 0);
    case Kind::multiple:
      return multiple(a[0], a[1]);
    default:
      return make_term(old->kind, old->sort, std::move(a), old->tag);
  }
}

class Replacer {
 public:
  explicit Replacer(const Substitution& substitution) : done_(substitution) {
    for (const auto& entry : substitution) unknowns_ |= entry.first->unknowns;
  }

  Term operator()(Term term) {
    if ((term->unknowns & unknowns_) == 0) return term;
    if (const auto found = done_.find(term); found != done_.end()) return found->second;
    const Term result = term.is(Kind::collection) ? in_collection(term) : in_arguments(term);
    done_.emplace(term, result);
    return result;
  }

  Family operator()(Family family) {
    family.member = (*this)(family.member);
    family.guard = (*this)(family.guard);
    for (Term& binder : family.binders) binder = (*this)(binder);
    return family;
  }

 private:
  /// Its bound variables give way to fresh ones meanwhile, so that none is captured or replaced.
  Term in_collection(Term collection) {
    std::vector<Family> families = families_of(collection);
    for (Family& family : families) family = (*this)(family);
    return collect(collection.terms(), families);
  }

  Term in_arguments(Term term) {
    std::vector<Term> arguments;
    arguments.reserve(term->arguments.size());
    for (const Term argument : term->arguments) {
      // A branch that is not taken may be a long table, or a call that is slow to evaluate.
      if (term.is(Kind::choice) && arguments.size() == 1 && arguments[0].is(Kind::truth)) {
        return (*this)(term[is_true(arguments[0]) ? 1 : 2]);
      }
      arguments.push_back((*this)(argument));
    }
    return arguments == term->arguments ? term : rebuild(term, std::move(arguments));
  }

  Substitution done_;
  std::uint64_t unknowns_ = 0;
};

}  // namespace

Term substitute(Term term, const Substitution& substitution) { return Replacer(substitution)(term); }
Family substitute(const Family& family, const Substitution& substitution) { return Replacer(substitution)(family); }

}  // namespace cgt::prove
