#include <algorithm>

#include "base/format.h"
#include "explain/phrases.h"
#include "explain/worked/lessons.h"
#include "explain/worked/nearest.h"
#include "game/temperature.h"

namespace cgt {
namespace {

/// "0 up to t = 1, then t - 1", from temperature 0 to the foot of the mast.
std::string wall_phrase(Manuscript& script, const Wall& wall) {
  std::string text;
  Rational from;
  for (const Wall::Corner& corner : wall.corners) {
    if (corner.temperature.sign() <= 0) continue;
    if (!text.empty()) text += formatted(" up to t = {}, then ", script.write(from));
    const int slope = (corner.value - wall.at(from)).sign();
    const Rational base = corner.value - corner.temperature * slope;
    const char* tax = slope == 0 ? "" : slope > 0 ? " + t" : " - t";
    text += base.is_zero() && slope != 0 ? (slope > 0 ? "t" : "-t") : script.write(base) + tax;
    from = corner.temperature;
  }
  return text;
}

/// The player's best option at the foot of the mast, with the tax paid.
std::string taxed_move(Manuscript& script, Game g, Player player, const Thermograph& graph) {
  Calculator& calc = script.calc();
  const bool is_left = player == Player::left;
  const Rational& t = graph.temperature;
  const std::vector<Game> all = options(calc, g, player);
  const Game best = *std::ranges::find_if(all, [&](Game option) {
    const Thermograph inner = thermograph(calc, option);
    return (is_left ? inner.right.at(t) - t : inner.left.at(t) + t) == graph.mean;
  });
  const std::string tax = script.write(t);
  const std::string option = script.write(best);
  return formatted("{} {} {}",
                   best.is_number() ? option : script.call(is_left ? "right_wall" : "left_wall", option + ", " + tax),
                   is_left ? '-' : '+', tax);
}

void work_out_walls(Manuscript& script, Game g) {
  const Thermograph graph = thermograph(script.calc(), g);
  const std::string game = script.write(g);
  const std::string left = taxed_move(script, g, Player::left, graph);
  const std::string right = taxed_move(script, g, Player::right, graph);
  const std::string heat = script.write(graph.temperature);
  const std::string mast = script.write(graph.mean);
  script.paragraph(formatted("In {}, the left wall is {}. The right wall is {}. They meet at t = {}:", game,
                             wall_phrase(script, graph.left), wall_phrase(script, graph.right), heat));
  script.equation({script.call("mean", game), left, right, mast});
  script.equation({script.call("temperature", game), heat});
}

}  // namespace

void teach_thermograph(Manuscript& script, Game g) {
  Calculator& calc = script.calc();
  if (g.is_number()) {
    return script.paragraph(
        "A move in a number only loses ground. A number is its own mean, and its temperature is -1 over its "
        "denominator.");
  }
  if (!is_hot(calc, g)) {
    for (const Player first : both_players) teach_stop(script, g, first);
    return script.paragraph("The stops meet with no tax at all. So they are the mean, and the temperature is 0.");
  }
  const Nearest<Game> nearest(g, most_in_a_lesson, [&](Game h) {
    return options_to_work(calc, h, [&](Game option) { return !is_hot(calc, option); });
  });
  script.paragraph(
      "Put a tax of t on each move. The left wall is the greatest right wall of a Left option, less t. The right wall "
      "is the least left wall of a Right option, plus t. The temperature is the least t at which they meet, and from "
      "there on both stay at the mean. A game that is not hot has both walls at its stop.");
  if (!nearest.is_whole()) script.comment(rest_is_checked);
  for (const Game h : nearest.items()) work_out_walls(script, h);
}

}  // namespace cgt
