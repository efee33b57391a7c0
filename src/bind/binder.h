#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/function_ref.h"
#include "bind/bind.h"
#include "syntax/words.h"

namespace cgt {

/// A file that was asked for or, if `document` is null, why there is none.
struct Imported {
  std::shared_ptr<const Document> document;
  std::string problem;
};

/// Fills in a Document. Its work is spread over binder.cpp (scopes), resolve.cpp, imports.cpp, undefined.cpp,
/// foreign_names.cpp and dependencies.cpp.
class Binder {
 public:
  using Importer = FunctionRef<Imported(const std::string& path)>;

  Binder(Document& document, const Vocabulary& vocabulary, Importer importer);

  /// Before `bind`.
  void surround(Surroundings surroundings);
  /// `diagnostics` are the parser's. Gives the words that it should have left to the user's definitions.
  Taken bind(std::shared_ptr<const Document> prelude, std::vector<Diagnostic> diagnostics);

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  /// A definition, and the statement of this file that brings it: its own, an import, or none for the prelude.
  struct Use {
    const Definition* definition = nullptr;
    std::uint32_t statement = none;
  };
  struct Meaning {
    Use use;
    std::uint32_t variable = none;
  };
  /// What the statement being bound has come to so far. A proof's steps start from that of their theorem's clauses.
  struct Progress {
    Digest digest;
    std::vector<Use> uses;
    std::uint32_t frame_size = 0;
    bool broken = false;
    bool has_hole = false;
  };
  struct Mark {
    std::size_t hidden;
    std::uint32_t scope;
    std::uint32_t depth;
  };

  void list_statements();
  void list_statement(NodeId node, NodeId theorem, bool is_step);
  void join_loopy_run(Definition& definition);
  Definition& add_definition(Definition::Kind kind, NodeId node, NodeId declared);

  void bind_statement(std::uint32_t index);
  std::uint32_t bind_theorem(std::uint32_t index);
  void bind_definition(BoundStatement& statement);
  void bind_play(NodeId play);
  void close_statement(BoundStatement& statement);
  void doubt_variables_of(NodeId broken);

  void walk(NodeId id);
  void note(NodeId id);
  void bind_clauses(std::span<const NodeId> clauses);
  void declare(std::span<const NodeId> names, NodeKind introducer);
  void resolve(NodeId id);
  bool resolve_built_in(NodeId id);
  bool has_meaning(Symbol symbol) const;
  void resolve_reason(NodeId id);
  void check_factors(NodeId product);
  void check_misere_sums();
  void refer(NodeId id, const Definition& definition);
  const Definition* function_below(Symbol symbol) const;
  Yields yields(NodeId id) const;

  Mark mark() const { return {hidden_.size(), scope_, depth_}; }
  void set_meaning(Symbol symbol, const Meaning& meaning);
  void restore(const Mark& mark);

  void bind_import(BoundStatement& statement);
  void bring(const Document& other, std::uint32_t statement);
  static const Diagnostic* first_fault(const Document& other);
  Symbol symbol_for(std::string_view name);

  void report_undefined(NodeId id);
  void report_unknown_citation(NodeId id);
  bool is_first_complaint(NodeId id);
  bool offer_let(NodeId id, Diagnostic& diagnostic) const;
  bool point_to_hidden_definition(NodeId id, Diagnostic& diagnostic);
  bool offer_our_spelling(NodeId id, Diagnostic& diagnostic) const;
  bool point_to_later_clause(NodeId id, Diagnostic& diagnostic) const;
  bool offer_product(NodeId id, Diagnostic& diagnostic);
  std::string_view nearest_spelling(std::string_view name, bool of_theorem);

  std::span<const Use> uses_of(std::uint32_t statement) const;
  void spread_breakage();
  void settle_keys();
  void settle_needs();

  Document& document_;
  const Tree& tree_;
  const Vocabulary& vocabulary_;
  Importer importer_;

  // By symbol.
  std::vector<Meaning> meanings_;
  std::vector<const Definition*> theorems_;
  std::vector<std::uint32_t> complained_in_;
  std::unordered_map<Symbol, std::vector<const Definition*>> definitions_by_symbol_;
  std::unordered_map<std::string_view, Symbol> symbols_;  ///< Filled when first needed.

  std::vector<std::pair<Symbol, Meaning>> hidden_;
  std::uint32_t scope_ = Variable::none;
  std::uint32_t depth_ = 0;
  std::uint32_t statement_ = 0;
  bool in_function_ = false;
  std::vector<std::string_view> doubted_;  ///< Names that a broken `for` may have been meant to introduce.
  std::vector<std::pair<std::uint32_t, NodeId>> misere_calls_;  ///< Each with its statement.
  Progress progress_;
  Taken taken_;
  std::unordered_set<Symbol> loopy_names_;  ///< Of the latest run of `let loopy`s.

  std::vector<Use> uses_;
  std::vector<std::uint32_t> use_ends_;
  std::vector<Definition*> defined_by_;  ///< By statement.
  std::size_t spelling_work_ = 0;
};

}  // namespace cgt
