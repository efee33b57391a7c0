#pragma once

#include <cstdint>
#include <exception>
#include <utility>
#include <vector>

#include "eval/value.h"
#include "prove/terms/families.h"
#include "prove/translate/claim.h"

namespace cgt::prove {

struct Member;

/// What an expression comes to, for all values of the variables: the twin of a Value.
struct Symbolic {
  enum class Type : std::uint8_t { other, truth, number, game, outcome, list, set, string, function };

  /// Whether a game might be a set in the engine, which then compares it, and takes it as an option, as a set.
  enum class Guise : std::uint8_t { game, ruleset, set };

  /// One letter, repeated.
  struct Run {
    char32_t letter;
    Term length;
  };

  static Symbolic of(Type type, Term term, Guise guise = Guise::game);
  static Symbolic of_truth(Term truth);
  static Symbolic of_number(Term number);
  static Symbolic of_game(Term form);
  static Symbolic of_value(Terms& terms, const Value& value);

  bool is(Type other) const { return type == other; }
  bool is_collection() const { return type == Type::list || type == Type::set; }
  bool is_known() const { return !known.is(Value::Kind::none); }
  /// Of kind `none` unless it is the same in every case.
  Value concrete(Calculator& calc) const;

  Type type = Type::other;
  /// A truth, a number or a form. For an outcome, a game that has it.
  Term term;
  Guise guise = Guise::game;
  bool is_braced = false;  ///< Of a set.
  Value known;
  std::vector<Member> members;  ///< Of a collection that is not known.
  std::vector<Run> runs;        ///< Of a string.
  /// Of a function: the name that stands for it.
  const Document* document = nullptr;
  NodeId name = no_node;
};

/// `value for binders where guard`.
struct Member {
  Symbolic value;
  Term guard;
  std::vector<Term> binders;

  bool is_sure() const;
  Family family(Term member) const { return {member, guard, binders}; }
};

/// Something that must be true for the engine to evaluate a claim without an error.
struct Obligation {
  Term truth;
  Obstacle obstacle;
};

/// The prover cannot go on with this claim.
class GiveUp : public std::exception {
 public:
  explicit GiveUp(Obstacle obstacle) : obstacle_(std::move(obstacle)) {}

  const Obstacle& obstacle() const { return obstacle_; }
  const char* what() const noexcept override { return obstacle_.what.c_str(); }

 private:
  Obstacle obstacle_;
};

}  // namespace cgt::prove
