#include "eval/relations.h"

#include <unordered_map>
#include <unordered_set>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/part_finder.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

[[noreturn]] void refuse_comparison(Calculator& calc, const Value& left, const Value& right) {
  const auto either = [&](Value::Kind kind) { return left.is(kind) || right.is(kind); };
  std::string note;
  if (is_surely_game(left) || is_surely_game(right)) {
    if (either(Value::Kind::set)) note = missing_bar_note;
    if (algebra_of(calc, left).is_outcome() || algebra_of(calc, right).is_outcome())
      note = "for who wins G, write outcome(G)";
    if (either(Value::Kind::string)) note = "a string becomes a game through a ruleset, as in hackenbush(\"BR\")";
  }
  throw Misuse(formatted("cannot compare {} with {}", describe(calc, left), describe(calc, right)), note);
}

/// The algebra that orders two games, or two outcomes.
const Algebra& ordering_algebra(Calculator& calc, const Value& left, const Value& right) {
  const Algebra& a = algebra_of(calc, left);
  const Algebra& b = algebra_of(calc, right);
  if ((a.is_game() && b.is_game()) || (a.is_outcome() && b.is_outcome())) return higher(a, b);
  if (left.kind() != right.kind() || left.is(Value::Kind::object)) refuse_comparison(calc, left, right);
  throw Misuse(
      formatted("only games and outcomes have an order, and this is {}", describe(calc, a.is_game() ? right : left)),
      left.is(Value::Kind::set) ? missing_bar_note : "");
}

/// Equality, by value or by form. Two sets of impartial games may be read as sets or as games, at any depth. What is
/// equal as sets is equal as games, so the reading as games comes first, and the other is tried only if it mattered.
class Equality {
 public:
  Equality(Calculator& calc, bool of_forms) : calc_(calc), of_forms_(of_forms) {}

  /// The answer of `question`, which must not depend on the reading.
  bool unambiguous(FunctionRef<bool()> question) {
    if (!question()) return false;
    if (!doubtful_) return true;
    reads_sets_ = true;
    if (question()) return true;
    throw Misuse(
        formatted("{} and {} differ as sets, but are equal as impartial games",
                  short_written_text(calc_, doubtful_->first, 60).text,
                  short_written_text(calc_, doubtful_->second, 60).text),
        "to compare the games, add a game to the chain, such as `= *`; to compare the members, make one a list",
        Code::ambiguous_notation);
  }

  bool demand(const Value& a, const Value& b) {
    const std::optional<bool> same = test(a, b);
    if (!same) refuse_comparison(calc_, a, b);
    return *same;
  }

  /// A member of another kind is passed over, unless they all are.
  bool contains(const Value& collection, const Value& value) {
    if (const auto ends = collection.range(); ends && is_game(calc_, value) && !of_forms_) {
      const std::optional<Rational> x = number_in(calc_, value);
      return x && x->is_integer() && ends->first <= x->numerator() && x->numerator() <= ends->second;
    }
    bool compared = false;
    const bool absent = collection.each_member(calc_.budget(), [&](const Value& member) {
      const std::optional<bool> same = test(value, member);
      compared |= same.has_value();
      return same != true;
    });
    if (!compared && collection.size() > 0) refuse_comparison(calc_, value, collection.member(0));
    return !absent;
  }

