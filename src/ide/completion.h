#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bind/document.h"

namespace cgt::ide {

struct Completion {
  enum class Kind { variable, value, function, theorem, builtin, keyword, symbol, pattern };

  Kind kind = Kind::keyword;
  std::string label;
  std::string text;     ///< What is written, if not the label.
  std::string snippet;  ///< The same with places to fill in, if it has any. A `pattern` has nothing else.
  std::string detail;
  std::string documentation;
};

struct Completions {
  Span replaced;
  std::vector<Completion> items;  ///< The nearest meanings first.
  bool are_reasons = false;       ///< After `by`, where the list is worth opening unasked.
};

Completions complete(const Document& document, std::uint32_t offset);

struct Signature {
  std::string label;
  std::string documentation;
  std::vector<Span> parameters;  ///< In the label.
};

struct SignatureHelp {
  std::vector<Signature> signatures;
  std::size_t active_signature = 0;
  std::size_t active_parameter = 0;
};

/// For the innermost call that is open at the offset, even in half-typed text.
std::optional<SignatureHelp> signature_help(const Document& document, std::uint32_t offset);

/// One for each alternative of "f(a) or f(a, b)".
std::vector<Signature> signatures_in(std::string_view text, const std::string& documentation);

}  // namespace cgt::ide
