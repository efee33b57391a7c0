#pragma once

// Symbolic truths, numbers and games. Every term has a meaning for all values of its variables: where the engine would
// report an error, it means the stand-in that its kind names. That it is defined is proved apart.

#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "game/form.h"
#include "game/rational.h"

namespace cgt::prove {

/// What a term is. Each is as narrow as can be told from the term alone.
enum class Sort : std::uint8_t { truth, integer, dyadic, rational, game, collection };

/// Each kind with its arguments. S is a `sum`, and T one with no number. F and G are forms: any game but a `sum`.
enum class Kind : std::uint8_t {
  // Of any sort.
  variable,  ///< Its tag is a GameClass, if it is a game.
  bound,     ///< A variable of a family, named by its depth so that equal families are one term.
  choice,    ///< condition, then, else. Not for truths.
  call,      ///< argument*. Outside its function's domain it is 0, or false.

  // Truths.
  truth,
  negation,
  conjunction,
  nonnegative,    ///< x
  zero,           ///< x
  has_right,      ///< x: whether the dyadic has a Right option.
  at_least_zero,  ///< S
  is_number,      ///< T
  is_option,      ///< G, F. Its tag is the Player.
  identical,      ///< F, G
  slants,         ///< T, t: whether the right wall leans, just below a height above 0.
  some,           ///< A collection of truths.

  // Numbers.
  constant,
  polynomial,    ///< monomial+. Its numbers are their coefficients, and then the constant.
  product,       ///< Two or more factors.
  power,         ///< exponent. Its number is the base, which is above 1.
  floor,         ///< x
  inverse,       ///< x. That of 0 is 0.
  nim_sum,       ///< integer+. A negative one counts as 0.
  right_option,  ///< x. If it has none, x + 1.
  right_stop,    ///< T
  mean,          ///< T
  temperature,   ///< T. That of a number is 0.
  right_wall,    ///< T, t. Below 0, as at 0.
  grundy,        ///< S. It is 0 unless S is a nimber.
  height,        ///< F: of its tree.

  // Games.
  sum,        ///< number, ups, (count, component)*: a value. Its options are those of some form of that value.
  star,       ///< integer: a component. A negative one counts as 0.
  known,      ///< A Form of the engine.
  plain,      ///< S: its canonical form.
  braces,     ///< Left's collection, Right's.
  ordinal,    ///< base, branch
  terms,      ///< F+: their disjunctive sum.
  negative,   ///< F
  loose_sum,  ///< F+, as `+` joins them: plain numbers are added up, so its options are not known.
  multiple,   ///< integer, F. Its options are not known.

  // Collections.
  collection,  ///< family*
  family,      ///< member, guard, (between | is_option)*, which bind their first argument.
  between,     ///< integer, least, greatest
};

enum class GameClass : std::uint8_t { any, all_small, impartial };

struct TermNode;
struct Function;
class Terms;

/// Equal handles mean the same expression. `<`, `&&` and the like build terms: see terms/arithmetic.h.
class Term {
 public:
  Term() = default;
  explicit Term(const TermNode* node) : node_(node) {}

  bool exists() const { return node_ != nullptr; }
  const TermNode* operator->() const { return node_; }
  bool is(Kind kind) const;
  Term operator[](std::size_t index) const;
  Terms& terms() const;
  friend bool operator==(Term a, Term b) { return a.node_ == b.node_; }

  struct Hash {
    std::size_t operator()(Term term) const noexcept;
  };
  /// By age, which is the same on every run.
  struct Older {
    bool operator()(Term a, Term b) const;
  };

 private:
  const TermNode* node_ = nullptr;
};

template <typename T>
using TermMap = std::unordered_map<Term, T, Term::Hash>;
using TermSet = std::unordered_set<Term, Term::Hash>;

struct TermNode {
  static constexpr std::uint64_t holds_bound = std::uint64_t{1} << 62;
  static constexpr std::uint64_t holds_call = std::uint64_t{1} << 63;

