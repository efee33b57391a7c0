#include "eval/relations.h"

#include <unordered_set>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"
#include "rules/decide.h"

namespace cgt {
namespace {

using Kind = Value::Kind;

bool is_surely_game(const Value& value) { return value.is(Kind::game) || value.is(Kind::number); }
bool is_non_dyadic(const Value& value) {
  return value.is(Kind::number) && !value.is_small_integer() && !value.number().is_dyadic();
}

[[noreturn]] void refuse_comparison(Calculator& calc, const Value& left, const Value& right) {
  const auto either = [&](Kind kind) { return left.is(kind) || right.is(kind); };
  std::string note;
  if (is_surely_game(left) || is_surely_game(right)) {
    if (either(Kind::set)) note = "is a bar missing? A game is written {Left's options | Right's options}";
    if (either(Kind::outcome)) note = "for who wins G, write outcome(G)";
    if (either(Kind::string)) note = "a string becomes a game through a ruleset, as in hackenbush(\"BR\")";
  }
  throw Misuse(formatted("cannot compare {} with {}", describe(calc, left), describe(calc, right)), note);
}

Order order_of_outcomes(Outcome a, Outcome b) {
  if (a == b) return Order::equal;
  return order_from(a == Outcome::R || b == Outcome::L, a == Outcome::L || b == Outcome::R);
}

/// Whether `a <= b`, for two games.
bool at_most(Calculator& calc, const Value& a, const Value& b) {
  if ((a.is(Kind::number) && b.is(Kind::number)) || is_non_dyadic(a) || is_non_dyadic(b)) {
    return satisfies(order_of(calc, a, b), Relation::less_equal);
  }
  return leq(calc, to_form(calc, a), to_form(calc, b));
}

bool equal_games(Calculator& calc, const Value& a, const Value& b) {
  if (a.is(Kind::number) && b.is(Kind::number)) return a.same_as(b);
  if (is_non_dyadic(a) || is_non_dyadic(b)) return false;
  return equal(calc, to_form(calc, a), to_form(calc, b));
}

/// Equality, by value or by form. Two sets that could both be games are read as one or the other by `Sets`.
class Equality {
 public:
  enum class Sets { either, games };

  Equality(Calculator& calc, bool of_forms) : calc_(calc), of_forms_(of_forms) {}

  /// Nothing if the two are of kinds that cannot be compared.
  std::optional<bool> test(const Value& a, const Value& b, Sets sets) {
    calc_.poll();
    if (a.same_as(b)) return true;
    const bool are_games = is_game_beside(a, b) && is_game_beside(b, a);
    if (a.is_collection() && b.is_collection() && !(are_games && sets == Sets::games)) {
      if (!a.is(Kind::set) && !b.is(Kind::set)) return same_sequence(a, b, sets);
      if (are_games) sets = Sets::games;
      const bool as_sets = within(a, b, sets) && within(b, a, sets);
      if (are_games && !as_sets && same_game(a, b)) {
        throw Misuse(
            formatted("{} and {} differ as sets, but are equal as impartial games",
                      short_written_text(calc_, a, 60).text, short_written_text(calc_, b, 60).text),
            "to compare the games, add a game to the chain, such as `= *`; to compare the members, make one a list",
            Code::ambiguous_notation);
      }
      return as_sets;
    }
    if (are_games) return same_game(a, b);
    if (a.kind() == b.kind() && (a.is(Kind::truth) || a.is(Kind::outcome))) return false;
    return std::nullopt;
  }

  bool demand(const Value& a, const Value& b, Sets sets) {
    const std::optional<bool> same = test(a, b, sets);
    if (!same) refuse_comparison(calc_, a, b);
    return *same;
  }

  /// A member of another kind is passed over, unless they all are.
  bool contains(const Value& collection, const Value& value, Sets sets) {
    if (const auto ends = collection.range(); ends && is_game(calc_, value) && !of_forms_) {
      const std::optional<Rational> x = number_in(calc_, value);
      return x && x->is_integer() && ends->first <= x->numerator() && x->numerator() <= ends->second;
    }
    bool compared = false;
    const bool absent = collection.each_member(calc_.budget(), [&](const Value& member) {
      const std::optional<bool> same = test(value, member, sets);
      compared |= same.has_value();
      return same != true;
    });
    if (!compared && collection.size() > 0) refuse_comparison(calc_, value, collection.member(0));
    return !absent;
  }

 private:
  bool is_game_beside(const Value& value, const Value& other) {
    return is_surely_game(value) || ((is_surely_game(other) || other.is(Kind::set)) && is_game(calc_, value));
  }

  bool same_game(const Value& a, const Value& b) {
    if (!of_forms_ || is_non_dyadic(a) || is_non_dyadic(b)) return equal_games(calc_, a, b);
    return identical(calc_, to_form(calc_, a), to_form(calc_, b));
  }

  bool same_sequence(const Value& a, const Value& b, Sets sets) {
    if ((a.is(Kind::string) && b.is(Kind::string)) || (a.range() && b.range())) return false;
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
      if (!demand(a.member(i), b.member(i), sets)) return false;
    }
    return true;
  }

