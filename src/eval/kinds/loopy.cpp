// Games in which play need not end. A short game beside one is taken as a loopy game.

#include "eval/kinds/loopy.h"

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/kinds/loopy_overloads.h"
#include "eval/value_text.h"
#include "notation/loopy_text.h"

namespace cgt {
namespace {

class LoopyGames : public Algebra {
 public:
  LoopyGames() : Algebra(Rank::loopy) {}

  /// One that equals a short game serves as its canonical form.
  Form form(Calculator& calc, const Value& g) const override {
    if (const std::optional<Game> value = short_value(calc, g)) return plain_form(calc, *value);
    throw Misuse(formatted("expected a short game, but this is {}", describe(calc, g)),
                 "it equals no game in which play must end");
  }

  std::optional<Rational> as_rational(Calculator& calc, const Value& g) const override {
    const std::optional<Game> value = short_value(calc, g);
    return value ? as_number(calc, *value) : std::nullopt;
  }

  Value sum(Calculator& calc, const Value& g, const Value& h) const override {
    const loopy::Form first = to_loopy(calc, g);
    return loopy_game(calc, sum_form(calc, first, to_loopy(calc, h)));
  }
  Value negative(Calculator& calc, const Value& g) const override {
    return loopy_game(calc, negative_form(calc, to_loopy(calc, g)));
  }
  Value multiple(Calculator& calc, const Integer& count, const Value& g) const override {
    const loopy::Summand term{to_loopy(calc, g), count};
    return loopy_game(calc, loopy::sum_form(calc, {&term, 1}));
  }

  Value ordinal_sum(Calculator& calc, const Value& base, const Value& branch) const override {
    const loopy::Form below = to_loopy(calc, base);
    return loopy_game(calc, ordinal_sum_form(calc, below, to_loopy(calc, branch)));
  }

  Value tiny(Calculator& calc, const Value& g, Player player) const override {
    const loopy::Form zero;
    const loopy::Form threat = negative_form(calc, to_loopy(calc, g));
    const loopy::Form inner = loopy::braces_form(calc, {&zero, 1}, {&threat, 1});
    const loopy::Form whole = loopy::braces_form(calc, {&zero, 1}, {&inner, 1});
    return loopy_game(calc, player == Player::left ? whole : negative_form(calc, whole));
  }

  bool has_braces() const override { return true; }
  Value braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right) const override {
    std::vector<loopy::Form> sides[2];
    for (const Value& option : left) sides[0].push_back(to_loopy_option(calc, option));
    for (const Value& option : right) sides[1].push_back(to_loopy_option(calc, option));
    return loopy_game(calc, loopy::braces_form(calc, sides[0], sides[1]));
  }

  Order compare(Calculator& calc, const Value& g, const Value& h) const override {
    const loopy::Form first = to_loopy(calc, g);
    return loopy::compare(calc, first, to_loopy(calc, h));
  }
  bool at_most(Calculator& calc, const Value& g, const Value& h) const override {
    const Order order = compare(calc, g, h);
    return order == Order::less || order == Order::equal;
  }
  bool equal(Calculator& calc, const Value& g, const Value& h) const override {
    return compare(calc, g, h) == Order::equal;
  }
  bool identical(Calculator& calc, const Value& g, const Value& h) const override {
    const loopy::Form first = to_loopy(calc, g);
    return loopy::identical(calc, first, to_loopy(calc, h));
  }
  Value outcome(Calculator& calc, const Value& g) const override {
    return outcome_value(loopy::outcome(calc, to_loopy(calc, g)));
  }

  std::vector<Value> options(Calculator& calc, const Value& g, Player player) const override {
    std::vector<Value> values;
    for (const loopy::Form option : loopy::options(calc, to_loopy(calc, g), player)) {
      append_member(calc, values, loopy_game(calc, option));
    }
    return values;
  }
  Value canonical(Calculator& calc, const Value& g) const override {
    return loopy_game(calc, simplest_form(calc, to_loopy(calc, g)));
  }

  std::span<const Overload> overloads() const override { return loopy_overloads(); }

  static loopy::Form simplest_form(Calculator& calc, loopy::Form g) {
    if (parts_of(calc, g).kind == loopy::FormKind::bare_side) return g;
    return plain_form(calc, with_stopper_sides(calc, value_of(calc, g)));
  }

 private:
  static std::optional<Game> short_value(Calculator& calc, const Value& g) {
    return as_short(calc, value_of(calc, to_loopy(calc, g)));
  }
};

const Algebra& loopy_algebra() {
  static const LoopyGames algebra;
  return algebra;
}

struct LoopyGame : Value::Object {
  explicit LoopyGame(loopy::Form given) : form(given) {}

  const Algebra& algebra() const override { return loopy_algebra(); }
  Digest digest() const override {
    Digest digest;
    digest.add(form.id);
    return digest;
  }
  std::string_view noun() const override { return form == loopy::pass ? "the option" : "the loopy game"; }

  Printed print(ValuePrinter& printer) const override {
    if (form == loopy::pass) return printer.notation().builtin("pass");
    return loopy_text(printer, printer.by_value() ? LoopyGames::simplest_form(printer.calc(), form) : form);
  }

  bool is_position(Calculator& calc) const override { return form != loopy::pass && has_position(calc, form); }

  static bool has_position(Calculator& calc, loopy::Form g) {
    const loopy::FormParts& parts = parts_of(calc, g);
    if (parts.kind == loopy::FormKind::negation) return has_position(calc, parts.operands[0]);
    return parts.kind == loopy::FormKind::position || parts.kind == loopy::FormKind::named ||
           std::ranges::any_of(parts.summands, [&](const loopy::Summand& s) { return has_position(calc, s.form); });
  }

  loopy::Form form;
};

}  // namespace

Value loopy_game(Calculator& calc, loopy::Form g) {
  const loopy::FormParts& parts = parts_of(calc, g);
  if (parts.kind == loopy::FormKind::short_game) return Value::of_form(calc, parts.short_form);
  return Value::of_object(std::make_unique<LoopyGame>(g));
}

Value pass_value() { return Value::of_object(std::make_unique<LoopyGame>(loopy::pass)); }

std::optional<loopy::Form> as_loopy(const Value& value) {
  const auto* game = value.as<LoopyGame>();
  return game != nullptr ? std::optional(game->form) : std::nullopt;
}

loopy::Form to_loopy_option(Calculator& calc, const Value& value) {
  if (const std::optional<loopy::Form> form = as_loopy(value)) return *form;
  if (value.is(Value::Kind::object) && is_surely_game(value)) {
    throw Misuse(formatted("{} does not mix with loopy games", describe(calc, value)),
                 "a loopy game has finitely many positions, and is played under normal play");
  }
  return loopy::short_game_form(calc, to_form(calc, value));
}

loopy::Form to_loopy(Calculator& calc, const Value& value) {
  const loopy::Form form = to_loopy_option(calc, value);
  if (form != loopy::pass) return form;
  throw Misuse("`pass` is no game by itself: it can only be a whole option, as in {0 | pass}",
               "to use a game in an expression among its own options, name it: let loopy G = {-G | 0}");
}

}  // namespace cgt
