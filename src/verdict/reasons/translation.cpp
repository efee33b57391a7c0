// If x is a number and G is not, then G + x = {G^L + x | G^R + x}: nobody wants to move in the number.

#include <algorithm>

#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {
namespace {

/// A form as `number` + `game`.
struct Split {
  Form number;
  Form game;
};

/// The ways to read a side as a number plus a game, the likeliest first.
std::vector<Split> splits_of(Calculator& calc, const Side& side) {
  const std::vector<Summand> terms = summands(calc, side.form);
  std::vector<Split> splits;
  const auto split_off = [&](const auto& is_in_number) {
    std::vector<Summand> number;
    std::vector<Summand> game;
    for (const Summand& term : terms) (is_in_number(term.form) ? number : game).push_back(term);
    if (!number.empty()) splits.push_back({sum_form(calc, number), sum_form(calc, game)});
  };
  const auto is_number = [&](Form g) { return value_of(calc, g).is_number(); };
  split_off([&](Form g) { return as_plain(calc, g) && is_number(g); });
  const bool shows_number = !splits.empty();
  split_off(is_number);
  for (const Summand& term : terms) {
    if (terms.size() > 2 && is_number(term.form)) split_off([&](Form g) { return g == term.form; });
  }
  // The options of a plain game such as `1*` have its number added already.
  const auto hides_number = [&](const Summand& term) {
    const std::optional<Game> plain = as_plain(calc, term.form);
    return plain && is_translate(calc, *plain);
  };
  const bool may_hide_number = side.number == AddedNumber::some || std::ranges::any_of(terms, hides_number);
  if (side.number == AddedNumber::zero || (may_hide_number && !shows_number)) splits.push_back({Form{}, side.form});
  return splits;
}

std::optional<Objection> compare_translates(Calculator& calc, const Split& split, const Side& to) {
  for (const Player player : both_players) {
    std::vector<Form> translates = options(calc, split.game, player);
    for (Form& option : translates) option = sum_form(calc, option, split.number);
    FormSet expected(calc, std::move(translates));
    FormSet found(calc, options(calc, to.form, player));
    for (const Form option : found.lacking(expected.forms())) {
      return Objection{0, objection::MissingTranslate{{player, option}, to}};
    }
    for (const Form option : expected.lacking(found.forms())) {
      return Objection{0, objection::StrayTranslate{{player, option}, split.game, to}};
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_translate(Calculator& calc, Game g) {
  return !g.is_number() && !(left_stop(calc, g) + right_stop(calc, g)).is_zero();
}

std::optional<Objection> by_translation(Calculator& calc, const Side& from, const Side& to) {
  const std::vector<Split> splits = splits_of(calc, from);
  if (splits.empty()) return Objection{Objection::far, objection::NoNumberAdded{}};
  if (value_of(calc, from.form).is_number()) {
    const Form game = splits.front().game.is_zero() ? from.form : splits.front().game;
    return Objection{kind_of(calc, from.form) == FormKind::sum ? 1U : 2U, objection::TranslatesANumber{game}};
  }
  std::optional<Objection> first;
  for (const Split& split : splits) {
    std::optional<Objection> objection = compare_translates(calc, split, to);
    if (!objection) return std::nullopt;
    if (!first) first = std::move(objection);
  }
  return first;
}

}  // namespace cgt
