#include <algorithm>

#include "base/format.h"
#include "explain/phrases.h"
#include "explain/worked/lessons.h"
#include "explain/worked/nearest.h"

namespace cgt {
namespace {

/// An integer n and the nimber *n are born on day n, which needs no working.
bool shows_its_birthday(Calculator& calc, Game g) { return is_integer(calc, g) || is_nimber(calc, g); }

void work_out_birthday(Manuscript& script, Game g) {
  Calculator& calc = script.calc();
  std::vector<std::string> calls;
  std::vector<std::string> days;
  std::vector<Form> sides[2];
  for (const Player player : both_players) {
    for (const Game option : options(calc, g, player)) {
      sides[static_cast<int>(player)].push_back(plain_form(calc, option));
      std::string call = script.call("birthday", script.write(option));
      if (std::ranges::find(calls, call) != calls.end()) continue;
      calls.push_back(std::move(call));
      days.push_back(birthday(calc, option).to_string());
    }
  }
  const auto after = [&](const std::vector<std::string>& items) {
    return "1 + " + (items.size() == 1 ? items[0] : script.call("max", with_commas(items)));
  };
  const std::string game = script.write(g);
  const std::string braces = script.write_braces(sides[0], sides[1]);
  script.equation({script.call("birthday", game), after(calls), after(days), birthday(calc, g).to_string()},
                  without_blanks(game) == without_blanks(braces) ? "" : formatted("{} is {}", game, braces));
}

}  // namespace

void teach_birthday(Manuscript& script, Game g) {
  Calculator& calc = script.calc();
  const Nearest<Game> nearest(g, most_in_a_lesson, [&](Game h) {
    return options_to_work(calc, h, [&](Game option) { return shows_its_birthday(calc, option); });
  });
  script.paragraph(
      "A game is born one day after the last of the options of its canonical form. So 0 is born on day 0, and n, -n "
      "and *n on day n.");
  if (shows_its_birthday(calc, g)) return;
  if (!nearest.is_whole()) script.comment(rest_is_checked);
  for (const Game h : nearest.items()) work_out_birthday(script, h);
}

}  // namespace cgt
