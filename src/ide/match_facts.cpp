#include "ide/match_facts.h"

#include "base/format.h"
#include "draw/draw.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/loopy_overloads.h"
#include "eval/kinds/misere.h"
#include "eval/value_text.h"
#include "explain/match_phrases.h"
#include "ide/context.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds time_for_a_fact{0.15};
constexpr std::size_t match_fact_length = 100;

void add_good_moves(Calculator& calc, const Value& game, Style style, Description& description) {
  const Value outcome = algebra_of(calc, game).outcome(calc, game);
  const loopy::Outcome results = as_loopy_outcome(outcome).value_or(loopy::Outcome{});
  description.outcome = formatted("{}{} ({})", as_misere(game) ? "under misère play, " : "", cgt::meaning_of(results),
                                  short_value_text(calc, outcome, match_fact_length, style).text);
  for (const Player first : loopy::players) {
    const loopy::Result result = results.if_starting(first);
    if (const std::optional<Value> move = move_for(calc, game, {first, result != loopy::Result::draw})) {
      description.facts.push_back(
          {formatted("{} {} going first, by moving to ", name_of(first), verb_for(result, first)),
           short_written_text(calc, as_move(calc, *move), match_fact_length, style).text});
    }
  }
}

void add_loopy_facts(Calculator& calc, const Value& game, Style style, std::vector<Fact>& facts) {
  const auto text = [&](loopy::Vertex g) {
    return short_value_text(calc, stopper_game(calc, g), match_fact_length, style).text;
  };
  const std::optional<loopy::Vertex> stopper = stopper_in(calc, game);
  if (!stopper) return facts.push_back({"It equals no stopper"});
  if (as_short(calc, *stopper)) return facts.push_back({"It equals a short game"});
  facts.push_back({is_plumtree(calc, *stopper) ? "A plumtree, with stops " : "A stopper, with stops ",
                   text(stop(calc, *stopper, Player::left)), " and ", text(stop(calc, *stopper, Player::right))});
  facts.push_back({"Degree ", text(degree(calc, *stopper))});
}

void add_misere_facts(Calculator& calc, MisereGame game, std::vector<Fact>& facts) {
  if (!is_in(calc, game.form, game.universe)) return;
  facts.push_back({"Birthday ", std::to_string(birthday(calc, game.form, game.universe))});
  if (game.universe != misere::Universe::impartial) return;
  constexpr const char* classes[] = {"a nim-heap", "tame", "generally tame", "restive", "generally restive",
                                     "restless",   "wild"};
  const misere::Genus genus = misere::genus(calc, game.form);
  facts.push_back({"Genus ", genus.to_string(), formatted(": it is {}", classes[static_cast<int>(genus.tameness)])});
}

}  // namespace

void add_match_facts(const Context& context, Calculator& calc, const Value& game, const Detail& detail,
                     Description& description) {
  const Style style = context.style();
  // Two sides have no moves, and a side that is no stopper has no outcome.
  const auto if_defined = [&](Budget::Seconds time, const auto& work) {
    try {
      context.attempt(calc, time, work);
    } catch (const DomainError&) {
      // The fact is left out.
    }
  };
  if_defined(3 * time_for_a_fact, [&] { add_good_moves(calc, game, style, description); });
  const std::optional<MisereGame> under_misere = as_misere(game);
  if (!description.value.empty()) {
    if_defined(time_for_a_fact, [&] {
      under_misere ? add_misere_facts(calc, *under_misere, description.facts)
                   : add_loopy_facts(calc, game, style, description.facts);
    });
  }
  if (!detail.pictures) return;
  const auto add = [&](const char* title, Picture picture) {
    if_defined(time_for_a_fact, [&] {
      description.pictures.push_back({title, draw(calc, game, {picture, style, !detail.for_panel, detail.dark})});
    });
  };
  add("Position", Picture::position);
  if (description.pictures.empty() || detail.for_panel) add(under_misere ? "Game tree" : "Game graph", Picture::tree);
}

}  // namespace cgt::ide
