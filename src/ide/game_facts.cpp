#include "ide/game_facts.h"

#include "base/format.h"
#include "draw/draw.h"
#include "eval/value_text.h"
#include "game/infinitesimals.h"
#include "game/temperature.h"
#include "notation/moves.h"
#include "rules/decide.h"
#include "verdict/form_set.h"
#include "verdict/strategy.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds a_moment{0.15};
constexpr std::size_t fact_length = 100;

}  // namespace

void add_winning_moves(const Context& context, Calculator& calc, Form g, Description& description) {
  context.attempt(calc, a_moment, [&] {
    for (const Player player : both_players) {
      if (const std::optional<Form> move = best_move(calc, g, player)) {
        description.facts.push_back({formatted("{} wins going first, by moving to ", name_of(player)),
                                     move_text(calc, g, *move, fact_length, context.style())});
      }
    }
  });
}

void add_game_facts(const Context& context, Calculator& calc, Form g, Description& description) {
  std::vector<Fact>& facts = description.facts;
  const auto number = [&](const Rational& x) { return short_number_text(x, fact_length, context.style()).text; };
  context.attempt(calc, 3 * a_moment, [&] {
    const Outcome result = outcome(calc, g);
    description.outcome = formatted("{} ({})", words_for(result), letter_of(result));
    add_winning_moves(context, calc, g, description);
  });
  if (description.value.empty()) return;
  context.attempt(calc, a_moment, [&] {
    const Game value = value_of(calc, g);
    facts.push_back({"Birthday ", number(birthday(calc, value))});
    if (is_hot(calc, value)) {
      facts.push_back({"Temperature ", number(temperature(calc, value)), ", mean ", number(mean(calc, value))});
    }
    const std::optional<Integer> grundy = as_nimber(calc, value);
    if (grundy && (!value.is_zero() || (!g.is_zero() && is_impartial(calc, g))))
      facts.push_back({"Grundy value ", number(*grundy)});
    if (!value.is_zero() && is_all_small(calc, value)) {
      facts.push_back({"All-small, with atomic weight ",
                       short_game_text(calc, atomic_weight(calc, value), fact_length, context.style()).text});
    }
  });
}

void add_pictures(const Context& context, Calculator& calc, Form g, const Detail& detail, Description& description) {
  const auto add = [&](const char* title, Picture picture) {
    context.attempt(calc, a_moment, [&] {
      description.pictures.push_back(
          {title, draw(calc, g, {picture, context.style(), !detail.for_panel, detail.dark})});
    });
  };
  const std::optional<Game> value = description.value.empty() ? std::nullopt : std::optional(value_of(calc, g));
  if (has_boards(calc, g) || (value && value->is_number())) add("Position", Picture::position);
  if (description.pictures.empty() || detail.for_panel) add("Game tree", Picture::tree);
  if (value && is_hot(calc, *value)) add("Thermograph", Picture::thermograph);
}

}  // namespace cgt::ide
