// Cooling and heating: each changes every option in the same way, and then moves it by t.

#include "base/format.h"
#include "explain/worked/lessons.h"
#include "explain/worked/nearest.h"
#include "game/temperature.h"

namespace cgt {
namespace {

/// An operator f with f(G) = {f(G^L) + gain | f(G^R) - gain}.
struct Operator {
  std::string_view name;
  Game amount;
  Player favours;  ///< Whose options have the amount added.
  FunctionRef<Game(Game)> apply;
};

std::string applied(Manuscript& script, const Operator& change, Game g) {
  return script.call(change.name, script.write(g) + ", " + script.write(change.amount));
}

void work_out_options(Manuscript& script, const Operator& change, Game g, const std::string& remark) {
  Calculator& calc = script.calc();
  const std::string amount = script.glossary().write(change.amount).operand().text;
  std::vector<std::string> texts[2];
  std::vector<Form> values[2];
  for (const Player player : both_players) {
    const bool adds = player == change.favours;
    for (const Game option : options(calc, g, player)) {
      const Game changed = change.apply(option);
      const bool stays = option.is_number() && changed == option;
      texts[static_cast<int>(player)].push_back(formatted(
          "{} {} {}", stays ? script.write(option) : applied(script, change, option), adds ? '+' : '-', amount));
      values[static_cast<int>(player)].push_back(
          plain_form(calc, adds ? add(calc, changed, change.amount) : subtract(calc, changed, change.amount)));
    }
  }
  script.equation({applied(script, change, g), formatted("{{{} | {}}}", with_commas(texts[0]), with_commas(texts[1])),
                   script.write_braces(values[0], values[1]), script.write(change.apply(g))},
                  remark);
}

}  // namespace

void teach_cooling(Manuscript& script, Game g, const Rational& tax) {
  Calculator& calc = script.calc();
  const auto is_frozen = [&](Game h) { return tax > temperature(calc, h); };
  const auto cooled = [&](Game h) { return cool(calc, h, tax); };
  const Operator cooling{"cool", make_number(calc, tax), Player::right, cooled};
  if (is_frozen(g)) teach_thermograph(script, g);
  const Nearest<Game> nearest(g, most_in_a_lesson, [&](Game h) {
    if (is_frozen(h)) return std::vector<Game>();
    return options_to_work(calc, h, [&](Game option) { return option.is_number() && is_frozen(option); });
  });
  script.paragraph(
      "To cool by t is to tax each move: cool every option, take t from Left's and add t to Right's. But a game whose "
      "temperature is below t becomes its mean.");
  if (!nearest.is_whole()) script.comment(rest_is_checked);
  for (const Game h : nearest.items()) {
    const std::string remark = formatted("its temperature is {}", script.write(temperature(calc, h)));
    if (is_frozen(h)) {
      script.equation({applied(script, cooling, h), script.call("mean", script.write(h)), script.write(cooled(h))},
                      remark);
    } else {
      work_out_options(script, cooling, h, remark);
    }
  }
}

void teach_heating(Manuscript& script, Game g, Game bonus) {
  Calculator& calc = script.calc();
  const auto heated = [&](Game h) { return heat(calc, h, bonus); };
  const Nearest<Game> nearest(g, most_in_a_lesson, [&](Game h) {
    return options_to_work(calc, h, [](Game option) { return option.is_number(); });
  });
  script.paragraph(
      "To heat by t is to reward each move: heat every option, add t to Left's and take t from Right's. A number stays "
      "as it is.");
  if (g.is_number()) return;
  if (!nearest.is_whole()) script.comment(rest_is_checked);
  for (const Game h : nearest.items()) work_out_options(script, {"heat", bonus, Player::left, heated}, h, "");
}

}  // namespace cgt
