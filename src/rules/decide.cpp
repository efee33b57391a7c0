#include "rules/decide.h"

#include <algorithm>

#include "base/memory.h"
#include "game/form_store.h"
#include "game/position.h"
#include "rules/search/search.h"

namespace cgt {
namespace {

/// Whether `work` finished in the time. The caller's own limits still throw.
template <typename Work>
bool finishes(Calculator& calc, Budget::Seconds time, const Work& work) {
  Budget& outer = calc.budget();
  Budget turn = outer.within(time);
  try {
    const BudgetScope scope(calc, turn);
    work();
    return true;
  } catch (const Interrupted& interrupted) {
    if (interrupted.cause() != Interrupted::Cause::time) throw;
  }
  outer.check();
  return false;
}

/// Adding *n to a game takes time for the size of n, and comparing with it takes none. So G + *n is compared with H as
/// G - H is with *n.
void set_nimbers_apart(Calculator& calc, Form& g, Form& h) {
  constexpr int large = 16;
  if (kind_of(calc, g) != FormKind::sum && kind_of(calc, h) != FormKind::sum) return;
  const auto large_part = [&](Form term) -> std::optional<NumberUpStar> {
    const Position* position = position_of(calc, without_sign(calc, term));
    const bool is_quick = position != nullptr && position->value_is_quick();
    const std::optional<Game> value = is_quick ? value_of(calc, term) : as_plain(calc, term);
    std::optional<NumberUpStar> parts = value && !value->is_number() ? as_number_up_star(calc, *value) : std::nullopt;
    return parts && parts->nimber >= large ? parts : std::nullopt;
  };
  const auto has_large_part = [&](Form side) {
    return std::ranges::any_of(unsorted_summands(calc, side),
                               [&](const Summand& term) { return !!large_part(term.form); });
  };
  if (!has_large_part(g) && !has_large_part(h)) return;
  std::vector<Summand> terms = unsorted_summands(calc, difference_form(calc, g, h));
  Integer nimber;
  for (Summand& term : terms) {
    const std::optional<NumberUpStar> parts = large_part(term.form);
    if (!parts) continue;
    if (term.count.is_odd()) nimber = nimber ^ parts->nimber;
    term.form = plain_form(calc, make_number_up_star(calc, {parts->number, parts->ups, 0}));
  }
  g = sum_form(calc, terms);
  h = plain_form(calc, make_nimber(calc, nimber));
}

/// Who wins going first. A member that is filled in beforehand is not asked for.
struct Prospects {
  std::optional<bool> left_wins;
  std::optional<bool> right_wins;
};

/// Of a position or its negative.
std::optional<Prospects> prospects_by_theorem(Calculator& calc, Form g) {
  const Position* position = position_of(calc, without_sign(calc, g));
  const std::optional<Outcome> known = position != nullptr ? position->outcome_by_theorem(calc) : std::nullopt;
  if (!known) return std::nullopt;
  Prospects prospects{known == Outcome::L || known == Outcome::N, known == Outcome::R || known == Outcome::N};
  if (kind_of(calc, g) == FormKind::negation) std::swap(prospects.left_wins, prospects.right_wins);
  return prospects;
}

/// Nobody can tell beforehand whether canonical forms or a search will answer sooner, so they take turns that double
/// in length. Each keeps what it has finished, so the loser costs only its share.
Prospects race(Calculator& calc, Form g, Form h, Prospects prospects) {
  set_nimbers_apart(calc, g, h);
  const auto by_values = [&] {
    const Game a = value_of(calc, g);
    const Game b = value_of(calc, h);
    if (!prospects.left_wins) prospects.left_wins = !leq(calc, a, b);
    if (!prospects.right_wins) prospects.right_wins = !leq(calc, b, a);
  };
  if (known_value(calc, g) && known_value(calc, h)) return by_values(), prospects;

  const Form difference = difference_form(calc, g, h);
  if (const std::optional<Prospects> known = prospects_by_theorem(calc, difference)) return *known;
  const std::unique_ptr<rules::Search> search = rules::Search::of(calc, difference);
  if (!search) return by_values(), prospects;
  const auto by_search = [&] {
    if (!prospects.left_wins) prospects.left_wins = search->wins_moving_first(calc, Player::left);
    if (!prospects.right_wins) prospects.right_wins = search->wins_moving_first(calc, Player::right);
  };
  const double share = search->odds();
  const std::size_t cap = calc.budget().limits().memory;
  for (Budget::Seconds turn{0.001};; turn *= 2) {
    // Values stay in memory, whereas the search's table has a fixed size.
    const bool has_room = cap == 0 || recent_resident_bytes(Budget::Clock::now()) < cap / 2;
    if ((has_room && finishes(calc, turn, by_values)) || finishes(calc, turn * share, by_search)) return prospects;
  }
}

}  // namespace

bool wins_moving_first(Calculator& calc, Form g, Player player) {
  return player == Player::left ? !leq(calc, g, Form{}) : *race(calc, g, Form{}, {false, {}}).right_wins;
}

Outcome outcome(Calculator& calc, Form g) { return outcome_from(compare(calc, g, Form{})); }

bool leq(Calculator& calc, Form g, Form h) {
  if (g.is_zero()) return h.is_zero() || !wins_moving_first(calc, h, Player::right);
  return g == h || !*race(calc, g, h, {{}, false}).left_wins;
}

bool equal(Calculator& calc, Form g, Form h) {
  if (g == h) return true;
  set_nimbers_apart(calc, g, h);
  const std::optional<Game> a = known_value(calc, g);
  const std::optional<Game> b = a ? known_value(calc, h) : std::nullopt;
  return b ? *a == *b : leq(calc, g, h) && leq(calc, h, g);
}

Order compare(Calculator& calc, Form g, Form h) {
  if (g == h) return Order::equal;
  const Prospects prospects = race(calc, g, h, {});
  return order_from(!*prospects.left_wins, !*prospects.right_wins);
}

std::optional<Form> winning_move(Calculator& calc, Form g, Player player) {
  if (!wins_moving_first(calc, g, player)) return std::nullopt;
  // A losing move takes far longer to rule out than a winning one to confirm, so the likeliest come first.
  std::vector<std::pair<std::int64_t, Form>> moves;
  for (const Form option : options(calc, g, player)) {
    calc.poll();
    moves.emplace_back(rules::promise_of(calc, option, player), option);
  }
  std::stable_sort(moves.begin(), moves.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
  for (const auto& move : moves) {
    if (!wins_moving_first(calc, move.second, opponent(player))) return move.second;
  }
  return std::nullopt;
}

}  // namespace cgt
