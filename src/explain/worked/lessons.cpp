#include "explain/worked/lessons.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "eval/coerce.h"
#include "explain/phrases.h"
#include "explain/worked/derivation.h"
#include "game/temperature.h"

namespace cgt {
namespace {

constexpr std::size_t most_members_written = 24;
constexpr std::size_t most_options_worked = 200;

bool teach_about_a_game(Manuscript& script, const Computation& call, Game g) {
  Calculator& calc = script.calc();
  const std::string_view name = call.name();
  if (name == "left_stop" || name == "right_stop") {
    teach_stop(script, g, name == "left_stop" ? Player::left : Player::right);
  } else if (name == "temperature" || name == "mean" || name == "left_wall" || name == "right_wall") {
    teach_thermograph(script, g);
  } else if (name == "cool") {
    teach_cooling(script, g, to_number(calc, call.arguments[1]));
  } else if (name == "freeze" && is_hot(calc, g)) {
    teach_thermograph(script, g);
    teach_cooling(script, g, temperature(calc, g));
  } else if (name == "heat") {
    teach_heating(script, g, to_game(calc, call.arguments[1]));
  } else if (name == "birthday") {
    teach_birthday(script, g);
  } else if (name == "atomic_weight") {
    teach_atomic_weight(script, g);
  } else {
    return false;
  }
  return true;
}

/// False if the built-in has no lesson.
bool teach_method(Manuscript& script, const Computation& call) {
  Calculator& calc = script.calc();
  const std::string_view name = call.name();
  if (name == "xor") {
    teach_nim_sum(script, call.integers(calc), "The nim-sum is the sum in base 2 without carrying");
  } else if (name == "period" || name == "preperiod") {
    teach_period(script, call);
  } else if (name == "stalk" && call.result.size() > 0 && call.result.size() <= most_members_written) {
    teach_berlekamp(script, to_text(calc, call.result));
  } else {
    try {
      return !call.arguments.empty() && is_short_game(calc, call.arguments[0]) &&
             teach_about_a_game(script, call, to_game(calc, call.arguments[0]));
    } catch (const LimitError&) {
      script.paragraph("There are too many moves to go through, so the rest is left to the checker.");
    }
  }
  return true;
}

}  // namespace

std::vector<Game> options_to_work(Calculator& calc, Game g, FunctionRef<bool(Game)> is_evident) {
  std::vector<Game> parts;
  if (is_evident(g)) return parts;
  for (const Player player : both_players) {
    if (option_count(calc, g, player) > most_options_worked) throw LimitError("too many moves");
    for (const Game option : options(calc, g, player)) {
      if (!is_evident(option)) parts.push_back(option);
    }
  }
  return parts;
}

std::string with_commas(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : ", ").append(item);
  return text;
}

bool teach(Manuscript& script, const Computation& call) {
  Calculator& calc = script.calc();
  const auto is_long = [](const Value& value) {
    return value.is_collection() && !value.is(Value::Kind::string) && value.length() > most_members_written;
  };
  if (is_written_game(calc, call.result) || std::ranges::any_of(call.arguments, is_long)) return false;
  std::vector<std::string> arguments;
  for (const Value& argument : call.arguments) {
    if (is_written_game(calc, argument)) derive(script, argument.form());
    arguments.push_back(script.write(argument));
  }
  const bool is_taught = teach_method(script, call);
  const std::string subject = script.call(call.name(), with_commas(arguments));
  const std::string conclusion = !call.result.is(Value::Kind::truth) ? subject + " = " + script.write(call.result)
                                 : call.result.truth()               ? subject
                                                                     : "not " + subject;
  if (!is_taught) script.paragraph(meaning_phrase(*call.builtin) + ".");
  script.conclude(subject, conclusion);
  return true;
}

}  // namespace cgt
