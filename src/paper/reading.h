#pragma once

// A formula as its reader sees it: chains of sides, each turned into cgt text.

#include <optional>
#include <string>
#include <vector>

#include "base/function_ref.h"
#include "paper/side.h"
#include "syntax/tree.h"

namespace cgt {

struct FormulaChain {
  struct Sign {
    Span span;
    Relation relation;
    bool is_loose = false;  ///< `\equiv` or `\cong`, which may or may not be `=`.
  };

  std::vector<FormulaSide> sides;
  std::vector<Sign> signs;  ///< One fewer than the sides.
  bool is_definition = false;
  /// Of its first side, if that is only a name, or if a definition starts `f(n)` or `G_n`.
  std::optional<DefinedName> head;
  std::optional<FormulaSide> modulus;

  bool has_game_notation() const;
};

/// Splits a formula whose macros are expanded, and gives each chain that has a relation before it reads the next.
/// After "let", `=` defines as `:=` does.
void read_formula(const TexTokens& formula, NameKinds kinds, bool is_after_let, FunctionRef<void(FormulaChain&)> visit);

/// Whether "mod" is anywhere in it.
bool has_modulus(const TexTokens& formula);

}  // namespace cgt
