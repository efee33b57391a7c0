// Numbers that have ω in them. They add to and multiply by any number, and compare with any short game.

#include "eval/kinds/transfinite.h"

#include "base/format.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "notation/transfinite_text.h"

namespace cgt {
namespace {

using surreal::Number;

void add_to_digest(Digest& digest, const surreal::Polynomial& p) {
  digest.add(p.terms().size());
  for (const surreal::Term& term : p.terms()) {
    digest.add(term.coefficient.to_string());
    add_to_digest(digest, term.exponent);
  }
}

struct TransfiniteNumber : Value::Object {
  explicit TransfiniteNumber(Number x) : number(std::move(x)) {}

  const Algebra& algebra() const override { return transfinite_algebra(); }
  Digest digest() const override {
    Digest digest;
    add_to_digest(digest, number.numerator());
    add_to_digest(digest, number.denominator());
    return digest;
  }
  std::string_view noun() const override { return "the transfinite number"; }
  Printed print(ValuePrinter& printer) const override { return transfinite_text(printer, number); }

  Number number;
};

Number to_surreal(Calculator& calc, const Value& value) {
  if (std::optional<Number> x = surreal_in(calc, value)) return *std::move(x);
  if (!is_short_game(calc, value)) expected(calc, "a number", value);
  throw Misuse(formatted("{} is no number, so it does not mix with a transfinite one", describe(calc, value)),
               "the result would be neither a short game nor a number", Code::not_short);
}

template <bool Answer>
Value of_any_transfinite(Call& /*call*/) {
  return Value::of_truth(Answer);
}

Value the_number_itself(Call& call) { return call.value(0); }

class TransfiniteNumbers : public Algebra {
 public:
  TransfiniteNumbers() : Algebra(Rank::transfinite) {}

  Form form(Calculator& calc, const Value& x) const override {
    if (x.as<TransfiniteNumber>() == nullptr) to_surreal(calc, x);
    throw Misuse(formatted("{} is not a short game", short_written_text(calc, x, 60).text),
                 "it has endlessly many options", Code::not_short);
  }

  Value sum(Calculator& calc, const Value& x, const Value& y) const override { return apply(calc, surreal::add, x, y); }
  Value negative(Calculator& calc, const Value& x) const override { return transfinite_number(-to_surreal(calc, x)); }
  Value multiple(Calculator& calc, const Integer& count, const Value& x) const override {
    return product(calc, Value::of_number(count), x);
  }
  Value product(Calculator& calc, const Value& x, const Value& y) const override {
    return apply(calc, surreal::multiply, x, y);
  }
  Value quotient(Calculator& calc, const Value& x, const Value& y) const override {
    return apply(calc, surreal::divide, x, y);
  }
  Value power(Calculator& calc, const Value& base, const Value& exponent) const override {
    return apply(calc, surreal::power, base, exponent);
  }

  Value nimber(Calculator& calc, const Value& n) const override {
    const Number x = to_surreal(calc, n);
    if (!x.is_ordinal()) expected(calc, "an ordinal after the star", n);
    return ordinal_nimber(calc, x.numerator());
  }

  bool has_braces() const override { return true; }
  Value braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right) const override {
    return number_braces(calc, left, right);
  }

  /// No stop of a short game is transfinite, so the stops decide.
  Order compare(Calculator& calc, const Value& g, const Value& h) const override {
    const auto ends = [&](const Value& value) -> std::pair<Number, Number> {
      if (!is_short_game(calc, value)) return {to_surreal(calc, value), to_surreal(calc, value)};
      return {right_stop(calc, to_game(calc, value)), left_stop(calc, to_game(calc, value))};
    };
    const auto [g_low, g_high] = ends(g);
    const auto [h_low, h_high] = ends(h);
    return order_from(std::is_lteq(surreal::compare(calc, g_high, h_low)),
                      std::is_lteq(surreal::compare(calc, h_high, g_low)));
  }
  bool at_most(Calculator& calc, const Value& g, const Value& h) const override {
    const Order order = compare(calc, g, h);
    return order == Order::less || order == Order::equal;
  }
  bool identical(Calculator& calc, const Value& g, const Value& h) const override {
    if (compare(calc, g, h) != Order::equal) return false;
    throw Misuse("a transfinite number keeps no form for `===` to compare", "use `=`", Code::not_short);
  }

  std::span<const Overload> overloads() const override {
    static constexpr Overload table[] = {
        {"is_number", of_any_transfinite<true>},
        {"is_numberish", of_any_transfinite<true>},
        {"is_integer", of_any_transfinite<false>},
        {"is_nimber", of_any_transfinite<false>},
        {"is_switch", of_any_transfinite<false>},
        {"is_hot", of_any_transfinite<false>},
        {"is_all_small", of_any_transfinite<false>},
        {"is_infinitesimal",
         [](Call& call) {
           const Number x = call.converted(0, to_surreal);
           return Value::of_truth(x.numerator().leading().exponent < x.denominator().leading().exponent);
         }},
        {"left_stop", the_number_itself},
        {"right_stop", the_number_itself},
        {"mean", the_number_itself},
        {"abs",
         [](Call& call) {
           const Number x = call.converted(0, to_surreal);
           return transfinite_number(x.sign() < 0 ? -x : x);
         }},
        {"numerator", [](Call& call) { return transfinite_number(call.converted(0, to_surreal).numerator()); }},
        {"denominator", [](Call& call) { return transfinite_number(call.converted(0, to_surreal).denominator()); }},
        {"birthday",
         [](Call& call) {
           return transfinite_number(if_supported([&] { return birthday(call.converted(0, to_surreal)); }));
         }},
    };
    return table;
  }

