#include "prove/strategy/fitting.h"

#include <algorithm>
#include <functional>

#include "base/format.h"
#include "eval/value_text.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

/// A pattern must be seen this many times more than it takes to state it.
constexpr std::size_t confirmations = 6;
constexpr std::size_t longest_entry = 200;

/// A formula that holds from some place in the sequence on.
struct Tail {
  std::string text;
  std::size_t start = 0;
};

std::string enclosed(const std::string& text) {
  return text.find_first_of(" -/") == std::string::npos ? text : "(" + text + ")";
}

/// `sum + times·part`, where an empty sum is 0, and an empty part 1.
std::string with_term(const std::string& sum, const Rational& times, const std::string& part) {
  if (times.is_zero()) return sum;
  const Rational size = abs(times);
  const std::string term = part.empty()                      ? size.to_string()
                           : size != 1                       ? enclosed(size.to_string()) + "·" + enclosed(part)
                           : times.sign() < 0 && sum.empty() ? enclosed(part)
                                                             : part;
  return sum.empty() ? (times.sign() < 0 ? "-" : "") + term : sum + (times.sign() < 0 ? " - " : " + ") + term;
}

std::string or_zero(const std::string& sum) { return sum.empty() ? "0" : sum; }

std::string list_at(const std::vector<std::string>& entries, const std::string& index) {
  if (std::ranges::count(entries, entries[0]) == std::ssize(entries)) return entries[0];
  std::string text;
  for (const std::string& entry : entries) text += (text.empty() ? "" : ", ") + entry;
  return formatted("[{}][{}]", text, index);
}

class Fitter {
 public:
  Fitter(const std::vector<Symbolic>& values, Integer first, std::string variable)
      : values_(values), terms_(values[0].term.terms()), first_(std::move(first)), n_(std::move(variable)) {}

  std::optional<std::string> run() {
    const std::optional<Tail> tail = fit_tail();
    if (!tail) return std::nullopt;
    if (tail->start == 0) return tail->text;
    std::vector<std::string> early;
    for (std::size_t i = 0; i < tail->start; ++i) early.push_back(entry(values_[i]));
    return formatted("(if {} < {} then {} else {})", n_, at(tail->start).to_string(),
                     list_at(early, with_term(n_, Integer(1) - first_, "")), tail->text);
  }

 private:
  struct Period {
    std::size_t length;
    std::size_t start;
  };

  Integer at(std::size_t index) const { return first_ + index; }

  /// The least for which `change` becomes constant.
  template <typename Change>
  std::optional<Period> find_period(const Change& change) const {
    for (std::size_t length = 1; 3 * length + confirmations <= values_.size(); ++length) {
      std::size_t start = values_.size() - length - 1;
      const auto last = change(start, start + length);
      while (last && start > 0 && change(start - 1, start - 1 + length) == last) --start;
      if (last && 2 * start <= values_.size() && start + 3 * length + confirmations <= values_.size())
        return Period{length, start};
    }
    return std::nullopt;
  }

  /// The place of the first value, from the period's start, whose n leaves this remainder.
  std::size_t place_of(const Period& period, std::size_t remainder) const {
    return period.start + floor_mod(Integer(remainder) - at(period.start), period.length).small();
  }

  std::string remainder_index(std::size_t length) const { return formatted("{} mod {} + 1", n_, length); }

  std::string entry(const Symbolic& value) const {
    Calculator& calc = terms_.calculator();
    const Value shown =
        value.is(Symbolic::Type::game) ? Symbolic::of_game(plain(value.term)).concrete(calc) : value.concrete(calc);
    return short_value_text(calc, shown, longest_entry).text;
  }

  std::optional<Tail> fit_tail() const {
    const auto all_are = [&](const auto& test) {
      return std::all_of(values_.begin() + std::ssize(values_) / 2, values_.end(), test);
    };
    const auto is_game = [](const Symbolic& value) {
      return value.is(Symbolic::Type::game) || value.is(Symbolic::Type::number);
    };
    if (!std::ranges::all_of(values_, is_game)) return fit_table();
    if (std::ranges::all_of(values_, [](const Symbolic& value) { return value.is(Symbolic::Type::number); })) {
      return fit_numbers([](const Symbolic& value) { return std::optional(value.term->numbers[0]); });
    }
    if (!all_are([](const Symbolic& value) { return is_leaf(form_of(value)); })) return fit_games();
    return fit_leaves();
  }

