#pragma once

#include <atomic>

#include "base/function_ref.h"
#include "bind/document.h"
#include "workspace/workspace.h"

namespace cgt {
class Calculator;
}

namespace cgt::ide {

/// What every feature works on: one version of one file, as far as it has been checked.
struct Context {
  Workspace& workspace;
  const Check& check;
  const std::atomic<bool>* cancelled = nullptr;
  double patience = 1;  ///< Multiplies every limit on time, so that a test need not race one.

  const Document& document() const { return *check.document(); }
  Style style() const { return workspace.settings().style; }

  /// Runs `work` with an Inspector. False if time or memory ran out, or it met a limit. Throws if it is cancelled.
  /// With answers off it runs nothing, so a feature that evaluates through it gives none away.
  bool inspect(Budget::Seconds time, const std::function<void(Inspector&)>& work) const;
  /// The same for a part of such work, on its Calculator.
  bool attempt(Calculator& calc, Budget::Seconds time, FunctionRef<void()> work) const;
};

/// What a selection stands for. Blanks at its ends do not count, and one character is a cursor, since that is how Helix
/// and Kakoune send theirs.
Span meant_selection(const Source& source, Span selection);

/// The innermost name, expression, relation or reason at the cursor, or that holds the selection. `no_node` if none.
NodeId node_at(const Document& document, Span selection);

/// A digit or a star is of less interest than the literal that it is part of: all of `2*3` or `-1/2`.
NodeId whole_literal(const Document& document, NodeId id);

/// Whether the offset is in cgt text, rather than in the prose of a Markdown or TeX file.
bool is_in_code(const Tree& tree, std::uint32_t offset);

}  // namespace cgt::ide
