#pragma once

// Where a name is defined and used, across files.

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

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
};

/// The name at the cursor, or `no_node`.
NodeId name_at(const Document& document, std::uint32_t offset);
/// Nothing for a built-in, an unknown name or any other node.
std::optional<Declaration> declaration_of(const Document& document, NodeId name);

/// `documents` and all that they import, each file once.
Documents with_imports(Documents documents);
std::vector<Occurrence> occurrences(const Declaration& declaration, const Documents& documents);

/// Why a name cannot be changed.
class RenameRefused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The places to write `name` at. Throws RenameRefused if that would change what any name in `documents` means.
std::vector<Occurrence> rename(const Declaration& declaration, const std::string& name, const Documents& documents);

}  // namespace cgt::ide