 private:
  /// Nothing if the two are of kinds that cannot be compared.
  std::optional<bool> test(const Value& a, const Value& b) {
    calc_.poll();
    // A game of a further kind may be one that cannot be compared at all.
    if (a.same_as(b) && !(a.is(Value::Kind::object) && is_surely_game(a))) return true;
    if (a.is_small_integer() && b.is_small_integer()) return false;
    const bool are_sets = a.is(Value::Kind::set) && b.is(Value::Kind::set);
    if (is_game_beside(a, b) && is_game_beside(b, a)) {
      if (are_sets && (reads_sets_ || a.digest() == b.digest())) return same_members(a, b);
      const Algebra& algebra = algebra_of(calc_, a, b);
      const bool same = of_forms_ ? algebra.identical(calc_, a, b) : algebra.equal(calc_, a, b);
      if (same && are_sets && !doubtful_) doubtful_ = {a, b};
      return same;
    }
    if (is_collection(calc_, a) && is_collection(calc_, b)) {
      const Value first = to_collection(calc_, a);
      const Value second = to_collection(calc_, b);
      const bool has_set = first.is(Value::Kind::set) || second.is(Value::Kind::set);
      return has_set ? same_members(first, second) : same_sequence(first, second);
    }
    if (a.is_collection() || b.is_collection()) return std::nullopt;
    if (algebra_of(calc_, a).is_outcome() && algebra_of(calc_, b).is_outcome()) {
      return algebra_of(calc_, a, b).equal(calc_, a, b);
    }
    const bool are_objects = a.is(Value::Kind::object) && b.is(Value::Kind::object);
    if (are_objects && a.object().noun() == b.object().noun()) return false;
    return a.is(Value::Kind::truth) && b.is(Value::Kind::truth) ? std::optional(false) : std::nullopt;
  }

  bool is_game_beside(const Value& value, const Value& other) {
    return is_surely_game(value) || ((is_surely_game(other) || other.is(Value::Kind::set)) && is_game(calc_, value));
  }

  bool same_sequence(const Value& a, const Value& b) {
    if ((a.is(Value::Kind::string) && b.is(Value::Kind::string)) || (a.is_range() && b.is_range())) return false;
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
      if (!demand(a.member(i), b.member(i))) return false;
    }
    return true;
  }

  bool same_members(const Value& a, const Value& b) {
    if (a.digest() == b.digest()) return true;
    const auto compare = [&] { return within(a, b) && within(b, a); };
    if (!reads_sets_) return compare();
    // Sets of sets may share their parts exponentially.
    Digest pair = a.digest();
    pair.add(b.digest());
    if (const auto known = as_sets_.find(pair); known != as_sets_.end()) return known->second;
    const bool same = compare();
    return as_sets_[pair] = same;
  }

  /// Whether each member of `a` is one of `b`. Hashing by form, and then by value, spares most pairs.
  bool within(const Value& a, const Value& b) {
    const auto has_value = [&](const Value& member) { return is_surely_game(member) && is_short_game(calc_, member); };
    std::unordered_set<Digest, Digest::Hash> forms(b.size());
    b.each_member(calc_.budget(), [&](const Value& member) { return forms.insert(member.digest()), true; });
    std::optional<std::unordered_set<Game, Game::Hash>> values;
    return a.each_member(calc_.budget(), [&](const Value& member) {
      if (forms.contains(member.digest())) return true;
      if (!of_forms_ && b.size() > 8 && has_value(member)) {
        if (!values) {
          values.emplace();
          b.each_member(calc_.budget(), [&](const Value& each) {
            if (has_value(each)) values->insert(to_game(calc_, each));
            return true;
          });
        }
        if (values->contains(to_game(calc_, member))) return true;
      }
      return contains(b, member);
    });
  }

  Calculator& calc_;
  bool of_forms_;
  bool reads_sets_ = false;
  std::optional<std::pair<Value, Value>> doubtful_;  ///< The first two sets that were equal as games.
  std::unordered_map<Digest, bool, Digest::Hash> as_sets_;
};

/// Whether two integers, two strings or two short lists of integers are equal. Nothing for other values.
std::optional<bool> plainly_equal(const Value& a, const Value& b) {
  constexpr std::size_t longest = 256;
  if (a.is_small_integer() && b.is_small_integer()) return a.small_integer() == b.small_integer();
  if (a.is(Value::Kind::string) && b.is(Value::Kind::string)) return a.string() == b.string();
  if (!a.is(Value::Kind::list) || !b.is(Value::Kind::list) || !a.is_stored() || !b.is_stored()) return std::nullopt;
  if (a.size() != b.size()) return false;
  if (a.size() > longest) return std::nullopt;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (!a.stored()[i].is_small_integer() || !b.stored()[i].is_small_integer()) return std::nullopt;
    if (a.stored()[i].small_integer() != b.stored()[i].small_integer()) return false;
  }
  return true;
}

