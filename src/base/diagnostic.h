#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/span.h"

namespace cgt {

class Source;

enum class Severity : std::uint8_t { error, warning, info };

enum class Code : std::uint8_t {
  false_claim,
  wrong_rule,
  illegal_move,
  losing_move,
  missing_case,
  syntax,
  ambiguous_notation,
  unsupported,
  encoding,
  undefined_name,
  type_error,
  not_short,
  cycle,
  import_error,
  limit,
  undecided,
  proof_gap,
  empty_range,
  hole,
  value,
  left_to_checker,
  unread_block,
  unproved,
  incomplete_proof,
};
inline constexpr int code_count = static_cast<int>(Code::incomplete_proof) + 1;

/// As users see them: "false-claim", "error".
std::string_view name_of(Code code);
std::string_view name_of(Severity severity);
/// One line on what the code is for.
std::string_view meaning_of(Code code);
Severity severity_of(Code code);

struct Edit {
  Span span;
  std::string text;  ///< Lines end in "\n", whatever the file uses.
};

struct Fix {
  std::string title;  ///< Imperative, lower case: "write -1/4".
  std::vector<Edit> edits;
};

/// Another place that bears on a diagnostic.
struct Related {
  std::shared_ptr<const Source> source;  ///< Null for the diagnostic's own file.
  Span span;
  std::string message;
};

/// Messages are plain text, start in lower case and have no full stop. They may quote the user, so whoever shows
/// them escapes them.
struct Diagnostic {
  Diagnostic(Code code, Span span, std::string message)
      : code(code), severity(severity_of(code)), span(span), message(std::move(message)) {}

  Diagnostic& note(std::string text) {
    notes.push_back(std::move(text));
    return *this;
  }

  /// Adds a fix of one edit.
  Diagnostic& fix(std::string title, Span place, std::string text) {
    fixes.push_back({std::move(title), {{place, std::move(text)}}});
    return *this;
  }

  Code code;
  Severity severity;
  Span span;
  std::string message;
  std::vector<std::string> notes;
  std::vector<Related> related;
  std::vector<Fix> fixes;
};

}  // namespace cgt
