#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/diagnostic.h"
#include "base/hash.h"
#include "base/source.h"
#include "syntax/tree.h"

namespace cgt {

class Document;

/// What can be told of an expression without evaluating it.
enum class Yields : std::uint8_t { unknown, truth, other };

/// A `let`, or a theorem's name. Theorems have names of their own, apart from values and functions.
struct Definition {
  enum class Kind : std::uint8_t { value, function, theorem };

  const Document* document = nullptr;
  Kind kind = Kind::value;
  bool broken = false;    ///< It, or a definition that it uses, has a syntax error or an undefined name.
  bool is_loopy = false;  ///< It sees itself, and the `let loopy`s next to it.
  Yields yields = Yields::unknown;
  NodeId declared = no_node;
  NodeId node = no_node;     ///< The whole statement.
  NodeId body = no_node;     ///< Missing for a theorem, and after a syntax error.
  NodeId theorem = no_node;  ///< The one in whose proof it stands.
  std::uint32_t statement = 0;
  std::uint32_t loopy_run = 0;  ///< If it is loopy, the statement of the first in its group.
  /// A frame holds the variables of that theorem, then the parameters, then the variables of the body.
  std::uint32_t captured = 0;
  std::uint32_t parameter_count = 0;
  std::uint32_t frame_size = 0;
  /// Equal for definitions that mean the same, in any file and any version of it.
  Digest key;

  std::string_view name() const;
  /// Their `declared` nodes.
  std::span<const NodeId> parameters() const;
};

/// A function's parameter, or a variable of a `for` or a `with`.
struct Variable {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  NodeId declared = no_node;
  std::uint32_t slot = 0;
  std::uint32_t outer = none;  ///< The variable that came into scope before it.
  bool is_parameter = false;
  bool is_local = false;  ///< Of a `with`.
};

/// What a `name`, a `declared` or a citing `reason` stands for.
struct Binding {
  enum class Kind : std::uint8_t { none, variable, definition, builtin, outcome };

  Kind kind = Kind::none;
  /// For Document::variable, Document::definition, the Vocabulary, or the letters "LRNP".
  std::uint32_t index = 0;
  std::uint32_t slot = 0;                ///< A variable's.
  std::uint32_t scope = Variable::none;  ///< Of every node: the innermost variable that it can see.
};

/// What is checked by itself: a top-level statement, a theorem's own claim, or a step of its proof.
struct BoundStatement {
  NodeId node = no_node;     ///< A `let`, `function`, `import`, `claim`, `play` or `broken`.
  NodeId theorem = no_node;  ///< The one that it states or is a step of.
  NodeId outer = no_node;    ///< For a step, the `ranged` node of its theorem's claim, if there is one.
  Span span;
  bool is_step = false;
  bool broken = false;    ///< It cannot be evaluated, for a reason that is among the Document's diagnostics.
  bool is_claim = false;  ///< As far as can be told without evaluating it.
  bool has_hole = false;
  std::uint32_t frame_size = 0;
  const Definition* definition = nullptr;  ///< The value or function that it defines.
  std::vector<std::uint32_t> needs;        ///< The earlier definitions and imports that it uses.
  /// Equal for statements that mean the same, whatever their spacing and place.
  Digest key;
};

struct Import {
  std::uint32_t statement = 0;
  NodeId node = no_node;
  std::string path;                          ///< From the importing file's own path.
  std::shared_ptr<const Document> document;  ///< Null if it could not be read.
  std::string identity;                      ///< Its `identity_of`, unless the path is of no cgt file.
  std::string cause;                         ///< Why it, or an import within it, could not be read.
};

/// One version of a file, parsed, with every name resolved. Immutable, and shared between threads.
class Document : public std::enable_shared_from_this<Document> {
 public:
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  Document(std::shared_ptr<const Source> source, Tree tree);

  const Source& source() const { return *source_; }
  const std::shared_ptr<const Source>& shared_source() const { return source_; }
  const Tree& tree() const { return tree_; }
  std::string_view text(NodeId id) const { return source_->text(tree_.span(id)); }

  /// All that is wrong before anything is evaluated, in the order of the text.
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  const std::vector<BoundStatement>& statements() const { return statements_; }
  /// The one whose span holds `offset`, or ends there. Null between statements.
  const BoundStatement* statement_at(std::uint32_t offset) const;

  const Binding& binding(NodeId id) const { return bindings_[id]; }
  /// Null unless the node is bound to one. It may be of another Document, which this one keeps alive.
  const Definition* definition(NodeId id) const {
    return bindings_[id].kind == Binding::Kind::definition ? referenced_[bindings_[id].index] : nullptr;
  }
  const Variable* variable(NodeId id) const {
    return bindings_[id].kind == Binding::Kind::variable ? &variables_[bindings_[id].index] : nullptr;
  }

  /// Those of this file, in order.
  const std::deque<Definition>& definitions() const { return definitions_; }
  /// The run of `let loopy`s that holds this one, in order. A name that comes again starts another run.
  std::vector<const Definition*> loopy_group(const Definition& definition) const;
  /// The variables that a node can see, outermost first, with those that are hidden.
  std::vector<Variable> variables_at(NodeId id) const;
  /// The definitions and theorems in force at `offset`, each name once: imported ones too, but no function that is
  /// defined further down.
  std::vector<const Definition*> definitions_at(std::uint32_t offset) const;
  /// Those in force at the end.
  const std::vector<const Definition*>& exports() const;
  /// The value or function of this name among those, or the theorem. Null if there is none.
  const Definition* exported(std::string_view name, bool is_theorem = false) const;

  const std::vector<Import>& imports() const { return imports_; }
  /// The `identity_of` each file that is imported, directly or not, whether or not it could be read.
  const std::vector<std::string>& dependencies() const;

 private:
  friend class Binder;

  std::shared_ptr<const Source> source_;
  Tree tree_;
  std::shared_ptr<const Document> prelude_;
  std::vector<std::shared_ptr<const Document>> surroundings_;  ///< What a fragment's names are defined in.
  std::vector<Diagnostic> diagnostics_;
  std::vector<BoundStatement> statements_;
  std::vector<Binding> bindings_;
  std::vector<Variable> variables_;
  std::deque<Definition> definitions_;
  std::vector<const Definition*> referenced_;
  std::vector<Import> imports_;
  bool names_unknown_ = false;  ///< An import may have been meant to define more.
  Digest key_;                  ///< Of all its definitions and imports.

  mutable std::once_flag exports_once_;
  mutable std::vector<const Definition*> exports_;
  mutable std::once_flag index_once_;
  mutable std::unordered_map<std::string_view, const Definition*> exports_by_name_[2];  ///< Theorems are second.
  mutable std::once_flag dependencies_once_;
  mutable std::vector<std::string> dependencies_;
};

/// The body and the clauses of an item. One that is not `ranged` is its own body, and has none.
struct Item {
  Item(const Tree& tree, NodeId id) : body(id) {
    if (id == no_node || tree.kind(id) != NodeKind::ranged) return;
    body = tree.child(id);
    clauses = tree.children(id).subspan(1);
    for (const NodeId clause : clauses) has_cases_ |= tree.kind(clause) != NodeKind::with_clause;
  }

  /// Whether it has a `for` or a `where`. If not, it has exactly one value.
  bool has_cases() const { return has_cases_; }

  NodeId body;
  std::span<const NodeId> clauses;

 private:
  bool has_cases_ = false;
};

/// The expression inside any parentheses.
inline NodeId ungrouped(const Tree& tree, NodeId id) {
  while (tree.kind(id) == NodeKind::group) id = tree.child(id);
  return id;
}

}  // namespace cgt