/// Nothing unless `plainly_equal` settles it.
std::optional<bool> plainly_contains(Calculator& calc, const Value& collection, const Value& value) {
  if (collection.is(Value::Kind::string) && value.is(Value::Kind::string) && value.size() == 1) {
    return collection.string().find(value.string()[0]) != std::u32string_view::npos;
  }
  if (!collection.is_stored()) return std::nullopt;
  for (const Value& member : collection.stored()) {
    calc.poll();
    if (member.is_small_integer() && value.is_small_integer()) {
      if (member.small_integer() == value.small_integer()) return true;
    } else if (const std::optional<bool> same = plainly_equal(value, member); same != false) {
      return same;
    }
  }
  return false;
}

bool are_equal(Calculator& calc, const Value& left, const Value& right, bool of_forms, bool among_games) {
  if (const std::optional<bool> same = plainly_equal(left, right)) return *same;
  Equality equality(calc, of_forms);
  const auto question = [&] { return equality.demand(left, right); };
  return among_games ? question() : equality.unambiguous(question);
}

}  // namespace

bool equal_values(Calculator& calc, const Value& left, const Value& right) {
  return are_equal(calc, left, right, false, false);
}

bool is_member(Calculator& calc, const Value& value, const Value& collection) {
  if (const std::optional<bool> found = plainly_contains(calc, collection, value)) return *found;
  if (!collection.is_collection() && algebra_of(calc, collection).is_outcome()) {
    const Algebra& algebra = algebra_of(calc, value);
    return equal_values(calc, algebra.is_outcome() ? value : algebra.outcome(calc, value), collection);
  }
  if (!is_collection(calc, collection)) {
    throw Misuse(formatted("`in` needs a collection or an outcome after it, not {}", describe(calc, collection)));
  }
  if (value.is(Value::Kind::string) && collection.is(Value::Kind::string) && value.size() != 1 &&
      PartFinder(value.string()).find_in(calc, collection.string())) {
    throw Misuse(
        formatted("{} is a part of {}, but not one of its letters", describe(calc, value), describe(calc, collection)),
        "`in` looks among the letters; to ask whether t is a part of s, write replace(s, t, \"\") != s",
        Code::ambiguous_notation);
  }
  Equality equality(calc, false);
  const Value members = to_collection(calc, collection);
  return equality.unambiguous([&] { return equality.contains(members, value); });
}

Outcome outcome_of(Calculator& calc, const Value& game) {
  const Value result = algebra_of(calc, game).outcome(calc, game);
  if (!result.is(Value::Kind::outcome)) expected(calc, "a game that cannot be drawn", game);
  return result.outcome();
}

Order order_of(Calculator& calc, const Value& left, const Value& right) {
  if (left.is_small_integer() && right.is_small_integer()) {
    return order_from(left.small_integer() <= right.small_integer(), left.small_integer() >= right.small_integer());
  }
  return ordering_algebra(calc, left, right).compare(calc, left, right);
}

bool holds(Calculator& calc, const Value& left, Relation relation, const Value& right, bool among_games) {
  // Each half of a comparison may be a long search, so only the halves that matter are asked for.
  switch (relation) {
    case Relation::equal:
    case Relation::not_equal:
      return are_equal(calc, left, right, false, among_games) == (relation == Relation::equal);
    case Relation::identical:
      return are_equal(calc, left, right, true, among_games);
    case Relation::member:
    case Relation::not_member:
      return is_member(calc, left, right) == (relation == Relation::member);
    case Relation::less_equal:
    case Relation::greater_confused:
      return ordering_algebra(calc, left, right).at_most(calc, left, right) == (relation == Relation::less_equal);
    case Relation::greater_equal:
    case Relation::less_confused:
      return ordering_algebra(calc, left, right).at_most(calc, right, left) == (relation == Relation::greater_equal);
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
