#include "explain/methods/methods.h"

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "game/infinitesimals.h"
#include "game/position.h"
#include "rules/catalogue.h"

namespace cgt {
namespace {

constexpr std::size_t most_heaps = 16;
constexpr std::size_t most_binary_digits = 40;
constexpr std::size_t most_stalk_edges = 40;
constexpr int most_ancestors = 10;
constexpr std::size_t most_grundy_values = 36;

/// The arguments of a position of this ruleset.
std::optional<std::vector<Datum>> arguments_in(Calculator& calc, Form g, std::string_view ruleset) {
  const Position* position = position_of(calc, g);
  if (position == nullptr || !position->value_is_quick()) return std::nullopt;
  Datum call = position->describe();
  return call.text == ruleset ? std::optional(std::move(call.items)) : std::nullopt;
}

}  // namespace

std::optional<std::vector<Integer>> heaps_of(Calculator& calc, Form g) {
  std::vector<Integer> heaps;
  for (const Summand& term : summands(calc, g)) {
    const std::optional<Game> plain = as_plain(calc, term.form);
    std::vector<Integer> sizes;
    if (const std::optional<Integer> size = plain ? as_nimber(calc, *plain) : std::nullopt) {
      sizes = {*size};
    } else if (const auto arguments = arguments_in(calc, without_sign(calc, term.form), "nim")) {
      for (const Datum& heap : *arguments) sizes.push_back(heap.integer);
    } else {
      return std::nullopt;
    }
    if (term.count * std::max<std::size_t>(sizes.size(), 1) + heaps.size() > most_heaps) return std::nullopt;
    for (Integer copy; copy < term.count; ++copy) heaps.insert(heaps.end(), sizes.begin(), sizes.end());
  }
  return heaps;
}

std::optional<std::vector<std::string>> binary_rows(const std::vector<Integer>& numbers) {
  std::size_t width = 1;
  Integer sum;
  for (const Integer& n : numbers) {
    width = std::max(width, n.bit_length());
    sum = sum ^ n;
  }
  if (width > most_binary_digits || numbers.size() > most_heaps) return std::nullopt;
  std::vector<std::string> rows;
  rows.reserve(numbers.size() + 1);
  for (const Integer& n : numbers) rows.push_back(formatted("{:0>{}}", n.to_string(2), width));
  rows.push_back(formatted("{:0>{}}", sum.to_string(2), width));
  return rows;
}

std::optional<std::string> stalk_edges(Calculator& calc, Form g) {
  const auto arguments = arguments_in(calc, g, "hackenbush");
  if (!arguments) return std::nullopt;
  const std::string& edges = arguments->front().text;
  const bool is_stalk = !edges.empty() && edges.find_first_not_of("BR") == std::string::npos;
  return is_stalk && edges.size() <= most_stalk_edges ? std::optional(edges) : std::nullopt;
}

std::vector<Rational> stalk_terms(std::string_view edges) {
  std::vector<Rational> terms;
  std::size_t halvings = 0;
  for (const char edge : edges) {
    if (halvings > 0 || edge != edges[0]) ++halvings;
    terms.push_back(Rational::dyadic(edge == 'B' ? 1 : -1, halvings));
  }
  return terms;
}

std::string stalk_sum(std::string_view edges) {
  std::string text;
  for (const Rational& term : stalk_terms(edges)) {
    text += text.empty() ? term.to_string() : (term.sign() > 0 ? " + " : " - ") + abs(term).to_string();
  }
  return text;
}

Rational stop_of(Calculator& calc, Game g, Player first) {
  return first == Player::left ? left_stop(calc, g) : right_stop(calc, g);
}

Game option_for_stop(Calculator& calc, Game g, Player player) {
  const Rational stop = stop_of(calc, g, player);
  const std::vector<Game> all = options(calc, g, player);
  return *std::ranges::find_if(all, [&](Game option) { return stop_of(calc, option, opponent(player)) == stop; });
}

std::vector<Rational> ancestors_of(const Rational& x) {
  if (birthday(x) > most_ancestors) return {};
  std::optional<Rational> low;
  std::optional<Rational> high;
  std::vector<Rational> path{0};
  while (path.back() != x) {
    (path.back() < x ? low : high) = path.back();
    path.push_back(simplest_between(low, high));
  }
  return path;
}

Form weight_braces(Calculator& calc, Game g) {
  const auto side = [&](Player player, int shift) {
    std::vector<Form> weights;
    for (const Game option : options(calc, g, player)) {
      weights.push_back(plain_form(calc, add(calc, atomic_weight(calc, option), make_integer(calc, shift))));
    }
    return weights;
  };
  return braces_form(calc, side(Player::left, -2), side(Player::right, 2));
}

Game remote_star(Calculator& calc, Game g) { return make_nimber(calc, birthday(calc, g) + 1); }

HeapSequence::HeapSequence(Calculator& calc, const Computation& call) {
  const Value& given = call.arguments[0];
  if (given.is(Value::Kind::string) || (given.size() > 0 && letters_in(given))) {
    ruleset = "octal";
    rules = Datum::of_string(to_text(calc, given));
    periodicity = octal_periodicity(calc, rules.text);
    return;
  }
  ruleset = "subtraction";
  rules = Datum::of_list({});
  for (const Integer& amount : call.integers(calc)) rules.items.push_back(Datum::of_integer(amount));
  periodicity = subtraction_periodicity(calc, rules);
}

std::string HeapSequence::values(Calculator& calc, std::size_t first, std::size_t count) const {
  std::string text;
  for (std::size_t i = 0; i < count && i < most_grundy_values; ++i) {
    const Form heap = position_from(calc, Datum::of_call(std::string(ruleset), {rules, Datum::of_integer(first + i)}));
    text.append(i == 0 ? "" : ", ").append(as_nimber(calc, value_of(calc, heap)).value_or(0).to_string());
  }
  return count > most_grundy_values ? text + ", ..." : text;
}

}  // namespace cgt
