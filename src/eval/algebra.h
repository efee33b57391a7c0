#pragma once

// How each kind of value is added, negated, compared and played. See "Kinds of value" in docs/architecture.md.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "eval/value.h"

namespace cgt {

class Call;

/// The operations of one kind of value. Where operands are of several kinds, that of the highest rank is asked: it
/// promotes the others to itself, or refuses them. What a kind does not define is refused, with a Misuse.
class Algebra {
 public:
  enum class Rank : std::uint8_t {
    none,  ///< Lists, strings and the like.
    // Outcomes.
    outcome,
    loopy_outcome,
    // Games.
    dyadic,
    short_game,
    rational,
    transfinite,
    transfinite_nimber,
    loopy,
    misere,
  };

  /// What a built-in does when one of its arguments is of this kind, and none is of a higher one.
  struct Overload {
    std::string_view builtin;
    Value (*function)(Call&);
  };

  explicit Algebra(Rank rank) : rank_(rank) {}
  Algebra(const Algebra&) = delete;
  Algebra& operator=(const Algebra&) = delete;
  virtual ~Algebra() = default;

  Rank rank() const { return rank_; }
  bool is_outcome() const { return rank_ > Rank::none && rank_ < Rank::dyadic; }
  bool is_game() const { return rank_ >= Rank::dyadic; }
  bool is_short() const { return rank_ == Rank::dyadic || rank_ == Rank::short_game; }
  /// Whether its values are numbers, with no form of their own.
  bool is_plain_number() const {
    return rank_ == Rank::dyadic || rank_ == Rank::rational || rank_ == Rank::transfinite;
  }

  // As a lower kind.

  /// The short game that it is.
  virtual Form form(Calculator& calc, const Value& g) const;
  virtual std::optional<Rational> as_rational(Calculator& calc, const Value& g) const;

  // Arithmetic. Nothing here may assume that G - G is 0.

  virtual Value sum(Calculator& calc, const Value& g, const Value& h) const;
  virtual Value negative(Calculator& calc, const Value& g) const;
  /// Unless it is defined, by `sum` and `negative`.
  virtual Value multiple(Calculator& calc, const Integer& count, const Value& g) const;
  /// Unless they are defined, these three are for integers and rational numbers, by `as_rational` and `multiple`.
  virtual Value product(Calculator& calc, const Value& g, const Value& h) const;
  virtual Value quotient(Calculator& calc, const Value& g, const Value& h) const;
  virtual Value power(Calculator& calc, const Value& base, const Value& exponent) const;

  // Games that are made of others. Unless they are defined, these are for short games, by `form`.

  virtual Value ordinal_sum(Calculator& calc, const Value& base, const Value& branch) const;
  /// *n.
  virtual Value nimber(Calculator& calc, const Value& n) const;
  /// For Right, a miny.
  virtual Value tiny(Calculator& calc, const Value& g, Player player) const;
  /// Whether `braces` is defined. If not, an option of this kind is refused at its place, by `form`.
  virtual bool has_braces() const { return false; }
  virtual Value braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right) const;

  // Order. The others follow from `at_most`, unless they are defined.

  virtual bool at_most(Calculator& calc, const Value& g, const Value& h) const;
  virtual Order compare(Calculator& calc, const Value& g, const Value& h) const;
  virtual bool equal(Calculator& calc, const Value& g, const Value& h) const;
  /// `===`.
  virtual bool identical(Calculator& calc, const Value& g, const Value& h) const { return equal(calc, g, h); }
  virtual Value outcome(Calculator& calc, const Value& g) const;

  // Play.

  virtual std::vector<Value> options(Calculator& calc, const Value& g, Player player) const;
  /// The simplest form with that value.
  virtual Value canonical(Calculator& /*calc*/, const Value& g) const { return g; }

  virtual std::span<const Overload> overloads() const { return {}; }

 private:
  Rank rank_;
};

/// A set that serves as an impartial game has that of short games.
const Algebra& algebra_of(Calculator& calc, const Value& value);
/// That of the higher rank.
const Algebra& algebra_of(Calculator& calc, const Value& a, const Value& b);
inline const Algebra& higher(const Algebra& a, const Algebra& b) { return a.rank() >= b.rank() ? a : b; }

// Those of the kinds that Value knows, in kinds/. An Object gives its own.
const Algebra& no_algebra();
const Algebra& outcome_algebra();
const Algebra& dyadic_algebra();
const Algebra& short_game_algebra();
const Algebra& rational_algebra();

}  // namespace cgt
