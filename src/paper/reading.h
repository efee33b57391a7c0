#pragma once

// A formula as its reader sees it: chains of sides, each turned into cgt text.

#include <string>
#include <vector>

#include "base/function_ref.h"
#include "paper/tex_tokens.h"
#include "syntax/tree.h"

namespace cgt {

struct FormulaSide {
  Span span;
  std::string text;
  std::string obstacle;  ///< Why it is passed over without being parsed; usually empty.
  std::string unknown_name;
  std::vector<std::size_t> doubtful_stars;  ///< Where in `text` the author's `*` may mean a product.

  /// The text, read so.
  std::string with_products() const;
};

struct FormulaChain {
  struct Sign {
    Span span;
    Relation relation;
  };

  std::vector<FormulaSide> sides;
  std::vector<Sign> signs;         ///< One fewer than the sides.
  bool has_game_notation = false;  ///< Or a fraction.
};

/// The name that starts with the letter at `index`, which moves to its last token. The tokens are the visible ones.
std::string read_name(const TexTokens& tokens, std::size_t& index);

/// Splits a formula whose macros are expanded. Chains without a relation are left out.
std::vector<FormulaChain> read_formula(const TexTokens& formula, FunctionRef<bool(const std::string&)> is_known);

}  // namespace cgt
