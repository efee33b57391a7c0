// Games under misère play. They mix with nothing else, and no step here looks at a value of normal play.

#include "eval/kinds/misere.h"

#include <algorithm>

#include "base/format.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/kinds/loopy.h"
#include "eval/value_text.h"
#include "game/named_braces.h"
#include "notation/misere_text.h"

namespace cgt {
namespace {

using misere::Universe;

MisereGame own(const Value& value) { return as_misere(value).value_or(MisereGame{}); }

MisereGame member(Calculator& calc, const Value& value) {
  const MisereGame g = own(value);
  if (g.universe == Universe::impartial) require_member(calc, g);
  return g;
}

Form impartial_form_of(Calculator& calc, const Value& value) {
  require_member(calc, {own(value).form});
  return own(value).form;
}

/// Throws Misuse unless both are misère games of one universe.
Universe common_universe(Calculator& calc, const Value& g, const Value& h, std::string_view verb) {
  const std::optional<MisereGame> a = as_misere(g);
  const std::optional<MisereGame> b = as_misere(h);
  if (a && b && a->universe == b->universe) return a->universe;
  const std::string message = formatted("cannot {} {} and {}", verb, describe(calc, g), describe(calc, h));
  if (a && b) throw Misuse(message, "they are in different universes; give both the same second argument");
  const Value& other = a ? h : g;
  if (!is_short_game(calc, other)) throw Misuse(message, "misère play is for short games");
  const Value wrapped = misere_game({to_form(calc, other), own(a ? g : h).universe});
  throw Misuse(message, formatted("one is under misère play and the other under normal play; write {}",
                                  short_written_text(calc, wrapped, 60).text));
}

class MisereGames : public Algebra {
 public:
  MisereGames() : Algebra(Rank::misere) {}

  Form form(Calculator& calc, const Value& g) const override {
    throw Misuse(formatted("expected a game under normal play, but this is {}", describe(calc, g)),
                 "build the whole game first, and put misere(…) around it");
  }

  Value sum(Calculator& calc, const Value& g, const Value& h) const override {
    const Universe universe = common_universe(calc, g, h, "add");
    return misere_game({sum_form(calc, own(g).form, own(h).form), universe});
  }
  /// The conjugate, which cancels nothing.
  Value negative(Calculator& calc, const Value& g) const override {
    return misere_game({negative_form(calc, own(g).form), own(g).universe});
  }
  Value multiple(Calculator& calc, const Integer& count, const Value& g) const override {
    return misere_game({multiple_form(calc, count, own(g).form), own(g).universe});
  }

  Order compare(Calculator& calc, const Value& g, const Value& h) const override {
    const Universe universe = common_universe(calc, g, h, "compare");
    const Form first = member(calc, g).form;
    return misere::compare(calc, first, member(calc, h).form, universe);
  }
  bool at_most(Calculator& calc, const Value& g, const Value& h) const override {
    const Order order = compare(calc, g, h);
    return order == Order::less || order == Order::equal;
  }
  bool equal(Calculator& calc, const Value& g, const Value& h) const override {
    return compare(calc, g, h) == Order::equal;
  }
  bool identical(Calculator& calc, const Value& g, const Value& h) const override {
    common_universe(calc, g, h, "compare");
    return cgt::identical(calc, own(g).form, own(h).form);
  }
  Value outcome(Calculator& calc, const Value& g) const override {
    return Value::of_outcome(misere::outcome(calc, own(g).form));
  }

  std::vector<Value> options(Calculator& calc, const Value& g, Player player) const override {
    return wrapped(calc, cgt::options(calc, own(g).form, player), own(g).universe);
  }
  Value canonical(Calculator& calc, const Value& g) const override { return simplest(calc, g); }

  std::span<const Overload> overloads() const override {
    static constexpr Overload table[] = {
        {"birthday",
         [](Call& call) {
           const MisereGame g = call.converted(0, member);
           return Value::of_integer(misere::birthday(call.calc(), g.form, g.universe));
         }},
        {"grundy",
         [](Call& call) {
           return Value::of_integer(misere::nim_value(call.calc(), call.converted(0, impartial_form_of)));
         }},
        {"is_impartial",
         [](Call& call) { return Value::of_truth(is_impartial(call.calc(), own(call.value(0)).form)); }},
        {"is_canonical",
         [](Call& call) {
           const Form simplest_form = own(call.converted(0, simplest)).form;
           return Value::of_truth(cgt::identical(call.calc(), own(call.value(0)).form, simplest_form));
         }},
        {"followers",
         [](Call& call) {
           const MisereGame g = own(call.value(0));
           return Value::of_set(call.calc(), wrapped(call.calc(), followers(call.calc(), g.form), g.universe));
         }},
    };
    return table;
  }