 private:
  static Value apply(Calculator& calc, Number (*operation)(Calculator&, const Number&, const Number&), const Value& x,
                     const Value& y) {
    const Number first = to_surreal(calc, x);
    return transfinite_number(operation(calc, first, to_surreal(calc, y)));
  }
};

struct TransfiniteNimber : Value::Object {
  explicit TransfiniteNimber(surreal::Polynomial size) : ordinal(std::move(size)) {}

  const Algebra& algebra() const override;
  Digest digest() const override {
    Digest digest;
    add_to_digest(digest, ordinal);
    return digest;
  }
  std::string_view noun() const override { return "the nimber"; }
  Printed print(ValuePrinter& printer) const override { return transfinite_nimber_text(printer, ordinal); }

  surreal::Polynomial ordinal;
};

std::optional<surreal::Polynomial> heap_in(Calculator& calc, const Value& value) {
  if (const auto* nimber = value.as<TransfiniteNimber>()) return nimber->ordinal;
  const std::optional<Integer> heap = is_short_game(calc, value) ? as_nimber(calc, to_game(calc, value)) : std::nullopt;
  return heap ? std::optional<surreal::Polynomial>(*heap) : std::nullopt;
}

surreal::Polynomial to_heap(Calculator& calc, const Value& value) {
  if (std::optional<surreal::Polynomial> heap = heap_in(calc, value)) return *std::move(heap);
  throw Misuse(formatted("{} is no nimber, so it cannot be added to a transfinite one", describe(calc, value)),
               "the result would be neither a short game nor a nimber", Code::not_short);
}

class TransfiniteNimbers : public Algebra {
 public:
  TransfiniteNimbers() : Algebra(Rank::transfinite_nimber) {}

  Form form(Calculator& calc, const Value& g) const override {
    throw Misuse(formatted("{} is not a short game", short_written_text(calc, g, 60).text),
                 "it has endlessly many options", Code::not_short);
  }

  Value sum(Calculator& calc, const Value& g, const Value& h) const override {
    const surreal::Polynomial first = to_heap(calc, g);
    return ordinal_nimber(calc, nim_sum(first, to_heap(calc, h)));
  }
  Value negative(Calculator& /*calc*/, const Value& g) const override { return g; }
  Value multiple(Calculator& /*calc*/, const Integer& count, const Value& g) const override {
    return count.is_odd() ? g : Value::of_integer(0);
  }

  /// Beside anything else it is a remote star: a nimber that is born after the other game.
  bool at_most(Calculator& calc, const Value& g, const Value& h) const override {
    const bool is_first = g.as<TransfiniteNimber>() != nullptr;
    const Value& other = is_first ? h : g;
    if (other.as<TransfiniteNimber>() != nullptr) return g.same_as(h);
    if (const std::optional<Number> x = surreal_in(calc, other)) return x->sign() == (is_first ? 1 : -1);
    const Game game = to_game(calc, other);
    const Game remote = make_nimber(calc, birthday(calc, game) + 2);
    return is_first ? leq(calc, remote, game) : leq(calc, game, remote);
  }

  std::span<const Overload> overloads() const override {
    constexpr auto heap = [](Call& call) { return transfinite_number(call.converted(0, to_heap)); };
    static constexpr Overload table[] = {
        {"grundy", heap},
        {"birthday", heap},
        {"is_nimber", of_any_transfinite<true>},
        {"is_impartial", of_any_transfinite<true>},
        {"is_all_small", of_any_transfinite<true>},
        {"is_infinitesimal", of_any_transfinite<true>},
        {"is_numberish", of_any_transfinite<true>},
        {"is_number", of_any_transfinite<false>},
        {"is_integer", of_any_transfinite<false>},
        {"is_switch", of_any_transfinite<false>},
        {"is_hot", of_any_transfinite<false>},
    };
    return table;
  }
};

const Algebra& TransfiniteNimber::algebra() const {
  static const TransfiniteNimbers nimbers;
  return nimbers;
}

}  // namespace

const Algebra& transfinite_algebra() {
  static const TransfiniteNumbers algebra;
  return algebra;
}

Value transfinite_number(const Number& x) {
  const std::optional<Rational> rational = x.as_rational();
  return rational ? Value::of_number(*rational) : Value::of_object(std::make_unique<TransfiniteNumber>(x));
}

std::optional<Number> surreal_in(Calculator& calc, const Value& value) {
  if (const auto* x = value.as<TransfiniteNumber>()) return x->number;
  const std::optional<Rational> rational = number_in(calc, value);
  return rational ? std::optional<Number>(*rational) : std::nullopt;
}

Value ordinal_nimber(Calculator& calc, const surreal::Polynomial& ordinal) {
  if (const std::optional<Integer> heap = ordinal.as_integer()) return Value::of_game(calc, make_nimber(calc, *heap));
  return Value::of_object(std::make_unique<TransfiniteNimber>(ordinal));
}

}  // namespace cgt
