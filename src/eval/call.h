#pragma once

// The one table of built-ins. It drives evaluation, completion, signature help, hover and docs/builtins.md.

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "eval/value.h"
#include "syntax/tree.h"

namespace cgt {

class Call;
class Document;
class Vocabulary;
struct CatalogueEntry;
struct Definition;
enum class Domain : std::uint8_t;

/// The work of a built-in that takes the members of a collection or a comprehension, or its arguments, one at a time.
class Fold {
 public:
  Fold() = default;
  Fold(const Fold&) = delete;
  Fold& operator=(const Fold&) = delete;
  virtual ~Fold() = default;

  /// False if it wants no more. A DomainError is placed at the member.
  virtual bool add(Calculator& calc, const Value& member) = 0;
  virtual Value result(Calculator& calc) = 0;
};

struct Builtin {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  enum class Trait : std::uint8_t {
    none,
    predicate,    ///< It gives a truth.
    keeps_terms,  ///< The terms of its argument stay separate summands.
  };

  /// What other code may need to know it by.
  enum class Role : std::uint8_t {
    none,
    outcome,
    grundy,
    all,
    any,
    sum,
    minimum,
    maximum,
    nim_sum,
    mex,
    length,
    day,
    notation,  ///< It only spells a game, as `tiny` does.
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
  Role role = Role::none;
  std::unique_ptr<Fold> (*fold)() = nullptr;  ///< In place of `function`.
  std::optional<Domain> domain = {};          ///< What it names when it has its least number of arguments.

  Builtin as(Role new_role) && { return role = new_role, *this; }
  Builtin naming(Domain endless) && { return domain = endless, *this; }
  template <typename Work>
  Builtin folding() && {
    fold = []() -> std::unique_ptr<Fold> { return std::make_unique<Work>(); };
    return *this;
  }
};

/// Group by group. A Binding's index is a place in it.
std::span<const Builtin> builtins();
const Vocabulary& vocabulary();

/// The built-in that the node calls, or null.
const Builtin* builtin_called(const Document& document, NodeId id);
Builtin::Role role_of(const Document& document, NodeId call);

/// "cool(G, t) takes 2 arguments, not 1".
std::string wrong_count(std::string_view signature, std::size_t least, std::size_t most, std::size_t given);
std::string wrong_count(const Definition& function, std::size_t given);
/// "cake(m, n)", or just the name of a value.
std::string signature_of(const Definition& function);

/// The arguments of one call of a built-in, from 0. One that is of the wrong kind is reported at its place.
class Call {
 public:
  /// A call of the user's function, and which of its arguments is passed on.
  struct Enclosing {
    Datum call;
    std::size_t index = 0;
  };
  using Site = FunctionRef<std::optional<Enclosing>(std::size_t argument)>;

  Call(Calculator& calc, const Builtin& builtin, std::span<const Value> arguments, Site site)
      : calc_(calc), builtin_(builtin), values_(arguments), site_(site) {}

  /// Runs the built-in, or the overload of it that the arguments' kinds have.
  Value run();
  /// The argument that was being read when `run` threw, if any.
  std::optional<std::size_t> blamed() const { return blamed_; }

  Calculator& calc() const { return calc_; }
  const Builtin& builtin() const { return builtin_; }
  std::size_t size() const { return values_.size(); }

  const Value& value(std::size_t index) const { return values_[index]; }
  Form form(std::size_t index);
  Game game(std::size_t index);
  /// Need not be dyadic.
  Rational number(std::size_t index);
  Rational dyadic(std::size_t index);
  Integer integer(std::size_t index);
  Integer natural(std::size_t index);
  std::string text(std::size_t index);
  Value collection(std::size_t index);

  /// The result of `convert(calc, argument)`, with any error placed at the argument.
  template <typename Convert>
  auto converted(std::size_t index, const Convert& convert) {
    blamed_ = index;
    auto result = convert(calc_, values_[index]);
    blamed_.reset();
    return result;
  }

  /// If this call is the result of a function of the user's, and the argument is a parameter that is used nowhere else.
  std::optional<Enclosing> enclosing_call(std::size_t argument) const { return site_(argument); }

  // Results. Games are plain.
  Value result(Game game) const { return Value::of_game(calc_, game); }
  Value set_of(std::span<const Game> games) const;
  Value set_of(std::span<const Form> forms) const;

 private:
  Value fold();

  Calculator& calc_;
  const Builtin& builtin_;
  std::span<const Value> values_;
  Site site_;
  std::optional<std::size_t> blamed_;
};

/// Gives a Fold the lone argument of its built-in: its members, or itself if the built-in may have several arguments
/// and it is no collection.
void fold_lone_argument(Calculator& calc, const Builtin& builtin, Fold& fold, const Value& argument);

}  // namespace cgt
