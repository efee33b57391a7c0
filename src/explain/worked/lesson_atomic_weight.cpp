#include "base/format.h"
#include "eval/relations.h"
#include "explain/methods/methods.h"
#include "explain/phrases.h"
#include "explain/worked/lessons.h"
#include "explain/worked/nearest.h"
#include "game/infinitesimals.h"

namespace cgt {
namespace {

std::string weight_call(Manuscript& script, Game g) { return script.call("atomic_weight", script.write(g)); }

void work_out_weight(Manuscript& script, Game g) {
  Calculator& calc = script.calc();
  std::vector<std::string> sides[2];
  for (const Player player : both_players) {
    for (const Game option : options(calc, g, player)) {
      sides[static_cast<int>(player)].push_back(weight_call(script, option) +
                                                (player == Player::left ? " - 2" : " + 2"));
    }
  }
  const Form braces = weight_braces(calc, g);
  const std::string game = script.write(g);
  const std::string rule = formatted("{{{} | {}}}", with_commas(sides[0]), with_commas(sides[1]));
  const std::string weight = script.write(atomic_weight(calc, g));
  script.paragraph();
  if (!is_integer(calc, value_of(calc, braces))) {
    return script.equation({weight_call(script, g), rule, script.write(braces), weight}, "this is no integer");
  }
  script.equation({rule, script.write(braces), script.write(value_of(calc, braces))}, "an integer");
  const Game star = remote_star(calc, g);
  const Order order = compare(calc, g, star);
  script.claim(formatted("{} {} {}", game, sign_of(relation_for(order), script.style()), script.write(star)),
               "a remote star: no position of the game equals it");
  script.equation({weight_call(script, g), weight},
                  order == Order::greater ? "the greatest integer that is below or confused with Right's side"
                  : order == Order::less  ? "the least integer that is above or confused with Left's side"
                                          : "it is confused with the star");
}

void weigh_by_definition(Manuscript& script, Game g) {
  Calculator& calc = script.calc();
  const Game up = make_ups(calc, 1);
  const Game weight = atomic_weight(calc, g);
  const Game star = make_nimber(calc, birthday(calc, subtract(calc, g, norton_product(calc, weight, up))) + 4);
  const std::string game = script.glossary().write(g).operand().text;
  const std::string ups = script.call("norton", script.write(weight) + ", " + script.write(up));
  script.paragraph(
      "This game is not all-small, so its weight comes from the definition: it is the w for which the game, less w "
      "ups, plus a remote star, lies between down and up.");
  script.claim(formatted("{} <= {} - {} + {} <= {}", script.write(negate(calc, up)), game, ups, script.write(star),
                         script.write(up)),
               "");
}

}  // namespace

void teach_atomic_weight(Manuscript& script, Game g) {
  Calculator& calc = script.calc();
  constexpr const char* of_ups = "Each up weighs 1, each down -1, and a nimber nothing.";
  if (as_number_up_star(calc, g)) return script.paragraph(of_ups);
  if (!is_all_small(calc, g)) return weigh_by_definition(script, g);
  const Nearest<Game> nearest(g, most_in_a_lesson, [&](Game h) {
    return options_to_work(calc, h, [&](Game option) { return as_number_up_star(calc, option).has_value(); });
  });
  script.paragraph(formatted(
      "{} For any other all-small game, take the weights of the options, less 2 for Left's and plus 2 for Right's. The "
      "game that they make is the weight, unless it is an integer. Then compare the game with a remote star: if it is "
      "greater, the weight is the greatest integer that fits between them; if less, the least; if confused, 0.",
      of_ups));
  if (!nearest.is_whole()) script.comment(rest_is_checked);
  for (const Game h : nearest.items()) work_out_weight(script, h);
}

}  // namespace cgt
