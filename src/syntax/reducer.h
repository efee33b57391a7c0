#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "syntax/roles.h"
#include "syntax/tree_builder.h"
#include "syntax/words.h"

namespace cgt {

/// Thrown where the grammar cannot go on.
struct Stuck {
  std::uint32_t position;  ///< Among the terminals.
  Expected expected;
};

/// Thrown for text that fits the grammar, but is ambiguous, misplaced or past a limit.
struct Refused {
  Diagnostic diagnostic;
};

/// What one rule of the grammar matched.
struct Match {
  std::uint32_t begin = 0;  ///< Terminals.
  std::uint32_t end = 0;
  std::size_t base = 0;  ///< The nodes that it built are on the Reducer's stack from here up.
};

/// Builds the nodes of one sentence as the grammar's rules match. Its work is spread over reducer.cpp (operators and
/// sentences), atoms.cpp, chains.cpp, clauses.cpp and ambiguity.cpp.
class Reducer {
 public:
  Reducer(std::string_view text, TreeBuilder& builder, const Terminals& terminals, const Taken& taken)
      : text_(text), builder_(builder), tree_(builder.tree()), terminals_(terminals), taken_(taken) {}

  /// Runs grammar/sentences.h. The result is the sentence's node; for a play or a theorem, that of its claim.
  NodeId parse_sentence();

  std::size_t size() const { return stack_.size(); }
  /// Guard the parser's own recursion.
  void enter(std::uint32_t position) {
    if (++depth_ > deepest_recursion) refuse_nesting(token(position - 1).span);
  }
  void leave() { --depth_; }

  /// A node of this kind, around whatever the rule built.
  void wrap(NodeKind kind, Match match, std::uint8_t op = 0);

  // One for each rule that does more than that.
  void name(Match match);
  void declared(Match match);
  void number(Match match);
  void string_literal(Match match);
  void truth(Match match);
  void fraction(Match match);
  void mixed_number(Match match);
  void tiny(Match match);
  void arrows(Match match);
  void braces(Match match);
  void call(Match match);
  void rounded(Match match);
  void and_so_on(Match match);
  void items(Match match);
  void power(Match match);
  void signs(Match match);
  void product(Match match);
  void suffixed(Match match);
  void ordinal(Match match);
  void sum(Match match);
  void sides(Match match);
  void reason(Match match);
  void link(Match match);
  void chain(Match match);
  void implication(Match match);
  void source(Match match);
  void source_of_a_kind(Match match);
  void kind(Match match);
  void of_a_kind(Match match);
  void of_no_kind(Match match);
  void bounded(Match match);
  void local(Match match);
  void definition(Match match);
  void move(Match match);
  void moves(Match match);

 private:
  // A thousand brackets fit within both, whatever stands between them.
  static constexpr std::size_t deepest_recursion = 8'000;
  static constexpr std::uint32_t tallest_tree = 16'000;

  struct Entry {
    NodeId node;
    std::uint32_t begin;  ///< Terminals.
    std::uint32_t end;
    std::uint32_t height;
  };

  struct WrittenKind {
    KindOfValue meaning;
    std::uint32_t begin;
    std::uint32_t end;
  };

  const Token& token(std::uint32_t position) const { return tree_.tokens()[terminals_.origins[position].token]; }
  bool is_doubtful(std::uint32_t position) const { return terminals_.origins[position].is_doubtful; }
  Span span_of(std::uint32_t begin, std::uint32_t end) const;
  std::string_view text(Span span) const { return text_.substr(span.begin, span.size()); }
  std::span<Entry> built(Match match) { return std::span(stack_).subspan(match.base); }
  void push(NodeId node, Match match) { stack_.emplace_back() = {node, match.begin, match.end, 1}; }
  Entry parent_of(NodeKind kind, std::span<const Entry> children, std::uint32_t begin, std::uint32_t end,
                  std::uint8_t op = 0);
  void join(NodeKind kind, Match match);
  /// For a node that no rule of its own has built.
  Entry implied(NodeId node, const Entry& place) const { return {node, place.begin, place.end, place.height}; }
  NodeId built_in(std::string_view name, Span span);
  /// Notes that parts of the entry have two parents. Sharing within sharing would make a short text a huge tree.
  void share(const Entry& entry);
  Entry link_alone(const Entry& left, const Entry& sign, const Entry& right, std::uint32_t end, NodeId modulus);
  NodeId modulus_of(const Entry& sign) const;
  void split_chain(Match match);
  std::uint32_t start_of_clause(std::uint32_t position) const;
  void push_for_clause(std::span<const Entry> names, const Entry& source, std::uint32_t end);
  void push_kind_clause(std::span<const Entry> names, std::uint32_t begin);
  void push_sign_bounds(std::span<const Entry> names);
  void push_bound(std::span<const Entry> sides);
  std::vector<Entry> new_names_in(std::span<const Entry> chain);
  Entry copy_of_name(const Entry& name, NodeKind kind, Name op = Name::written);
  Entry split_at_bars(std::span<const Entry> sides);
  [[noreturn]] static void refuse(Span span, std::string message, std::string note = {}, Code code = Code::syntax);

  [[noreturn]] static void refuse_nesting(Span span);

  void check_product(Match match);
  void check_suffixes(Match match);
  void check_power(Match match);
  void check_sum(Match match);
  [[noreturn]] void refuse_star(Match match, std::size_t index);
  [[noreturn]] void refuse_bars(std::span<const Entry> sides, std::uint32_t first, std::uint32_t second);
  [[noreturn]] void refuse_between(Span span, const std::string& first, const std::string& second, std::string note);
  std::string as_operand(Match match, std::string sum) const;

  std::string_view text_;
  TreeBuilder& builder_;
  const Tree& tree_;
  const Terminals& terminals_;
  const Taken& taken_;
  std::vector<Entry> stack_;
  std::vector<WrittenKind> kinds_;  ///< Of the `for all`s that are being read.
  std::uint32_t last_shared_ = 0;
  std::vector<NodeId> scratch_;
  std::size_t depth_ = 0;
};

}  // namespace cgt
