

#include "explain/findings/counterplay.h"

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "rules/decide.h"
#include "verdict/form_set.h"
#include "verdict/strategy.h"

namespace cgt {
namespace {

constexpr std::size_t longest_line = 5;
constexpr std::size_t longest_text = 200;

/// From `position`, with `mover` to play: the winner plays well, and the loser takes a first option.
std::string sample_line(Wording& wording, Form position, Player mover, Player winner) {
  std::string line;
  for (std::size_t count = 0;; ++count, mover = opponent(mover)) {
    std::optional<Form> move;
    if (mover == winner) {
      move = best_move(wording.calc, position, mover);
    } else if (const std::vector<Form> all = options(wording.calc, position, mover); !all.empty()) {
      move = all.front();
    }
    if (!move) return count < 2 ? "" : formatted("{}, and {} has no move", line, name_of(mover));
    if (mover != winner && (count >= longest_line - 1 || line.size() > longest_text)) {
      return count < 2 ? "" : line + ", and so on";
    }
    line += formatted("{}{} -> {}", count == 0 ? "" : ", ", name_of(mover), move_phrase(wording, position, *move));
    position = *move;
  }
}

}  // namespace

std::vector<std::string> counterplay(Wording& wording, Form position, Relation claimed, const std::string& where) {
  Calculator& calc = wording.calc;
  std::vector<std::string> notes;
  const auto add_line = [&](Player first, Player winner) {
    const std::string line = sample_line(wording, position, first, winner);
    if (!line.empty()) notes.push_back("for example: " + line);
  };
  wording.extras.attempt([&] {
    for (const Player player : both_players) {
      if (prospect_under(claimed, player) != Prospect::loses) continue;
      if (const std::optional<Form> move = best_move(calc, position, player)) {
        notes.push_back(
            formatted("{} {} wins by moving to {}", where, name_of(player), valued_phrase(wording, *move, position)));
        return add_line(player, player);
      }
    }
    for (const Player player : both_players) {
      if (prospect_under(claimed, player) == Prospect::loses || prospect_under(claimed, player) == Prospect::unsaid ||
          wins_moving_first(calc, position, player)) {
        continue;
      }
      if (claimed == Relation::not_equal) {
        notes.push_back(where + " whoever moves first loses");
      } else if (options(calc, position, player).empty()) {
        notes.push_back(formatted("{} {} has no move, and so loses going first", where, name_of(player)));
      } else {
        notes.push_back(formatted("{} {} loses going first", where, name_of(player)));
      }
      return add_line(player, opponent(player));
    }
  });
  return notes;
}

std::optional<Form> quick_win(Wording& wording, Form position, Player player) {
  return wording.extras.attempt([&] { return best_move(wording.calc, position, player); }).value_or(std::nullopt);
}

std::string simplicity_note(Wording& wording, Form braces, const Rational& x) {
  Calculator& calc = wording.calc;
  std::string note;
  wording.extras.attempt([&] {
    const std::optional<Rational> value = as_number(calc, value_of(calc, braces));
    if (!value) return;
    const auto text = [&](const Rational& number) {
      return short_number_text(number, 60, wording.settings.style).text;
    };
    for (const Player player : both_players) {
      for (const Form option : options(calc, braces, player)) {
        const Order order = compare(calc, value_of(calc, option), x);
        if (order != Order::equal && order != (player == Player::left ? Order::greater : Order::less)) continue;
        note = formatted(
            "{} does not lie strictly between the options, because of {}; the simplest number that does is {}", text(x),
            option_phrase(wording, player, option), text(*value));
        return;
      }
    }
    note = formatted("{} lies between the options, but so does {}, which is simpler", text(x), text(*value));
    if (x.is_dyadic() && birthday(x).is_small()) {
      note += formatted(" (born on day {}, not day {})", birthday(*value).to_string(), birthday(x).to_string());
    }
  });
  return note;
}

}  // namespace cgt