  static Term form_of(const Symbolic& value) {
    return value.is(Symbolic::Type::number) ? number_game(value.term) : value.term;
  }

  std::optional<Tail> fit_table() const {
    const auto period = find_period([&](std::size_t i, std::size_t j) { return values_[i].term == values_[j].term; });
    if (!period) return std::nullopt;
    std::vector<std::string> entries;
    for (std::size_t r = 0; r < period->length; ++r) entries.push_back(entry(values_[place_of(*period, r)]));
    return Tail{list_at(entries, remainder_index(period->length)), period->start};
  }

  std::optional<Tail> fit_games() const {
    const auto change = [&](std::size_t i, std::size_t j) { return minus(form_of(values_[j]), form_of(values_[i])); };
    // Differences of large games are costly, so only a change of a number plus ups and stars is looked for.
    const auto leaf_change = [&](std::size_t i, std::size_t j) {
      Calculator& calc = terms_.calculator();
      const auto days = [&](std::size_t k) {
        return birthday(calc, value_of(calc, concrete_form(form_of(values_[k])).value()));
      };
      const Term difference = days(j) < Integer(40) + Integer(values_.size()) ? change(i, j) : Term();
      return difference.exists() && is_leaf(difference) ? std::optional(difference) : std::nullopt;
    };
    const auto period = find_period(leaf_change);
    if (!period) return std::nullopt;
    const Term step = change(period->start, period->start + period->length);
    std::vector<std::string> entries;
    for (std::size_t r = 0; r < period->length; ++r) {
      const std::size_t place = place_of(*period, r);
      const Term rounds = terms_.number(floor_div(at(place), period->length));
      entries.push_back(entry(Symbolic::of_game(minus(form_of(values_[place]), times(rounds, step)))));
    }
    std::string text = list_at(entries, remainder_index(period->length));
    if (step != Sum(terms_).term())
      text += formatted(" + {}·({})", enclosed(rounds_of(0, period->length)), entry(Symbolic::of_game(step)));
    return Tail{text, period->start};
  }

  std::optional<Tail> fit_leaves() const {
    const auto fit_part = [&](Term (*part)(const Sum&)) {
      return fit_numbers([&](const Symbolic& value) {
        const Sum sum(form_of(value));
        return sum.parts.empty() ? constant_of(part(sum)) : std::nullopt;
      });
    };
    const auto number = fit_part([](const Sum& sum) { return sum.number; });
    const auto ups = fit_part([](const Sum& sum) { return sum.ups; });
    const auto star = fit_part([](const Sum& sum) { return nim_sum(sum.ups.terms(), sum.stars); });
    if (!number || !ups || !star) return std::nullopt;
    std::string text = number->text == "0" ? "" : number->text;
    if (ups->text != "0") text = with_term(text, 1, ups->text == "1" ? "↑" : enclosed(ups->text) + "·↑");
    if (star->text != "0") text = with_term(text, 1, star->text == "1" ? "*" : "*(" + star->text + ")");
    return Tail{or_zero(text), std::max({number->start, ups->start, star->start})};
  }

  std::string rounds_of(std::size_t shift, std::size_t length) const {
    return length == 1 ? n_ : formatted("{} div {}", enclosed(with_term(n_, shift, "")), length);
  }

  using Numbers = std::vector<std::optional<Rational>>;

  static Numbers differences(const Numbers& xs) {
    Numbers steps;
    for (std::size_t i = 0; i + 1 < xs.size(); ++i)
      steps.push_back(xs[i] && xs[i + 1] ? std::optional(*xs[i + 1] - *xs[i]) : std::nullopt);
    return steps;
  }

