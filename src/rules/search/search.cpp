#include "rules/search/search.h"

#include <algorithm>
#include <utility>

#include "game/values.h"
#include "rules/search/searcher.h"
#include "rules/solver/position.h"

namespace cgt::rules {
namespace {

/// The position in a summand, if the solver plays it, and whether it is negated.
std::pair<const SolvedPosition*, bool> playable(Calculator& calc, Form summand) {
  const bool is_negated = kind_of(calc, summand) == FormKind::negation;
  const Position* position = position_of(calc, without_sign(calc, summand));
  const auto* solved = dynamic_cast<const SolvedPosition*>(position);
  return {solved != nullptr && !solved->value_is_quick() ? solved : nullptr, is_negated};
}

}  // namespace

std::unique_ptr<Search> Search::of(Calculator& calc, Form g) {
  constexpr int most_terms = 64;
  constexpr int latest_birthday = 1'000;
  auto search = std::make_unique<Search>();
  std::vector<Summand> others;
  for (Summand& summand : summands(calc, g)) {
    const auto [position, is_negated] = playable(calc, summand.form);
    if (position == nullptr || summand.count + search->terms_.size() > most_terms) {
      others.push_back(std::move(summand));
      continue;
    }
    search->terms_.insert(search->terms_.end(), static_cast<std::size_t>(summand.count.small()),
                          {&position->rules(), position->state(calc), is_negated});
  }
  if (search->terms_.empty()) return nullptr;
  search->rest_ = value_of(calc, sum_form(calc, others));
  return birthday(calc, search->rest_) <= latest_birthday ? std::move(search) : nullptr;
}

bool Search::wins_moving_first(Calculator& calc, Player player) const {
  std::vector<SignedState> terms;
  terms.reserve(terms_.size());
  for (const Term& term : terms_) terms.push_back({term.rules, term.state, term.is_negated});
  return wins_sum(calc, terms, rest_, player);
}

double Search::odds() const {
  const auto favours_search = [](const Term& term) { return term.rules->traits().favours_search; };
  if (!std::all_of(terms_.begin(), terms_.end(), favours_search)) return 0.25;
  // Values take a sum part by part, whereas a search plays all its parts at once.
  return terms_.size() == 1 && rest_.is_number() ? 6 : 1;
}

std::int64_t promise_of(Calculator& calc, Form g, Player mover) {
  States scratch(calc);
  std::int64_t promise = 0;
  for (const Summand& summand : summands(calc, g)) {
    const auto [position, is_negated] = playable(calc, summand.form);
    if (position == nullptr) continue;
    const Estimate one = position->rules().estimate(position->state(calc), scratch);
    promise += score_of(is_negated != (mover == Player::right) ? -one : one);
  }
  return promise;
}

}  // namespace cgt::rules
