#pragma once

// One side of a formula's relation, turned into cgt text.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/function_ref.h"
#include "paper/tex_tokens.h"

namespace cgt {

enum class NameKind : std::uint8_t {
  undefined,
  unusable,  ///< The paper gives it a meaning that is not known.
  value,
  function,
  variable,
};
using NameKinds = FunctionRef<NameKind(const std::string&)>;

struct FormulaSide {
  Span span;
  std::string text;
  std::string obstacle;  ///< Why it is passed over without being parsed; usually empty.
  std::string unknown_name;
  std::vector<std::string> names;           ///< The values and functions that it uses.
  std::vector<std::size_t> doubtful_stars;  ///< Where in `text` the author's `*` may mean a product.
  bool has_game_notation = false;           ///< Or a fraction.
  bool has_nim_notation = false;            ///< `\oplus` or mex.
  bool has_arithmetic = false;              ///< A sum or a product.
  bool has_variable = false;
  bool is_variable = false;
  bool is_outcome = false;

  /// The text, with each of those stars as a product.
  std::string with_products() const;
};

/// What a definition defines.
struct DefinedName {
  std::string name;
  std::vector<std::string> parameters;
};

// These take visible tokens.

FormulaSide translated(std::span<const TexToken> side, NameKinds kinds);
/// Of `G`, `f(m, n)` or, unless n has a value, `G_n`.
std::optional<DefinedName> as_head(std::span<const TexToken> side, NameKinds kinds);

bool starts_name(std::span<const TexToken> tokens, std::size_t index);
/// The name that starts at `index`, which moves to its last token. Without `with_subscript` it ends before any.
std::string read_name(std::span<const TexToken> tokens, std::size_t& index, bool with_subscript = true);

}  // namespace cgt
