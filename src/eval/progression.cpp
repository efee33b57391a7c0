#include "eval/progression.h"

#include <algorithm>
#include <vector>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

using Progress = std::vector<Rational>;

[[noreturn]] void refuse_progression(const std::string& message) {
  throw Misuse(message,
               "`...` goes on by equal steps, or by the ratio of three terms; any other list is written with `for`",
               Code::ambiguous_notation);
}

/// Whether `next` leads from each term to the one after it.
template <typename Next>
bool goes_by(std::span<const Rational> terms, const Next& next) {
  return std::ranges::adjacent_find(terms, [&](const Rational& a, const Rational& b) { return next(a) != b; }) ==
         terms.end();
}

std::optional<Progress> by_steps(Calculator& calc, const Rational& first, const Rational& step, const Rational& last) {
  const Rational count = (last - first) / step + 1;
  if (!count.is_integer() || count.sign() < 0) return std::nullopt;
  check_collection_size(count.numerator());
  Progress terms;
  for (Rational x = first; x != last + step; x = x + step) {
    calc.poll();
    terms.push_back(x);
  }
  return terms;
}

std::optional<Progress> by_ratio(Calculator& calc, const Rational& first, const Rational& ratio, const Rational& last) {
  if (last.sign() != first.sign()) return std::nullopt;
  Progress terms;
  for (Rational x = first; x != last * ratio; x = x * ratio) {
    calc.poll();
    if (ratio > 1 ? abs(x) > abs(last) : abs(x) < abs(last)) return std::nullopt;
    terms.push_back(x);
  }
  return terms;
}

/// Nothing if it misses `last`.
std::optional<Progress> continued_to(Calculator& calc, std::span<const Rational> shown, const Rational& last) {
  const Rational step = shown.size() == 1 ? Rational(1) : shown[1] - shown[0];
  if (!step.is_zero() && goes_by(shown, [&](const Rational& x) { return x + step; })) {
    return by_steps(calc, shown[0], step, last);
  }
  const Rational ratio = step.is_zero() || shown[0].is_zero() ? Rational() : shown[1] / shown[0];
  if (ratio.sign() <= 0 || !goes_by(shown, [&](const Rational& x) { return x * ratio; })) {
    refuse_progression("these terms do not show how the list goes on");
  }
  return by_ratio(calc, shown[0], ratio, last);
}

}  // namespace

Value bounded_progression(Calculator& calc, std::span<const Value> terms) {
  const bool are_numbers = std::ranges::all_of(terms, [&](const Value& x) { return number_in(calc, x).has_value(); });
  Progress sizes;
  for (const Value& term : terms) {
    std::optional<Rational> size = are_numbers ? number_in(calc, term) : std::nullopt;
    if (!are_numbers && is_short_game(calc, term)) size = as_nimber(calc, to_game(calc, term));
    if (!size) {
      throw Misuse(formatted("`...` goes through finite numbers or through nimbers, and one term here is {}",
                             describe(calc, term)),
                   "write any other list with `for`, as in {k·^ for k in 1..n}");
    }
    sizes.push_back(*std::move(size));
  }
  const std::optional<Progress> all = continued_to(calc, std::span(sizes).first(sizes.size() - 1), sizes.back());
  const auto is_whole = [](const Rational& size) { return size.is_integer(); };
  if (!all || (!are_numbers && !std::ranges::all_of(*all, is_whole))) {
    refuse_progression(formatted("this list never comes to {}", short_value_text(calc, terms.back(), 60).text));
  }
  std::vector<Value> members;
  for (const Rational& size : *all) {
    calc.poll();
    members.push_back(are_numbers ? Value::of_number(size) : Value::of_game(calc, make_nimber(calc, size.numerator())));
  }
  return Value::of_list(std::move(members));
}

}  // namespace cgt
