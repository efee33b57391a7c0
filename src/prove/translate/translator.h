#pragma once

// From the bound tree to terms. It follows the Interpreter, node for node. Wherever that could report an error, this
// leaves an Obligation; and at whatever it does not know, it gives up.

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "eval/interpreter.h"
#include "prove/translate/symbolic.h"

namespace cgt::prove {

/// The variables of one statement, or of one call.
struct Scope {
  Scope(const Document& document, std::uint32_t size) : document(document), tree(document.tree()), slots(size) {}

  const Document& document;
  const Tree& tree;
  std::vector<Symbolic> slots;
};

/// The clauses that have been entered.
struct Range {
  Term guard;
  std::vector<Term> binders = {};
  /// Those of the binders and of the endless domains, and where each is declared.
  std::vector<Term> variables = {};
  std::vector<NodeId> declared = {};

  Term condition() const { return Family{guard, guard, binders}.condition(); }
};

class Recursions;
class Rulesets;

/// Any member may throw GiveUp, LimitError or Interrupted.
class Translator {
 public:
  using Visit = FunctionRef<void(const Range&)>;

  /// `proves` settles what is asked of a recursive function before it may be used.
  Translator(Interpreter& interpreter, Terms& terms, std::function<bool(Term)> proves);
  ~Translator();

  Terms& terms() const { return terms_; }
  Interpreter& interpreter() const { return interpreter_; }
  Rulesets& rulesets() const { return *rulesets_; }
  Recursions& recursions() const { return *recursions_; }

  Symbolic evaluate(Scope& scope, NodeId id);
  /// The terms outside any bracket stay separate summands.
  Symbolic evaluate_terms(Scope& scope, NodeId id);
  Term evaluate_truth(Scope& scope, NodeId id);
  /// The sides of a chain, as its links ask for them.
  std::vector<Symbolic> sides_of(Scope& scope, NodeId chain, bool keeps_terms = false);
  /// The link whose relation is the child at `index`.
  Term link_holds(Scope& scope, NodeId chain, const std::vector<Symbolic>& sides, std::size_t index);
  Term holds(const Symbolic& left, Relation relation, const Symbolic& right, bool among_games = false);
  /// A function's result. The arguments start with the variables that it captures.
  Symbolic apply(const Definition& definition, const std::vector<Symbolic>& arguments);
  Symbolic expand(const Definition& definition, const std::vector<Symbolic>& arguments);

  /// Visits once for each member of a list that is written out, and with a variable for any other range.
  void each_case(Scope& scope, std::span<const NodeId> clauses, const Range& outer, Visit visit);
  std::vector<Member> members_of_items(Scope& scope, std::span<const NodeId> items);
  /// With fresh variables.
  std::vector<Member> members_of(const Symbolic& collection);
  Symbolic either(Term condition, const Symbolic& then, const Symbolic& otherwise);

  // As in eval/coerce.h.
  Term to_truth(const Symbolic& value);
  Term to_form(const Symbolic& value);
  Term to_number(const Symbolic& value);
  Term to_dyadic(const Symbolic& value);
  Term to_integer(const Symbolic& value);
  Term to_natural(const Symbolic& value);
  Symbolic add_up(const std::vector<Symbolic>& summands, bool keeps_terms);

  /// `what` completes "it could not be shown that, in every case, …".
  void require(Term truth, std::string what);
  /// `what` is a noun phrase.
  [[noreturn]] void give_up(std::string what, Obstacle::Kind kind = Obstacle::Kind::not_understood) const;

  /// Until the end of the scope, what is evaluated is evaluated only if the condition holds.
  class Assuming {
   public:
    Assuming(Translator& translator, Term condition);
    Assuming(const Assuming&) = delete;
    Assuming& operator=(const Assuming&) = delete;
    ~Assuming() { translator_.path_ = outer_; }

   private:
    Translator& translator_;
    Term outer_;
  };

  /// Starts with no assumptions and no obligations, and puts the earlier ones back at the end of the scope.
  class Aside {
   public:
    explicit Aside(Translator& translator);
    Aside(const Aside&) = delete;
    Aside& operator=(const Aside&) = delete;
    ~Aside();

   private:
    Translator& translator_;
    Term path_;
    std::vector<Obligation> obligations_;
  };

  Term path() const { return path_; }
  const std::vector<Obligation>& obligations() const { return obligations_; }

  /// If it is set, an endless range of integers has this one member instead.
  std::optional<Rational> sample;

 private:
  struct Place {
    const Document* document = nullptr;
    NodeId node = no_node;
  };

  Symbolic evaluate_here(Scope& scope, NodeId id, bool keeps_terms);
  std::optional<Symbolic> by_engine(Scope& scope, NodeId id, bool keeps_terms);
  const std::vector<std::uint32_t>& outer_slots(const Document& document, NodeId id);
  Symbolic dispatch(Scope& scope, NodeId id, bool keeps_terms);

  Term logic(Scope& scope, NodeId id);
  Symbolic conditional(Scope& scope, std::span<const NodeId> parts, bool keeps_terms);
  Term compare(const Symbolic& left, Relation relation, const Symbolic& right);
  Term is_member(const Symbolic& value, const Symbolic& collection);

  Symbolic sum(Scope& scope, NodeId id, bool keeps_terms);
  Symbolic operate(const Symbolic& a, Joint joint, const Symbolic& b);
  Symbolic product(const Symbolic& a, const Symbolic& b);
  Symbolic negated(const Symbolic& value);
  Symbolic raised(const Symbolic& base, const Symbolic& exponent);
  Term divisor(const Symbolic& value);
  Symbolic suffixed(Scope& scope, NodeId id);
  Symbolic glyph(Scope& scope, NodeId id);

  Symbolic collection(Scope& scope, NodeId id);
  Symbolic range(Scope& scope, NodeId id);
  Symbolic index(Scope& scope, NodeId id);
  Term options(Scope& scope, std::span<const NodeId> items);
  Symbolic plus_minus(Scope& scope, NodeId id);
  void each_choice(Scope& scope, NodeId clause, std::size_t place, const Symbolic& source, const Range& outer,
                   Visit visit);
  std::vector<Member> members_of_domain(const Document& document, NodeId source);

  Symbolic name(Scope& scope, NodeId id);
  Symbolic call(Scope& scope, NodeId id);

  Interpreter& interpreter_;
  Terms& terms_;
  std::unique_ptr<Recursions> recursions_;
  std::unique_ptr<Rulesets> rulesets_;
  Term path_;
  std::vector<Obligation> obligations_;
  Place place_;
  std::size_t cases_ = 0;
  std::size_t depth_ = 0;
  std::map<std::pair<const Document*, NodeId>, std::vector<std::uint32_t>> outer_slots_;
};

/// {0 || 0 | -G}, as a value.
Term tiny_game(Term game);

/// Nothing unless the prover knows the built-in.
std::optional<Symbolic> call_builtin(Translator& translator, Scope& scope, std::string_view name,
                                     std::span<const NodeId> arguments);

}  // namespace cgt::prove
