#include "prove/strategy/attempt.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "prove/terms/arithmetic.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_facts = 5'000;
constexpr std::int64_t most_work_for_a_query = 2'000'000;

}  // namespace

Attempt::Attempt(Session& session, Term assumption, std::vector<Schema> schemas, bool may_cite_theorems)
    : session_(session), facts_(assumption, std::move(schemas), may_cite_theorems) {}

bool Attempt::succeeds_by(int round) {
  if (is_false(facts_.assumption())) return true;
  while (facts_.round() < round && !is_exhausted_ && !session_.is_spent()) {
    bool has_grown = false;
    try {
      has_grown = facts_.grow(most_facts);
    } catch (const LimitError&) {
      // The facts so far are true all the same.
      has_grown = facts_.all().size() > written_;
      is_exhausted_ = true;
    }
    is_exhausted_ = is_exhausted_ || !has_grown || facts_.all().size() >= most_facts;
    if (has_grown && is_refuted()) return true;
  }
  return false;
}

bool Attempt::is_refuted() {
  Terms& terms = facts_.terms();
  session_.facts_left -= static_cast<std::int64_t>(facts_.all().size() - written_);
  for (; written_ < facts_.all().size(); ++written_) text_.add(facts_.all()[written_].truth);
  if (session_.observer) session_.observer(facts_);

  std::vector<Term> variables = subterms(facts_.assumption(), Kind::variable);
  std::erase_if(variables, [&](Term variable) { return text_.name_of(variable).empty(); });
  std::vector<std::string> names;
  names.reserve(variables.size());
  for (const Term variable : variables) names.push_back(text_.name_of(variable));
  const auto most_work = static_cast<std::uint64_t>(std::min(session_.work_left, most_work_for_a_query));
  const Answer answer = session_.solver->check(text_.text(), names, most_work, terms.calculator().budget());
  session_.work_left -= static_cast<std::int64_t>(answer.work);

  if (answer.kind == Answer::Kind::unsatisfiable) {
    session_.queries.push_back(text_.script("The claim fails, and these facts hold."));
    return true;
  }
  if (answer.kind == Answer::Kind::unknown) session_.solver_gave_up = is_exhausted_ = true;
  for (std::size_t i = 0; i < answer.values.size(); ++i) {
    if (const std::optional<Rational>& x = answer.values[i]) model_[variables[i]] = terms.number(*x);
  }
  return false;
}

}  // namespace cgt::prove
