#pragma once

// The one table of built-ins. It drives evaluation, completion, signature help, hover and docs/builtins.md.

#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "eval/value.h"
#include "syntax/tree.h"

namespace cgt {

class Call;
class Frame;
class Interpreter;
class Vocabulary;
struct CatalogueEntry;

struct Builtin {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  enum class Trait : std::uint8_t {
    none,
    predicate,    ///< It gives a truth.
    keeps_terms,  ///< The terms of its argument stay separate summands.
    walks,        ///< It takes members one at a time, through Call::each_member.
    walking_predicate,
  };

  std::string_view name;
  std::string_view signature;  ///< "cool(G, t)"; alternatives are joined by " or ".
  std::string_view meaning;    ///< One line.
  std::string_view example;    ///< A true claim.
  std::size_t least_arguments = 0;
  std::size_t most_arguments = 0;
  /// It may throw DomainError, which is placed at the argument that it names, or else at the call.
  Value (*function)(Call&) = nullptr;
  Trait trait = Trait::none;
  const CatalogueEntry* entry = nullptr;  ///< Of a ruleset or a graph.
  std::string_view group = {};            ///< Filled in by the table.
};

/// Group by group. A Binding's index is a place in it.
std::span<const Builtin> builtins();
const Vocabulary& vocabulary();

/// "cool(G, t) takes 2 arguments, not 1".
std::string wrong_count(std::string_view signature, std::size_t least, std::size_t most, std::size_t given);

/// The arguments of one call of a built-in, from 0. One that is of the wrong kind is reported at its place.
class Call {
 public:
  Call(Interpreter& interpreter, Frame& frame, const Builtin& builtin, std::span<const NodeId> nodes);

  Calculator& calc() const { return calc_; }
  const Builtin& builtin() const { return builtin_; }
  std::size_t size() const { return nodes_.size(); }

  const Value& value(std::size_t index);
  Form form(std::size_t index);
  Game game(std::size_t index);
  /// Need not be dyadic.
  Rational number(std::size_t index);
  Rational dyadic(std::size_t index);
  Integer integer(std::size_t index);
  Integer natural(std::size_t index);
  std::string text(std::size_t index);
  const Value& collection(std::size_t index);

  /// The members of a lone collection or comprehension, or else the arguments. Stops, and returns false, when `visit`
  /// does. A DomainError from `visit` is placed at the member.
  bool each_member(FunctionRef<bool(const Value&)> visit);

  // Results. Games are plain.
  Value result(Game game) const { return Value::of_game(calc_, game); }
  Value set_of(std::span<const Game> games) const;
  Value set_of(std::span<const Form> forms) const;

 private:
  template <typename Convert>
  decltype(auto) converted(std::size_t index, const Convert& convert);

  Interpreter& interpreter_;
  Calculator& calc_;
  Frame& frame_;
  const Builtin& builtin_;
  std::span<const NodeId> nodes_;
  std::vector<Value> values_;
};

// The groups, one file each.
std::vector<Builtin> form_builtins();
std::vector<Builtin> value_builtins();
std::vector<Builtin> temperature_builtins();
std::vector<Builtin> infinitesimal_builtins();
std::vector<Builtin> impartial_builtins();
std::vector<Builtin> number_builtins();
std::vector<Builtin> collection_builtins();
std::vector<Builtin> graph_builtins();
std::vector<Builtin> ruleset_builtins();

}  // namespace cgt