  Kind kind = Kind::truth;
  Sort sort = Sort::truth;
  std::vector<Term> arguments = {};
  std::uint64_t tag = 0;
  std::vector<Rational> numbers = {};
  const Function* function = nullptr;
  std::uint32_t name = 0;  ///< Tells variables apart.

  Terms* terms = nullptr;
  std::uint32_t id = 0;
  std::uint32_t depth = 0;     ///< Of the bound variables of the families in it.
  std::uint64_t unknowns = 0;  ///< A bit for each variable in it, which some share, and the two above.
  std::size_t hash = 0;
  mutable Term value = {};  ///< Of a game, once it has been asked for.
};

inline bool Term::is(Kind kind) const { return node_->kind == kind; }
inline Term Term::operator[](std::size_t index) const { return node_->arguments[index]; }
inline Terms& Term::terms() const { return *node_->terms; }
inline std::size_t Term::Hash::operator()(Term term) const noexcept { return term->id; }
inline bool Term::Older::operator()(Term a, Term b) const { return a->id < b->id; }

inline bool is_numeric(Term term) { return term->sort >= Sort::integer && term->sort <= Sort::rational; }
/// Whether the engine can say what it is.
inline bool is_concrete(Term term) { return term->unknowns == 0; }

/// A recursive function.
struct Function {
  std::string name;
  /// How a call is written, with `{}` for each argument.
  std::string spelling;
  std::vector<Term> parameters;
  Sort sort = Sort::game;
  bool is_impartial = false;
  bool is_natural = false;
  /// These two are missing until it has been shown to be defined, and to end, wherever `domain` holds.
  Term domain = {};
  Term body = {};
  /// The value of a call in its domain, by the theorem of this name.
  std::function<Term(Term)> formula = {};
  std::string theorem = {};
  /// The engine's result for concrete arguments in the domain. Missing if they are too large to try.
  std::function<Term(std::span<const Term>)> evaluate = {};
};

/// Holds the terms of one proof. Making one polls the Budget, and throws LimitError once there are too many.
class Terms {
 public:
  explicit Terms(Calculator& calc) : calc_(calc) {}
  Terms(const Terms&) = delete;
  Terms& operator=(const Terms&) = delete;

  Calculator& calculator() const { return calc_; }

  Term truth(bool truth);
  Term number(const Rational& x);
  Term known(Form form);
  /// One that occurs nowhere yet.
  Term variable(Sort sort, GameClass games = GameClass::any);
  Term variable_like(Term other) { return variable(other->sort, static_cast<GameClass>(other->tag)); }
  Function& add_function() { return functions_.emplace_back(); }

  /// As it stands. The builders, which simplify, are the way to make a term.
  Term make(TermNode node);

  /// A range between constants is written out if it has at most this many members.
  std::size_t longest_range = 40;

 private:
  struct SameNode {
    bool operator()(const TermNode* a, const TermNode* b) const;
    std::size_t operator()(const TermNode* node) const { return node->hash; }
  };

  Calculator& calc_;
  std::deque<TermNode> nodes_;
  std::unordered_set<const TermNode*, SameNode, SameNode> index_;
  std::deque<Function> functions_;
  std::uint32_t variables_ = 0;
};

/// As it stands, in the Terms of its first argument.
Term make_term(Kind kind, Sort sort, std::vector<Term> arguments, std::uint64_t tag = 0);

/// Each term within `root` once, parents first. It goes into those for which `visit` is true.
void walk(Term root, const std::function<bool(Term)>& visit);
/// In the order of the walk. Those under a family's bound variables are among them.
std::vector<Term> subterms(Term root, Kind kind);
bool occurs(Term part, Term root);
/// Whether it lies outside every family whose variables it uses.
bool stands_alone(Term term);

/// For reading by a developer.
std::string dump(Term term);

}  // namespace cgt::prove