 private:
  static Value simplest(Calculator& calc, const Value& value) {
    const MisereGame g = member(calc, value);
    return misere_game({misere::canonical(calc, g.form, g.universe), g.universe});
  }

  static std::vector<Value> wrapped(Calculator& calc, const std::vector<Form>& forms, Universe universe) {
    std::vector<Value> values;
    for (const Form form : forms) append_member(calc, values, misere_game({form, universe}));
    return values;
  }
};

struct MisereObject : Value::Object {
  MisereObject(MisereGame given) : game(given) {}

  const Algebra& algebra() const override {
    static const MisereGames games;
    return games;
  }
  Digest digest() const override {
    Digest digest;
    digest.add(game.form.bits());
    digest.add(name_of(game.universe));
    return digest;
  }
  std::string_view noun() const override { return "the misère game"; }

  Printed print(ValuePrinter& printer) const override {
    Calculator& calc = printer.calc();
    const bool simplifies = printer.by_value() && is_in(calc, game.form, game.universe);
    const Form form = simplifies ? misere::canonical(calc, game.form, game.universe) : game.form;
    return misere_text(printer, form, game.universe, simplifies && game.universe == Universe::impartial);
  }

  bool is_position(Calculator& calc) const override {
    return std::ranges::any_of(summands(calc, game.form), [&](const Summand& term) {
      const Form form = without_sign(calc, term.form);
      return position_of(calc, form) != nullptr || name_of_braces(calc, form) != nullptr;
    });
  }

  MisereGame game;
};

struct UniverseObject : Value::Object {
  explicit UniverseObject(Universe given) : universe(given) {}

  const Algebra& algebra() const override { return no_algebra(); }
  Digest digest() const override {
    Digest digest;
    digest.add(name_of(universe));
    return digest;
  }
  std::string_view noun() const override { return "the universe"; }
  Printed print(ValuePrinter& printer) const override { return printer.notation().builtin(name_of(universe)); }

  Universe universe;
};

}  // namespace

Value misere_game(MisereGame g) { return Value::of_object(std::make_unique<MisereObject>(g)); }

std::optional<MisereGame> as_misere(const Value& value) {
  const auto* object = value.as<MisereObject>();
  return object != nullptr ? std::optional(object->game) : std::nullopt;
}

Form to_misere_form(Calculator& calc, const Value& value) {
  if (const std::optional<MisereGame> g = as_misere(value)) return g->form;
  // One that equals a short game does so only under normal play.
  if (as_loopy(value)) throw Misuse(formatted("misère play is for short games, and this is {}", describe(calc, value)));
  return to_form(calc, value);
}

void require_member(Calculator& calc, MisereGame g) {
  const std::optional<Form> follower = offending_follower(calc, g.form, g.universe);
  if (!follower) return;
  const auto text = [&](Form form) { return short_form_text(calc, form, 60).text; };
  const std::string place = *follower == g.form ? text(g.form) : "its follower " + text(*follower);
  const Player stuck = options(calc, *follower, Player::left).empty() ? Player::left : Player::right;
  if (g.universe == Universe::impartial) {
    throw Misuse(formatted("{} is not impartial: the players have different moves in {}", text(g.form), place),
                 "it has an outcome; to compare it, name a universe: misere(G, partizan), dicot or dead_ending");
  }
  const std::string fault = formatted("in {}, {} has no move", place, name_of(stuck));
  const std::string_view other = name_of(opponent(stuck));
  throw Misuse(
      g.universe == Universe::dicot
          ? formatted("{} is not a dicot: {}, but {} has", text(g.form), fault, other)
          : formatted("{} is not dead-ending: {}, but has one after a move of {}'s", text(g.form), fault, other),
      "every game is in the universe `partizan`");
}

Value universe_value(Universe universe) { return Value::of_object(std::make_unique<UniverseObject>(universe)); }

Universe to_universe(Calculator& calc, const Value& value) {
  const auto* object = value.as<UniverseObject>();
  if (object == nullptr) expected(calc, "a universe: impartial, dicot, dead_ending or partizan", value);
  return object->universe;
}

}  // namespace cgt