  std::optional<Tail> fit_numbers(const std::function<std::optional<Rational>(const Symbolic&)>& number_of) const {
    Numbers xs;
    for (const Symbolic& value : values_) xs.push_back(number_of(value));
    if (auto tail = fit_periodic(xs)) return tail;
    const Numbers steps = differences(xs);
    const Numbers bends = differences(steps);
    const std::size_t last = bends.size() - 1;
    const Rational step = steps[last].value_or(0);
    const Rational bend = bends[last].value_or(0);
    if (step.is_zero() || bend.is_zero() || (step + bend).is_zero()) return std::nullopt;
    const Rational x = xs[last].value_or(0);
    const Integer n = at(last);
    // c + b·n + a·n²
    const Rational a = bend / 2;
    const Rational b = step - a * (n * 2 + 1);
    const Rational c = x - a * (n * n) - b * n;
    if (const auto start = start_of(xs, [&](const Integer& k) { return c + b * k + a * (k * k); })) {
      return Tail{with_term(with_term(with_term("", a, n_ + "·" + n_), b, n_), c, ""), *start};
    }
    // d + e·ratio^n
    const Rational ratio = (step + bend) / step;
    if (ratio.numerator().bit_length() + ratio.denominator().bit_length() > 8) return std::nullopt;
    const Rational e = step / (ratio - 1) / ratio.pow(n);
    const Rational d = x - e * ratio.pow(n);
    const auto start = start_of(xs, [&](const Integer& k) { return d + e * ratio.pow(k); });
    if (!start) return std::nullopt;
    const std::string raised = ratio.numerator() == 1 ? formatted("{}^(-{})", ratio.denominator().to_string(), n_)
                                                      : formatted("{}^{}", enclosed(ratio.to_string()), n_);
    return Tail{e.sign() < 0 ? with_term(with_term("", d, ""), e, raised) : with_term(with_term("", e, raised), d, ""),
                *start};
  }

  std::optional<std::size_t> start_of(const Numbers& xs, const std::function<Rational(const Integer&)>& formula) const {
    std::size_t start = xs.size();
    while (start > 0 && xs[start - 1] == formula(at(start - 1))) --start;
    return 2 * start <= xs.size() && start + confirmations + 3 <= xs.size() ? std::optional(start) : std::nullopt;
  }

  std::optional<Tail> fit_periodic(const Numbers& xs) const {
    const auto change = [&](std::size_t i, std::size_t j) {
      return xs[i] && xs[j] ? std::optional(*xs[j] - *xs[i]) : std::nullopt;
    };
    const auto period = find_period(change);
    if (!period) return std::nullopt;
    const std::size_t length = period->length;
    const Rational step = change(period->start, period->start + length).value_or(0);
    std::vector<Rational> bases;
    for (std::size_t r = 0; r < length; ++r) {
      const std::size_t place = place_of(*period, r);
      bases.push_back(xs[place].value_or(0) - step * floor_div(at(place), length));
    }
    // A staircase or a sawtooth, with n shifted.
    for (std::size_t shift = 0; shift < length; ++shift) {
      const Rational base = bases[(length - shift) % length] - (shift == 0 ? 0 : step);
      const Rational rise = length > 1 && step.is_zero() ? bases[(length - shift + 1) % length] - base : 0;
      bool fits = true;
      for (std::size_t r = 0; r < length; ++r)
        fits = fits && bases[r] == base + step * ((r + shift) / length) + rise * ((r + shift) % length);
      if (!fits) continue;
      const std::string remainder = formatted("{} mod {}", enclosed(with_term(n_, shift, "")), length);
      return Tail{
          or_zero(with_term(with_term(with_term("", step, rounds_of(shift, length)), rise, remainder), base, "")),
          period->start};
    }
    std::vector<std::string> entries;
    entries.reserve(bases.size());
    for (const Rational& base : bases) entries.push_back(base.to_string());
    return Tail{with_term(list_at(entries, remainder_index(length)), step, rounds_of(0, length)), period->start};
  }

  const std::vector<Symbolic>& values_;
  Terms& terms_;
  Integer first_;
  std::string n_;
};

}  // namespace

std::optional<std::string> fit(const std::vector<Symbolic>& values, const Integer& first, const std::string& variable) {
  if (values.size() < confirmations + 3) return std::nullopt;
  return Fitter(values, first, variable).run();
}

}  // namespace cgt::prove
