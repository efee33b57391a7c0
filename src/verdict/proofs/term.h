#pragma once

// What a proof talks about, in one case: sums of things of which nothing is known but how they are written.

#include <compare>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "eval/value.h"

namespace cgt::proofs {

/// Those of literals and nimbers are less than all others.
using AtomId = std::uint32_t;

/// A number plus whole multiples of atoms.
struct Term {
  Rational number;
  std::map<AtomId, Integer> parts;  ///< No multiple is 0.

  static Term of(AtomId atom) { return {0, {{atom, 1}}}; }
  /// If it is just that.
  std::optional<AtomId> atom() const;
  Term& add(const Term& other, const Integer& times = 1);

  friend Term operator-(Term a, const Term& b) { return std::move(a.add(b, -1)); }
  Term operator-() const { return Term{} - *this; }
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  friend std::strong_ordering operator<=>(const Term&, const Term&) = default;
};

struct Atom {
  enum class Kind : std::uint8_t {
    literal,  ///< A string, a truth, an outcome.
    nimber,
    named,     ///< A position, or `^`.
    braces,    ///< With its options as sets.
    list,      ///< Or a set. Its members are in `left`.
    computed,  ///< The result of a built-in or an operator. Its arguments are in `left`.
    opaque     ///< Likewise, but not known even where its arguments are: of a recursive function, or `birthday`.
  };

  Kind kind = Kind::literal;
  Digest tag;  ///< What tells it from others with the same parts.
  std::vector<Term> left;
  std::vector<Term> right;
  Value value;

  using Key = std::tuple<Kind, std::uint64_t, std::uint64_t, std::vector<Term>, std::vector<Term>>;
  Key key() const;
};

/// Gives each atom one id.
class Terms {
 public:
  explicit Terms(Calculator& calc) : calc_(calc) {}

  Calculator& calc() const { return calc_; }
  const Atom& operator[](AtomId id) const { return atoms_[id & ~later]; }

  Term of(Atom atom);
  /// As it would be written. No value is computed.
  Term of(const Value& value);
  Term of(Form g);
  /// An atom that is like no other.
  Term unknown();

  /// Whether it is a number, a literal, or a list of such.
  bool is_concrete(const Term& term) const;
  /// Adds its atoms, and theirs.
  void collect(const Term& term, std::set<AtomId>& atoms) const;

 private:
  static constexpr AtomId later = AtomId{1} << 31;

  Term spell_out(Form g);
  Term leaf(Atom::Kind kind, const Value& value) { return of({kind, value.digest(), {}, {}, value}); }

  Calculator& calc_;
  std::deque<Atom> atoms_;
  std::map<Atom::Key, AtomId> ids_;
  std::unordered_map<Form, Term, Form::Hash> forms_;
};

}  // namespace cgt::proofs
