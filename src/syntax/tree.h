#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.h"
#include "syntax/token.h"

namespace cgt {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = ~NodeId{0};

/// A name, interned in its Tree. Symbols count from 0.
using Symbol = std::uint32_t;

/// Each kind with its children, in order. `x?` may be missing, `x*` is any number and `x+` at least one.
/// An *item* is an expression, or a `ranged` one.
enum class NodeKind : std::uint8_t {
  // Statements. All but `import` and `theorem` may also be steps of a proof.
  let,       ///< declared, body. Op: bool, whether it is `loopy`. A body is `ranged` if it has a `with`.
  function,  ///< declared, declared* (the parameters), body. Op: likewise.
  import,    ///< string
  claim,     ///< item. Also a statement that is only an expression: its value tells them apart.
  theorem,   ///< declared?, claim | broken, proof?. Op: bool, whether it is a conjecture. See Tree::theorem.
  play,      ///< claim | broken (the head), (line | broken)*. Its first token is the word `play`.
  broken,    ///< declared?. Op: Broken. Its error is among the parser's diagnostics.

  // Parts of statements.
  proof,     ///< step*, qed?. The parser has reported a missing `qed`.
  qed,       ///<
  line,      ///< moves | ranged (around the moves)
  moves,     ///< move+
  move,      ///< expression | ellipsis. Op: Mover. The position may be a chain. An ellipsis is its line's only move.
  ellipsis,  ///<
  declared,  ///< A name where it is introduced. Has a symbol. Op: Name.

  // Ranges.
  /// body, (for_clause | where_clause | with_clause)+, outermost first. With only `with`s, it has one value.
  ranged,
  /// declared+, expression. It starts at `for`, or after a comma. `for all integers a, b >= 0` is read as
  /// `for a, b in integers where a >= 0 where b >= 0`, in which `integers` is a Name::built_in.
  for_clause,
  where_clause,  ///< expression. Op: Where.
  with_clause,   ///< declared, expression. It starts at `with`, or after a comma.

  // Truths.
  conditional,  ///< (condition, consequent)+, alternative: a whole `if … else if … else`
  implication,  ///< Two or more, grouped to the right.
  equivalence,  ///< Two or more: all have the same truth value.
  disjunction,  ///< Two or more.
  conjunction,  ///< Two or more.
  negation,     ///< expression
  chain,        ///< side, (relation, side)+
  /// reason*. Op: Relation. Spans the sign alone. A reason stands only outside all brackets, in a claim or a move;
  /// its chain may be under `and`, `or`, `not`, `implies`, `iff` or `if`.
  relation,
  cited,   ///< expression, reason+: `is_number(G) by induction`, where the reason follows no link
  reason,  ///< Op: Reason. Spans its words. Has a symbol if it is Reason::theorem. After `and`, Joint::plus.
  /// Only in the outermost chain of a claim or a move: a side (not a move's first) of an `=` or `===` whose other side
  /// is no
  /// hole, or a cell of such a side that is a `list`. Never in the head of a play.
  hole,

  // Arithmetic. In `sum`, `ordinal` and `product`, each child but the first has a Joint, and they group to the left.
  range,       ///< first, last
  sum,         ///< Two or more; plus or minus. `3 +- 1` is 3 plus a `plus_minus`.
  ordinal,     ///< Two or more; colon or nim_sum.
  suffixed,    ///< expression, (nimber | arrows | tiny)+, all added: `1/2^*`, `^*`, `x*`
  product,     ///< Two or more; times, over, div or mod.
  sign,        ///< expression. Op: Sign, for a whole run of signs.
  plus_minus,  ///< expression | options: `+-G`, `+-(a, b)`
  power,       ///< base, exponent
  /// name, item*. `mex{0, 1}` has one argument, a set. These too are calls, of a Name::built_in: `⌊x⌋` of `floor`,
  /// `⌈x⌉` of `ceil`, `A ⊆ B` of `is_subset`, `a ≡ b (mod m)` of `is_congruent`, and `s & t` of `sides`.
  call,
  index,  ///< expression, expression+: `a[1][2]`. A slice's index is a `range`.

