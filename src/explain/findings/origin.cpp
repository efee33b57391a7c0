// One line of the working behind a value.

#include "explain/findings/origin.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/methods/methods.h"
#include "explain/phrases.h"
#include "game/infinitesimals.h"
#include "game/temperature.h"
#include "verdict/chain.h"

namespace cgt {
namespace {

constexpr std::size_t origin_length = 60;
constexpr std::size_t most_origins = 2;
constexpr std::size_t longest_run = 6;

std::string binary_addition(const std::vector<Integer>& numbers) {
  std::optional<std::vector<std::string>> rows = binary_rows(numbers);
  if (!rows || numbers.size() < 2) return "";
  const std::string total = rows->back();
  rows->pop_back();
  std::vector<std::string> decimals;
  Integer sum;
  for (const Integer& n : numbers) {
    decimals.push_back(n.to_string());
    sum = sum ^ n;
  }
  return formatted("the nim-sum of {} is {}: in base 2, {} add up to {} without carrying", listed(decimals),
                   sum.to_string(), listed(*rows), total);
}

/// The notes for calls of built-ins.
class Working {
 public:
  Working(Wording& wording, const Computation& call) : wording_(wording), calc_(wording.calc), call_(call) {}

  /// Empty if there is nothing to say.
  std::string note() {
    const std::string_view name = call_.name();
    if (name == "xor") return binary_addition(call_.integers(calc_));
    if (name == "mex") return of_mex();
    if (name == "period" || name == "preperiod") return of_period();
    if (name == "len" && call_.arguments[0].is_collection()) return "it counts the members of " + argument(0);
    if (name == "stalk") return of_stalk();
    if (call_.arguments.empty() || !is_short_game(calc_, call_.arguments[0])) return of_any();
    if (name == "birthday") return of_birthday();
    if (name == "left_stop") return of_stop(Player::left);
    if (name == "right_stop") return of_stop(Player::right);
    if (name == "temperature" || name == "mean") return of_temperature();
    if (name == "cool") return of_cooling();
    if (name == "atomic_weight") return of_weight();
    if (name == "grundy") return of_grundy();
    return of_any();
  }

 private:
  Game game() const { return to_game(calc_, call_.arguments[0]); }
  std::string text(Game g) const { return short_game_text(calc_, g, origin_length, wording_.settings.style).text; }
  std::string text(const Rational& x) const {
    return short_number_text(x, origin_length, wording_.settings.style).text;
  }
  std::string text(const Value& value) const {
    return short_value_text(calc_, value, origin_length, wording_.settings.style).text;
  }
  std::string argument(std::size_t index) const { return text(call_.arguments[index]); }

  /// The manual's line, for a built-in that is about games.
  std::string of_any() const {
    if (call_.builtin->group == "collections" || call_.name().ends_with("board_game") ||
        call_.result.is(Value::Kind::truth))
      return "";
    if (call_.builtin->role == Builtin::Role::outcome || call_.name() == "misere" || call_.arguments.empty()) return "";
    return meaning_phrase(*call_.builtin);
  }

  std::string of_mex() const {
    const std::string missing = text(call_.result);
    if (missing == "0") return "the mex is the least of 0, 1, 2, … that is missing, and 0 is missing";
    return formatted("the mex is the least of 0, 1, 2, … that is missing: all below {0} are there, and {0} is not",
                     missing);
  }

  std::string of_period() const {
    const HeapSequence sequence(calc_, call_);
    const auto [preperiod, period] = sequence.periodicity;
    std::string note = formatted("from heap {} on, the Grundy values repeat the block {}", preperiod,
                                 sequence.values(calc_, preperiod, period));
    if (call_.name() == "period" || preperiod == 0) return note;
    return formatted("{}; but heap {} has {}, and heap {} has {}", note, preperiod - 1,
                     sequence.values(calc_, preperiod - 1, 1), preperiod - 1 + period,
                     sequence.values(calc_, preperiod - 1 + period, 1));
  }

  std::string of_stalk() const {
    const std::string edges = to_text(calc_, call_.result);
    if (edges.empty() || edges.size() > 2 * longest_run) return of_any();
    return formatted("by Berlekamp's rule, the edges {} count {}", edges, stalk_sum(edges));
  }

  std::string of_birthday() const {
    const Game g = game();
    if (g.is_zero()) return "a birthday goes by the canonical form, here 0, which has no option and is born on day 0";
    if (const std::optional<Rational> x = as_number(calc_, g)) {
      std::vector<std::string> days;
      for (const Rational& ancestor : ancestors_of(*x)) days.push_back(text(ancestor));
      if (days.empty()) return "an integer n is born on day |n|, and each halving of the step takes one more day";
      return formatted("from day 0 on, one a day, the numbers on the way to {} are {}", text(*x), listed(days));
    }
    const Integer day = birthday(calc_, g) - 1;
    for (const Player player : both_players) {
      for (const Game option : options(calc_, g, player)) {
        if (birthday(calc_, option) != day) continue;
        return formatted(
            "the canonical form {} is born the day after the last of its options, and {} is born on day {}", text(g),
            text(option), day.to_string());
      }
    }
    return "";
  }

  std::string of_stop(Player first) const {
    Game g = game();
    if (g.is_number()) return formatted("the game equals the number {}, so play has stopped already", text(g));
    std::string line = formatted("play stops at the first number: in {},", text(g));
    Player mover = first;
    for (std::size_t count = 0; !g.is_number(); ++count, mover = opponent(mover)) {
      if (count == longest_run) return line + ", and so on";
      g = option_for_stop(calc_, g, mover);
      line += count == 0 ? formatted(" {} does best to move to {}", name_of(mover), text(g))
                         : formatted(", then {} to {}", name_of(mover), text(g));
    }
    return line;
  }

