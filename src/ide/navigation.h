#pragma once

// Where a name is defined and used, across files.

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/file_system.h"
#include "bind/document.h"

namespace cgt::ide {

using Documents = std::vector<std::shared_ptr<const Document>>;

/// A `declared` node, and the document that has it.
struct Declaration {
  const Document* document = nullptr;
  NodeId node = no_node;
};

struct Occurrence {
  std::shared_ptr<const Source> source;
  Span span;
  bool is_declaration = false;
  bool is_from_macro = false;  ///< In a formula, where the span is a macro that writes the name.
};

/// Where to look for a name.
struct Scope {
  Documents documents;
  /// Set if formulas are checked, and so count as uses: where a paper's macros are read from.
  const FileSystem* formulas = nullptr;
};

/// A name in the text.
struct Mention {
  Span span;
  std::optional<Declaration> declaration;  ///< Nothing for a built-in or an unknown name.
};

/// The name at the cursor. `formulas` is as in a Scope.
std::optional<Mention> mention_at(const Document& document, std::uint32_t offset, const FileSystem* formulas);
/// Nothing for a built-in, an unknown name or any other node.
std::optional<Declaration> declaration_of(const Document& document, NodeId name);
/// What a name means in a formula at the offset. A paper may use a name before the block that defines it.
std::optional<Declaration> declaration_in_formula(const Document& paper, std::string_view name, std::uint32_t offset);
bool is_same(const std::optional<Declaration>& a, const std::optional<Declaration>& b);

/// `documents` and all that they import, each file once.
Documents with_imports(Documents documents);
std::vector<Occurrence> occurrences(const Declaration& declaration, const Scope& scope);

/// Why a name cannot be changed.
class RenameRefused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The places to write `name` at. Throws RenameRefused if that would change what any name in the scope means.
std::vector<Occurrence> rename(const Declaration& declaration, const std::string& name, const Scope& scope);

}  // namespace cgt::ide