  // Atoms.
  /// Has a symbol. Op: Name. `tiny(2)` and `Tiny(2)` are calls, and a lone `Tiny` is a name, since a file may define
  /// them.
  name,
  number,    ///< Without a sign. See Tree::number.
  fraction,  ///< whole?, numerator, denominator: `½`, `\frac{p}{2}`, `1 1/2`. A plain `1/2` is a product.
  string,    ///< See Tree::string.
  truth,     ///< Op: bool.
  nimber,    ///< expression?, which is 1 if missing
  arrows,    ///< expression?, which is 1 if missing. Op: Arrows.
  tiny,      ///< expression?, which is 1 if missing. Op: Sign, minus for a miny.
  group,     ///< expression: parentheses, or braces that only group
  list,      ///< item*
  set,       ///< item*: braces without a bar
  braces,    ///< options (Left's), options (Right's). The shorter bars of `{3|2||1}` give a `braces` of their own.
  options,   ///< item*
  /// expression+: the terms before `...`, and the one after it if there is one. Op: Progression. It is an item.
  progression,
};

enum class Reason : std::uint8_t {
  definition,
  domination,
  reversibility,
  simplicity,
  translation,
  mex,
  induction,
  gift_horse,
  nim_sum,
  text,
  theorem,
};

/// What a broken statement looked like.
enum class Broken : std::uint8_t {
  other,
  claim,
  definition,  ///< Has its name, if that much could be read.
  import,
  left_line,  ///< Of a play, by its first player.
  right_line,
};

enum class Name : std::uint8_t {
  written,
  built_in,  ///< It stands for a sign, or for a kind after `for all`, and no definition hides it.
  if_new,    ///< The `y` of `for all numbers x > y`, which is declared there unless it has a meaning. See Taken.
};

enum class Where : std::uint8_t {
  written,  ///< It starts at `where`.
  bound,    ///< It comes from `for all`, and overlaps that clause.
};

enum class Progression : std::uint8_t { bounded, endless };
enum class Mover : std::uint8_t { left, right };
enum class Sign : std::uint8_t { plus, minus };

/// `^3` and `v3`; `^<3>` and `v<3>`; `^[3]` and `v[3]`.
enum class Arrows : std::uint8_t { ups, downs, up_nth, down_nth, up_sum, down_sum };

/// The operator between a node and the sibling before it.
enum class Joint : std::uint8_t { none, plus, minus, colon, nim_sum, times, over, div, mod };

/// Another way in which people read this node. syntax/readings.h spells both out.
enum class Convention : std::uint8_t {
  none,
  star_multiplies,   ///< `suffixed` with one nimber, `2*3`: the first child times the nimber's child.
  arrow_multiplies,  ///< `suffixed`, `2↑` or `2↑*`: the first child times the second, plus the rest.
  /// `power`, `2^3`: the base plus that many ups. In `1/2^3` and `-2^3` the power is the last thing in a `product`
  /// or a `sign`, and the ups are added to all of that.
  caret_is_up,
  binary_point,  ///< `number`, `0.11`: the same digits in base 2.
};

struct SyntaxNode {
  NodeKind kind = NodeKind::broken;
  std::uint8_t op = 0;
  Joint joint = Joint::none;
  Convention convention = Convention::none;
  /// Within its parent's, but for a relation's reason. Empty if the node is not written, as the 2 of `^^`.
  Span span;
  std::uint32_t data = 0;  ///< For Tree alone.
  std::uint32_t child_count = 0;