  std::string of_temperature() const {
    const Game g = game();
    if (g.is_number()) {
      return call_.name() == "mean" ? formatted("the game equals the number {}, which is its own mean", text(g))
                                    : formatted(
                                          "the game equals the number {}, and a number's temperature is -1 over its "
                                          "denominator",
                                          text(g));
    }
    const std::string left = text(left_stop(calc_, g));
    if (!is_hot(calc_, g)) return formatted("both stops of {} are {}, so they meet with no tax at all", text(g), left);
    return formatted(
        "the stops of {} are {} and {}; with a tax on each move they close in, and meet at {} when it is {}", text(g),
        left, text(right_stop(calc_, g)), text(mean(calc_, g)), text(temperature(calc_, g)));
  }

  std::string of_cooling() const {
    const Game g = game();
    const Rational heat = temperature(calc_, g);
    if (to_number(calc_, call_.arguments[1]) > heat) {
      return formatted("{} has temperature {}, and cooling by more than that leaves its mean", text(g), text(heat));
    }
    return formatted(
        "{} has temperature {}, so it does not become its mean: each option is cooled, and then {} is taken from "
        "Left's and added to Right's",
        text(g), text(heat), argument(1));
  }

  std::string of_weight() const {
    const Game g = game();
    if (!is_all_small(calc_, g)) return of_any();
    if (as_number_up_star(calc_, g)) return formatted("in {}, each up counts 1, each down -1 and a star 0", text(g));
    const Form braces = weight_braces(calc_, g);
    std::string note = formatted("the weights of the options, less 2 for Left's and plus 2 for Right's, give {}",
                                 position_phrase(wording_, braces));
    if (!is_integer(calc_, value_of(calc_, braces))) return note;
    const Order order = compare(calc_, g, remote_star(calc_, g));
    return formatted("{}; that is an integer, and the game is {} a remote star, so the weight is {}", note,
                     order == Order::greater ? "above"
                     : order == Order::less  ? "below"
                                             : "confused with",
                     order == Order::greater ? "the greatest integer that fits"
                     : order == Order::less  ? "the least integer that fits"
                                             : "0");
  }

  std::string of_grundy() const {
    const Form g = to_form(calc_, call_.arguments[0]);
    std::string note = nim_sum_note(calc_, g);
    if (note.empty() && kind_of(calc_, g) == FormKind::sum) note = of_grundy_sum(g);
    if (note.empty() && !as_plain(calc_, g)) note = mex_note(wording_, g);
    return note.empty() ? formatted("the game equals {}", text(game())) : note;
  }

  std::string of_grundy_sum(Form g) const {
    std::vector<Integer> sizes;
    for (const Summand& term : summands(calc_, g)) {
      const std::optional<Integer> size = as_nimber(calc_, value_of(calc_, term.form));
      if (!size || term.count > longest_run) return "";
      for (Integer copy; copy < term.count; ++copy) sizes.push_back(*size);
    }
    const std::string addition = binary_addition(sizes);
    return addition.empty() ? "" : "the summands' Grundy values add like Nim heaps, and " + addition;
  }

  Wording& wording_;
  Calculator& calc_;
  const Computation& call_;
};

void add_calls(Wording& wording, NodeId id, Origin& origin) {
  if (origin.notes.size() == most_origins) return;
  if (const std::optional<Computation> call = computation_at(wording.interpreter, wording.frame, id)) {
    origin.is_measure |= call->is_measure();
    if (std::string note = Working(wording, *call).note(); !note.empty()) origin.notes.push_back(std::move(note));
    return;
  }
  const NodeKind kind = wording.tree.kind(id);
  if (kind != NodeKind::sum && kind != NodeKind::product && kind != NodeKind::sign && kind != NodeKind::group) return;
  for (const NodeId part : wording.tree.children(id)) add_calls(wording, part, origin);
}

}  // namespace

std::string nim_sum_note(Calculator& calc, Form g) {
  const std::optional<std::vector<Integer>> heaps = heaps_of(calc, g);
  return heaps ? binary_addition(*heaps) : "";
}

std::string mex_note(Wording& wording, Form g) {
  Calculator& calc = wording.calc;
  const auto values_for = [&](Player player) {
    std::vector<Game> values;
    for (const Form option : options(calc, g, player)) values.push_back(value_of(calc, option));
    sort_for_listing(calc, values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
  };
  const std::vector<Game> values = values_for(Player::left);
  if (values != values_for(Player::right)) return "";
  if (values.empty()) return "there is no move, and the least nimber that is not an option is 0";
  std::vector<Form> nimbers;
  for (const Game value : values) {
    if (!is_nimber(calc, value)) return "";
    nimbers.push_back(plain_form(calc, value));
  }
  return formatted("the options are worth {}, and the least nimber that is not among them is {}",
                   valued_phrases(wording, nimbers), position_phrase(wording, plain_form(calc, value_of(calc, g))));
}

Origin origin_of(Wording& wording, NodeId side, const Value& value) {
  Origin origin;
  wording.extras.confirms([&] {
    if (!has_holes(wording.tree, side)) add_calls(wording, side, origin);
    if (!origin.notes.empty() || !value.is(Value::Kind::game)) return true;
    if (const std::optional<std::string> edges = stalk_edges(wording.calc, value.form()); edges && edges->size() > 1) {
      origin.notes.push_back(formatted("by Berlekamp's rule, the edges {} count {}", *edges, stalk_sum(*edges)));
    } else if (std::string note = nim_sum_note(wording.calc, value.form()); !note.empty()) {
      origin.notes.push_back(std::move(note));
    }
    return true;
  });
  return origin;
}

}  // namespace cgt
