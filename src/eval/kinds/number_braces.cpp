// Braces whose options are numbers that are not short, or endless progressions.

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/kinds/transfinite.h"
#include "eval/progression.h"
#include "eval/value_text.h"
#include "surreal/simplicity.h"

namespace cgt {
namespace {

using surreal::Cut;
using surreal::Number;

struct EndlessList : Value::Object {
  EndlessList(std::span<const Value> written, Number start, std::optional<Cut> end)
      : terms(Value::of_list({written.begin(), written.end()})), first(std::move(start)), cut(std::move(end)) {}

  const Algebra& algebra() const override { return transfinite_algebra(); }
  Digest digest() const override { return terms.digest(); }
  std::string_view noun() const override { return "the endless list"; }
  Printed print(ValuePrinter& printer) const override {
    Printed text;
    for (const Value& term : terms.stored()) (text += printer.print(term)) += ", ";
    return text += Printed{"...", true};
  }

  Value terms;
  Number first;
  std::optional<Cut> cut;  ///< Nothing for the list of all nimbers.
};

bool lists_all_nimbers(Calculator& calc, std::span<const Value> terms) {
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!is_short_game(calc, terms[i]) || as_nimber(calc, to_game(calc, terms[i])) != Integer(i)) return false;
  }
  return terms.size() > 1;
}

/// The ratio of each to the one before, if that is one positive rational.
std::optional<Rational> common_ratio(Calculator& calc, const std::vector<Number>& xs) {
  std::optional<Rational> ratio;
  for (std::size_t i = 1; i < xs.size(); ++i) {
    const std::optional<Rational> next =
        xs[i - 1].sign() == 0 ? std::nullopt : divide(calc, xs[i], xs[i - 1]).as_rational();
    if (!next || next->sign() <= 0 || (ratio && ratio != next)) return std::nullopt;
    ratio = next;
  }
  return ratio;
}

/// The ratio of each step to the one before. Any three terms have one, so they must show more than that.
std::optional<Rational> ratio_of_steps(Calculator& calc, const std::vector<Number>& terms,
                                       const std::vector<Number>& steps) {
  if (steps.size() == 1) {
    const std::optional<Rational> step = steps[0].as_rational();
    return step && abs(*step) == 1 && terms[0].is_polynomial() ? std::optional(Rational(1)) : std::nullopt;
  }
  const std::optional<Rational> ratio = common_ratio(calc, steps);
  return ratio == Rational(1) || terms.size() > 3 || common_ratio(calc, terms) ? ratio : std::nullopt;
}

/// The option that is best for the player, or the cut towards which the best ones run.
struct BestOption {
  Cut cut;
  const Value* option;
};

std::optional<BestOption> best_option(Calculator& calc, std::span<const Value> options, Player player) {
  std::optional<BestOption> best;
  const auto offer = [&](const Cut& cut, const Value& option) {
    const auto order = best ? compare(calc, cut, best->cut) : std::strong_ordering::equal;
    if (!best || (player == Player::left ? std::is_gt(order) : std::is_lt(order))) best = {cut, &option};
  };
  for (const Value& option : options) {
    calc.poll();
    const auto* list = option.as<EndlessList>();
    if (list != nullptr && list->cut) {
      offer(list->first, option);
      offer(*list->cut, option);
    } else if (const std::optional<Number> x = surreal_in(calc, option)) {
      offer(*x, option);
    } else {
      throw Misuse(formatted("this game is neither short nor a number, as one option is {}", describe(calc, option)),
                   "where an option is endless, transfinite or a fraction such as 1/3, they must all be numbers",
                   Code::not_short);
    }
  }
  return best;
}

}  // namespace

Value endless_progression(Calculator& calc, std::span<const Value> terms) {
  if (lists_all_nimbers(calc, terms))
    return Value::of_object(std::make_unique<EndlessList>(terms, Number(), std::nullopt));
  std::vector<Number> numbers;
  std::vector<Number> steps;
  for (const Value& term : terms) {
    const std::optional<Number> x = surreal_in(calc, term);
    if (!x) expected(calc, "a number before `...`", term);
    if (!numbers.empty()) steps.push_back(subtract(calc, *x, numbers.back()));
    numbers.push_back(*x);
  }
  const std::optional<Rational> ratio = ratio_of_steps(calc, numbers, steps);
  if (!ratio) {
    throw Misuse("these terms do not show how the list goes on",
                 "give three that go up or down by equal steps or by a finite ratio, or four whose steps do: "
                 "0, 1, 2, ... or 1, 1/2, 1/4, ... or 0, 1/2, 3/4, 7/8, ...",
                 Code::ambiguous_notation);
  }
  const Cut cut = if_supported([&] {
    if (*ratio >= 1) return Cut::beyond(calc, numbers[0], steps[0]);
    return Cut::short_of(calc, add(calc, numbers[0], divide(calc, steps[0], 1 - *ratio)), steps[0]);
  });
  return Value::of_object(std::make_unique<EndlessList>(terms, numbers[0], cut));
}

Value number_braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right) {
  const auto is_all_nimbers = [](std::span<const Value> side) {
    return side.size() == 1 && side[0].as<EndlessList>() != nullptr && !side[0].as<EndlessList>()->cut;
  };
  if (is_all_nimbers(left) && is_all_nimbers(right)) return ordinal_nimber(calc, surreal::omega().numerator());

  const std::optional<BestOption> low = best_option(calc, left, Player::left);
  const std::optional<BestOption> high = best_option(calc, right, Player::right);
  if (low && high) {
    // Two lists that run to one cut have numbers between them, such as the square root of ω.
    const auto order = compare(calc, low->cut, high->cut);
    if (std::is_gt(order) || (std::is_eq(order) && low->cut.side == 0)) {
      throw Misuse(
          formatted("this game is neither short nor a number, as Left's {} is not less than Right's {}",
                    short_written_text(calc, *low->option, 50).text, short_written_text(calc, *high->option, 50).text),
          "where an option is not short, the Simplicity Rule must give the value", Code::not_short);
    }
  }
  const auto cut_of = [](const std::optional<BestOption>& end) { return end ? std::optional(end->cut) : std::nullopt; };
  return transfinite_number(if_supported([&] { return surreal::simplest_between(calc, cut_of(low), cut_of(high)); }));
}

}  // namespace cgt
