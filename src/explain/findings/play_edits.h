#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/wording.h"
#include "verdict/finding.h"

namespace cgt {

/// Writes the source of fixes for the `play` that is being judged. Each member gives nothing if its text would be
/// too long, or would not read back.
class PlayEditor {
 public:
  explicit PlayEditor(Wording& wording) : wording_(wording) {}

  std::optional<std::string> position(Form g);
  /// A fix is only sure to check if it replaces the last move of a line that has one case.
  void offer(const finding::Move& move, std::optional<Form> better, Diagnostic& diagnostic);
  /// A whole line that starts with this legal move.
  std::optional<std::string> line(Player first, Form move);
  /// " where n = 1", for the variables that the node can see; empty if there are none.
  std::optional<std::string> where_this_case(NodeId id);
  /// Puts the lines after the last one, indented like it.
  Edit appending(const std::vector<std::string>& lines) const;

 private:
  bool is_hidden(const Variable& variable) const;
  bool is_from_numbers(const Variable& variable, const Value& value) const;

  Wording& wording_;
};

}  // namespace cgt
