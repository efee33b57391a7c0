#include <algorithm>

#include "prove/terms/arithmetic.h"

namespace cgt::prove {

Term operator!(Term a) {
  if (a.is(Kind::truth)) return a.terms().truth(is_false(a));
  return a.is(Kind::negation) ? a[0] : make_term(Kind::negation, Sort::truth, {a});
}

Term all_of(Terms& terms, const std::vector<Term>& truths) {
  std::vector<Term> parts;
  for (const Term truth : truths) {
    if (is_false(truth)) return truth;
    if (truth.is(Kind::conjunction)) {
      parts.insert(parts.end(), truth->arguments.begin(), truth->arguments.end());
    } else if (!is_true(truth)) {
      parts.push_back(truth);
    }
  }
  std::ranges::sort(parts, Term::Older());
  parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
  for (const Term part : parts) {
    if (part.is(Kind::negation) && std::ranges::binary_search(parts, part[0], Term::Older())) return terms.truth(false);
  }
  if (parts.empty()) return terms.truth(true);
  return parts.size() == 1 ? parts[0] : make_term(Kind::conjunction, Sort::truth, std::move(parts));
}

Term any_of(Terms& terms, const std::vector<Term>& truths) {
  std::vector<Term> denials;
  denials.reserve(truths.size());
  for (const Term truth : truths) denials.push_back(!truth);
  return !all_of(terms, denials);
}

Term operator&&(Term a, Term b) {
  if (is_true(a) || is_false(b)) return b;
  return is_true(b) || is_false(a) ? a : all_of(a.terms(), {a, b});
}

Term operator||(Term a, Term b) { return !(!a && !b); }
Term implies(Term a, Term b) { return !(a && !b); }
Term iff(Term a, Term b) { return implies(a, b) && implies(b, a); }

std::vector<Term> conjuncts(Term truth) {
  if (is_true(truth)) return {};
  return truth.is(Kind::conjunction) ? truth->arguments : std::vector{truth};
}

Term choice(Term condition, Term then, Term otherwise) {
  if (is_true(condition) || then == otherwise) return then;
  if (is_false(condition)) return otherwise;
  if (then->sort == Sort::truth) return implies(condition, then) && (condition || otherwise);
  if (condition.is(Kind::negation)) return choice(condition[0], otherwise, then);
  return make_term(Kind::choice, std::max(then->sort, otherwise->sort), {condition, then, otherwise});
}

Term entry_at(Term index, std::span<const Term> entries) {
  if (entries.size() == 1) return entries[0];
  const std::size_t half = entries.size() / 2;
  const Term first = entry_at(index, entries.first(half));
  return choice(index >= half, entry_at(index - half, entries.subspan(half)), first);
}

}  // namespace cgt::prove
