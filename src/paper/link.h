#pragma once

// Whether one link of a formula holds, and whether it is safe to say that it does not.

#include <memory>
#include <optional>
#include <string>

#include "eval/interpreter.h"
#include "paper/macros.h"
#include "paper/paper_names.h"
#include "paper/prose.h"
#include "paper/reading.h"
#include "verdict/settings.h"

namespace cgt {

/// What every link of a paper is judged with.
struct Paper {
  Interpreter& interpreter;
  const Settings& settings;
  const Source& source;
  std::string_view prose;  ///< Its text, without comments and code.
  Macros& macros;
  PaperNames& names;
  bool is_about_misere;

  /// The text as a statement, with the names of the formula at hand. Its bare braces only group, as TeX's do.
  std::shared_ptr<const Document> load(std::string_view text) const;
};

struct FormulaLink {
  const FormulaChain& chain;
  std::size_t left;  ///< Of the chain's sides. Those between the two have unknown names.
  std::size_t right;
  Relation relation;
  Lead lead;
  std::string_view range;  ///< The `for` that a comment gives it, if it has variables.
  bool may_have_modulus;   ///< Other than the chain's own.
  bool is_first_chain;
  Span formula;
};

struct LinkResult {
  enum class Kind : std::uint8_t { holds, fails, passed_over };

  Kind kind = Kind::passed_over;
  std::string words;  ///< The claim that was checked, or why it was passed over.
  std::optional<Diagnostic> warning = std::nullopt;
};

/// Within `settings.timeout`. It throws Interrupted only if the Interpreter's own Budget does.
LinkResult judge_link(const Paper& paper, const FormulaLink& link);

}  // namespace cgt