  /// Whether each member of `a` is one of `b`. Hashing by form, and then by value, spares most pairs.
  bool within(const Value& a, const Value& b, Sets sets) {
    std::unordered_set<Digest, Digest::Hash> forms(b.size());
    b.each_member(calc_.budget(), [&](const Value& member) { return forms.insert(member.digest()), true; });
    std::optional<std::unordered_set<Game, Game::Hash>> values;
    return a.each_member(calc_.budget(), [&](const Value& member) {
      if (forms.contains(member.digest())) return true;
      if (!of_forms_ && b.size() > 8 && is_surely_game(member) && !is_non_dyadic(member)) {
        if (!values) {
          values.emplace();
          b.each_member(calc_.budget(), [&](const Value& each) {
            if (is_surely_game(each) && !is_non_dyadic(each)) values->insert(to_game(calc_, each));
            return true;
          });
        }
        if (values->contains(to_game(calc_, member))) return true;
      }
      return contains(b, member, sets);
    });
  }

  Calculator& calc_;
  bool of_forms_;
};

}  // namespace

bool equal_values(Calculator& calc, const Value& left, const Value& right) {
  return Equality(calc, false).demand(left, right, Equality::Sets::either);
}

bool is_member(Calculator& calc, const Value& value, const Value& collection) {
  if (collection.is(Kind::outcome)) {
    if (value.is(Kind::outcome)) return value.outcome() == collection.outcome();
    return outcome_of(calc, value) == collection.outcome();
  }
  if (!collection.is_collection()) {
    throw Misuse(formatted("`in` needs a collection or an outcome after it, not {}", describe(calc, collection)));
  }
  if (value.is(Kind::string) && collection.is(Kind::string) && value.size() != 1 &&
      collection.string().find(value.string()) != std::u32string_view::npos) {
    throw Misuse(
        formatted("{} is a part of {}, but not one of its letters", describe(calc, value), describe(calc, collection)),
        "`in` looks among the letters; to ask whether t is a part of s, write replace(s, t, \"\") != s",
        Code::ambiguous_notation);
  }
  return Equality(calc, false).contains(collection, value, Equality::Sets::either);
}

Outcome outcome_of(Calculator& calc, const Value& game) {
  if (game.is(Kind::number)) return outcome_from(order_of(calc, game, Value::of_integer(0)));
  return outcome(calc, to_form(calc, game));
}

Order order_of(Calculator& calc, const Value& left, const Value& right) {
  if (left.is_small_integer() && right.is_small_integer()) {
    return order_from(left.small_integer() <= right.small_integer(), left.small_integer() >= right.small_integer());
  }
  if (left.is(Kind::number) && right.is(Kind::number)) {
    const std::strong_ordering order = left.number() <=> right.number();
    return order_from(std::is_lteq(order), std::is_gteq(order));
  }
  if (left.is(Kind::outcome) && right.is(Kind::outcome)) return order_of_outcomes(left.outcome(), right.outcome());
  if (!is_game(calc, left) || !is_game(calc, right)) {
    if (left.kind() != right.kind()) refuse_comparison(calc, left, right);
    throw Misuse(formatted("only games and outcomes have an order, and this is {}",
                           describe(calc, is_game(calc, left) ? right : left)),
                 left.is(Kind::set) ? "is a bar missing? A game is written {Left's options | Right's options}" : "");
  }
  if (is_non_dyadic(right)) return compare(calc, to_game(calc, left), right.number());
  if (is_non_dyadic(left)) {
    const Order mirrored = order_of(calc, right, left);
    return order_from(satisfies(mirrored, Relation::greater_equal), satisfies(mirrored, Relation::less_equal));
  }
  return compare(calc, to_form(calc, left), to_form(calc, right));
}

bool holds(Calculator& calc, const Value& left, Relation relation, const Value& right, bool among_games) {
  if (left.is(Kind::number) && right.is(Kind::number) && is_comparison(relation)) {
    return satisfies(order_of(calc, left, right), relation);
  }
  const auto sets = among_games ? Equality::Sets::games : Equality::Sets::either;
  switch (relation) {
    case Relation::equal:
    case Relation::not_equal:
      return Equality(calc, false).demand(left, right, sets) == (relation == Relation::equal);
    case Relation::identical:
      return Equality(calc, true).demand(left, right, sets);
    case Relation::member:
    case Relation::not_member:
      return is_member(calc, left, right) == (relation == Relation::member);
    default:
      break;
  }
  if (!is_game(calc, left) || !is_game(calc, right)) return satisfies(order_of(calc, left, right), relation);
  // Each half of a comparison may be a long search, so only the halves that matter are asked for.
  switch (relation) {
    case Relation::less_equal:
      return at_most(calc, left, right);
    case Relation::greater_equal:
      return at_most(calc, right, left);
    case Relation::less_confused:
      return !at_most(calc, right, left);
    case Relation::greater_confused:
      return !at_most(calc, left, right);
    default:
      return satisfies(order_of(calc, left, right), relation);
  }
}

bool is_comparison(Relation relation) { return relation <= Relation::greater_confused; }

bool satisfies(Order order, Relation comparison) {
  switch (comparison) {
    case Relation::not_equal:
      return order != Order::equal;
    case Relation::less_equal:
      return order == Order::less || order == Order::equal;
    case Relation::greater_equal:
      return order == Order::greater || order == Order::equal;
    case Relation::less_confused:
      return order == Order::less || order == Order::confused;
    case Relation::greater_confused:
      return order == Order::greater || order == Order::confused;
    default:
      return comparison == relation_for(order);
  }
}

Relation relation_for(Order order) {
  constexpr Relation relations[] = {Relation::less, Relation::equal, Relation::greater, Relation::confused};
  return relations[static_cast<int>(order)];
}

}  // namespace cgt
