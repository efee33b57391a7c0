#pragma once

// The shape of a file: its symbols, what can be folded, and what each token is.

#include <string>
#include <vector>

#include "bind/document.h"

namespace cgt::ide {

struct OutlineItem {
  std::string name;
  std::string detail;
  Definition::Kind kind = Definition::Kind::value;
  Span span;
  Span name_span;
  std::vector<OutlineItem> children;
};

std::vector<OutlineItem> outline(const Document& document);

struct Fold {
  std::uint32_t first_line = 0;
  std::uint32_t last_line = 0;
  bool is_comment = false;
};

std::vector<Fold> folds(const Document& document);

struct Colour {
  enum class Kind { keyword, function, variable, parameter, theorem, outcome, number, string, sign, comment };

  Span span;
  Kind kind = Kind::sign;
  bool is_declaration = false;
  bool is_builtin = false;
};

/// In order. None spans two lines.
std::vector<Colour> colours(const Document& document);

}  // namespace cgt::ide