  template <typename Op>
  Op as() const {
    return static_cast<Op>(op);
  }
};

inline bool has_symbol(const SyntaxNode& node) {
  return node.kind == NodeKind::name || node.kind == NodeKind::declared ||
         (node.kind == NodeKind::reason && node.as<Reason>() == Reason::theorem);
}

/// `whole.fraction` in `base`. The digits are ASCII and less than the base.
struct NumberLiteral {
  std::string_view whole;     ///< Never empty.
  std::string_view fraction;  ///< Empty if there is no point.
  unsigned base = 10;
};

/// The nodes of a top-level statement are those from `first` to `root`.
struct Statement {
  NodeId first = 0;
  NodeId root = 0;
};

struct TheoremParts {
  NodeId name = no_node;
  NodeId claim = no_node;  ///< If it is broken, the variables that reach into the proof are not known.
  NodeId proof = no_node;
  bool is_conjecture = false;
  bool has_empty_proof = false;  ///< `qed` comes right after `proof`.
};

/// A parsed file. Immutable, and independent of the Source. Children have smaller ids than their parent.
/// A bound, a modulus or a side that serves two comparisons has both as its parents.
/// Nesting is limited, so no path is longer than about 16,000 nodes.
class Tree {
 public:
  const std::vector<Statement>& statements() const { return statements_; }
  std::size_t size() const { return nodes_.size(); }

  const SyntaxNode& operator[](NodeId id) const { return nodes_[id]; }
  NodeKind kind(NodeId id) const { return nodes_[id].kind; }
  Span span(NodeId id) const { return nodes_[id].span; }
  std::span<const NodeId> children(NodeId id) const {
    const SyntaxNode& node = nodes_[id];
    if (node.child_count == 0) return {};
    return {children_.data() + node.data, node.child_count};
  }
  NodeId child(NodeId id, std::size_t index = 0) const { return children_[nodes_[id].data + index]; }
  TheoremParts theorem(NodeId id) const;

  /// Of a `name`, a `declared`, or a `reason` that is no text. The words of a reason are joined by `_`.
  Symbol symbol(NodeId id) const { return nodes_[id].data; }
  std::size_t symbol_count() const { return symbols_.size(); }
  /// In NFC, with mathematical italics, curly primes and subscripts made plain.
  std::string_view spelling(Symbol symbol) const { return text(symbols_[symbol]); }
  std::string_view name(NodeId id) const { return spelling(symbol(id)); }

  /// A `number` that is a decimal integer of at most nine digits. Otherwise see `number`.
  std::optional<std::uint32_t> small_number(NodeId id) const {
    return nodes_[id].op == 0 ? std::optional(nodes_[id].data) : std::nullopt;
  }
  /// Of a `number` that is not small.
  NumberLiteral number(NodeId id) const;
  /// Without its quotes, in NFC. There are no escapes.
  std::string_view string(NodeId id) const { return text(literals_[nodes_[id].data]); }

  /// In the order of the text.
  const std::vector<Token>& tokens() const { return tokens_; }
  /// Those that start within `span`.
  std::span<const Token> tokens(Span span) const;
  const std::vector<Span>& comments() const { return comments_; }
  /// The parts of the file that are cgt text: all of it, or the insides of its code fences or environments.
  const std::vector<Span>& blocks() const { return blocks_; }

  /// The nodes whose spans hold `offset`, from a top-level statement inward. Empty between statements.
  std::vector<NodeId> path_to(std::uint32_t offset) const;

 private:
  friend class TreeBuilder;
  friend class TreeSplicer;

  std::string_view text(Span span) const { return std::string_view(pool_).substr(span.begin, span.size()); }

  std::vector<Statement> statements_;
  std::vector<SyntaxNode> nodes_;
  std::vector<NodeId> children_;
  std::string pool_;
  std::vector<Span> symbols_;   ///< In the pool.
  std::vector<Span> literals_;  ///< In the pool.
  std::vector<Token> tokens_;
  std::vector<Span> comments_;
  std::vector<Span> blocks_;
  bool has_taken_words_ = false;
  std::uint32_t splices_ = 0;  ///< Since it was last parsed whole.
};

/// The ASCII spelling: "<=", "not in", "?".
std::string_view spelling_of(Relation relation);
/// Whether a hole may be one of its sides.
inline bool takes_a_hole(Relation relation) { return relation == Relation::equal || relation == Relation::identical; }
/// Whether a theorem that is called by this reason's name comes first.
inline bool gives_way(Reason reason) { return reason > Reason::induction; }
/// "domination"; empty for a text or a theorem.
std::string_view spelling_of(Reason reason);

/// The node as an S-expression, without positions: `(sum 1 -(name x))`.
std::string dump(const Tree& tree, NodeId id);

}  // namespace cgt
